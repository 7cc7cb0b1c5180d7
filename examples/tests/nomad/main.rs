//! Each sentence of the nomad's behaviour, with the script that the example runs.

mod playing;

use creator_ai::helmsman::{Helmsman, Id};
use creator_engine::prelude::{Vec2, vec2};
use creator_examples::desert::{Desert, SCRIPT, SIGHT, vocabulary};

const SOURCE: &str = include_str!("../../examples/nomad.rhai");
const NOMAD: Id = Id(0);

struct Camp {
    desert: Desert,
    helm: Helmsman<Desert>,
}

impl Camp {
    /// So many nomads at home at (0, 0).
    fn new(nomads: usize) -> Self {
        let (mut desert, mut helm) = (Desert::default(), Helmsman::new(vocabulary(), 3).unwrap());
        helm.load(SCRIPT, SOURCE).unwrap();
        for _ in 0..nomads {
            desert.add_nomad(&mut helm, Vec2::ZERO).unwrap();
        }
        Self { desert, helm }
    }

    fn pass(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 60.0).round() as usize {
            self.desert.tick(&mut self.helm, 1.0 / 60.0).unwrap();
        }
        assert_eq!(self.helm.take_notices(), []);
        self
    }

    fn task(&self, nomad: Id) -> &str {
        self.helm.status(nomad).unwrap().task.unwrap()
    }

    fn doing(&self, task: &str, nomads: u64) -> Vec<Id> {
        (0..nomads).map(Id).filter(|&nomad| self.task(nomad) == task).collect()
    }

    /// Has a bandit strike a first blow from `side`, which leaves the nomad with `hits`.
    fn ambush(&mut self, side: Vec2, hits: f32) -> Id {
        self.desert[NOMAD].hits = hits + 12.0;
        let bandit = self.desert.add_bandit(self.desert[NOMAD].at + side * 30.0, NOMAD);
        self.pass(1.0 / 60.0);
        assert_eq!(self.desert[NOMAD].hits, hits);
        bandit
    }
}

#[test]
fn left_in_peace_he_sits_down_to_rest_one_time_in_ten() {
    let mut camp = Camp::new(4000);
    let resting = camp.pass(1.0).doing("rest", 4000);
    assert!((340..=460).contains(&resting.len()), "{}", resting.len());
    assert!(resting.iter().all(|&nomad| camp.desert[nomad].sitting && camp.desert[nomad].at == Vec2::ZERO));
    assert_eq!(camp.doing("wander", 4000).len(), 4000 - resting.len());
}

#[test]
fn otherwise_he_walks_to_a_random_point_300_away() {
    let mut camp = Camp::new(100);
    let walkers = camp.pass(0.1).doing("wander", 100);
    // At 70 a second, each is on the step that arrives.
    camp.pass(4.2);
    let ends: Vec<Vec2> = walkers.iter().map(|&nomad| camp.desert[nomad].at).collect();
    assert!(ends.iter().all(|end| (end.length() - 300.0).abs() < 0.01), "{ends:?}");
    for quarter in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        assert!(ends.iter().filter(|end| end.signum() == quarter).count() >= 10);
    }
}

#[test]
fn on_seeing_a_free_camel_he_goes_to_it_and_mounts() {
    let mut camp = Camp::new(1);
    let unseen = camp.desert.add_camel(Vec2::Y * (SIGHT + 100.0));
    assert_ne!(camp.pass(0.5).task(NOMAD), "fetch");
    let camel = camp.desert.add_camel(vec2(0.0, -180.0));
    assert_eq!(camp.pass(0.3).helm.status(NOMAD).unwrap().to_string(), "fetch: sees a free camel");
    assert!(!camp.desert[NOMAD].mounted);
    assert!(camp.pass(3.0).desert[NOMAD].mounted);
    assert!(!camp.desert.has(camel) && camp.desert.has(unseen));
}

#[test]
fn of_two_who_see_one_camel_one_rides_and_the_other_goes_on() {
    let mut camp = Camp::new(2);
    camp.desert.add_camel(vec2(150.0, 0.0));
    assert_eq!(camp.pass(3.0).desert.things().filter(|(_, thing)| thing.mounted).count(), 1);
    assert_eq!(camp.doing("fetch", 2), []);
}

#[test]
fn too_far_from_home_he_heads_back() {
    let mut camp = Camp::new(2);
    camp.desert[NOMAD].at = vec2(420.0, 0.0);
    camp.desert[Id(1)].at = vec2(340.0, 0.0);
    assert_eq!(camp.pass(0.1).doing("head_home", 2), [NOMAD]);
    assert!(camp.pass(5.9).desert[NOMAD].at.length() < 2.0);
}

#[test]
fn attacked_he_fights_while_he_has_over_a_fifth_of_his_hits() {
    let mut camp = Camp::new(1);
    let bandit = camp.pass(0.5).ambush(Vec2::X, 88.0);
    assert_eq!(camp.task(NOMAD), "fight");
    assert!(!camp.pass(3.5).desert.has(bandit));
    assert_ne!(camp.task(NOMAD), "fight");

    let mut camp = Camp::new(1);
    camp.ambush(Vec2::X, 21.0);
    assert_eq!(camp.task(NOMAD), "fight");
    assert_eq!(camp.pass(0.8).task(NOMAD), "flee");
}

#[test]
fn otherwise_he_runs_directly_away_from_the_attacker() {
    for side in [Vec2::X, Vec2::NEG_Y, vec2(-0.6, 0.8)] {
        let mut camp = Camp::new(1);
        let bandit = camp.ambush(side, 20.0);
        assert_eq!(camp.task(NOMAD), "flee");
        assert!(camp.pass(1.0).desert[NOMAD].at.normalize().distance(-side) < 0.001);
        assert!(!camp.pass(6.0).desert.has(bandit) && camp.desert.has(NOMAD), "he gets away");
    }
}

#[test]
fn a_camel_does_not_draw_him_out_of_a_fight() {
    let mut camp = Camp::new(1);
    camp.ambush(Vec2::X, 88.0);
    camp.desert.add_camel(vec2(0.0, 100.0));
    for _ in 0..20 {
        assert_eq!(camp.pass(0.1).task(NOMAD), "fight");
    }
}

#[test]
fn the_script_is_under_40_lines() {
    assert!(SOURCE.lines().count() < 40);
}
