//! Obelisk played as a person plays it: by mouse and keys alone.

mod aids;
mod board;
mod campaign;
mod console;
mod disk;
mod editor;
mod editor_files;
mod guide;
mod hands;
mod inspector;
mod language;
mod menus;
mod orders;
mod overrides;
mod playing;
mod random_input;
#[cfg(target_os = "linux")]
mod real_window;
mod records;
mod saves;

use creator_ai::{Budget, Limits};
use creator_engine::prelude::*;
use obelisk_game::{
    language::Language,
    players,
    rules::{Action, Cell, Deed, State},
    screens::{App, Setup, cell_center},
};

fn start(players: [&str; 2], scenario: Option<&str>, seed: u64) -> Result<Harness<App>> {
    let setup = Setup {
        players: players.map(String::from),
        scenario: scenario.map(Into::into),
        seed,
        ..Setup::default()
    };
    let mut game = Harness::new(App::config(), |ctx| App::new(ctx, setup))?;
    game.frames(2)?;
    Ok(game)
}

/// Fails if any text of the last frame is cut off, by the screen's edge or by its widget.
#[track_caller]
fn assert_nothing_clipped<G: Game>(game: &mut Harness<G>) {
    let (screen, language) = (game.ctx().screen(), Language::current());
    let clipped: Vec<_> = game.texts().iter().filter(|drawn| drawn.clipped).collect();
    assert!(clipped.is_empty(), "cut off in {language:?} on {screen:?}: {clipped:#?}");
}

/// Checks the present screen in both languages, in a small window and a wide one. It leaves them as they were.
#[track_caller]
fn assert_fits_everywhere<G: Game>(game: &mut Harness<G>) {
    let language = Language::current();
    for each in Language::ALL {
        each.choose();
        for (width, height) in [(1024, 768), (1920, 1080)] {
            game.resize(width, height, 1.0);
            game.frames(2).expect("frames");
            assert_nothing_clipped(game);
        }
    }
    language.choose();
    game.resize(1280, 720, 1.0);
    game.frames(2).expect("frames");
}

fn on_screen(game: &mut Harness<App>, cell: Cell) -> Vec2 {
    game.ctx().camera.to_screen(cell_center(cell))
}

fn plan(player: &str, state: &State, seed: u64) -> Result<Vec<Action>> {
    let limits = Limits { seed, ..Limits::new(Budget::Work(20_000)) };
    Ok(players::create(player, &players::weights())?.plan(state, &limits)?.actions)
}

/// One thing that a person does with their hands.
#[derive(Clone, Copy, Debug)]
enum Gesture {
    Click(Cell),
    Press(Key),
    RightClick,
}

/// How a person would order `action`.
fn gestures(state: &State, action: &Action) -> Vec<Gesture> {
    let unit = state.unit(action.unit).expect("a living unit");
    let walk = (action.to != unit.at).then_some(Gesture::Click(action.to));
    let from = if action.move_first { action.to } else { unit.at };
    let deed = action.deed.into_iter().flat_map(|deed| {
        let aim = match deed {
            Deed::Sweep => from,
            Deed::Summon { at } | Deed::Fireball { at } => at,
            Deed::Attack { target } | Deed::Heal { target } | Deed::Cage { target } => {
                state.unit(target).filter(|other| other.id != unit.id).map_or(from, |other| other.at)
            }
        };
        let number = unit.kind.deeds().iter().position(|&kind| kind == deed.kind()).expect("a known deed");
        let key = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5][number];
        [Gesture::Press(key), Gesture::Click(aim)]
    });
    let mut gestures = vec![Gesture::Click(unit.at)];
    if action.move_first {
        gestures.extend(walk.into_iter().chain(deed));
    } else {
        gestures.extend(deed.chain(walk));
    }
    gestures.push(Gesture::RightClick);
    gestures
}
