//! Stored values.

use super::*;
use creator_engine::{Error, Storage};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fs};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Item {
    Key,
    Potion { heals: u32 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    name: String,
    at: Vec2,
    best_time: f32,
    chests: BTreeMap<(i32, i32), Option<Item>>,
}

fn save() -> Save {
    let chests =
        [((0, -1), Some(Item::Key)), ((2, 3), Some(Item::Potion { heals: 8 })), ((4, 4), None)].into();
    Save { name: "\"Маша\"\n".into(), at: vec2(0.1, -2.0), best_time: f32::INFINITY, chests }
}

#[test]
fn a_value_outlives_the_game() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let game = || start(Config::new("Saves").data_dir(folder.path().join("новая папка")));
    assert_eq!(game().ctx().storage.load::<Save>("slot", 1)?, None);
    game().ctx().storage.save("slot", 1, &save())?;
    assert_eq!(game().ctx().storage.load("slot", 1)?, Some(save()));
    game().ctx().storage.remove("slot")?;
    assert!(game().ctx().storage.names().is_empty());
    Ok(())
}

/// Every release must open this text.
#[test]
fn a_file_of_format_1_opens_even_after_a_windows_editor() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let text = "\u{feff}(\r\n  format: 1,\r\n  version: 3,\r\n  value: [\r\n    (\"Ann\", 120),\r\n  ],\r\n)";
    fs::write(folder.path().join("_%48igh scores.ron"), text)?;
    assert_eq!(Storage::new(folder.path()).load("High scores", 3)?, Some(vec![("Ann".to_owned(), 120)]));
    for bytes in as_people_save("(\nformat: 1,\nversion: 1,\nvalue: \"Аня\",\n)\n") {
        fs::write(folder.path().join("_name.ron"), bytes)?;
        assert_eq!(Storage::new(folder.path()).load("name", 1)?, Some("Аня".to_owned()));
    }
    Ok(())
}

#[test]
fn an_old_version_can_be_told_and_upgraded() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut storage = Storage::new(folder.path());
    storage.save("slot", 1, &save())?;
    assert!(matches!(storage.load::<u32>("slot", 2), Err(Error::Version { found: 1, wanted: 2, .. })));
    assert_eq!(storage.version("slot")?, Some(1));
    assert_eq!(storage.load("slot", 1)?, Some(save()));
    Ok(())
}

#[test]
fn a_file_that_failed_to_load_is_kept_when_the_game_saves_over_it() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut storage = Storage::new(folder.path());
    for (number, damaged) in
        [(1, "(\n format: 1,\n version: 1,\n value: [1, 2"), (2, "(format: 9, version: 1, value: [])")]
    {
        fs::write(folder.path().join("_scores.ron"), damaged)?;
        let error = storage.load::<Vec<u32>>("scores", 1).unwrap_err();
        assert_mentions(error, &["_scores.ron", if number == 1 { "line 4" } else { "version 9" }]);
        storage.save("scores", 1, &vec![7])?;
        assert_eq!(fs::read_to_string(folder.path().join(format!("_scores.ron.kept{number}")))?, damaged);
        assert_eq!(storage.load("scores", 1)?, Some(vec![7]));
    }
    Ok(())
}

#[test]
fn a_later_releases_file_is_kept_even_if_the_game_never_tried_to_load_it() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (mut old_release, mut new_release) = (Storage::new(folder.path()), Storage::new(folder.path()));
    old_release.save("slot", 1, &1)?;
    assert_eq!(new_release.load("slot", 1)?, Some(1));
    new_release.save("slot", 2, &2)?;
    let newer = fs::read(folder.path().join("_slot.ron"))?;
    old_release.save("slot", 1, &3)?;
    old_release.save("slot", 1, &4)?;
    assert_eq!(fs::read(folder.path().join("_slot.ron.kept1"))?, newer);
    assert_eq!((fs::read_dir(folder.path())?.count(), old_release.names()), (2, vec!["slot".into()]));
    Ok(())
}

#[test]
fn a_misspelling_at_any_depth_gets_its_line_and_the_near_match() -> Result<()> {
    #[derive(Debug, Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Controls {
        #[serde(rename = "jump")]
        _jump: Option<Key>,
    }
    let (folder, text) = (tempfile::tempdir()?, "(\nformat: 1,\nversion: 1,\nvalue: [(jump: Some(Space))])");
    for (good, bad, line) in [("version", "verison", 3), ("jump", "Jump", 4), ("Space", "Spcae", 4)] {
        fs::write(folder.path().join("_keys.ron"), text.replace(good, bad))?;
        let error = Storage::new(folder.path()).load::<Vec<Controls>>("keys", 1).unwrap_err();
        assert_mentions(error, &[&format!("line {line}"), &format!("Did you mean `{good}`?")]);
    }
    Ok(())
}

#[test]
fn a_value_that_would_not_load_again_is_refused_and_the_old_one_stays() -> Result<()> {
    #[derive(Serialize, Deserialize)]
    struct Lossy {
        #[serde(skip_serializing)]
        _needed: u32,
    }
    let mut game = blank();
    let storage = &mut game.ctx().storage;
    storage.save("slot", 1, &5)?;
    assert_mentions(storage.save("slot", 1, &Lossy { _needed: 1 }).unwrap_err(), &["cannot read back"]);
    assert_mentions(storage.save(&"long".repeat(99), 1, &5).unwrap_err(), &["too long"]);
    assert_eq!(storage.load("slot", 1)?, Some(5));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_name_is_only_a_name(mut names in prop::collection::btree_set(".{0,12}", 3), text in ".*") {
        names.extend(["../x", "con", "a", "A", "%41", "C:\\x", "."].map(String::from));
        let folder = tempfile::tempdir().unwrap();
        let mut storage = Storage::new(folder.path().join("inner"));
        for name in &names {
            storage.save(name, 1, &(name.clone(), text.clone())).unwrap();
        }
        prop_assert_eq!(storage.names(), Vec::from_iter(names.clone()));
        prop_assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        for name in names {
            prop_assert_eq!(storage.load(&name, 1).unwrap(), Some((name, text.clone())));
        }
    }
}
