//! The picture of a position, which follows the rules by playing their events one after another.

use super::{
    choreography::Beat,
    effect::{Effect, Look},
    ground::Ground,
};
use crate::{
    rules::{Cell, Deed, Event, Obelisk, Side, State, Unit, UnitId},
    screens::sound::{Cue, Sounds},
};
use creator_engine::prelude::*;
use std::{collections::VecDeque, mem, ptr};

/// With more steps than this waiting, it plays faster in proportion, so that a huge army's turn is not endless.
const UNHURRIED_STEPS: f32 = 70.0;
const PAUSE_SECONDS: f32 = 0.14;
/// More sounds than this starting at once would be only noise.
const CUES_A_FRAME: usize = 3;

/// What is shown of a battle at this moment.
pub(crate) struct Stage {
    /// The units as they are shown, which is as they were before the event now playing.
    pub units: Vec<Unit>,
    pub obelisks: Vec<Obelisk>,
    pub points: [i32; 2],
    pub active: Side,
    pub round: i32,
    /// The last whole position that was shown. It has the map and the numbers.
    pub(super) position: State,
    pub(super) ground: Ground,
    pub(super) effects: Vec<Effect>,
    queue: VecDeque<Step>,
    /// How long the first step lasts, once it has begun.
    seconds: Option<f32>,
    elapsed: f32,
    hurry: f32,
    /// The events that have been shown since `update` last returned.
    shown: Vec<Event>,
}

enum Step {
    Event(Event),
    /// Lets the results of a deed be seen before the next unit stirs.
    Pause,
    /// Events leave out mana, a demon's life and who has acted. This puts those right.
    Position(State),
}

impl Stage {
    pub fn new(state: &State) -> Self {
        Self {
            units: state.units().to_vec(),
            obelisks: state.obelisks().collect(),
            points: [Side::Red, Side::Blue].map(|side| state.points(side)),
            active: state.active(),
            round: state.round(),
            position: state.clone(),
            ground: Ground::of(state.board()),
            effects: Vec::new(),
            queue: VecDeque::new(),
            seconds: None,
            elapsed: 0.0,
            hurry: 1.0,
            shown: Vec::new(),
        }
    }

    /// Jumps to a position, on any map, and forgets what was playing.
    pub fn show(&mut self, state: &State) {
        self.queue.clear();
        self.effects.clear();
        self.shown.clear();
        self.seconds = None;
        self.take_on(state);
    }

    /// Plays `events` after those that are waiting, and then shows `after`, the position that they lead to.
    pub fn play(&mut self, events: impl IntoIterator<Item = Event>, after: &State) {
        if self.queue.is_empty() {
            (self.elapsed, self.hurry) = (0.0, 1.0);
        }
        for event in events {
            let follows_result = matches!(self.queue.back(), Some(Step::Event(last)) if is_result(last));
            if follows_result && !is_result(&event) {
                self.queue.push_back(Step::Pause);
            }
            self.queue.push_back(Step::Event(event));
        }
        self.queue.push_back(Step::Position(after.clone()));
        self.hurry = self.hurry.max(self.queue.len() as f32 / UNHURRIED_STEPS);
    }

    /// Jumps to the end of what is waiting, in silence.
    pub fn skip(&mut self) {
        while !self.queue.is_empty() {
            self.finish_step();
        }
        self.effects.clear();
    }

    /// Whether it has caught up. Numbers and smoke may still be fading.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether it is still showing an earlier turn than the position is in.
    pub fn is_behind_a_turn(&self) -> bool {
        self.queue.iter().any(|step| matches!(step, Step::Event(Event::TurnBegan { .. })))
    }

    /// Plays on by a frame, `speed` times as fast as usual, and returns the events that have now been shown.
    pub fn update(&mut self, speed: f32, sounds: &Sounds, ctx: &mut Context) -> Vec<Event> {
        // An infinite speed is welcome, but must not meet a `dt` of 0.
        let speed = (speed * if self.is_idle() { 1.0 } else { self.hurry }).min(1e7);
        self.effects.iter_mut().for_each(|effect| effect.grow_older(ctx.dt(), speed));
        self.elapsed += ctx.dt() * speed;
        while !self.queue.is_empty() {
            let seconds = self.seconds.unwrap_or_else(|| self.begin_step());
            if self.elapsed < seconds {
                break;
            }
            self.elapsed -= seconds;
            self.finish_step();
        }

        self.sound_and_shake(sounds, ctx);
        self.effects.retain(|effect| effect.age < effect.seconds);
        mem::take(&mut self.shown)
    }

    /// The event now playing, and how far it has got, from 0 to 1.
    pub(super) fn current(&self) -> Option<(&Event, f32)> {
        let Step::Event(event) = self.queue.front()? else { return None };
        Some((event, self.seconds.map_or(0.0, |seconds| self.elapsed / seconds)))
    }

