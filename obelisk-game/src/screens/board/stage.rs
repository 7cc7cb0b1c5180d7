//! The picture of the battle, which follows the position by playing its events one after another.

use super::layout::cell_center;
use crate::rules::{Cell, Deed, Event, Obelisk, Side, State, Unit, UnitId};
use crate::screens::style::{HEALING, MAGIC, WOUND, side_color};
use creator_engine::prelude::*;
use std::collections::VecDeque;

const SECONDS_A_STEP: f32 = 0.075;
const DEED_SECONDS: f32 = 0.26;
const FADE_SECONDS: f32 = 0.22;
const CAPTURE_SECONDS: f32 = 0.45;
pub(crate) const FLOAT_SECONDS: f32 = 1.1;

pub(crate) struct Stage {
    /// The units as they are shown, which is as they were before the event now playing.
    pub units: Vec<Unit>,
    pub obelisks: Vec<Obelisk>,
    pub points: [i32; 2],
    pub active: Side,
    pub round: i32,
    /// Seconds since the turn began.
    pub turn_age: f32,
    pub floats: Vec<Float>,
    /// The position after the last event.
    pub after: State,
    queue: VecDeque<Event>,
    /// Seconds into the first event of the queue.
    elapsed: f32,
}

/// Words that rise from a cell and fade.
pub(crate) struct Float {
    pub at: Cell,
    pub text: String,
    pub color: Color,
    pub age: f32,
}

/// How a unit is drawn at this moment.
pub(crate) struct Pose {
    pub at: Vec2,
    pub opacity: f32,
}

impl Stage {
    pub fn new(state: &State) -> Self {
        let mut stage = Self {
            units: Vec::new(),
            obelisks: Vec::new(),
            points: [0; 2],
            active: state.active(),
            round: 0,
            turn_age: f32::MAX,
            floats: Vec::new(),
            after: state.clone(),
            queue: VecDeque::new(),
            elapsed: 0.0,
        };
        stage.show(state);
        stage
    }

    /// Jumps to a position.
    pub fn show(&mut self, state: &State) {
        self.queue.clear();
        self.after.clone_from(state);
        state.units().clone_into(&mut self.units);
        self.obelisks = state.obelisks().collect();
        self.points = [Side::Red, Side::Blue].map(|side| state.points(side));
        (self.active, self.round) = (state.active(), state.round());
    }

    pub fn play(&mut self, events: impl IntoIterator<Item = Event>, after: &State) {
        self.after.clone_from(after);
        self.queue.extend(events);
        // So that even an action with no events, such as waiting, is followed by a fresh look at the position.
        self.elapsed = self.elapsed.max(f32::MIN_POSITIVE);
    }

