//! One game in progress: the position, who plays it, and the passing of turns.

use super::{
    adviser::Adviser, computer::Computer, history::History, log::Log, orders::Orders, person::Hint,
    played::Played,
};
use crate::{
    overrides::Overrides,
    players::{self, Thought},
    record::{Record, Setup, Step},
    rules::{Action, Event, Side, State},
    screens::{
        board::Stage,
        sound::{Music, Sounds},
    },
};
use anyhow::Result;
use creator_ai::{Outcome, Weights};
use creator_engine::Context;
use std::{mem, sync::Arc};

/// A game in progress. The position changes at once, and the stage catches up by animating its events.
///
/// ```
/// use obelisk_game::screens::{Battle, Setup};
///
/// let battle = Battle::new(Setup::default())?;
/// let again = Battle::resume(battle.record().clone())?;
/// assert!(again.awaits_person() && again.state() == battle.state());
/// # anyhow::Ok(())
/// ```
pub struct Battle {
    pub(super) record: Record,
    pub(super) state: State,
    /// For red and blue; `None` for a person.
    computers: [Option<Computer>; 2],
    /// What the searching players go by.
    weights: Weights,
    overrides: Overrides,
    pub(super) history: History,
    pub(crate) orders: Orders,
    pub(super) adviser: Option<Adviser>,
    pub(crate) hint: Option<Hint>,
    pub(crate) log: Log,
    pub(crate) stage: Stage,
    /// Rises with each change of the position, the orders or the hint, so that a preview knows when it is stale.
    pub(super) revision: u64,
}

impl Battle {
    /// Starts a game. It fails if the scenario or a player cannot be loaded.
    pub fn new(setup: Setup) -> Result<Self> {
        Self::new_with(setup, &Overrides::default())
    }

    /// Like [`new`](Self::new), with the numbers, weights and scripts of `overrides`.
    pub fn new_with(setup: Setup, overrides: &Overrides) -> Result<Self> {
        let position = setup.position(overrides.rules())?;
        Self::resume_with(Record::new(setup, position), overrides)
    }

    /// Starts a game from `position`, whatever map `setup` names.
    pub fn at(setup: Setup, position: State) -> Result<Self> {
        Self::resume(Record::new(setup, position))
    }

    /// Goes on with a recorded game. Its log is whole, its last turn can still be undone, and a unit that
    /// was half-way through an action is so again.
    pub fn resume(record: Record) -> Result<Self> {
        Self::resume_with(record, &Overrides::default())
    }

    /// Like [`resume`](Self::resume), with the weights and scripts of `overrides`. The numbers are the record's.
    /// A game with an [occasion](Record::occasion) was balanced for the shipped players, and keeps them.
    pub fn resume_with(mut record: Record, overrides: &Overrides) -> Result<Self> {
        let overrides = if record.occasion.is_none() { overrides.clone() } else { Overrides::default() };
        let mut steps: Vec<_> = std::iter::from_fn(|| record.pop()).collect();
        let (begun, weights) = (record.begun.take(), overrides.weights());
        let mut battle = Self {
            computers: [
                computer(&record.setup, Side::Red, &weights, &overrides)?,
                computer(&record.setup, Side::Blue, &weights, &overrides)?,
            ],
            weights,
            overrides,
            state: record.start().clone(),
            stage: Stage::new(record.start()),
            history: History::default(),
            orders: Orders::default(),
            adviser: None,
            hint: None,
            log: Log::new(record.start()),
            revision: 0,
            record,
        };
        while let Some(step) = steps.pop() {
            match step {
                Step::Act(action) => {
                    battle.state.check(&action)?;
                    battle.act(&[action]);
                }
                Step::EndTurn => {
                    battle.pass_turn();
                    // Otherwise the stage would hold a position for every step of the game.
                    battle.jump();
                }
                Step::Edit(edited) => battle.edit(|state| *state = edited),
                Step::Forfeit(..) => battle.record.push(step),
            }
        }
        battle.jump();
        if let Some(half) = begun.filter(|_| battle.awaits_person()) {
            battle.begin(half);
            battle.stage.skip();
        }
        Ok(battle)
    }

