//! The AI inspector.

use super::*;
use creator_console::{Console, Execute};
use obelisk_game::{language::Named, rules::Side, scenario, screens::Battle};

type Played = Harness<Console<App>>;

/// Blue is to move. Its knight can kill the red archer, and would then stand within reach of the others.
const FIELD: &str = r#"
version = 1
active = "blue"
map = [
    "..............",
    "..............",
    "..............",
    "..............",
    "..............",
    "..............",
    "..........O...",
]
units = [
    { side = "red", kind = "archer", at = [3, 3], hits = 9 },
    { side = "red", kind = "swordsman", at = [1, 1] },
    { side = "red", kind = "knight", at = [0, 5] },
    { side = "blue", kind = "knight", at = [7, 3] },
    { side = "blue", kind = "mage", at = [13, 1], mana = 6 },
    { side = "blue", kind = "archer", at = [10, 3] },
]
"#;

const KNIGHT: Cell = Cell::new(7, 3);
const MAGE: Cell = Cell::new(13, 1);

fn game_at(players: [&str; 2], position: State) -> Result<Played> {
    let setup = Setup { players: players.map(String::from), budget: Budget::Work(4000), ..Setup::default() };
    let mut game = Harness::new(App::config(), |ctx| Ok(App::new(ctx, Setup::default())?.with_console()))?;
    *game.battle_mut() = Battle::at(setup, position)?;
    game.frames(4)?;
    Ok(game)
}

/// The inspector, after `blue` has played its turn on the field.
fn inspect(blue: &str) -> Result<Played> {
    let mut game = game_at(["human", blue], scenario::parse("field", FIELD)?)?;
    game.play_script("tap Space; tap I; wait 3; tap 0; wait 60")?;
    Ok(game)
}

fn click(game: &mut Played, cell: Cell) -> Result<()> {
    let position = game.ctx().camera.to_screen(cell_center(cell));
    game.click(position)?;
    game.play_script("wait 2; tap 0; wait 60")
}

/// Goes to the first step, in which all units still stand where they began, and clicks one.
fn pick(game: &mut Played, unit: Cell) -> Result<()> {
    game.play_script("tap Left; tap Left; tap Left; tap 0; wait 60")?;
    click(game, unit)
}

/// The text that is drawn `offset` texts after `title`.
#[track_caller]
fn after(game: &Played, title: &str, offset: usize) -> String {
    let texts: Vec<_> = game.texts().iter().map(|drawn| drawn.text.to_string()).collect();
    let index =
        texts.iter().position(|text| text == title).unwrap_or_else(|| panic!("no {title:?} in {texts:?}"));
    texts[index + offset].clone()
}

#[track_caller]
fn number(game: &Played, title: &str, offset: usize) -> f32 {
    after(game, title, offset).replace('−', "-").parse().unwrap()
}

#[track_caller]
fn assert_shows(game: &Played, text: &str) {
    assert!(game.shows(text), "no {text:?} in {:?}", Vec::from_iter(game.texts().iter().map(|it| &it.text)));
}

#[test]
fn it_shows_the_score_that_the_search_gave_the_turn_that_was_played() -> Result<()> {
    let mut game = inspect("hard")?;
    let thought = game.battle().thought(Side::Blue).expect("blue has moved").clone();
    let limits = Limits { explain: true, ..thought.limits.clone() };
    let report =
        players::create("hard", &players::weights())?.plan(&thought.position, &limits)?.report.unwrap();
    assert_shows(&game, "Blue · Hard · round 1");
    assert_shows(&game, "3000 positions");

    game.play_script("tap Left; tap Left; wait 2")?;
    for (index, action) in report.candidates[0].actions.iter().enumerate() {
        let unit = thought.position.unit(action.unit).unwrap();
        assert_eq!(after(&game, unit.kind.label(), 1), format!("step {} of 3", index + 1));
        let cell = format!("Goes to {},{}", action.to.x, action.to.y);
        assert_eq!(after(&game, "Chosen", 1).contains(&cell), action.to != unit.at);
        assert!((number(&game, "Chosen", 2) - report.candidates[0].score).abs() < 0.06);
        game.play_script("tap Right; wait 2")?;
    }
    assert_shows(&game, "The reply it expects");
    assert!((number(&game, "In all", 1) - report.candidates[0].score).abs() < 0.51);
    Ok(())
}

