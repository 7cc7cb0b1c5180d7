//! The game of these tests: walkers on a road, who can step, hit and speak.

use creator_ai::helmsman::{Helmsman, Id, Notice, Progress, Status, Value, Vocabulary};
use std::collections::BTreeMap;

pub const FILE: &str = "test.rhai";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Road {
    pub walkers: BTreeMap<Id, i32>,
    pub said: Vec<String>,
    /// How often scripts have asked for `weather`, which shows when they wake.
    pub looks: Counter,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counter(pub std::cell::Cell<usize>);

pub fn vocabulary() -> Vocabulary<Road> {
    let mut words = Vocabulary::new(|road: &Road, unit| road.walkers.contains_key(&unit));
    words.sense("place(unit)", "Where it stands.", |road, _, unit: Id| road.walkers[&unit]);
    words.sense("others", "Every other walker.", |road, me, ()| {
        road.walkers.keys().copied().filter(|&other| other != me).collect::<Vec<_>>()
    });
    words.sense("weather", "Always fine.", |road, _, ()| {
        road.looks.0.set(road.looks.0.get() + 1);
        "fine"
    });
    words.one_of(["fine", "stormy"]);
    words.order("walk_to(place)", "One step a tick.", |road, me, goal: i32, _| {
        let step = (goal - road.walkers[&me]).signum();
        if goal < 0 {
            return Progress::Refused("the road starts at 0".into());
        }
        road.walkers.entry(me).and_modify(|place| *place += step);
        if step == 0 { Progress::Done } else { Progress::Working }
    });
    words.order("chase(unit)", "Never ends.", |_, _, _: Id, _| Progress::Working);
    words.order("say(words)", "At once.", |road, _, words: Value, _| {
        road.said.push(words.to_string());
        Progress::Done
    });
    words.event("hailed(by)", "Another walker calls out.");
    words
}

pub struct Trial {
    pub road: Road,
    pub helm: Helmsman<Road>,
}

impl Trial {
    /// So many walkers at 0, all on `script`.
    pub fn seeded(script: &str, walkers: u64, seed: u64) -> Self {
        let mut trial = Self { road: Road::default(), helm: Helmsman::new(vocabulary(), seed).unwrap() };
        trial.helm.load(FILE, script).unwrap_or_else(|error| panic!("{error}\n{script}"));
        for unit in (0..walkers).map(Id) {
            trial.road.walkers.insert(unit, 0);
            trial.helm.add(unit, FILE).unwrap();
        }
        trial
    }

    pub fn new(script: &str, walkers: u64) -> Self {
        Self::seeded(script, walkers, 1)
    }

    pub fn run(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.helm.tick(&mut self.road, 1.0));
        self
    }

    pub fn hail(&mut self, unit: u64) -> &mut Self {
        self.helm.raise(Id(unit), "hailed", &[Value::Thing(Id(0))]).unwrap();
        self
    }

    pub fn place(&self, unit: u64) -> i32 {
        self.road.walkers[&Id(unit)]
    }

    pub fn status(&self, unit: u64) -> Status<'_> {
        self.helm.status(Id(unit)).unwrap()
    }

    #[track_caller]
    pub fn only_notice(&mut self) -> Notice {
        let mut notices = self.helm.take_notices();
        assert_eq!(notices.len(), 1, "{notices:?}");
        notices.remove(0)
    }
}

/// Why `script` does not load.
#[track_caller]
pub fn load_error(script: &str) -> String {
    Helmsman::new(vocabulary(), 1).unwrap().load(FILE, script).expect_err(script).to_string()
}
