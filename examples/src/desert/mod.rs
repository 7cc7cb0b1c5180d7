//! The world of the examples `nomad` and `bench_nomads`: what is in it, and what happens with no script's say.
//! What nomads decide is in `nomad.rhai`, and the words that it uses are in [`vocabulary`].

mod words;

pub use words::vocabulary;

use creator_ai::helmsman::{Error, Helmsman, Id, Value};
use creator_engine::prelude::Vec2;
use std::{
    collections::HashMap,
    ops::{Index, IndexMut},
};

/// The name of the nomads' script.
pub const SCRIPT: &str = "nomad.rhai";
/// How far anyone sees.
pub const SIGHT: f32 = 250.0;
/// How near one must be to strike or mount.
pub const REACH: f32 = 60.0;

const BANDIT_SPEED: f32 = 90.0;
const SECONDS_PER_BLOW: f32 = 0.7;
const SECONDS_PER_LOOK: f32 = 0.25;
const HEALING_PER_SECOND: f32 = 8.0;

/// What a thing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Follows the script.
    Nomad,
    /// Stands until a nomad mounts it.
    Camel,
    /// Hunts one nomad, and leaves when that one is dead or out of sight.
    Bandit,
}

impl Kind {
    /// The hits of an unhurt one.
    pub fn max_hits(self) -> f32 {
        if self == Self::Nomad { 100.0 } else { 50.0 }
    }
}

/// A nomad, a camel or a bandit.
#[derive(Clone, Debug)]
pub struct Thing {
    /// Which of them it is.
    pub kind: Kind,
    /// Where it is.
    pub at: Vec2,
    /// Where it was put into the world.
    pub home: Vec2,
    /// At 0 it is gone.
    pub hits: f32,
    /// Whether it rides a camel.
    pub mounted: bool,
    /// Whether it sits, which heals.
    pub sitting: bool,
    /// Whether it last moved to the left.
    pub faces_left: bool,
    /// The seconds until it can strike again.
    pub next_blow: f32,
    next_look: f32,
    prey: Id,
}

/// Everything in the world. A thing's id is its index.
#[derive(Clone, Debug, Default)]
pub struct Desert {
    things: Vec<Thing>,
    /// The free camels by squares as wide as sight, so that looking around costs the same in any crowd.
    camels: HashMap<(i32, i32), Vec<Id>>,
}

impl Desert {
    /// Adds a nomad whose home is `at`, and gives him the script.
    pub fn add_nomad(&mut self, helm: &mut Helmsman<Self>, at: Vec2) -> Result<Id, Error> {
        let nomad = self.add(Kind::Nomad, at);
        helm.add(nomad, SCRIPT).map(|()| nomad)
    }

    /// Adds a free camel.
    pub fn add_camel(&mut self, at: Vec2) -> Id {
        let camel = self.add(Kind::Camel, at);
        self.camels.entry(square(at)).or_default().push(camel);
        camel
    }

    /// Adds a bandit who goes for `prey`.
    pub fn add_bandit(&mut self, at: Vec2, prey: Id) -> Id {
        let bandit = self.add(Kind::Bandit, at);
        self[bandit].prey = prey;
        bandit
    }

    /// All that is still there.
    pub fn things(&self) -> impl Iterator<Item = (Id, &Thing)> {
        (0..).map(Id).zip(&self.things).filter(|(_, thing)| thing.hits > 0.0)
    }

    /// Whether the thing is still there.
    pub fn has(&self, id: Id) -> bool {
        self.things.get(id.0 as usize).is_some_and(|thing| thing.hits > 0.0)
    }

    /// Lets `seconds` pass: first for the world, which raises events, then for the scripts.
    pub fn tick(&mut self, helm: &mut Helmsman<Self>, seconds: f32) -> Result<(), Error> {
        for id in (0..self.things.len() as u64).map(Id) {
            self[id].next_blow -= seconds;
            match self[id].kind {
                Kind::Nomad if self.has(id) => self.live(helm, id, seconds)?,
                Kind::Bandit if self.has(id) => self.hunt(helm, id, seconds)?,
                _ => {}
            }
        }
        helm.tick(self, seconds);
        Ok(())
    }

