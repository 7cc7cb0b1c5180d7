//! Tasks, orders, events, memory, chance and reloading.

use crate::road::{FILE, Trial};
use creator_ai::helmsman::{Id, NoticeKind, Value};
use creator_ai::{Budget, Limits};

const WALKER: &str = r#"
    fn think() { if my.place == 0 { start travel(5) because `it is ${weather}` } }
    fn travel(goal) { walk_to(goal); say("there") }
    fn on_hailed(by) { interrupt with answer because "hailed" }
    fn answer() { say("hello"); wait(2) }
"#;

#[test]
fn a_task_lasts_many_ticks_while_the_script_sleeps() {
    let mut trial = Trial::new(WALKER, 1);
    trial.run(4);
    assert_eq!((trial.place(0), trial.road.looks.0.get()), (4, 1));
    assert_eq!(trial.status(0).to_string(), "travel: it is fine");
    assert!(trial.road.said.is_empty());
    trial.run(2);
    assert_eq!(trial.road.said, ["there"]);
    assert_eq!(trial.status(0).to_string(), "idle");
}

#[test]
fn an_interrupted_task_goes_on_afterwards() {
    let mut trial = Trial::new(WALKER, 1);
    trial.run(2).hail(0).run(2);
    assert_eq!((trial.place(0), trial.status(0).task), (2, Some("answer")));
    assert_eq!(trial.status(0).set_aside, ["travel"]);
    trial.run(4);
    assert_eq!(trial.road.said, ["hello", "there"]);
}

#[test]
fn a_repeated_event_does_not_pile_up_tasks() {
    let mut trial = Trial::new(WALKER, 1);
    trial.run(1);
    for _ in 0..20 {
        trial.hail(0).run(1);
    }
    assert_eq!(trial.status(0).set_aside, ["travel"]);
}

#[test]
fn start_replaces_the_task_and_stop_drops_all() {
    for handler in ["start answer", "stop()"] {
        let mut trial = Trial::new(&WALKER.replace("interrupt with answer because \"hailed\"", handler), 1);
        assert_eq!(trial.run(2).hail(0).run(20).place(0), 2);
    }
}

#[test]
fn start_ends_the_function_and_keeps_the_orders_before_it() {
    let script = "fn think() { say(1); helper(); say(9) }\nfn helper() { start talk; }\nfn talk() { say(2) }";
    let mut trial = Trial::new(script, 1);
    assert_eq!(trial.run(1).road.said, ["1", "2"]);
    assert_eq!(trial.status(0).to_string(), "talk: started at line 2");
}

#[test]
fn again_repeats_a_task_once_a_tick_and_memory_is_each_units_own() {
    let script = "fn think() { if memory.count == nothing { start count } }
                  fn count() { memory.count += 1; say(memory.count); if memory.count < 3 { again() } }";
    let mut trial = Trial::new(script, 2);
    assert_eq!(trial.run(2).road.said, ["1", "1", "2", "2"]);
    assert_eq!(trial.run(9).status(1).memory["count"], Value::Number(3.0));
}

#[test]
fn an_alarm_wakes_a_busy_unit() {
    let mut trial = Trial::new("fn think() { set_alarm(3); walk_to(50) } fn on_alarm() { say(my.place) }", 1);
    assert_eq!(trial.run(10).road.said, ["3"]);
    assert!(trial.place(0) > 3);
}

#[test]
fn an_illegal_order_is_refused_with_its_reason_and_line() {
    let mut trial = Trial::new("fn think() {\n walk_to(-3);\n say(\"never\") }", 3);
    let notice = trial.run(5).only_notice();
    assert_eq!(notice.kind, NoticeKind::Refused);
    assert_eq!(notice.to_string(), "test.rhai, line 2: the order is refused: the road starts at 0");
    assert_eq!(trial.status(0).refusal, Some("the road starts at 0"));
    assert!(trial.road.said.is_empty());
}

#[test]
fn a_script_can_handle_a_refusal_itself() {
    let mut trial = Trial::new("fn think() { walk_to(-3) } fn on_refused(reason) { say(reason) }", 1);
    assert_eq!(trial.run(2).road.said, ["the road starts at 0"]);
    assert_eq!(trial.helm.take_notices(), []);
}

#[test]
fn a_thing_that_is_gone_ends_its_order_and_is_remembered_as_nobody() {
    let script = "fn think() {
        if memory.all == nothing { memory.all = others; memory.prey = others[0]; chase(memory.prey); say(0) }
        else { say([memory.prey, memory.all]); wait(99) }
    }";
    let mut trial = Trial::new(script, 1);
    trial.road.walkers.extend([(Id(7), 0), (Id(8), 0)]);
    trial.run(3).road.walkers.remove(&Id(7));
    assert_eq!(trial.run(1).road.said, ["[nothing, [nothing, #8]]"]);
}

#[test]
fn an_event_about_a_thing_that_has_gone_meanwhile_is_dropped() {
    let mut trial = Trial::new("fn think() {} fn on_hailed(by) { say(by.place) }", 2);
    assert_eq!(trial.hail(1).run(1).road.said, ["0"]);
    trial.hail(1).road.walkers.remove(&Id(0));
    assert_eq!(trial.run(1).road.said, ["0"]);
    assert_eq!(trial.helm.take_notices(), []);
}

