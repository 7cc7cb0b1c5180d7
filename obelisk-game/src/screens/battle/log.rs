//! Events in words: the battle's log, and the sentences of a forecast.

use crate::{
    language::{self, Named},
    rules::{Event, Kind, Side, State, UnitId},
    tr,
};

/// One event that is worth a sentence. It is put into words only when shown, so it follows the language.
#[derive(Clone)]
pub(crate) struct Line {
    event: Event,
    /// The side that brought it about.
    pub side: Side,
    /// Who did it and to whom, where the event has only ids or not even those.
    actor: Option<Kind>,
    subject: Option<(Side, Kind)>,
}

/// The lines for `events`, which happen to units of `before` or to those that they summon.
pub(super) fn narrate(before: &State, events: &[Event]) -> Vec<Line> {
    // Only demons appear in the middle of a turn.
    let who =
        |id: UnitId| before.unit(id).map_or((Side::Neutral, Kind::Demon), |unit| (unit.side, unit.kind));
    let (mut lines, mut actor) = (Vec::new(), None);
    for event in events {
        let (side, subject) = match *event {
            Event::Did { unit, .. } => {
                actor = Some(who(unit));
                continue;
            }
            _ if !is_told(event) => continue,
            Event::Harmed { unit, .. } | Event::Healed { unit, .. } | Event::Caged { unit, .. } => {
                (None, Some(who(unit)))
            }
            Event::Captured { side, .. } | Event::TurnBegan { side, .. } | Event::Scored { side, .. } => {
                (Some(side), None)
            }
            Event::Vanished { .. } => (Some(Side::Neutral), None),
            Event::Ended(ending) => (ending.winner.or(Some(Side::Neutral)), None),
            _ => (None, None),
        };
        let side = side.or(actor.map(|(side, _)| side)).unwrap_or(Side::Neutral);
        lines.push(Line { event: event.clone(), side, actor: actor.map(|(_, kind)| kind), subject });
    }
    lines
}

/// Moves are plain to see, and a death is told with the blow that caused it.
fn is_told(event: &Event) -> bool {
    !matches!(event, Event::Moved { .. } | Event::Did { .. } | Event::Freed { .. } | Event::Died { .. })
}

impl Line {
    /// Whether it heads a turn.
    pub fn is_heading(&self) -> bool {
        matches!(self.event, Event::TurnBegan { .. })
    }

    pub fn words(&self) -> String {
        let (actor, side) = (self.actor.map_or("", Kind::label), self.side.label());
        let whom = match (self.subject, &self.event) {
            // A fireball burns friends too, and its forecast must not pass them off as enemies.
            (Some((side, kind)), Event::Harmed { .. }) if side == self.side => {
                tr!("battle.log.own", whom = whom(kind))
            }
            (subject, _) => subject.map_or("", |(_, kind)| whom(kind)).into(),
        };
        match self.event {
            Event::Harmed { left, .. } if left.0 == 0 => tr!("battle.log.kills", actor = actor, whom = whom),
            Event::Harmed { harm, .. } if harm.0 == 0 => {
                tr!("battle.log.no_harm", actor = actor, whom = whom)
            }
            Event::Harmed { harm, left, .. } => {
                tr!("battle.log.hits", actor = actor, whom = whom, had = left.0 + harm.0, left = left)
            }
            Event::Healed { gain, .. } => tr!("battle.log.heals", actor = actor, whom = whom, gain = gain),
            Event::Caged { .. } => tr!("battle.log.cages", actor = actor, whom = whom),
            Event::Summoned { .. } => tr!("battle.log.summons", actor = actor),
            Event::Captured { .. } => tr!("battle.log.captures", side = side),
            Event::Scored { points, total, .. } => {
                tr!("battle.log.scores", side = side, had = total - points, total = total)
            }
            Event::TurnBegan { round, .. } => tr!("battle.log.turn", side = side, round = round),
            Event::Ended(ending) if ending.winner.is_none() => tr!("battle.log.draw").into(),
            Event::Ended(_) => tr!("battle.log.wins", side = side),
            _ => tr!("battle.log.vanishes").into(),
        }
    }
}

/// A unit as the object of a sentence, which in Russian has an ending of its own.
fn whom(kind: Kind) -> &'static str {
    language::text(&format!("battle.whom.{kind}"))
}

/// All that has happened in a game. It keeps back what the stage has yet to show.
pub(crate) struct Log {
    /// Each line, with the index of its step in the record.
    lines: Vec<(usize, Line)>,
    shown: usize,
}

impl Log {
    pub fn new(start: &State) -> Self {
        let began = Event::TurnBegan { side: start.active(), round: start.round() };
        Self { lines: narrate(start, &[began]).into_iter().map(|line| (0, line)).collect(), shown: 1 }
    }

    pub fn add(&mut self, step: usize, before: &State, events: &[Event]) {
        self.lines.extend(narrate(before, events).into_iter().map(|line| (step, line)));
    }

    /// Drops the lines of this step and later ones, for an undo. The first heading stays.
    pub fn forget_from(&mut self, step: usize) {
        self.lines.truncate(self.lines.partition_point(|&(own, _)| own < step).max(1));
        self.catch_up();
    }

    /// Lets out the lines of events that the stage has just shown.
    pub fn follow(&mut self, events: &[Event]) {
        self.shown =
            (self.shown + events.iter().filter(|event| is_told(event)).count()).min(self.lines.len());
    }

    pub fn catch_up(&mut self) {
        self.shown = self.lines.len();
    }

    /// The lines so far, oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + ExactSizeIterator {
        self.lines[..self.shown].iter().map(|(_, line)| line)
    }
}
