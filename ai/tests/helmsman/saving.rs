//! Saving and restoring.

use crate::road::Trial;
use creator_ai::helmsman::{Id, Saved, Value};

const BUSY: &str = r#"
    fn think() {
        join(if one_time_in(2) { "east" } else { "west" });
        take_role("walker");
        group.trips += 1;
        memory.notes = [me, point(1, 2), nothing, #{ luck: random(0, 1) }];
        set_alarm(4);
        start travel(floor(random(0, 9))) because `trip ${group.trips}`
    }
    fn travel(goal) { walk_to(goal); wait(1.5); say([me, goal, leader, group.trips, memory.notes]) }
    fn on_alarm() { interrupt with pause because "tired" }
    fn on_hailed(by) { say(by) }
    fn pause() { wait(2) }
"#;

#[test]
fn a_restored_game_goes_on_exactly_like_the_original() {
    for ticks in 0..25 {
        let mut original = Trial::seeded(BUSY, 4, u64::MAX);
        let saved = original.run(ticks).hail(2).helm.save();
        let from_json: Saved = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
        let from_toml: Saved = toml::from_str(&toml::to_string(&saved).unwrap()).unwrap();
        assert_eq!((&from_json, &from_toml), (&saved, &saved));

        let mut copy = Trial::seeded(BUSY, 0, 99);
        copy.road = original.road.clone();
        copy.helm.restore(&from_toml).unwrap();
        assert_eq!(copy.run(40).road, original.run(40).road);
        assert_eq!(copy.helm.save(), original.helm.save());
        assert!(copy.road.said.len() > 10);
    }
}

/// As the first release wrote it. Every later one must read it.
const VERSION_1: &str = r#"{"version": 1, "seed": -1, "first_to_wake": 0,
    "units": [{"id": 0, "script": "test.rhai", "events": [], "alarm": null, "rolls": 3, "target": null, "role": "walker",
        "memory": {"notes": {"list": [{"thing": 0}, {"point": {"x": 1.0, "y": 2.0}}, "nothing"]}},
        "tasks": [{"name": "travel", "arguments": [{"number": 2.0}], "why": "trip 1", "again": false, "refusal": null,
            "orders": [{"name": "walk_to", "arguments": [{"number": 8.0}], "line": 10}]}]}],
    "groups": {"east": {"members": [0], "memory": {"trips": {"number": 1.0}}}}}"#;

fn restore(json: &str) -> (Trial, Result<(), String>) {
    let mut trial = Trial::new(BUSY, 1);
    let result = trial.helm.restore(&serde_json::from_str(json).unwrap()).map_err(|error| error.to_string());
    (trial, result)
}

#[test]
fn version_1_opens() {
    let (mut trial, result) = restore(VERSION_1);
    assert_eq!(result, Ok(()));
    assert_eq!(trial.run(7).place(0), 7);
    assert_eq!(trial.status(0).group.unwrap().memory["trips"], Value::Number(1.0));
}

#[test]
fn a_task_whose_order_the_game_has_dropped_starts_over() {
    let (mut trial, _) = restore(&VERSION_1.replace("walk_to", "fly_to"));
    assert_eq!(trial.run(4).place(0), 2);
}

#[test]
fn a_damaged_state_is_refused_and_changes_nothing() {
    for (good, bad, expected) in [
        ("\"version\": 1", "\"version\": 2", "version 2"),
        ("test.rhai", "other.rhai", "`other.rhai` is not loaded"),
        ("\"members\": [0]", "\"members\": [5]", "unit 5 of the group `east` is missing"),
    ] {
        let (trial, result) = restore(&VERSION_1.replace(good, bad));
        assert!(result.unwrap_err().contains(expected));
        assert_eq!(trial.helm.status(Id(0)).unwrap().task, None);
    }
}
