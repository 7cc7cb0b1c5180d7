//! The guided battle, from the title to its end.

use super::{hands::*, *};
use obelisk_game::rules::{Side, UnitId};

#[derive(Clone, Copy)]
enum Task {
    Unit(u32),
    Cell(i32, i32),
    Button(&'static str, Key),
}

const END_TURN: [Task; 2] = [Task::Button("End turn", Key::E), Task::Button("End turn anyway", Key::E)];

/// What each step asks for.
const STEPS: [&[Task]; 16] = [
    &[Task::Unit(0)],
    &[Task::Cell(4, 2)],
    &[Task::Unit(1)],
    &[Task::Unit(4)],
    &[Task::Cell(2, 4)],
    &END_TURN,
    &[Task::Unit(2)],
    &[Task::Unit(5)],
    &[Task::Button("Undo", Key::Z)],
    &[Task::Unit(3)],
    &[Task::Button("Fireball", Key::Digit5)],
    &[Task::Cell(6, 2)],
    &[Task::Unit(2)],
    &[Task::Unit(5)],
    &[Task::Button("Threat", Key::T)],
    &END_TURN,
];

fn open() -> Result<Harness<App>> {
    let mut game = Harness::new(App::config(), App::title)?;
    game.frames(2)?;
    game.click_text("Guided battle")?;
    game.run_until(120, |game| game.shows("Step 1 of 16"))?;
    game.frames(60)?;
    Ok(game)
}

fn cell_of(game: &Harness<App>, task: Task) -> Option<Cell> {
    match task {
        Task::Unit(id) => game.battle().state().unit(UnitId(id)).map(|unit| unit.at),
        Task::Cell(x, y) => Some(Cell::new(x, y)),
        Task::Button(..) => None,
    }
}

fn by_mouse(game: &mut Harness<App>, task: Task) -> Result<()> {
    match task {
        Task::Button(name, _) => game.click_text(name),
        _ => click(game, cell_of(game, task).expect("a cell")),
    }
}

/// Does every step with `hand`, and checks that the game is won.
fn play(
    game: &mut Harness<App>,
    mut hand: impl FnMut(&mut Harness<App>, usize, Task) -> Result<()>,
) -> Result<()> {
    for (step, tasks) in STEPS.into_iter().enumerate() {
        wait_for_my_turn(game)?;
        assert_shows(game, &format!("Step {} of", step + 1));
        tasks.iter().try_for_each(|&task| hand(game, step, task))?;
    }
    wait_for_my_turn(game)?;
    assert_eq!(game.battle().winner(), Some(Side::Red));
    Ok(())
}

#[test]
fn it_is_won_by_mouse_and_every_lesson_fits() -> Result<()> {
    let mut game = open()?;
    play(&mut game, |game, _, task| {
        assert_fits_everywhere(game);
        by_mouse(game, task)
    })?;
    // The lessons promise a fireball on both enemies and on no friend, and then a fatal blow.
    let state = game.battle().state();
    assert_eq!(
        (state.army(Side::Red).count(), state.army(Side::Blue).map(|unit| unit.hits.0).collect()),
        (4, vec![11])
    );
    Ok(())
}

#[test]
fn it_is_won_by_keyboard_alone() -> Result<()> {
    let mut game = Harness::new(App::config(), App::title)?;
    game.frames(2)?;
    // For a newcomer it is the first entry of the title.
    game.tap(Key::Enter)?;
    game.frames(60)?;
    play(&mut game, |game, _, task| match task {
        Task::Button(_, key) => game.tap(key),
        _ => steer(game, cell_of(game, task).expect("a cell")).and_then(|()| game.tap(Key::Enter)),
    })
}

#[test]
fn no_stray_click_or_key_leads_off_the_way() -> Result<()> {
    let mut random = Random::new(5);
    play(&mut open()?, |game, step, task| {
        let wanted_key = if let Task::Button(_, key) = task { Some(key) } else { None };
        for _ in 0..6 {
            let cell = Cell::new(random.range(0..11), random.range(0..6));
            if Some(cell) != cell_of(game, task) {
                click(game, cell)?;
            }
            let key = *random
                .pick(&[Key::Z, Key::Y, Key::E, Key::P, Key::H, Key::Tab, Key::Digit3])
                .expect("a key");
            if Some(key) != wanted_key {
                game.tap(key)?;
            }
            game.tap(MouseButton::Right)?;
        }
        assert_shows(game, &format!("Step {} of", step + 1));
        by_mouse(game, task)
    })
}

#[test]
fn it_is_won_from_whichever_cell_the_player_strikes() -> Result<()> {
    for turns in 1..5 {
        play(&mut open()?, |game, _, task| match task {
            Task::Unit(4 | 5) => {
                hover(game, cell_of(game, task).expect("an enemy"))?;
                (0..turns).try_for_each(|_| game.tap(Key::R))?;
                game.tap(MouseButton::Left)
            }
            _ => by_mouse(game, task),
        })?;
    }
    Ok(())
}

#[test]
fn it_lets_go_when_the_console_has_spoilt_its_script() -> Result<()> {
    let mut game = open()?;
    game.battle_mut().edit(|state| state.remove(UnitId(0)))?;
    game.frames(2)?;
    assert_shows(&game, "you command alone");
    end_turn(&mut game)?;
    wait_for_my_turn(&mut game)?;
    assert_eq!(game.battle().state().round(), 2);
    Ok(())
}

#[test]
fn the_arrow_makes_way_for_the_tooltip_of_its_button() -> Result<()> {
    let mut game = open()?;
    STEPS[..5].iter().try_for_each(|tasks| by_mouse(&mut game, tasks[0]))?;
    let button = game.find_text("End turn").expect("the button").center();
    // Both places are off the board, so that no cell is marked.
    game.move_mouse(vec2(button.x, 5.0));
    game.frames(200)?;
    let with_arrow = game.ctx().stats().quads;
    game.move_mouse(button);
    game.frames(2)?;
    assert!(game.ctx().stats().quads < with_arrow);
    Ok(())
}
