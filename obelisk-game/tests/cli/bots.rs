use crate::{json, obelisk, words};
use creator_ai::{Budget, Limits};
use obelisk_game::{
    players,
    rules::{Action, Side},
    scenario,
};
use serde_json::{Value, json};
use std::{
    collections::BTreeSet,
    env::consts::EXE_SUFFIX,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

/// Far more than any test takes, and far less than a forgotten bot lingers.
const LINGERING: Duration = Duration::from_secs(60);

/// `bot:COMMAND` for the fake bot, whose path has a space in it.
fn bot(arguments: &[&str]) -> String {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fake bot{EXE_SUFFIX}"));
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fake_bot.rs");
        let built = Command::new("rustc").args(["--edition=2024", source, "-o"]).arg(&program).status();
        assert!(built.unwrap().success());
        program
    });
    format!("bot:{}", shell_words::join([PROGRAM.to_str().unwrap()].iter().chain(arguments)))
}

/// The results of a match, and the bots' standard error. That is shared with all that a bot has
/// started, so its end shows that no process is left.
fn play(a: &str, b: &str, options: &str) -> (Value, String) {
    let started = Instant::now();
    let output = obelisk(&["match", a, b, "--json"]).args(words(options)).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    assert!(started.elapsed() < LINGERING, "a process was left behind");
    (serde_json::from_slice(&output.stdout).unwrap(), log)
}