    /// The same game from its first position, as a part of whatever this one is a part of.
    pub(crate) fn restarted(&self) -> Result<Self> {
        Self::resume_with(self.record.branch(0), &self.overrides)
    }

    /// The position, without any half of an action that a person has yet to complete.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The choices that the game was started with, and its players as they are now.
    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    /// The game so far, which can be saved or watched.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record, to say what the game is a part of. Its steps are the battle's to keep.
    pub(crate) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Whether it is a person's turn, and the screen has caught up with its start.
    pub fn awaits_person(&self) -> bool {
        !self.is_over()
            && self.computers[self.state.active() as usize].is_none()
            && !self.stage.is_behind_a_turn()
    }

    /// Whether its seed gives its map. A mission and a try-out bring their own.
    pub(crate) fn is_on_generated_map(&self) -> bool {
        self.setup().scenario.is_none() && self.record.occasion.is_none() && !self.record.throwaway
    }

    /// Whether a side has won, or the game is drawn.
    pub fn is_over(&self) -> bool {
        self.record.is_over(&self.state)
    }

    /// Whether it is over, and its last animation too.
    pub(crate) fn has_shown_its_end(&self) -> bool {
        self.is_over() && self.stage.is_idle()
    }

    /// The side that has won. There is none in a draw, or while the game goes on.
    pub fn winner(&self) -> Option<Side> {
        self.record.winner(&self.state)
    }

    /// Hands red or blue to another player.
    pub fn set_player(&mut self, side: Side, name: &str) -> Result<()> {
        anyhow::ensure!(side != Side::Neutral, "only red and blue have players");
        let mut setup = self.setup().clone();
        setup.players[side as usize] = name.into();
        self.computers[side as usize] = computer(&setup, side, &self.weights, &self.overrides)?;
        self.record.setup = setup;
        self.jump();
        Ok(())
    }

    /// The latest turn that the computer player of `side` has played.
    pub fn thought(&self, side: Side) -> Option<&Arc<Thought>> {
        self.computers.get(side as usize)?.as_ref()?.thought.as_ref()
    }

    /// The overrides that it is played with.
    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    /// The weights of the searching players.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Gives the searching players other weights for the rest of this game.
    pub fn set_weights(&mut self, weights: Weights) -> Result<()> {
        for (side, slot) in Side::ALL.into_iter().zip(&mut self.computers) {
            let name = self.record.setup.player(side);
            if let Some(computer) = slot.as_mut().filter(|_| players::has_weights(name)) {
                let thought = computer.thought.clone();
                *computer = Computer::new(name, &weights, &self.overrides)?;
                computer.thought = thought;
            }
        }
        self.weights = weights;
        Ok(())
    }

