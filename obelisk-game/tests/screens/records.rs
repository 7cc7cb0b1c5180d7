//! The file of a game.

use super::*;
use obelisk_game::{
    record::{Cause, Header, Record, Step, Timeline, fresh_path},
    rules::{Hits, Rules, Side, UnitId},
    scenario::{self, MapSize},
};
use std::{fs, path::Path};

pub const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/screens/fixtures/game-v1.obelisk");

/// A game between two players, of so many turns or to its end. Red's third turn has an edit in its middle.
pub fn played(player: &str, seed: u64, turns: usize) -> Result<Record> {
    let mut rules = Rules::default();
    rules.set("units.knight.damage", 13)?;
    let mut state = MapSize::Small.generate(rules, seed)?;
    let mut record = Record::new(Setup { seed, ..Setup::default() }, state.clone());
    for turn in 0..turns {
        let mut steps: Vec<_> =
            plan(player, &state, seed)?.into_iter().map(Step::Act).chain([Step::EndTurn]).collect();
        if turn == 4 {
            steps.truncate(2);
        }
        for step in steps {
            step.apply(&mut state)?;
            record.push(step);
        }
        if turn == 4 {
            state.remove(state.units()[1].id)?;
            state.set_hits(state.units()[0].id, Hits(1))?;
            record.push(Step::Edit(state.clone()));
        }
        if state.ending().is_some() {
            break;
        }
    }
    Ok(record)
}

fn open_text(text: impl AsRef<[u8]>) -> Result<Record, (Option<usize>, Cause)> {
    let folder = tempfile::tempdir().expect("a folder");
    let path = folder.path().join("моя игра.obelisk");
    fs::write(&path, &text).expect("room on the disk");
    let opened =
        Record::open(&path).map(|(_, record)| record).map_err(|problem| (problem.line, problem.cause));
    assert_eq!(fs::read(&path).ok().as_deref(), Some(text.as_ref()), "the file is untouched");
    opened
}

#[test]
fn a_game_reads_back_step_for_step_and_seeking_agrees_with_playing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (seed, player) in (0..6).zip(["random", "greedy"].into_iter().cycle()) {
        let (record, path) = (played(player, seed, 70)?, folder.path().join("game.obelisk"));
        record.save(&path, Some("a name"))?;
        let (header, read) = Record::open(&path)?;
        assert_eq!(
            (read.start(), read.steps(), &read.setup),
            (record.start(), record.steps(), &record.setup)
        );
        assert_eq!((header.over, header.name.as_deref()), (true, Some("a name")));

        let (timeline, mut state) = (Timeline::new(read), record.start().clone());
        for (done, step) in record.steps().iter().enumerate() {
            assert_eq!(timeline.position(done), state);
            step.apply(&mut state)?;
        }
        assert_eq!(timeline.position(usize::MAX), state);
    }
    Ok(())
}

#[test]
fn a_file_of_version_1_opens_with_its_own_numbers() -> Result<()> {
    let (header, record) = Record::open(Path::new(FIXTURE))?;
    assert_eq!(header.name.as_deref(), Some("Перед боем"));
    let state = record.position();
    assert_eq!((state.round(), state.active(), state.unit(UnitId(1))), (5, Side::Blue, None));
    assert_eq!(state.rules().units.knight.damage, 13);
    assert_ne!(*state.rules(), Rules::default());
    Ok(())
}

