//! Writing scenarios, and the folder of the player's maps.

use crate::*;
use creator_ai::Dice;
use obelisk_game::scenario::{self, BadName, Doubt, Draft, MapFolder, MapSize, Placed, Problem};
use proptest::prelude::*;

/// Written by hand, in none of the writer's habits.
const UNTIDY: &str = "\u{feff}# Брод. By Anna.\r
\r
MAP = [ # North is up.\r
  'T..#O', # the # is a rock\r
  # The river:\r
  '~~.~~',\r
  '.....',\r
]\r
round = 1 # on a key that the writer leaves out\r
\r
# The hero.\r
[[units]]\r
side = 'Red' # of course\r
kind = 'mage'\r
at = [0, 2]\r
mana = 2 # as few as usual\r
\r
[[units]]\r
side = 'blue'\r
kind = 'knight'\r
at = [1, 0]\r
caged = true\r
\r
[rules.victory]\r
# The same as the default, on purpose.\r
points = 15\r
[rules.units]\r
knight = { hits = 30, speed = 5, damage = 11 }\r
# The end.\r
";

fn draft(text: &str) -> Draft {
    Draft::parse("map.toml", text, Rules::default()).unwrap()
}

/// Any position that a scenario can give.
fn random_position(seed: u64) -> State {
    let dice = &mut Dice::new(seed);
    let mut rules = Rules::default();
    for (path, _) in rules.values() {
        if dice.below(4) == 0 {
            let _ = rules.set(&path, dice.below(20) as i64);
        }
    }
    let (width, height) = (2 + dice.below(7) as i32, 1 + dice.below(8) as i32);
    let mut map = Grid::from_fn(width, height, |_| *dice.pick(&Terrain::ALL).unwrap());
    (map[Cell::new(0, 0)], map[Cell::new(1, 0)]) = (Terrain::Grass, Terrain::Forest);
    let mut state = State::new(rules, map.clone()).unwrap();
    state.spawn(Side::Blue, Kind::Mage, Cell::new(0, 0)).unwrap();
    state.spawn(Side::Red, Kind::Knight, Cell::new(1, 0)).unwrap();
    // A refused edit changes nothing, so there is no need to aim.
    for cell in map.cells() {
        let side = *dice.pick(&Side::ALL).unwrap();
        let _ = state.set_owner(cell, Some(side));
        let _ = state.set_points(side, dice.below(9) as i32);
        let _ = state.set_turn(dice.below(4) as i32, side);
        if let Ok(id) = state.spawn(side, *dice.pick(&Kind::ALL).unwrap(), cell) {
            let _ = state.set_hits(id, Hits(dice.below(40) as i32));
            let _ = state.set_mana(id, Mana(dice.below(9) as i32));
            let _ = state.set_life(id, dice.below(6) as i32);
            let _ = state.set_caged(id, dice.below(3) == 0);
        }
    }
    state
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_position_loads_back_the_same(seed: u64) {
        let state = random_position(seed);
        let text = scenario::to_toml(&state);
        prop_assert_eq!(&scenario::parse("map.toml", &text).unwrap(), &state);
        prop_assert_eq!(draft(&text).to_toml(), text);
    }

    #[test]
    fn a_comment_on_any_line_is_kept(seed: u64) {
        let dice = &mut Dice::new(seed);
        let tidy = scenario::to_toml(&random_position(seed));
        let notes: Vec<_> = (0..tidy.lines().count()).map(|line| format!("# Note {line}.")).collect();
        let lines = tidy.lines().zip(&notes).map(|(line, note)| format!("{line}{}{note}\n", dice.pick(&[" ", "\n"]).unwrap()));
        let written = draft(&lines.collect::<String>()).to_toml();
        prop_assert!(notes.iter().all(|note| written.matches(note).count() == 1), "{written}");
        prop_assert_eq!(draft(&written).position(), draft(&tidy).position());
    }
}

#[test]
fn the_built_in_scenarios_are_written_as_their_author_wrote_them() {
    for name in scenario::names() {
        let text = scenario::built_in(name).unwrap();
        assert_eq!(draft(&draft(text).to_toml()), draft(text), "{name}");
    }
    for name in ["skirmish", "trap", "dragon", "armies"] {
        let text = scenario::built_in(name).unwrap().replace('\r', "");
        assert_eq!(draft(&text).to_toml(), text);
    }
}

#[test]
fn a_hand_written_file_keeps_its_details_numbers_and_comments() {
    let expected = r#"# Брод. By Anna.
version = 1

map = [ # North is up.
    "T..#O", # the # is a rock
    # The river:
    "~~.~~",
    ".....",
]

units = [
    # The hero.
    # of course
    { side = "red", kind = "mage", at = [0, 2], mana = 2 }, # as few as usual
    { side = "blue", kind = "knight", at = [1, 0], caged = true },
]

[rules]
# The same as the default, on purpose.
victory.points = 15
units.knight = { hits = 30, speed = 5, damage = 11 }

# The end.
# on a key that the writer leaves out
"#;
    assert_eq!(draft(UNTIDY).to_toml(), expected);
}

