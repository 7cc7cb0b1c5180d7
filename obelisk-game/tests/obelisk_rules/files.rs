//! Scenario and rules files.

use crate::*;
use creator_ai::Dice;
use obelisk_game::scenario;

/// Uses every key of version 1, which all later releases must read.
const FULL: &str = r##"version = 1
map = [
    ".T.O",
    "#~..",
]
units = [
    { side = "red", kind = "mage", at = [0, 0], hits = 7, mana = 5 },
    { side = "blue", kind = "knight", at = [1, 0], caged = true },
    { kind = "demon", at = [3, 1], life = 2 },
]
obelisks = [{ at = [3, 0], owner = "blue" }]
points = { red = 3, blue = 4 }
round = 9
active = "blue"
[rules]
units.knight.speed = 6
"##;

#[test]
fn every_key_is_read() {
    let state = scenario::parse("full.toml", FULL).unwrap();
    let [mage, knight, demon] = state.units() else { panic!("{state:?}") };
    assert_eq!((mage.hits, mage.mana, knight.caged, demon.life), (Hits(7), Mana(5), true, Some(2)));
    assert_eq!((state.round(), state.active(), state.points(Side::Blue)), (9, Side::Blue, 4));
    assert_eq!(
        (state.obelisks_of(Side::Blue), state.stats(knight).speed, state.stats(mage).speed),
        (1, 6, 2)
    );
    assert_eq!(state.board().rows(), [".T.O", "#~.."]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("моя карта.toml");
    let untidy = format!("\u{feff}{}", FULL.replace('\n', "  \r\n\r\n").replace("O\"", "O \""));
    let utf16 = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, untidy.into_bytes(), FULL.to_uppercase().into(), FULL.to_lowercase().into()] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(scenario::load(&path).unwrap(), scenario::parse("clean", FULL).unwrap());
    }
}

#[test]
fn every_misspelt_key_at_any_depth_gets_its_line_and_the_near_match() {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let rules = include_str!("../../assets/rules.toml");
    let load_scenario = || scenario::load(&path).map(drop);
    let load_rules = || scenario::load_rules(&path).map(drop);
    let mut tried = 0;
    for (text, load) in [(FULL, &load_scenario as &dyn Fn() -> _), (rules, &load_rules)] {
        let lines: Vec<_> = text.lines().map(|line| line.split(" #").next().unwrap()).collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.starts_with('#')) {
            let is_letter = |letter: char| letter.is_ascii_lowercase() || letter == '_';
            for (end, _) in line.match_indices([' ', '.', ']']) {
                let key = &line[line[..end].trim_end_matches(is_letter).len()..end];
                if key.is_empty() || key == "true" {
                    continue;
                }
                let misspelt = format!("{}x{}", &line[..end], &line[end..]);
                std::fs::write(
                    &path,
                    [&lines[..index], &[&misspelt], &lines[index + 1..]].concat().join("\n"),
                )
                .unwrap();
                let message = load().expect_err(&misspelt).to_string();
                assert!(message.contains(&format!("line {}: ", index + 1)), "{misspelt}: {message}");
                assert!(message.contains(&format!("Did you mean `{key}`?")), "{misspelt}: {message}");
                tried += 1;
            }
        }
    }
    assert!(tried > 90, "{tried}");
}

#[test]
fn a_path_in_another_letter_case_or_with_backslashes_opens_or_gets_the_right_one() {
    let folder = tempfile::tempdir().unwrap();
    creator_engine::files::write(folder.path().join("мои карты/Брод.toml"), FULL).unwrap();
    for typed in ["мои карты\\Брод.toml", "Мои Карты/брод.TOML"] {
        if let Err(error) = scenario::load(folder.path().join(typed)) {
            assert!(error.to_string().contains("мои карты/Брод.toml`"), "{error}");
        }
    }
}

#[test]
fn each_mistake_is_refused_with_its_line_and_cause() {
    for (good, bad, line, cause) in [
        ("version = 1", "version = 2\nweather = 1", 1, "Update Obelisk"),
        ("\"#~..\"", "\"#~.\"", 4, "3 cells"),
        ("\"#~..\"", "\"#~.\u{41e}\"", 4, "U+041E"),
        ("[0, 0]", "[0, 1]", 7, "nobody can stand on [0, 1]"),
        ("[0, 0]", "[0, 9]", 7, "off the board"),
        ("[0, 0]", "[0, 0, 0]", 7, "two numbers"),
        ("[1, 0]", "[0, 0]", 8, "taken"),
        ("hits = 7", "hits = 0", 7, "from 1 to 10"),
        ("hits = 7", "hit = 7", 7, "Did you mean `hits`"),
        ("\"knight\"", "\"knigt\"", 8, "Did you mean `knight`"),
        ("\"knight\"", "\"dragon\"", 8, "cannot be blue"),
        ("side = \"blue\", ", "", 8, "needs a `side`"),
        ("caged = true", "mana = 1", 8, "only a mage"),
        ("[3, 0]", "[2, 0]", 11, "no obelisk"),
        ("red = 3", "red = 15", 12, "from 0 to 14"),
        ("round = 9", "round =\u{a0}9", 13, "U+00A0"),
        ("active = \"blue\"", "active = “blue”", 14, "U+201C"),
        ("round = 9", "round = 31", 13, "from 1 to 30"),
        ("round = 9", "seed = 9", 13, "remove it or `map`"),
        ("active = \"blue\"", "active = \"neutral\"", 14, "red or blue"),
        ("speed = 6", "speed = 1000", 16, "from 0 to 15"),
        ("speed = 6", "hits = 0", 16, "from 1 to 9999"),
        ("speed = 6", "speed = 2.5", 16, "whole number"),
        ("speed = 6", "sped = 6", 16, "Did you mean `speed`"),
        ("knight.speed", "knight", 16, "must be a table"),
    ] {
        let message = scenario::parse("a.toml", &FULL.replace(good, bad)).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("a.toml, line {line}: ")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_scenario_needs_a_map_of_a_sensible_size_and_both_sides() {
    let wide = format!("map = [\"{}\"]", ".".repeat(129));
    let huge = "#".repeat(2 << 20);
    for (text, cause) in [
        ("", "no map"),
        (&huge, "limit of 1 MB"),
        ("map = []", "width is 0"),
        (&wide, "129"),
        ("map = ['.']", "red has no"),
    ] {
        let message = scenario::parse("a.toml", text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_damaged_file_never_panics() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let mut bytes = FULL.as_bytes().to_vec();
        for _ in 0..dice.roll(3) {
            bytes[dice.below(FULL.len())] = *dice.pick(b"0199-.,\"[]{}=\n O\xd0").unwrap();
        }
        if let Err(error) = scenario::parse("a.toml", &String::from_utf8_lossy(&bytes)) {
            assert!(error.to_string().starts_with("a.toml"));
        }
    }
}

#[test]
fn built_in_scenarios_load_by_name_and_a_wrong_name_lists_them() {
    scenario::names().for_each(|name| drop(scenario::load(name.to_uppercase()).unwrap()));
    let message = scenario::load("skirmsh").unwrap_err().to_string();
    assert!(message.contains("armies") && message.contains("Did you mean `skirmish`"), "{message}");
}

#[test]
fn a_rules_file_changes_only_what_it_names() {
    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/rules.toml");
    assert_eq!(scenario::load_rules(shipped).unwrap(), Rules::default());
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "version = 1\n[Victory]\npoints = 20").unwrap();
    let mut expected = Rules::default();
    expected.victory.points = 20;
    assert_eq!(scenario::load_rules(&file).unwrap(), expected);
}