    /// The cells between which the event now playing takes place.
    pub(super) fn focus(&self) -> Option<[Cell; 2]> {
        match *self.current()?.0 {
            Event::Moved { ref path, .. } => Some([*path.first()?, *path.last()?]),
            Event::Did { from, deed, .. } => Some([from, self.aim(deed).unwrap_or(from)]),
            Event::Captured { at, .. } => Some([at, at]),
            _ => None,
        }
    }

    pub(super) fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.id == id)
    }

    pub(super) fn unit_at(&self, cell: Cell) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.at == cell)
    }

    /// The cell that a deed is aimed at.
    pub(super) fn aim(&self, deed: Deed) -> Option<Cell> {
        match deed {
            Deed::Sweep => None,
            Deed::Summon { at } | Deed::Fireball { at } => Some(at),
            Deed::Attack { target } | Deed::Heal { target } | Deed::Cage { target } => {
                self.unit(target).map(|unit| unit.at)
            }
        }
    }

    /// These effects last no time, so each is here for one frame after it falls due.
    fn sound_and_shake(&self, sounds: &Sounds, ctx: &mut Context) {
        let mut due: Vec<(Cue, Vec2)> = Vec::new();
        for effect in self.effects.iter().filter(|effect| effect.age >= 0.0) {
            match effect.look {
                Look::Sound(cue) if due.iter().all(|&(other, _)| other != cue) => due.push((cue, effect.at)),
                Look::Shake(strength) => ctx.camera.shake(strength, 0.3),
                _ => {}
            }
        }
        for &(cue, place) in &due[due.len().saturating_sub(CUES_A_FRAME)..] {
            sounds.play_at(ctx, cue, place);
        }
    }

    /// Starts the effects of the first step, and returns how long it lasts.
    fn begin_step(&mut self) -> f32 {
        let event = match self.queue.front() {
            Some(Step::Event(event)) => event,
            Some(Step::Pause) => return PAUSE_SECONDS,
            _ => return 0.0,
        };
        let Beat { seconds, effects } = Beat::of(event, self);
        // The step began a little before this frame.
        self.effects.extend(effects.into_iter().map(|effect| effect.late_by(self.elapsed)));
        *self.seconds.insert(seconds)
    }

    fn finish_step(&mut self) {
        self.seconds = None;
        match self.queue.pop_front() {
            Some(Step::Event(event)) => {
                self.apply(&event);
                self.shown.push(event);
            }
            Some(Step::Position(state)) => self.take_on(&state),
            Some(Step::Pause) | None => {}
        }
    }

    fn take_on(&mut self, state: &State) {
        if !ptr::eq(self.position.board(), state.board()) {
            self.ground = Ground::of(state.board());
        }
        self.position.clone_from(state);
        state.units().clone_into(&mut self.units);
        self.obelisks = state.obelisks().collect();
        self.points = [Side::Red, Side::Blue].map(|side| state.points(side));
        (self.active, self.round) = (state.active(), state.round());
    }

    fn apply(&mut self, event: &Event) {
        match *event {
            Event::Moved { unit, ref path } => {
                self.change(unit, |unit| unit.at = path.last().copied().unwrap_or(unit.at))
            }
            Event::Harmed { unit, left, .. } => self.change(unit, |unit| unit.hits = left),
            Event::Healed { unit, gain, .. } => self.change(unit, |unit| unit.hits.0 += gain.0),
            Event::Caged { unit, .. } => self.change(unit, |unit| unit.caged = true),
            Event::Freed { unit, .. } => self.change(unit, |unit| unit.caged = false),
            Event::Summoned { unit } => self.units.push(unit),
            Event::Died { unit } | Event::Vanished { unit } => self.units.retain(|other| other.id != unit.id),
            Event::Captured { at, side } => {
                let captured = self.obelisks.iter_mut().filter(|obelisk| obelisk.at == at);
                captured.for_each(|obelisk| obelisk.owner = Some(side));
            }
            Event::TurnBegan { side, round } => {
                (self.active, self.round) = (side, round);
                self.units.iter_mut().for_each(|unit| unit.acted = false);
            }
            Event::Scored { side, total, .. } => self.points[side as usize] = total,
            // At high speed the last turn's banner would still be up, and would stay up behind the result.
            Event::Ended(_) => self.effects.retain(|effect| !matches!(effect.look, Look::Banner { .. })),
            Event::Did { .. } => {}
        }
    }

    /// Whether the turn that is about to be announced will never be played.
    pub(super) fn is_about_to_end(&self) -> bool {
        self.queue.iter().take(3).any(|step| matches!(step, Step::Event(Event::Ended(_))))
    }

    fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.iter_mut().find(|unit| unit.id == id) {
            change(unit);
        }
    }
}

fn is_result(event: &Event) -> bool {
    use Event::*;
    matches!(event, Harmed { .. } | Died { .. } | Healed { .. } | Caged { .. } | Summoned { .. })
}
