//! Single moments of a battle: what is foretold, what a click does, and how it is taken back.

use super::{hands::*, *};
use obelisk_game::{
    rules::{Hits, Side, UnitId},
    screens::Battle,
};

const FIELD: &str = r##"
map = [
    "..........",
    ".......T..",
    "..........",
    "#.........",
    "..........",
    "...O.....~",
]
units = [
    { side = "red", kind = "knight", at = [2, 1] },
    { side = "red", kind = "archer", at = [1, 2] },
    { side = "red", kind = "mage", at = [1, 0], mana = 3 },
    { side = "blue", kind = "archer", at = [5, 1] },
    { side = "blue", kind = "swordsman", at = [9, 0] },
    { kind = "dragon", at = [7, 5] },
]
"##;
pub const KNIGHT: Cell = Cell::new(2, 1);
const ARCHER: Cell = Cell::new(1, 2);
const MAGE: Cell = Cell::new(1, 0);
pub const PREY: Cell = Cell::new(5, 1);

pub fn field() -> Result<Harness<App>> {
    battle_on(["human", "idle"], FIELD)
}

pub fn cell_of(game: &Harness<App>, id: u32) -> Option<Cell> {
    game.battle().state().unit(UnitId(id)).map(|unit| unit.at)
}

pub fn hits_on(game: &Harness<App>, cell: Cell) -> Option<Hits> {
    game.battle().state().unit_at(cell).map(|unit| unit.hits)
}

#[test]
fn one_click_moves_and_attacks_as_forecast_and_the_log_tells_it() -> Result<()> {
    let mut game = field()?;
    click(&mut game, KNIGHT)?;
    hover(&mut game, PREY)?;
    assert_shows(&game, "Knight hits archer: 12 → 2");
    assert_fits_everywhere(&mut game);
    click(&mut game, PREY)?;
    assert_eq!((hits_on(&game, PREY), cell_of(&game, 0)), (Some(Hits(2)), Some(Cell::new(4, 1))));
    assert!(!game.shows("12 → 2"), "the log does not run ahead of the picture");
    game.tap(Key::Space)?;
    assert_shows(&game, "Knight hits archer: 12 → 2");

    game.tap(Key::L)?;
    assert!(game.shows("Battle log") && game.shows("      Knight hits archer"));
    assert_fits_everywhere(&mut game);
    game.tap(Key::L)?;
    game.tap(Key::Z)?;
    assert!(!game.shows("Battle log"));
    hover(&mut game, KNIGHT)?;
    assert!(!game.shows("12 → 2"), "what is undone leaves the log");
    Ok(())
}

#[test]
fn the_edge_that_is_pointed_at_or_a_key_chooses_the_side_to_strike_from() -> Result<()> {
    let mut game = field()?;
    click(&mut game, KNIGHT)?;
    let mut sides = Vec::new();
    for side in PREY.within(1).filter(|&side| side != PREY) {
        let edge = on_screen(&mut game, PREY).lerp(on_screen(&mut game, side), 0.4);
        game.click(edge)?;
        assert_eq!(cell_of(&game, 0), Some(side));
        game.tap(Key::Z)?;

        steer(&mut game, PREY)?;
        sides.iter().try_for_each(|_| game.tap(Key::R))?;
        game.tap(Key::Enter)?;
        assert!(!sides.contains(&cell_of(&game, 0)));
        sides.push(cell_of(&game, 0));
        game.tap(Key::Z)?;
    }
    Ok(())
}

#[test]
fn the_end_of_the_turn_is_foretold_and_comes_true() -> Result<()> {
    let mut game = field()?;
    click(&mut game, KNIGHT)?;
    assert!(!game.shows("At the end of the turn"));
    hover(&mut game, Cell::new(4, 4))?;
    assert_shows(&game, "At the end of the turn: Red captures an obelisk");
    click(&mut game, Cell::new(5, 4))?;
    hover(&mut game, Cell::new(0, 0))?;
    assert_shows(&game, "At the end of the turn: Dragon hits knight: 26 → 17");
    end_turn(&mut game)?;
    assert_eq!(hits_on(&game, Cell::new(5, 4)), Some(Hits(17)));
    Ok(())
}