#[test]
fn the_terms_add_up_to_the_gap_between_the_two_actions() -> Result<()> {
    let mut game = inspect("greedy")?;
    pick(&mut game, KNIGHT)?;
    assert!(after(&game, "Chosen", 1).contains("Attack: Archer"));
    for _ in 0..40 {
        game.tap(Key::Down)?;
    }
    // A knight that walks away leaves the archer alive.
    let gap = number(&game, "Chosen", 2) - number(&game, "Never tried", 2);
    assert!(gap > 20.0 && (number(&game, "In all", 1) - gap).abs() < 0.6, "{gap}");
    assert_eq!(after(&game, "Archers alive", 1), "archers × 7.79");
    assert_eq!(after(&game, "Archers alive", 2), "+7.8");
    Ok(())
}

#[test]
fn pointing_at_a_cell_compares_it_and_a_click_keeps_it() -> Result<()> {
    let mut game = inspect("classic")?;
    pick(&mut game, KNIGHT)?;
    // Its 26 hits and twice the killing blow's 10, against its hits and the 50 for an obelisk.
    assert_eq!((after(&game, "Chosen", 1).as_str(), number(&game, "Chosen", 2)), ("Goes to 9,5", 76.0));
    let (cell, elsewhere) = (Cell::new(4, 3), vec2(1200.0, 5.0));
    let position = game.ctx().camera.to_screen(cell_center(cell));
    game.move_mouse(position);
    game.frames(2)?;
    assert_eq!(after(&game, "Rejected", 1), "Goes to 4,3 → Attack: Archer");
    assert_eq!([number(&game, "Beside an obelisk", 1), number(&game, "Harm done", 1)], [50.0, -20.0]);
    game.move_mouse(elsewhere);
    game.frames(2)?;
    assert_shows(&game, "Runner-up");
    click(&mut game, cell)?;
    game.move_mouse(elsewhere);
    game.frames(2)?;
    assert_eq!(number(&game, "Rejected", 2), 46.0);
    Ok(())
}