    fn live(&mut self, helm: &mut Helmsman<Self>, id: Id, seconds: f32) -> Result<(), Error> {
        let nomad = &mut self[id];
        if nomad.sitting {
            nomad.hits = (nomad.hits + HEALING_PER_SECOND * seconds).min(Kind::Nomad.max_hits());
        }
        nomad.next_look -= seconds;
        if nomad.next_look > 0.0 || nomad.mounted {
            return Ok(());
        }
        nomad.next_look = SECONDS_PER_LOOK;
        match self.camel_in_sight(self[id].at) {
            Some(camel) => helm.raise(id, "camel_seen", &[Value::Thing(camel)]),
            None => Ok(()),
        }
    }

    fn hunt(&mut self, helm: &mut Helmsman<Self>, bandit: Id, seconds: f32) -> Result<(), Error> {
        let prey = self[bandit].prey;
        if !self.has(prey) || self.gap(bandit, prey) > 1.5 * SIGHT {
            self[bandit].hits = 0.0;
        } else if self.close_in(bandit, prey, BANDIT_SPEED * seconds) && self.strike(bandit, prey, 12.0) {
            helm.raise(prey, "attacked", &[Value::Thing(bandit)])?;
        }
        Ok(())
    }

    fn add(&mut self, kind: Kind, at: Vec2) -> Id {
        let id = Id(self.things.len() as u64);
        // Nomads look around at different moments, so that no tick does it for all.
        let next_look = (id.0 % 16) as f32 / 16.0 * SECONDS_PER_LOOK;
        let (mounted, sitting, faces_left, next_blow, prey) = Default::default();
        let hits = kind.max_hits();
        self.things.push(Thing {
            kind,
            at,
            home: at,
            hits,
            mounted,
            sitting,
            faces_left,
            next_blow,
            next_look,
            prey,
        });
        id
    }

    fn camel_in_sight(&self, from: Vec2) -> Option<Id> {
        let (x, y) = square(from);
        let squares = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
        let camels = squares.filter_map(|square| self.camels.get(&square)).flatten();
        let seen =
            camels.map(|&camel| (self[camel].at.distance(from), camel)).filter(|(gap, _)| *gap <= SIGHT);
        seen.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, camel)| camel)
    }

    fn remove_camel(&mut self, camel: Id) {
        self[camel].hits = 0.0;
        self.camels.entry(square(self[camel].at)).or_default().retain(|&other| other != camel);
    }

    fn gap(&self, a: Id, b: Id) -> f32 {
        self[a].at.distance(self[b].at)
    }

    fn step(&mut self, id: Id, goal: Vec2, length: f32) {
        let thing = &mut self[id];
        (thing.sitting, thing.faces_left) = (false, goal.x < thing.at.x);
        thing.at = thing.at.move_towards(goal, length);
    }

    /// Steps toward `target` unless it is within reach, and says whether it is.
    fn close_in(&mut self, id: Id, target: Id, length: f32) -> bool {
        let within_reach = self.gap(id, target) <= REACH;
        self.step(id, self[target].at, if within_reach { 0.0 } else { length });
        within_reach
    }

    /// Says whether the blow fell, which it does only so often.
    fn strike(&mut self, id: Id, target: Id, harm: f32) -> bool {
        let ready = self[id].next_blow <= 0.0;
        if ready {
            self[id].next_blow = SECONDS_PER_BLOW;
            self[target].hits -= harm;
            if !self.has(target) && self[target].mounted {
                self.add_camel(self[target].at);
            }
        }
        ready
    }
}

fn square(at: Vec2) -> (i32, i32) {
    ((at.x / SIGHT).floor() as i32, (at.y / SIGHT).floor() as i32)
}

impl Index<Id> for Desert {
    type Output = Thing;

    fn index(&self, id: Id) -> &Thing {
        &self.things[id.0 as usize]
    }
}

impl IndexMut<Id> for Desert {
    fn index_mut(&mut self, id: Id) -> &mut Thing {
        &mut self.things[id.0 as usize]
    }
}