#[test]
fn a_turn_that_would_end_the_game_says_so() -> Result<()> {
    let mut game = field()?;
    game.battle_mut().edit(|state| {
        state.set_points(Side::Blue, 14).and(state.set_owner(Cell::new(3, 5), Some(Side::Blue)))
    })?;
    click(&mut game, KNIGHT)?;
    assert_shows(&game, "At the end of the turn: Blue wins");
    hover(&mut game, Cell::new(4, 4))?;
    assert!(game.shows("captures an obelisk") && !game.shows("Blue wins"));
    Ok(())
}

#[test]
fn undo_and_redo_go_through_halves_and_whole_actions() -> Result<()> {
    let mut game = field()?;
    let start = game.battle().state().clone();
    for cell in [KNIGHT, PREY, ARCHER, PREY] {
        click(&mut game, cell)?;
    }
    assert_shows(&game, "can still move");
    game.tap(Key::Z)?;
    game.click_text("Undo")?;
    assert_eq!(*game.battle().state(), start);
    game.tap(Key::Z)?;
    assert_shows(&game, "nothing to undo");

    game.tap(Key::Y)?;
    game.click_text("Redo")?;
    click(&mut game, Cell::new(0, 2))?;
    assert_eq!((hits_on(&game, PREY), cell_of(&game, 1)), (None, Some(Cell::new(0, 2))));

    game.tap(Key::Z)?;
    click(&mut game, Cell::new(0, 1))?;
    game.tap(Key::Y)?;
    assert_shows(&game, "nothing to redo");
    Ok(())
}

#[test]
fn a_resumed_game_keeps_its_log_and_the_undo_of_its_turn() -> Result<()> {
    let mut game = field()?;
    let start = game.battle().state().clone();
    click(&mut game, KNIGHT)?;
    click(&mut game, PREY)?;
    *game.battle_mut() = Battle::resume(game.battle().record().clone())?;
    game.frames(2)?;
    assert_shows(&game, "Knight hits archer");
    game.tap(Key::Z)?;
    assert_eq!(*game.battle().state(), start);
    Ok(())
}

#[test]
fn a_refusal_names_its_cause_in_the_players_language() -> Result<()> {
    let mut game = field()?;
    let before = game.battle().state().clone();
    game.tap(Key::Digit1)?;
    assert_shows(&game, "Select one of your units first");
    click(&mut game, MAGE)?;
    for (key, cell, cause) in [
        (Key::Digit1, Cell::new(8, 3), "Too far to walk"),
        (Key::Digit1, Cell::new(0, 3), "Nobody can stand there"),
        (Key::Digit1, Cell::new(9, 0), "cannot get within range"),
        (Key::Digit2, PREY, "Only a friend can be healed"),
        (Key::Digit3, Cell::new(3, 3), "Nobody is there"),
        (Key::Digit4, KNIGHT, "That cell is taken"),
    ] {
        game.tap(key)?;
        click(&mut game, cell)?;
        assert_shows(&game, cause);
    }
    game.tap(Key::Digit5)?;
    assert_shows(&game, "Fireball needs 4 mana, and the mage has 3");
    assert_fits_everywhere(&mut game);
    Language::Russian.choose();
    game.tap(Key::Digit5)?;
    assert_shows(&game, "нужно 4 маны");
    assert_eq!(*game.battle().state(), before);
    Ok(())
}

#[test]
fn every_unit_and_terrain_has_a_card() -> Result<()> {
    let mut game = field()?;
    for ((x, y), text) in [
        ((7, 1), "1 more defence"),
        ((0, 3), "Rock"),
        ((9, 5), "Water"),
        ((3, 5), "Unclaimed"),
        ((5, 3), "Grass"),
        ((7, 5), "Strikes after each turn"),
        ((1, 0), "Mana 3/6"),
        ((9, 0), "20/20"),
    ] {
        hover(&mut game, Cell::new(x, y))?;
        assert_shows(&game, text);
        assert_fits_everywhere(&mut game);
    }
    Ok(())
}

#[test]
fn the_threat_shows_the_most_that_the_selected_unit_can_lose() -> Result<()> {
    let mut game = field()?;
    let number_on = |game: &mut Harness<App>, cell| {
        let (middle, width) =
            (on_screen(game, cell), on_screen(game, cell).distance(on_screen(game, cell.offset(1, 0))));
        let on_cell = game
            .texts()
            .iter()
            .filter(|drawn| Rect::centered(middle, Vec2::splat(width)).contains(drawn.area.center()));
        on_cell.map(|drawn| drawn.text.trim_start_matches('−').to_owned()).collect::<Vec<_>>()
    };
    click(&mut game, KNIGHT)?;
    assert!(number_on(&mut game, Cell::new(3, 3)).is_empty());
    game.click_text("Threat")?;
    // Against a defence of 3, the archer does 3, the swordsman 5 and the dragon 9.
    assert_eq!(number_on(&mut game, Cell::new(3, 3)), ["3"]);
    assert_eq!(number_on(&mut game, Cell::new(6, 0)), ["8"]);
    assert_eq!(number_on(&mut game, Cell::new(6, 3)), ["17"]);
    Ok(())
}