#[test]
fn comments_follow_their_rows_and_units() {
    let mut draft = draft(UNTIDY);
    draft.resize(6, 5, Cell::new(1, 1));
    draft.units.reverse();
    let text = draft.to_toml();
    assert!(text.contains("# The river:\n    \".~~.~~\""), "{text}");
    assert!(text.contains("at = [1, 3], mana = 2 }, # as few as usual\n]"), "{text}");
}

#[test]
fn a_seed_is_kept_until_its_map_is_changed() {
    let mut draft = draft("seed = 7\nunits = [{ kind = 'demon', at = [2, 8] }] # extra");
    assert!(
        draft.to_toml().contains("seed = 7\n\nunits = [\n    { kind = \"demon\", at = [2, 8] }, # extra")
    );
    draft.terrain[Cell::new(12, 0)] = Terrain::Obelisk;
    assert_eq!(scenario::parse("map.toml", &draft.to_toml()).unwrap(), draft.position().unwrap());

    let second = "seed = 7\nunits = [\n{ kind = 'demon', at = [2, 8] },\n{ kind = 'demon', at = [99, 0] }]";
    assert!(scenario::parse("a", second).unwrap_err().to_string().starts_with("a, line 4: [99, 0] is off"));
}

#[test]
fn a_check_finds_every_problem_and_points_at_its_cell() {
    let mut draft = draft("map = ['.#O']\nround = 99\nobelisks = [{ at = [0, 0], owner = 'red' }]");
    draft.units = [0, 0, 1].map(|x| Placed::new(Side::Red, Kind::Archer, Cell::new(x, 0))).into();
    let (state, problems) = draft.check().unwrap();
    let cells: Vec<_> = problems.iter().map(|problem| problem.cell().map(|cell| cell.x)).collect();
    assert_eq!(cells, [Some(0), Some(1), None, Some(0), None], "{problems:?}");
    assert_eq!((state.units().len(), &problems[2]), (1, &Problem::NoUnits(Side::Blue)));
}

#[test]
fn what_cannot_be_reached_raises_a_doubt() {
    let cut_off = |x, side| Doubt::ObeliskCutOff { at: Cell::new(x, 0), side };
    assert_eq!(scenario::doubts(&drawn(&["S.s"])), [Doubt::NoObelisks]);
    assert_eq!(scenario::doubts(&drawn(&["S.O#", "##.s"])), []);
    assert_eq!(
        scenario::doubts(&drawn(&["O.S~s~O"])),
        [cut_off(0, Some(Side::Blue)), cut_off(6, None), Doubt::Stranded(Cell::new(4, 0))]
    );
}

#[test]
fn every_size_generates_a_sound_map_and_the_standard_one_is_the_default() {
    for (size, army) in MapSize::ALL.into_iter().zip([8, 15, 24, 40]) {
        for seed in 0..20 {
            let state = size.generate(Rules::default(), seed).unwrap();
            assert_eq!((state.army(Side::Blue).count(), scenario::doubts(&state)), (army, vec![]));
        }
    }
    assert_eq!(MapSize::Standard.generate(Rules::default(), 3).unwrap(), scenario::generate(3));
}

#[test]
fn any_name_is_only_a_name() {
    let data = tempfile::tempdir().unwrap();
    let maps = MapFolder::inside(data.path());
    let mut names =
        ["../x", "..", "/top", "C:\\map", "con", "NUL.txt", "com1", "100%41", "Брод", "a.b.", "a\tb"];
    for name in names {
        let file = maps.file(name).unwrap();
        assert_eq!(file.path.parent(), Some(maps.path()));
        let stem = file.path.file_name().unwrap().to_str().unwrap().to_lowercase();
        assert!(
            !stem.contains(['\\', ':', '\t'])
                && !["con.", "nul.", "com1.", "."].iter().any(|it| stem.starts_with(it))
        );
        creator_engine::files::write(file.path, name).unwrap();
    }
    names.sort_by_key(|name| name.to_lowercase());
    assert_eq!(maps.list().iter().map(|map| &map.name).collect::<Vec<_>>(), names);
    assert_eq!(maps.file(" бРОД ").unwrap().name, "Брод");
    assert_eq!(maps.file("  "), Err(BadName::Empty));
    assert_eq!(maps.file(&"я".repeat(101)), Err(BadName::TooLong));
}

#[test]
fn a_seed_is_not_written_for_a_map_that_it_would_no_longer_give() {
    let mut edited = draft("seed = 3");
    edited.set_number("generated.width", 31).unwrap();
    assert_eq!(scenario::parse("map.toml", &edited.to_toml()).unwrap(), edited.position().unwrap());
}
