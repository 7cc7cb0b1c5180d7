//! `script:NAME_OR_FILE` and `hybrid`.

use crate::field::{Field, draw};
use creator_ai::{Budget, Dice, Limits, play_turn};
use creator_engine::files;
use obelisk_game::{
    players::{self, script::SHIPPED},
    rules::*,
    scenario,
};
use std::time::{Duration, Instant};

fn error(name: &str) -> String {
    players::create(name, &players::weights()).err().unwrap().to_string()
}

#[test]
fn shipped_scripts_and_hybrid_play_whole_games_without_a_mistake() {
    let names = SHIPPED.map(|(name, _)| format!("script:{}", name.to_uppercase()));
    for (seed, name) in (0..).zip(names.iter().map(String::as_str).chain(["hybrid"])) {
        let mut state = scenario::generate(seed);
        let mut sides = [name, "quick"].map(|name| players::create(name, &players::weights()).unwrap());
        while state.ending().is_none() {
            let player = &mut sides[state.active() as usize];
            let played =
                play_turn(&mut state, player, &Limits::new(Budget::Work(300)), &mut Dice::new(0)).unwrap();
            assert_eq!(played.illegal, [""; 0], "{name}");
        }
    }
}

#[test]
fn hybrid_marches_by_the_script_and_fights_by_search() {
    let state = draw(&["S.................O...Ks"]);
    let mut hybrid = players::create("hybrid", &players::weights()).unwrap();
    let actions = hybrid.plan(&state, &Limits::new(Budget::Work(500))).unwrap().actions;
    assert_eq!(actions[0], Action::walk(UnitId(0), Cell::new(3, 0)));
    assert!(actions[1].unit == UnitId(1) && actions[1].deed.is_some());
    assert!(hybrid.task_of(UnitId(0)).unwrap().starts_with("march"));
    assert_eq!(hybrid.task_of(UnitId(1)), None);
}

#[test]
fn a_wrong_name_or_a_broken_file_is_explained() {
    assert!(error("script:warbnad").ends_with("Did you mean `warband`?"));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("мой скрипт.rhai");
    files::write(&file, "\u{feff}fn think() {\r\n  if my.kind == \"Knight\" { sweep() }\r\n}").unwrap();
    let broken = error(&format!("script:{}", file.display()));
    assert!(
        broken.contains("мой скрипт.rhai, line 2: `kind` is never \"Knight\". Did you mean `knight`?"),
        "{broken}"
    );
    let without_ending = error(&format!("script:{}", file.with_extension("").display()));
    assert!(without_ending.ends_with("мой скрипт.rhai`?"), "{without_ending}");
}

#[test]
fn a_script_from_a_file_follows_its_saves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.rhai");
    let start = draw(&["....S....#s"]);
    files::write(&file, "fn think() { move_to(point(5, 0)) }").unwrap();
    let mut field = Field::new(&file.to_string_lossy(), start.clone());
    let mut save = |text: &str, column: i32, mistake: Option<&str>| {
        files::write(&file, text).unwrap();
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            field.state = start.clone();
            let mistakes = field.round_with_mistakes().mistakes;
            if field.at().x == column
                && mistake.map_or(mistakes.is_empty(), |part| mistakes.concat().contains(part))
            {
                return;
            }
            assert!(Instant::now() < deadline, "after saving `{text}`: {mistakes:?}");
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    save("fn think() { move_to(point(3, 0)) }", 3, None);
    save("fn think() {\n mvoe_to(point(6, 0)) }", 3, Some("mine.rhai, line 2: there is no `mvoe_to`"));
    save("fn think() { loop {} }", 4, Some("line 1: suspended until it is saved again"));
    save("fn think() { move_to(point(6, 0)) }", 6, None);
}

#[test]
fn the_largest_armies_stay_within_a_scripts_limits() {
    let terrain = Grid::from_fn(64, 64, |cell| {
        if cell.x == 32 && cell.y % 8 == 0 { Terrain::Obelisk } else { Terrain::Grass }
    });
    let mut state = State::new(Rules::default(), terrain).unwrap();
    for index in 0..MAX_UNITS as i32 {
        // Few play, since it is the length of the lists that counts.
        let side = if index < 8 { Side::Red } else { Side::Blue };
        state.spawn(side, Kind::ALL[index as usize % 4], Cell::new(index / 32, index % 32 * 2)).unwrap();
    }
    for (name, _) in SHIPPED {
        assert!(!Field::new(name, state.clone()).round().is_empty());
    }
}