#[test]
fn a_file_that_went_through_an_editor_or_the_mail_opens() -> Result<()> {
    let text = fs::read_to_string(FIXTURE)?;
    let position = open_text(&text).map(|record| record.position());
    for variant in [
        format!("\u{feff}{text}"),
        text.replace('\n', " \r\n"),
        text.replace('\n', "\n\n"),
        text.trim_end().into(),
    ] {
        assert_eq!(open_text(variant).map(|record| record.position()), position);
    }
    Ok(())
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() -> Result<()> {
    let text = fs::read_to_string(FIXTURE)?;
    let line_ends = text.trim_end().match_indices('\n').map(|(index, _)| index + 1);
    for length in (0..text.len() - 1).step_by(97).chain(line_ends) {
        assert_eq!(
            open_text(&text.as_bytes()[..length]).err().map(|(_, cause)| cause),
            Some(Cause::Truncated),
            "{length}"
        );
    }
    Ok(())
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() -> Result<()> {
    let text = fs::read_to_string(FIXTURE)?;
    let last = text.lines().count();
    for (good, bad, line, cause) in [
        ("\"version\":1", "\"version\":2,\"novelty\":[]", None, "Newer(2)"),
        ("obelisk-game", "another-game", None, "NotAGame"),
        ("\"seed\"", "\"sead\"", Some(1), "unknown field `sead`"),
        ("human", &"h".repeat(9000), Some(1), "first line is over 8 KB"),
        ("\"hits\":20", "\"hits\":0", Some(2), "`hits` is 0"),
        ("\"speed\":3", "\"speed\":2000000000", Some(2), "speed is 2000000000"),
        ("\"id\":1,", "\"id\":0,", Some(2), "an id is 0"),
        ("\"map\":[\"", "\"map\":[\".", Some(2), "the length of a row"),
        ("\"act\":{\"unit\":", "\"act\":{\"unit\":99", Some(3), "no living unit"),
        ("\"act\"", "\0\0\0", Some(3), "Damaged"),
        ("{\"last\":{\"round\":5", "{\"last\":{\"round\":6", Some(last), "Inconsistent"),
    ] {
        let Err(refusal) = open_text(text.replacen(good, bad, 1)) else { panic!("{bad} was accepted") };
        assert!(refusal.0 == line && format!("{refusal:?}").contains(cause), "{bad}: {refusal:?}");
    }
    assert_eq!(open_text(scenario::built_in("gap").unwrap_or_default()).err(), Some((None, Cause::NotAGame)));
    Ok(())
}

#[test]
fn no_changed_byte_gives_a_panic() -> Result<()> {
    let (bytes, mut random) = (fs::read(FIXTURE)?, Random::new(1));
    let refused = (0..300).filter(|_| {
        let mut changed = bytes.clone();
        changed[random.range(0..bytes.len())] = b"0123456789-[]\"O\xff"[random.range(0..16)];
        open_text(changed).is_err()
    });
    assert!(refused.count() > 250);
    Ok(())
}

#[test]
fn a_file_names_only_built_in_players_to_the_game() -> Result<()> {
    let text = fs::read_to_string(FIXTURE)?;
    for (name, stand_in) in [
        ("bot:my-bot", "normal"),
        (" BOT:my-bot", "normal"),
        ("script:../mine.rhai", "normal"),
        ("beam+budget=4x", "beam"),
    ] {
        let record = open_text(text.replacen("\"greedy\"", &format!("{name:?}"), 1)).expect("a game");
        assert_eq!((record.setup.player(Side::Blue), record.played_by(Side::Blue)), (stand_in, name.trim()));
    }
    Ok(())
}

#[test]
fn any_name_is_only_a_name() -> Result<()> {
    let (folder, record) = (tempfile::tempdir()?, played("greedy", 1, 1)?);
    for name in ["../x", "con", "C:\\a/b", "...", "Ёж \"1\"", &"я".repeat(200)] {
        let path = fresh_path(folder.path(), name);
        record.save(&path, Some(name))?;
        assert_eq!((path.parent(), Header::read(&path)?.name.as_deref()), (Some(folder.path()), Some(name)));
    }
    Ok(())
}

#[test]
fn nothing_is_cut_without_a_sign() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, reason) = (folder.path().join("game.obelisk"), "я".repeat(500));
    let players = [format!("bot:{}", "x".repeat(300)), "idle".into()];
    let mut record = Record::new(Setup { players, ..Setup::default() }, scenario::load("gap")?);
    record.push(Step::Forfeit(Side::Red, reason.clone()));
    record.save(&path, None)?;
    let (header, read) = Record::open(&path)?;
    assert!(header.players[0].ends_with("xx…") && read.forfeit() == Some((Side::Red, &reason)));
    assert!(record.save(&path, Some(&reason)).unwrap_err().to_string().contains("only 200 letters"));
    Ok(())
}

#[test]
fn a_game_that_would_not_open_again_is_refused_and_its_file_stays() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.obelisk");
    fs::copy(FIXTURE, &path)?;
    for (step, count, cause) in [
        (Step::Forfeit(Side::Neutral, "no".into()), 1, "would not open again"),
        (Step::Forfeit(Side::Red, "🙂".repeat(2000)), 34_000, "more than 256 MB"),
    ] {
        let mut record = Record::new(Setup::default(), scenario::load("gap")?);
        (0..count).for_each(|_| record.push(step.clone()));
        let problem = record.save(&path, None).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
    assert_eq!(fs::read(path)?, fs::read(FIXTURE)?);
    Ok(())
}

#[test]
fn a_position_opens_with_more_units_than_a_scenario_may_place() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.obelisk");
    let map = vec![".".repeat(64); 64];
    let units = r#"[
        { side = "neutral", kind = "demon", at = [0, 0] },
        { side = "red", kind = "mage", at = [0, 63] },
        { side = "blue", kind = "mage", at = [63, 63] },
    ]"#;
    let start = scenario::parse("crowd", &format!("map = {map:?}\nunits = {units}"))?;
    Record::new(Setup::default(), start).save(&path, None)?;

    // Summoning so many would take hundreds of turns.
    let mut lines = Vec::new();
    for line in fs::read_to_string(&path)?.lines() {
        let mut line: serde_json::Value = serde_json::from_str(line)?;
        for key in ["start", "last"] {
            let Some(position) = line.get_mut(key) else { continue };
            let units = position["units"].as_array_mut().expect("a list");
            for id in 3..3000 {
                let mut demon = units[0].clone();
                (demon["id"], demon["at"]) = (id.into(), [id % 64, id / 64].into());
                units.push(demon);
            }
            position["next_id"] = 3000.into();
        }
        lines.push(line.to_string());
    }
    assert_eq!(open_text(lines.join("\n")).map(|record| record.position().units().len()), Ok(3000));
    Ok(())
}

#[test]
fn a_match_saves_replays_that_end_as_it_says() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_obelisk"));
    command
        .args("match greedy random --games 2 --budget-work 100 --threads 1 --json --replays".split(' '))
        .arg(folder.path());
    let report: serde_json::Value = serde_json::from_slice(&command.output()?.stdout)?;
    let mut paths: Vec<_> = creator_engine::files::list(folder.path()).collect();
    paths.sort();
    assert_eq!(paths.len(), 2);
    for (index, path) in paths.iter().enumerate() {
        let ((header, record), result) = (Record::open(path)?, &report["results"][index]);
        assert_eq!((header.players[index].as_str(), header.winner), ("greedy", Some(Side::ALL[index])));
        assert_eq!(*record.start(), scenario::generate(result["map_seed"].as_u64().unwrap_or(0)));
        assert_eq!(result["turns"], record.steps().iter().filter(|step| **step == Step::EndTurn).count());
    }
    Ok(())
}