#[test]
fn a_target_with_a_twin_is_named_with_its_cell() -> Result<()> {
    let twins = FIELD.replace(r#"kind = "swordsman", at = [1, 1]"#, r#"kind = "archer", at = [3, 4]"#);
    let mut game = game_at(["human", "greedy"], scenario::parse("field", &twins)?)?;
    game.play_script("tap Space; tap I; wait 3")?;
    pick(&mut game, KNIGHT)?;
    assert_shows(&game, "Attack: Archer 3,");
    assert_ne!(after(&game, "Chosen", 1), after(&game, "Runner-up", 1));
    Ok(())
}

#[test]
fn a_weight_from_the_console_changes_the_turn_when_it_thinks_again() -> Result<()> {
    let mut game = inspect("greedy")?;
    let position = game.battle().state().clone();
    pick(&mut game, KNIGHT)?;
    game.play_script("click Think again; wait 3")?;
    assert_shows(&game, "0 orders differ");
    game.play_script("tap Backquote; type weight archers -500 ; tap Enter; type rethink; tap Enter")?;
    game.play_script("tap Backquote; wait 30")?;
    assert!(!game.shows("0 orders differ") && !after(&game, "Chosen", 1).contains("Attack: Archer"));
    game.play_script("click As played; wait 3")?;
    assert!(after(&game, "Chosen", 1).contains("Attack: Archer"));
    game.play_script("tap Escape; wait 2; expect End turn")?;
    assert_eq!(*game.battle().state(), position);
    Ok(())
}

#[test]
fn a_weight_steers_the_turns_to_come_and_a_wrong_one_is_refused() -> Result<()> {
    let mut game = game_at(["human", "human"], scenario::parse("field", FIELD)?)?;
    let mut refusal = |line| game.execute(line).expect_err(line).to_string();
    assert!(refusal("weight archer 1").contains("Did you mean `archers`?"));
    assert!(refusal("weight archers 1e9").contains("from -100000 to 100000"));
    assert!(refusal("rethink").contains("open the AI inspector"));
    game.execute("player blue greedy; weight ARCHERS -500")?;
    assert_eq!(game.execute("weight archers")?, "archers = -500");
    assert!(game.execute("weight")?.contains("fear_mage = "));
    game.frames(4)?;
    assert_eq!(
        (game.battle().state().active(), game.battle().state().army(Side::Red).count()),
        (Side::Red, 3)
    );
    Ok(())
}

#[test]
fn every_player_shows_what_it_has_or_says_that_it_has_nothing() -> Result<()> {
    let searches = ["easy", "normal", "combo", "beam", "pgs", "oep", "champion"].map(|name| (name, "In all"));
    let others = [
        ("idle", "never does anything"),
        ("random", "picks any legal action"),
        ("quick", "scores no actions"),
        ("script:duelist", "The script's task"),
    ];
    let mut game = game_at(["human"; 2], scenario::parse("field", FIELD)?)?;
    for (name, text) in searches.into_iter().chain(others) {
        let setup = Setup { players: ["human".into(), name.into()], ..game.battle().setup().clone() };
        *game.battle_mut() = Battle::at(setup, scenario::parse("field", FIELD)?)?;
        game.play_script("wait 4; tap Space; tap I; wait 3")?;
        assert_shows(&game, text);
        game.play_script("click Reply; wait 2")?;
        let looks_ahead = ["normal", "beam", "pgs", "champion"].contains(&name);
        assert_shows(
            &game,
            if looks_ahead { "The score that it expects" } else { "does not think about the reply" },
        );
        game.play_script("tap I; wait 2; expect End turn")?;
    }
    Ok(())
}

#[test]
fn a_hybrid_shows_tasks_on_the_march_and_scores_in_the_fight() -> Result<()> {
    let mut game = inspect("hybrid")?;
    pick(&mut game, MAGE)?;
    let task = after(&game, "The script's task", 1);
    let tasks = &game.battle().thought(Side::Blue).expect("blue has moved").tasks;
    assert_eq!(tasks.iter().map(|(unit, it)| (unit.0, it)).collect::<Vec<_>>(), [(4, &task)]);
    click(&mut game, KNIGHT)?;
    assert!(game.shows("In all") && !game.shows("The script's task"));
    Ok(())
}

#[test]
fn before_its_first_turn_a_search_says_what_it_might_do_and_the_others_say_to_wait() -> Result<()> {
    for (blue, text) in
        [("normal", "not moved yet. This is"), ("script:duelist", "Come back"), ("human", "People play")]
    {
        let mut game = game_at(["human", blue], scenario::load("skirmish")?)?;
        game.play_script("tap I; wait 4; tap Right; tap Down; tap Enter; wait 3")?;
        assert_shows(&game, text);
        assert_eq!(*game.battle().state(), scenario::load("skirmish")?);
    }
    Ok(())
}

#[test]
fn two_computers_wait_while_either_is_inspected_and_a_new_game_closes_it() -> Result<()> {
    let mut game = game_at(["greedy", "normal"], scenario::generate(1))?;
    game.play_script("tap Space; wait 3; tap Space; wait 3; tap I; wait 3")?;
    let (position, was_red) = (game.battle().state().clone(), game.shows("Red · greedy"));
    game.play_script("tap R; wait 200")?;
    assert_shows(&game, if was_red { "Blue · Normal" } else { "Red · greedy" });
    assert_eq!(*game.battle().state(), position);
    game.execute("new 2")?;
    game.frames(3)?;
    assert!(!game.shows("Think again"));
    Ok(())
}

#[test]
fn its_panels_fit_in_both_languages() -> Result<()> {
    for (blue, steps) in [
        ("hard", "wait 1"),
        ("hard", "tap Enter; wait 3"),
        ("hard", "click Reply"),
        ("script:warband", "wait 1"),
    ] {
        let mut game = inspect(blue)?;
        game.play_script(&format!("{steps}; wait 3; tap 0; wait 60"))?;
        assert_fits_everywhere(&mut game);
    }
    Ok(())
}

#[test]
fn every_term_has_a_name_in_both_languages() {
    for share in creator_ai::explain(&scenario::generate(1), creator_ai::Seat::First, &players::weights()) {
        let key = format!("inspector.term.{}", share.term);
        assert!(Language::ALL.iter().all(|language| language.texts().contains_key(&key)), "{key}");
    }
}
