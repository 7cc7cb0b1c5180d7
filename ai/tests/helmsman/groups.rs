//! Leaders, roles and shared memory.

use crate::road::Trial;
use creator_ai::helmsman::{Id, Value};

fn members(trial: &Trial, unit: u64) -> Vec<u64> {
    trial.status(unit).group.unwrap().members.iter().map(|member| member.0).collect()
}

#[test]
fn followers_follow_the_leader() {
    let script =
        r#"fn think() { join("band"); if leader == me { walk_to(6) } else { walk_to(leader.place) } }"#;
    let mut trial = Trial::new(script, 3);
    assert_eq!([0, 1, 2].map(|unit| trial.run(12).place(unit)), [6, 6, 6]);
}

#[test]
fn followers_attack_what_the_leader_attacks_in_the_same_turn() {
    let script = "fn think() { if leader == me { chase(others[-1]) } else { say(leader.target) } }";
    let mut trial = Trial::new(script, 2);
    trial.road.walkers.insert(Id(9), 0);
    trial.helm.join(Id(1), "band", None).unwrap();
    trial.helm.join(Id(0), "band", None).unwrap();
    trial.helm.take_turn(&mut trial.road, &[Id(0), Id(1)]);
    assert_eq!(trial.road.said, ["#9"]);
}

#[test]
fn when_the_leader_falls_the_next_member_leads_and_all_hear_of_it() {
    let script = r#"fn think() { join("band"); group.plan = group.plan ?? me; wait(99) }
                    fn on_new_leader() { say(`${me} follows ${leader}`) }"#;
    let mut trial = Trial::new(script, 3);
    trial.run(1).road.walkers.remove(&Id(0));
    assert_eq!(trial.run(3).road.said, ["#1 follows #1", "#2 follows #1"]);
    assert_eq!(members(&trial, 2), [1, 2]);
    assert!(trial.helm.status(Id(0)).is_none());
}

#[test]
fn a_script_can_choose_the_new_leader() {
    let script = r#"fn think() { join("band"); wait(99) }
                    fn on_new_leader() { if me == (pick one in members with most one.place) { take_lead() } }"#;
    let mut trial = Trial::new(script, 4);
    trial.road.walkers.insert(Id(2), 7);
    trial.run(1).helm.remove(Id(0));
    assert_eq!(members(trial.run(3), 1), [2, 1, 3]);
}

#[test]
fn a_group_shares_memory_and_sees_its_roles() {
    let script = r#"fn think() {
        group.count += 1;
        say((every one in members where one.role == "scout").len);
        wait(99)
    }"#;
    let mut trial = Trial::new(script, 3);
    trial.helm.join(Id(0), "north", Some("scout")).unwrap();
    trial.helm.join(Id(1), "north", Some("cook")).unwrap();
    trial.helm.join(Id(2), "south", None).unwrap();
    assert_eq!(trial.run(1).road.said, ["1", "1", "0"]);
    let count = |unit| trial.status(unit).group.unwrap().memory["count"].clone();
    assert_eq!([count(0), count(2)], [Value::Number(2.0), Value::Number(1.0)]);
    assert_eq!(trial.status(1).role, Some("cook"));
}

#[test]
fn a_group_that_everyone_has_left_is_forgotten() {
    let script = r#"fn think() { join("band"); say(group.secret); group.secret = 1; leave(); say(leader) }"#;
    assert_eq!(Trial::new(script, 1).run(2).road.said, ["nothing"; 4]);
}