#[test]
fn in_a_turn_based_game_only_the_units_named_act() {
    let mut trial = Trial::new(WALKER, 3);
    trial.helm.take_turn(&mut trial.road, &[Id(0), Id(2), Id(99)]);
    trial.helm.take_turn(&mut trial.road, &[Id(2)]);
    assert_eq!([0, 1, 2].map(|unit| trial.place(unit)), [1, 0, 2]);
}

#[test]
fn a_turn_obeys_cancelling_and_a_heavy_one_obeys_the_clock() {
    let said = |loops: u32, limits: &Limits| {
        let script = format!("fn think() {{ let n = 0; while n < {loops} {{ n += 1 }} say(1) }}");
        let mut trial = Trial::new(&script, 50);
        trial.helm.take_turn_within(&mut trial.road, &Vec::from_iter((0..50).map(Id)), limits);
        (trial.road.said.len(), trial.helm.take_notices())
    };
    let (no_time, cancelled) = (Limits::new(Budget::millis(0)), Limits::default());
    cancelled.cancel.cancel();
    assert_eq!(said(1, &cancelled), (0, vec![]));
    assert_eq!(said(1, &no_time), (50, vec![]));
    assert_eq!(said(500, &Limits::new(Budget::Work(0))), (50, vec![]));
    let (count, notices) = said(500, &no_time);
    assert!((1..25).contains(&count), "{count}");
    assert!(notices[0].message.contains(&format!("ran out before unit {count}")), "{notices:?}");
}

#[test]
fn chance_follows_the_seed_and_is_each_units_own() {
    let script = "fn think() { say([random(0, 1000), any_of([1, 2, 3]), random_direction]) }";
    let said = |walkers, seed| Trial::seeded(script, walkers, seed).run(5).road.said.clone();
    assert_eq!(said(1, 5), said(1, 5));
    assert_ne!(said(1, 5), said(1, 6));
    let pair = said(2, 5);
    assert_ne!(pair[0], pair[1]);
    assert_eq!(pair.into_iter().step_by(2).collect::<Vec<_>>(), said(1, 5));
}

#[test]
fn a_reload_changes_the_task_in_hand_and_keeps_memory() {
    let script =
        |goal| format!("fn think() {{ memory.thoughts += 1; start go_on }} fn go_on() {{ walk_to({goal}) }}");
    let mut trial = Trial::new(&script(100), 1);
    trial.run(5).helm.load(FILE, &script(0)).unwrap();
    assert_eq!(trial.run(2).place(0), 3);
    assert_eq!(trial.status(0).memory["thoughts"], Value::Number(1.0));
    trial.helm.load(FILE, "fn think() { walk_to(9) }").unwrap();
    assert_eq!(trial.run(1).place(0), 4);
}

#[test]
fn a_broken_edit_leaves_the_last_good_version_running() {
    let mut trial = Trial::new(WALKER, 1);
    for broken in ["", "fn think() {", "fn think() {\n wlak_to(1) }"] {
        assert!(
            trial.run(1).helm.load(FILE, broken).unwrap_err().to_string().starts_with("test.rhai, line ")
        );
    }
    assert_eq!(trial.run(3).road.said, ["there"]);
}

#[test]
fn units_wait_for_a_script_that_has_never_loaded() {
    let mut trial = Trial::new(WALKER, 1);
    assert!(trial.helm.load("new.rhai", "fn think( {").is_err());
    trial.helm.add(Id(0), "new.rhai").unwrap();
    trial.run(3).helm.load("new.rhai", WALKER).unwrap();
    assert_eq!(trial.run(1).place(0), 1);
}

#[test]
fn a_task_that_keeps_interrupting_itself_with_an_empty_one_lets_the_turn_end() {
    let script = r#"
        fn think() { start guard }
        fn guard() { interrupt with look }
        fn look() { if my.place > 0 { say("alarm") } }
    "#;
    let mut trial = Trial::new(script, 1);
    (0..3).for_each(|_| trial.helm.take_turn(&mut trial.road, &[Id(0)]));
    trial.road.walkers.insert(Id(0), 1);
    trial.helm.take_turn(&mut trial.road, &[Id(0)]);
    assert_eq!((trial.road.said, trial.helm.take_notices()), (vec!["alarm".to_string()], vec![]));
}

#[test]
fn the_author_is_told_of_an_event_or_a_task_that_there_was_no_room_for() {
    let mut trial = Trial::new("fn think() {}\nfn on_hailed(by) { memory.heard += 1 }", 17);
    for by in 0..17 {
        trial.helm.raise(Id(0), "hailed", &[Value::Thing(Id(by))]).unwrap();
    }
    let notice = trial.run(1).only_notice();
    assert!(notice.line == 2 && notice.message.contains("forgot `on_hailed`"), "{notice}");
    assert_eq!(trial.status(0).memory["heard"], Value::Number(16.0));

    let chain: String = (0..9).map(|n| format!("fn task{n}() {{ interrupt with task{} }}", n + 1)).collect();
    let mut trial = Trial::new(&format!("fn think() {{ start task0 }} {chain} fn task9() {{ wait(5) }}"), 1);
    assert!(trial.run(1).only_notice().message.contains("forgot `task0`"));
}