fn messages(log: &str) -> Vec<Value> {
    log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

#[track_caller]
fn forfeits(arguments: &[&str], reason: &str) {
    let (results, _) = play(&bot(arguments), "idle", "--games 2 --threads 2 --budget-ms 1");
    assert_eq!([&results["losses"], &results["a"]["forfeits"]], [2, 2], "{results}");
    for game in results["results"].as_array().unwrap() {
        assert!(game["forfeit"].as_str().unwrap().contains(reason), "{game}");
    }
}

#[test]
fn a_bot_is_told_the_position_the_last_actions_and_the_end() {
    let (results, log) = play("greedy", &bot(&["say"]), "--games 1 --budget-ms 700");
    assert_eq!(results["wins"], 1);
    assert_eq!(log.matches("started").count(), 1);
    assert!(log.ends_with("input closed\n"));
    let messages = messages(&log);
    assert_eq!(messages.last(), Some(&json!({"type": "end", "winner": "red"})));

    let mut state = scenario::generate(results["results"][0]["map_seed"].as_u64().unwrap());
    for (round, turn) in (1..).zip(&messages[..messages.len() - 1]) {
        for action in turn["last_actions"].as_array().unwrap() {
            state.act(&serde_json::from_value(action.clone()).unwrap()).unwrap();
        }
        state.finish_turn();
        assert_eq!([&turn["type"], &turn["side"]], ["turn", "blue"]);
        assert_eq!([&turn["round"], &turn["budget_ms"]], [round, 700]);
        assert_eq!(turn["next_id"], state.next_id().0);
        assert_eq!(turn["points"], json!({"red": state.points(Side::Red), "blue": 0}));
        assert_eq!(turn["units"], json!(state.units()));
        assert_eq!(turn["map"], json!(state.board().rows()));
        state.finish_turn();
    }

    let first = &messages[0];
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    assert!(keys(&first["units"][0]).iter().eq(["at", "caged", "hits", "id", "kind", "mana", "side"]));
    assert!(
        keys(&first["obelisks"][0]).iter().eq(["at", "owner"]) && first["obelisks"][0]["owner"].is_null()
    );
    let rules: toml::Value = toml::from_str(include_str!("../../assets/rules.toml")).unwrap();
    assert_eq!(first["rules"], json!(rules));
}

#[test]
fn illegal_and_malformed_actions_are_skipped_counted_and_explained() {
    let state = scenario::load("skirmish").unwrap();
    let mut actions = Vec::new();
    let unit = state.army(Side::Red).next().unwrap();
    state.legal_actions(unit.id, &mut actions);
    let to = actions.iter().map(|action| action.to).find(|&to| to != unit.at).unwrap();
    let (low, high) = (i32::MIN, i32::MAX);
    let answer = json!({"comment": "ignored", "actions": [
        7,
        [unit.id, to],
        {"unit": unit.id},
        {"unit": unit.id, "to": to, "deed": {"type": "dance"}},
        {"unit": unit.id, "to": to, "moveFirst": false},
        {"unit": 9999, "to": to},
        {"unit": unit.id, "to": [low, high]},
        {"unit": unit.id, "to": to, "deed": null, "mood": "ignored"},
        {"unit": unit.id, "to": to},
    ]});
    let answer = format!("\u{feff}{answer}\r");
    let (results, log) = play(&bot(&["say", &answer]), "idle", "--games 1 --scenario skirmish");
    assert_eq!([&results["a"]["illegal_actions"], &results["a"]["forfeits"]], [8, 0], "{results}");
    let reasons = results["a"]["illegal_reasons"].to_string();
    for reason in [
        "must be objects",
        "missing field `to`",
        "`dance`",
        "mean `move_first`",
        "no living unit 9999",
        "already acted",
    ] {
        assert!(reasons.contains(reason), "{reason} in {reasons}");
    }
    let second_turn = &messages(&log)[1];
    let moved = second_turn["units"].as_array().unwrap().iter().find(|it| it["id"] == unit.id.0).unwrap();
    assert_eq!(moved["at"], json!(to));
}

#[test]
fn numbers_at_the_ends_of_their_range_are_only_illegal() {
    let mut actions = Vec::new();
    for unit in scenario::load("skirmish").unwrap().army(Side::Red) {
        for far in [i64::from(i16::MIN), i16::MAX.into(), i32::MIN.into(), i32::MAX.into(), i64::MAX, -1] {
            let cells = ["fireball", "summon"].map(|deed| json!({"type": deed, "at": [far, far]}));
            for deed in cells.into_iter().chain([json!({"type": "cage", "target": far})]) {
                actions.push(json!({"unit": unit.id, "to": unit.at, "deed": deed}));
            }
            actions.push(json!({"unit": unit.id, "to": [far, 0], "move_first": false}));
        }
    }
    let answer = json!({ "actions": actions }).to_string();
    let (results, _) = play(&bot(&["say", &answer]), "idle", "--games 1 --scenario skirmish");
    assert_eq!(results["a"]["illegal_actions"], actions.len());
}

#[test]
fn a_line_that_is_no_answer_loses() {
    for line in ["Hello!", "", "[[]]", "{}", r#"{"actions": 3}"#, r#"{"actions": []} {"actions": []}"#] {
        forfeits(&["say", line], &format!("not a JSON object with an `actions` list: `{line}`"));
    }
    forfeits(&["say", "{\"actions\": []}\n{\"actions\": []}"], "more than one line");
}

#[test]
fn a_bot_that_hangs_loses() {
    forfeits(&["hang"], "no answer in 2.0 s");
}

#[test]
fn a_bot_that_dies_loses_even_if_its_child_keeps_the_pipes_open() {
    forfeits(&["die"], "exited");
}

#[test]
fn a_bot_that_floods_loses() {
    forfeits(&["flood"], "more than one line a turn");
    forfeits(&["endless-line"], "a line of over 1 MB");
}

#[test]
fn a_bot_that_never_reads_loses_instead_of_blocking_the_game() {
    let state = scenario::generate(1);
    let mut player = players::create(&bot(&["linger"]), &players::weights()).unwrap();
    // This makes one message larger than any pipe.
    player.opponent_played(&vec![Action::wait(&state.units()[0]); 25_000]);
    let forfeit = player.plan(&state, &Limits::new(Budget::millis(1))).unwrap_err();
    assert_eq!(forfeit.0, "the bot does not read its input");
}

#[test]
fn killing_obelisk_ends_its_bots_and_their_children() {
    let mut command = obelisk(&["match", &bot(&["hang"]), "idle", "--games", "1", "--budget-ms", "60000"]);
    let mut obelisk = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(obelisk.stderr.take().unwrap()).lines();
    assert_eq!(log.next().unwrap().unwrap(), "started");
    let started = Instant::now();
    obelisk.kill().unwrap();
    obelisk.wait().unwrap();
    assert!(log.next().is_none() && started.elapsed() < LINGERING);
}

#[test]
#[cfg(unix)]
#[ignore = "needs ps; run `cargo xtask test`"]
fn a_child_that_leaves_the_process_group_is_ended_too() {
    forfeits(&["stray"], "not a JSON object");
}

#[test]
fn cancelling_ends_the_wait_for_a_bot() {
    let mut player = players::create(&bot(&["linger"]), &players::weights()).unwrap();
    let limits = Limits::new(Budget::millis(3_600_000));
    let cancel = limits.cancel.clone();
    let thinking = thread::spawn(move || player.plan(&scenario::generate(1), &limits));
    thread::sleep(Duration::from_millis(50));
    cancel.cancel();
    assert_eq!(thinking.join().unwrap().unwrap().actions, []);
}

#[test]
#[ignore = "needs python3; run `cargo xtask test`"]
fn the_sample_bot_beats_random_without_an_illegal_action() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let player = format!("bot:{python} bots/rusher.py");
    let results = json(&mut obelisk(&["match", &player, "random", "--games", "4", "--budget-ms", "1000"]));
    assert_eq!([&results["wins"], &results["a"]["illegal_actions"]], [4, 0], "{results}");
}
