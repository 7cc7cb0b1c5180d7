//! One game in progress: the position, who plays it, and the passing of turns.

use super::{
    computer::Computer,
    orders::{Intent, Orders},
};
use crate::rules::{Action, EndingReason, Refusal, Side, State};
use crate::{record::Setup, screens::board::stage::Stage};
use anyhow::Result;
use creator_ai::{Forfeit, Outcome};
use creator_engine::Context;

/// A game in progress. The position changes at once, and the stage catches up by animating its events.
pub struct Battle {
    setup: Setup,
    state: State,
    /// For red and blue; `None` for a person.
    computers: [Option<Computer>; 2],
    /// The position before each accepted action of this turn, and that action.
    turn: Vec<(State, Action)>,
    forfeit: Option<(Side, Forfeit)>,
    pub(crate) orders: Orders,
    pub(crate) stage: Stage,
}

/// How a game ended, in words.
pub(crate) struct Verdict {
    pub winner: Option<Side>,
    pub reason: String,
}

impl Battle {
    /// Starts a game. It fails if the scenario or a player cannot be loaded.
    pub fn new(setup: Setup) -> Result<Self> {
        let state = setup.position()?;
        Ok(Self {
            computers: [computer(&setup, Side::Red)?, computer(&setup, Side::Blue)?],
            stage: Stage::new(&state),
            turn: Vec::new(),
            forfeit: None,
            orders: Orders::default(),
            setup,
            state,
        })
    }

    /// The position, without any half of an action that a person has yet to complete.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The choices that the game was started with, and its players as they are now.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether it is a person's turn, and the screen has caught up with its start.
    pub fn awaits_person(&self) -> bool {
        !self.is_over()
            && self.computers[self.state.active() as usize].is_none()
            && !self.stage.is_behind_a_turn()
    }

    /// Whether a side has won, or the game is drawn.
    pub fn is_over(&self) -> bool {
        self.state.ending().is_some() || self.forfeit.is_some()
    }

    /// Hands red or blue to another player.
    pub fn set_player(&mut self, side: Side, name: &str) -> Result<()> {
        anyhow::ensure!(side != Side::Neutral, "only red and blue have players");
        let mut setup = self.setup.clone();
        setup.players[side as usize] = name.into();
        self.computers[side as usize] = computer(&setup, side)?;
        self.setup = setup;
        self.forget_orders();
        Ok(())
    }