    pub fn skip(&mut self) {
        self.show(&self.after.clone());
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether it is still showing an earlier turn than the position is in.
    pub fn is_behind_a_turn(&self) -> bool {
        self.queue.iter().any(|event| matches!(event, Event::TurnBegan { .. }))
    }

    /// Plays on for a frame. Returns the events that it has finished showing.
    pub fn update(&mut self, speed: f32, _: &crate::screens::sound::Sounds, ctx: &Context) -> Vec<Event> {
        let (dt, mut shown) = (ctx.dt() * speed, Vec::new());
        self.turn_age += dt;
        self.floats.retain_mut(|float| {
            float.age += dt;
            float.age < FLOAT_SECONDS
        });
        if self.elapsed == 0.0 {
            return shown;
        }
        self.elapsed += dt;
        while let Some(event) = self.queue.pop_front() {
            if self.elapsed <= duration(&event) {
                self.queue.push_front(event);
                return shown;
            }
            self.elapsed -= duration(&event);
            shown.push(event.clone());
            self.apply(event);
        }
        self.elapsed = 0.0;
        self.skip();
        shown
    }

    /// The event now playing, and how far it has got, from 0 to 1.
    pub fn current(&self) -> Option<(&Event, f32)> {
        self.queue.front().map(|event| (event, (self.elapsed / duration(event)).min(1.0)))
    }

    /// The cell that a deed is aimed at.
    pub fn aim(&self, deed: Deed) -> Option<Cell> {
        match deed {
            Deed::Sweep => None,
            Deed::Summon { at } | Deed::Fireball { at } => Some(at),
            Deed::Attack { target } | Deed::Heal { target } | Deed::Cage { target } => {
                self.units.iter().find(|unit| unit.id == target).map(|unit| unit.at)
            }
        }
    }

    pub fn pose(&self, unit: &Unit) -> Pose {
        let mut pose = Pose { at: cell_center(unit.at), opacity: 1.0 };
        match self.current() {
            Some((Event::Moved { unit: id, path }, progress)) if *id == unit.id && path.len() > 1 => {
                let steps = progress * (path.len() - 1) as f32;
                let step = (steps as usize).min(path.len() - 2);
                pose.at = cell_center(path[step]).lerp(cell_center(path[step + 1]), steps - step as f32);
            }
            Some((Event::Did { unit: id, deed, .. }, progress)) if *id == unit.id => {
                let towards = self
                    .aim(*deed)
                    .map_or(Vec2::NEG_Y, |aim| (cell_center(aim) - pose.at).normalize_or_zero());
                pose.at += towards * 18.0 * (progress * progress * std::f32::consts::PI).sin();
            }
            Some((Event::Died { unit: gone } | Event::Vanished { unit: gone }, progress))
                if gone.id == unit.id =>
            {
                pose.opacity = 1.0 - progress;
            }
            _ => {}
        }
        pose
    }

    fn apply(&mut self, event: Event) {
        if let Some((at, text, color)) = caption(&event) {
            self.floats.push(Float { at, text, color, age: 0.0 });
        }
        match event {
            Event::Moved { unit, path } => {
                self.change(unit, |unit| unit.at = path.last().copied().unwrap_or(unit.at))
            }
            Event::Harmed { unit, left, .. } => self.change(unit, |unit| unit.hits = left),
            Event::Healed { unit, gain, .. } => self.change(unit, |unit| unit.hits.0 += gain.0),
            Event::Caged { unit, .. } => self.change(unit, |unit| unit.caged = true),
            Event::Freed { unit, .. } => self.change(unit, |unit| unit.caged = false),
            Event::Summoned { unit } => self.units.push(unit),
            Event::Died { unit } | Event::Vanished { unit } => self.units.retain(|other| other.id != unit.id),
            Event::Captured { at, side } => {
                self.obelisks
                    .iter_mut()
                    .filter(|obelisk| obelisk.at == at)
                    .for_each(|obelisk| obelisk.owner = Some(side));
            }
            Event::TurnBegan { side, round } => {
                (self.active, self.round, self.turn_age) = (side, round, 0.0);
                self.units.iter_mut().for_each(|unit| unit.acted = false);
            }
            Event::Scored { side, total, .. } => self.points[side as usize] = total,
            Event::Did { .. } | Event::Ended(_) => {}
        }
    }

    fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.iter_mut().find(|unit| unit.id == id) {
            change(unit);
        }
    }
}

/// The words that stand for an event, in a forecast and when it happens.
pub(crate) fn caption(event: &Event) -> Option<(Cell, String, Color)> {
    Some(match *event {
        Event::Harmed { at, harm, .. } => (at, format!("−{harm}"), WOUND),
        Event::Healed { at, gain, .. } => (at, format!("+{gain}"), HEALING),
        Event::Caged { at, .. } => (at, "Caged".into(), MAGIC),
        Event::Captured { at, side } => (at, "Captured".into(), side_color(side)),
        _ => return None,
    })
}

fn duration(event: &Event) -> f32 {
    match event {
        Event::Moved { path, .. } => path.len() as f32 * SECONDS_A_STEP,
        Event::Did { .. } => DEED_SECONDS,
        Event::Died { .. } | Event::Vanished { .. } => FADE_SECONDS,
        Event::Captured { .. } | Event::Ended(_) => CAPTURE_SECONDS,
        _ => 0.0,
    }
}
