use crate::{is_refused, json, obelisk, succeeds, words};
use obelisk_game::players;
use serde_json::Value;
use std::fs;

fn results(line: &str) -> Value {
    json(&mut obelisk(&words(line)))
}

#[test]
fn json_has_the_promised_keys_and_counts_an_odd_number_of_games() {
    let results = results("match greedy idle --games 3 --scenario skirmish");
    assert_eq!([&results["wins"], &results["losses"], &results["draws"]], [3, 0, 0]);
    for player in [&results["a"], &results["b"]] {
        assert!(player["mean_turn_ms"].as_f64().unwrap() <= player["max_turn_ms"].as_f64().unwrap());
        assert_eq!(player["illegal_actions"], 0);
    }
    let sides: Vec<&Value> = (0..3).map(|game| &results["results"][game]["a_side"]).collect();
    assert_eq!(sides, ["red", "blue", "red"]);
}

#[test]
fn the_report_gives_the_interval_and_no_progress_bar_goes_to_a_pipe() {
    let output = obelisk(&words("match idle greedy --games 4")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.starts_with(
        "idle against greedy won 0, lost 4, drew 0: win rate 0.0% (95% interval 0.0% to 49.0%)"
    ));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_work_budget_repeats_on_any_threads_and_another_seed_does_not() {
    let games = |options: &str| {
        results(&format!("match champion beam --games 4 --scenario skirmish --budget-work 300 {options}"))["results"]
            .clone()
    };
    let alone = games("--threads 1");
    assert_eq!(alone, games("--threads 3 --search-threads 2"));
    assert_ne!(alone, games("--seed 2"));
}

#[test]
fn a_weights_file_reaches_its_player_as_single_weights_do() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("мои c++ веса.toml");
    let weights = players::weights();
    let reversed =
        || weights.names().iter().zip(weights.values()).map(|(name, value)| format!("{name}={}", -value));
    fs::write(&path, format!("\u{feff}{}", reversed().collect::<Vec<_>>().join("\r\n"))).unwrap();
    let play = |player: String| json(&mut obelisk(&["match", &player, "greedy", "--games", "4"]));
    let from_file = play(format!("greedy+weights={}+budget=2x", path.display()));
    assert_eq!(from_file["losses"], 4);
    assert_eq!(
        from_file["results"],
        play(format!("greedy+{}", reversed().collect::<Vec<_>>().join("+")))["results"]
    );
}

#[test]
fn a_tournament_rates_its_players() {
    let line = "tournament idle greedy classic --games 6";
    let results = results(line);
    let standings = results["standings"].as_array().unwrap();
    assert_eq!(standings[0]["name"], "greedy");
    assert!(standings.windows(2).all(|pair| pair[0]["rating"].as_f64() >= pair[1]["rating"].as_f64()));
    assert_eq!(results["matches"].as_array().unwrap().len(), 3);
    assert!(succeeds(&mut obelisk(&words(line))).contains("| 1. greedy"));
}

#[test]
fn bad_input_gets_one_message() {
    let first_weight = players::weights().names()[0];
    for (line, expected) in [
        ("match gredy idle", "champion"),
        ("match idle human", "window"),
        ("match greedy+luck=3 idle", first_weight),
        (&format!("match greedy+{first_weight}=1,5 idle"), "needs a number"),
        (&format!("match classic+{first_weight}=-7 idle"), "no weights"),
        ("match greedy+budget=400 idle", "such as 4x"),
        ("match greedy+budgte=4x idle", "Did you mean `budget`"),
        ("match greedy+budget idle", "+NAME=VALUE"),
        ("match hard+budget=4x idle", "no +budget"),
        ("match greedy+threads=65 idle", "from 1 to 64"),
        ("match idle idle --search-threads 65", "1..=64"),
        ("match idle idle --budget-work 10000000001", "--budget-work"),
        ("match greedy+weights=missing.toml idle", "missing.toml"),
        ("match idle idle --scenario missing.toml", "missing.toml"),
        ("match idle idle --games 0", "--games"),
        ("match idle idle --games -2", "--games"),
        ("match idle idle --threads 0", "--threads"),
        ("match idle idle --budget-ms 5 --budget-work 5", "cannot be used with"),
        ("match idle", "<B>"),
        ("match idle bot:", "command"),
        ("match idle bot:'unclosed", "quote"),
        ("match idle bot:./no-such-program", "no-such-program"),
        ("tournament idle", "2 to 64 players"),
        ("tournament idle greedy idle", "twice"),
    ] {
        is_refused(&mut obelisk(&words(line)), expected);
    }
}

#[test]
fn a_closed_pipe_ends_a_command_without_a_message() {
    for line in ["vocabulary", "match idle idle --games 1", "tournament idle classic --games 1 --json"] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = obelisk(&words(line)).stdout(closed).output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(1), ""),
            "{line}"
        );
    }
}