    /// Changes the position from outside the rules. What was done before cannot be undone afterwards.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state);
        self.turn.clear();
        self.forget_orders();
        result
    }

    /// The outcome, once the screen has shown everything that led to it.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        if !self.stage.is_idle() {
            return None;
        }
        if let Some((loser, reason)) = &self.forfeit {
            return Some(Verdict {
                winner: Some(loser.other()),
                reason: format!("The {loser} player forfeited: {reason}"),
            });
        }
        let ending = self.state.ending()?;
        let score = format!("Red {}, blue {}.", self.state.points(Side::Red), self.state.points(Side::Blue));
        let reason = match (ending.reason, ending.winner) {
            (EndingReason::Wipeout, Some(winner)) => format!("The {} army is destroyed.", winner.other()),
            (EndingReason::Wipeout, None) => "Both armies are destroyed.".into(),
            (EndingReason::Points, _) => format!("Won on points in round {}. {score}", self.state.round()),
            (EndingReason::LastRound, _) => format!("The last round is over. {score}"),
        };
        Some(Verdict { winner: ending.winner, reason })
    }

    /// Moves the animations on by `dt`, and lets the computer play if it is its turn.
    pub(crate) fn update(&mut self, dt: f32, ctx: &mut Context) {
        if self.stage.update(dt) {
            self.stage.show(&self.orders.position(&self.state));
        }
        let side = self.state.active();
        // Waiting for the stage keeps two computers from playing far ahead of the picture.
        if self.is_over() || self.stage.is_behind_a_turn() {
            return;
        }
        let Some(computer) = &mut self.computers[side as usize] else { return };
        let turn_number = 2 * self.state.round() as u64 + side as u64;
        let seed = self.setup.seed.wrapping_mul(1000).wrapping_add(turn_number);
        match computer.think(&self.state, self.setup.budget, seed, &mut ctx.jobs) {
            None => {}
            Some(Ok(plan)) => {
                let refused = plan
                    .actions
                    .iter()
                    .filter_map(|action| self.act(*action).err())
                    .map(|why| why.to_string());
                for mistake in refused.chain(plan.mistakes) {
                    ctx.notify(format_args!("The {side} player: {mistake}"));
                }
                self.end_turn(ctx);
            }
            Some(Err(forfeit)) => {
                self.forfeit = Some((side, forfeit));
                self.dismiss_computers(Some(side.other()), ctx);
            }
        }
    }

    /// Carries out what a person meant.
    pub(crate) fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Select(unit) => {
                self.finish_unit();
                self.orders = Orders::for_unit(unit);
            }
            Intent::Deselect => self.finish_unit(),
            Intent::Begin(half) => {
                self.stage.play(self.state.forecast(&half).unwrap_or_default());
                self.orders.begin(half);
            }
            Intent::Complete(action) => {
                // An intent has been checked against this very position.
                let _ = self.act(action);
            }
            Intent::Refused(_) => {}
        }
    }

    /// Lets the selected unit go. If it has done half of an action, that was all of it.
    pub(crate) fn finish_unit(&mut self) {
        if let Some(half) = self.orders.half() {
            self.obey(Intent::Complete(half));
        }
        self.orders = Orders::default();
    }

    /// Selects the next unit that has yet to act.
    pub(crate) fn select_next(&mut self) {
        let current = self.orders.unit();
        self.finish_unit();
        let waiting = || self.state.waiting().map(|unit| unit.id);
        if let Some(next) = waiting().find(|&id| Some(id) > current).or_else(|| waiting().next()) {
            self.orders = Orders::for_unit(next);
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.orders.half().is_some() || !self.turn.is_empty()
    }

    /// Takes back the half of an action, or else the last whole action of this turn.
    pub(crate) fn undo(&mut self) {
        let unit = self.orders.half().map(|half| half.unit).or_else(|| {
            let (before, action) = self.turn.pop()?;
            self.state = before;
            Some(action.unit)
        });
        self.forget_orders();
        self.orders = unit.map(Orders::for_unit).unwrap_or_default();
    }

    pub(crate) fn end_turn(&mut self, ctx: &mut Context) {
        self.finish_unit();
        self.stage.play(self.state.finish_turn());
        let actions: Vec<_> = self.turn.drain(..).map(|(_, action)| action).collect();
        if let Some(next) = &mut self.computers[self.state.active() as usize] {
            next.opponent_played(&actions);
        }
        if let Some(ending) = self.state.ending() {
            self.dismiss_computers(ending.winner, ctx);
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let before = self.state.clone();
        let shown_already = self.orders.events_so_far(&before);
        self.stage.play(self.state.act(&action)?.into_iter().skip(shown_already));
        self.turn.push((before, action));
        self.orders = Orders::default();
        Ok(())
    }

    fn forget_orders(&mut self) {
        self.orders = Orders::default();
        self.stage = Stage::new(&self.state);
    }

    fn dismiss_computers(&mut self, winner: Option<Side>, ctx: &mut Context) {
        let outcome = winner.and_then(Side::seat).map_or(Outcome::Draw, Outcome::Win);
        self.computers.iter_mut().flatten().for_each(|computer| computer.dismiss(outcome, &mut ctx.jobs));
    }
}

fn computer(setup: &Setup, side: Side) -> Result<Option<Computer>> {
    (!setup.is_human(side)).then(|| Computer::new(setup.player(side))).transpose()
}