    /// Changes the position from outside the rules. What was done before cannot be undone afterwards.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut State) -> T) -> T {
        self.jump();
        let result = change(&mut self.state);
        self.record.push(Step::Edit(self.state.clone()));
        self.history = History::default();
        self.stage.show(&self.state);
        result
    }

    /// Ends the turn of whoever is to move.
    pub(crate) fn end_turn(&mut self, ctx: &mut Context) {
        self.finish_unit();
        self.pass_turn();
        self.dismiss_computers(ctx);
    }

    /// Lets the computer think, and the animations run at `speed`. Call it in every frame.
    pub(crate) fn advance(&mut self, speed: f32, sounds: &Sounds, ctx: &mut Context) {
        self.hear_adviser();
        self.let_computer_play(ctx);
        self.log.follow(&self.stage.update(speed, sounds, ctx));
        if self.stage.is_idle() {
            self.log.catch_up();
        }
    }

    /// The piece for this game, and for its result once that has been shown.
    pub(crate) fn music(&self) -> Music {
        match self.winner() {
            _ if !self.has_shown_its_end() => Music::Battle,
            Some(winner) if self.setup().lone_person() != Some(winner.other()) => Music::Victory,
            _ => Music::Defeat,
        }
    }

    /// Lets the computer think and play, if it is its turn.
    fn let_computer_play(&mut self, ctx: &mut Context) {
        // Waiting for the stage keeps two computers from playing far ahead of the picture.
        if self.is_over() || self.stage.is_behind_a_turn() {
            return;
        }
        let (side, seed, budget) = (self.state.active(), self.turn_seed(), self.setup().budget);
        let Some(computer) = &mut self.computers[side as usize] else { return };
        match computer.think(&self.state, budget, seed, &mut ctx.jobs) {
            None => {}
            Some(Ok(played)) => {
                let refused = played.refusals.iter().map(ToString::to_string);
                let admitted = computer.thought.iter().flat_map(|thought| thought.plan.mistakes.clone());
                // These are for the author of a script or a bot, so they stay in English.
                for mistake in refused.chain(admitted) {
                    ctx.notify(format_args!("The {side} player: {mistake}"));
                }
                self.accept(played);
                self.end_turn(ctx);
            }
            Some(Err(forfeit)) => {
                self.record.push(Step::Forfeit(side, forfeit.to_string()));
                self.dismiss_computers(ctx);
            }
        }
    }

    /// Different in every turn, and the same whenever the game is played again.
    pub(super) fn turn_seed(&self) -> u64 {
        let turn_number = 2 * self.state.round() as u64 + self.state.active() as u64;
        self.setup().seed.wrapping_mul(1000).wrapping_add(turn_number)
    }

    /// Carries out legal `actions` as one step for undo.
    pub(super) fn act(&mut self, actions: &[Action]) {
        self.accept(Played::on(&self.state, actions));
    }

    /// Makes actions that were played on a copy of the position a part of the game, as one step for undo.
    pub(super) fn accept(&mut self, played: Played) {
        let (actions, before) = (played.actions(), mem::replace(&mut self.state, played.after));
        let (mut shown_already, mut to_show) = (self.orders.events_shown(), Vec::new());
        for (action, events) in played.accepted {
            let new = &events[mem::take(&mut shown_already).min(events.len())..];
            self.log.add(self.record.steps().len(), &before, new);
            to_show.extend_from_slice(new);
            self.record.push(Step::Act(action));
        }
        if !actions.is_empty() {
            self.history.push(before, actions);
        }
        self.show(to_show);
    }

    /// Drops whatever a person has begun, and shows the position as it is, with no animation.
    pub(super) fn jump(&mut self) {
        self.log.forget_from(self.record.steps().len());
        self.stage.show(&self.state);
        self.reset_orders();
    }

    fn pass_turn(&mut self) {
        let before = self.state.clone();
        let events = self.state.finish_turn();
        self.log.add(self.record.steps().len(), &before, &events);
        self.record.push(Step::EndTurn);
        self.show(events);
        let played = mem::take(&mut self.history).actions();
        if let Some(next) = &mut self.computers[self.state.active() as usize] {
            next.opponent_played(&played);
        }
    }

    fn show(&mut self, events: Vec<Event>) {
        self.stage.play(events, &self.state);
        self.reset_orders();
    }

    fn reset_orders(&mut self) {
        self.hint = None;
        self.set_orders(Orders::default());
    }

    /// Once the game is over, tells the computer players how it ended and lets them go.
    fn dismiss_computers(&mut self, ctx: &mut Context) {
        if self.is_over() {
            let outcome = self.winner().and_then(Side::seat).map_or(Outcome::Draw, Outcome::Win);
            self.computers.iter_mut().flatten().for_each(|computer| computer.dismiss(outcome, &mut ctx.jobs));
        }
    }
}

fn computer(setup: &Setup, side: Side, weights: &Weights, overrides: &Overrides) -> Result<Option<Computer>> {
    (!setup.is_human(side)).then(|| Computer::new(setup.player(side), weights, overrides)).transpose()
}