#[test]
fn ending_a_turn_with_idle_units_asks_once() -> Result<()> {
    let mut game = field()?;
    click(&mut game, KNIGHT)?;
    click(&mut game, PREY)?;
    game.tap(Key::E)?;
    assert_shows(&game, "2 units have not acted");
    assert_fits_everywhere(&mut game);
    game.tap(Key::Tab)?;
    game.tap(Key::E)?;
    assert_eq!(game.battle().state().active(), Side::Red, "another order withdraws the question");
    game.tap(Key::E)?;
    wait_for_my_turn(&mut game)?;
    assert_eq!(game.battle().state().round(), 2);
    Ok(())
}

#[test]
fn tab_goes_round_the_idle_units_and_q_round_their_targets() -> Result<()> {
    let mut game = field()?;
    click(&mut game, KNIGHT)?;
    click(&mut game, PREY)?;
    for name in ["Archer", "Mage", "Archer"] {
        game.tap(Key::Tab)?;
        assert!(game.texts().iter().any(|drawn| drawn.text == name), "{name}");
    }
    game.tap(Key::Q)?;
    assert_shows(&game, "Archer kills archer");
    Ok(())
}

#[test]
fn the_cursor_starts_on_a_unit_and_a_held_arrow_runs_to_the_edge() -> Result<()> {
    let mut game = field()?;
    game.tap(Key::Up)?;
    assert_shows(&game, "Knight");
    game.hold(Key::Right);
    game.hold(Key::Down);
    game.frames(90)?;
    assert_shows(&game, "Water");
    Ok(())
}

#[test]
fn with_no_enemy_left_it_says_to_end_the_turn_and_does_not_ask_about_idle_units() -> Result<()> {
    let last_enemy = FIELD
        .replace("at = [5, 1] }", "at = [5, 1], hits = 1 }")
        .replace(r#"{ side = "blue", kind = "swordsman", at = [9, 0] },"#, "");
    let mut game = battle_on(["human", "idle"], &last_enemy)?;
    click(&mut game, KNIGHT)?;
    click(&mut game, PREY)?;
    assert_shows(&game, "No enemy is left");
    assert_fits_everywhere(&mut game);
    game.tap(Key::E)?;
    assert_eq!(game.battle().winner(), Some(Side::Red));
    Ok(())
}

#[test]
fn pointing_at_a_unit_marks_its_reach() -> Result<()> {
    // The two knights have the same card, but one is walled in.
    let knights = r##"
        map = ["..........#.", "..........##", "............", "............", "............"]
        units = [
            { side = "red", kind = "knight", at = [3, 2] },
            { side = "red", kind = "knight", at = [11, 0] },
            { side = "blue", kind = "archer", at = [11, 4] },
        ]"##;
    let mut game = battle_on(["human", "idle"], knights)?;
    let state = game.battle().state().clone();
    let mut drawn_at = |cell| {
        hover(&mut game, cell).and_then(|()| game.frames(20)).map(|()| game.ctx().stats().quads as usize)
    };
    let (walled_in, free) = (drawn_at(Cell::new(11, 0))?, drawn_at(Cell::new(3, 2))?);
    let reach = state.reach(&state.units()[0]).cells().count();
    assert!(
        reach > 20 && free >= walled_in + reach - 1,
        "{free} quads against {walled_in}, for {reach} cells"
    );
    Ok(())
}

#[test]
fn the_forecast_of_a_fireball_tells_friends_from_enemies() -> Result<()> {
    let near = FIELD.replace("mana = 3", "mana = 6").replace("at = [5, 1]", "at = [4, 1]");
    let mut game = battle_on(["human", "idle"], &near)?;
    click(&mut game, MAGE)?;
    game.tap(Key::Digit5)?;
    hover(&mut game, Cell::new(3, 1))?;
    assert_shows(&game, "Mage hits own knight: 26 → 21  ·  Mage hits archer: 12 → 7");
    assert_fits_everywhere(&mut game);
    Ok(())
}
