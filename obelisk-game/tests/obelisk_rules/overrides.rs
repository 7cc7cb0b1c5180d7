//! The folder of overrides.

use crate::*;
use creator_ai::Limits;
use obelisk_game::{overrides::Overrides, scenario};
use tempfile::TempDir;

const STAND_STILL: &str = "fn think() { wait(1) }";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, text)| creator_engine::files::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn a_missing_folder_or_one_with_only_notes_changes_nothing() {
    let folder = folder(&[("notes.txt", ""), ("rules.toml~", "x"), (".rules.toml.swp", "x")]);
    assert_eq!(Overrides::load(folder.path()), Overrides::default());
    assert_eq!(Overrides::load(&folder.path().join("none")), Overrides::default());
    assert!(!Overrides::default().is_on());
}

#[test]
fn a_scenarios_own_numbers_go_before_the_folders() {
    let folder = folder(&[
        ("Rules.TOML", "victory = { points = 40, last_round = 9 }"),
        ("weights.toml", "material = 77"),
    ]);
    let overrides = Overrides::load(folder.path());
    assert_eq!(overrides.files(), ["rules.toml", "weights.toml"]);
    assert_eq!(overrides.weights().values()[0], 77.0);
    let victory = scenario::load_with("armies", overrides.rules()).unwrap().rules().victory;
    assert_eq!((victory.points, victory.last_round), (40, 60));
}

#[test]
fn a_script_replaces_the_shipped_one_or_adds_a_player() {
    let folder = folder(&[("scripts/warband.rhai", STAND_STILL), ("scripts/Лентяй.rhai", STAND_STILL)]);
    let state = scenario::generate(1);
    let moves = |overrides: &Overrides, name| {
        let plan =
            overrides.player(name, &overrides.weights()).unwrap().plan(&state, &Limits::default()).unwrap();
        plan.actions.iter().any(|action| action.to != state.unit(action.unit).unwrap().at)
    };
    let overrides = Overrides::load(folder.path());
    for name in ["script:warband", "hybrid"] {
        assert!(moves(&Overrides::default(), name) && !moves(&overrides, name), "{name}");
    }
    assert!(!moves(&overrides, "Script:лентяй") && moves(&overrides, "script:tactician"));
}

#[test]
fn a_file_with_a_mistake_is_left_out_and_named() {
    for (name, text, cause) in [
        ("rules.toml", "forest.cost = 3\nunits.knight.hits = 0", "line 2: units.knight.hits is 0"),
        ("rules.toml", "[victory]\npionts = 3", "Did you mean `points`"),
        ("rules.toml", "generated.archers = 250", "[generated]"),
        ("rules.toml", "version = 2", "Update Obelisk"),
        ("weights.toml", "\nmatrial = 1", "line 2: there is no weight"),
        ("scripts/warband.rhai", "fn think() {\n wiat(1) }", "line 2"),
        ("rule.toml", "", "Did you mean `rules.toml`"),
        ("rules.toml.txt", "", "does not read this"),
        ("warband.rhai", STAND_STILL, "scripts/NAME.rhai"),
    ] {
        let overrides = Overrides::load(folder(&[(name, text)]).path());
        let [mistake] = overrides.mistakes() else { panic!("{name}: {overrides:?}") };
        assert!(mistake.contains(name.rsplit('/').next().unwrap()) && mistake.contains(cause), "{mistake}");
        assert!(!overrides.is_on() && overrides.rules() == Rules::default());
    }
}

#[test]
fn files_as_people_save_and_name_them_work_like_clean_ones() {
    let texts = [
        ("rules.toml", "# быстрый\n[units.knight]\nspeed = 6\n"),
        ("weights.toml", "material = 77\n"),
        ("scripts/мой ход.rhai", "fn think() {\n    wait(1)\n}\n"),
    ];
    let summary = |it: Overrides| (it.files(), it.rules(), it.weights(), it.mistakes().to_vec());
    let clean = summary(Overrides::load(folder(&texts).path()));
    let ways: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', " \t\r\n\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.replace("speed", "Speed").replace("material", "MATERIAL").trim_end().into(),
    ];
    for save in ways {
        let data = tempfile::tempdir().unwrap();
        for (name, text) in texts {
            creator_engine::files::write(data.path().join("Overrides").join(name.to_uppercase()), save(text))
                .unwrap();
        }
        assert_eq!(summary(Overrides::load(&Overrides::folder(data.path()))), clean);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn two_files_whose_names_differ_only_in_letter_case_are_a_mistake() {
    let overrides = Overrides::load(folder(&[("rules.toml", ""), ("Rules.toml", "")]).path());
    assert!(overrides.mistakes().concat().contains("Rules.toml has the same name"), "{overrides:?}");
}
