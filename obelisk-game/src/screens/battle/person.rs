//! What a person's orders do to the battle.

use super::{
    Battle, Command,
    adviser::{Adviser, Wish},
    history::Undone,
    orders::{Intent, Orders},
    why::Why,
};
use crate::rules::{Action, DeedKind, Refusal, Unit};
use creator_engine::Context;

/// What the adviser would do next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hint {
    Act(Action),
    EndTurn,
}

impl Battle {
    /// Lets the selected unit go. If it has done half of an action, that was all of it.
    pub(super) fn finish_unit(&mut self) {
        if let Some(half) = self.orders.half() {
            self.act(&[half]);
        }
        self.set_orders(Orders::default());
    }

    /// The units of the side to move that have done nothing yet.
    pub(crate) fn idle_units(&self) -> impl Iterator<Item = &Unit> {
        self.orders.position(&self.state).waiting()
    }

    /// Whether the side to move has defeated all of the other, and has only to end its turn.
    pub(crate) fn has_no_enemy_left(&self) -> bool {
        self.orders.position(&self.state).army(self.state.active().other()).next().is_none()
    }

    /// Whether ending the turn now deserves a warning.
    pub(crate) fn has_more_to_do(&self) -> bool {
        self.idle_units().next().is_some() && !self.has_no_enemy_left()
    }

    /// The selected unit as the person sees it.
    pub(crate) fn selected(&self) -> Option<&Unit> {
        self.orders.position(&self.state).unit(self.orders.unit()?)
    }

    /// The selected unit's deed with this index.
    pub(crate) fn deed_kind(&self, index: usize) -> Result<DeedKind, Why> {
        let unit = self.orders.actor(&self.state).ok_or(Why::NobodySelected)?;
        unit.kind.deeds().get(index).copied().ok_or(Why::NoSuchDeed)
    }

    /// What the adviser is thinking about.
    pub(crate) fn wish(&self) -> Option<Wish> {
        self.adviser.as_ref().map(|adviser| adviser.wish)
    }

    /// Says whether `command` would do anything, and why not.
    pub(crate) fn check(&self, command: Command) -> Result<(), Why> {
        let all_acted = || self.idle_units().next().is_none();
        let is_half_done = self.orders.half().is_some();
        match command {
            _ if !command.is_an_order() => Ok(()),
            _ if self.is_over() => Err(Why::Rules(Refusal::GameOver)),
            _ if !self.awaits_person() => Err(Why::NotYourTurn),
            Command::Click(pointer) => match self.orders.intent(&self.state, pointer) {
                Intent::Refused(why) => Err(why),
                _ => Ok(()),
            },
            Command::Cancel if self.orders.unit().is_none() => Err(Why::NobodySelected),
            Command::Deed(index) => self.orders.check_deed(&self.state, self.deed_kind(index)?),
            Command::NextUnit | Command::Hint | Command::PlayForMe if all_acted() && !is_half_done => {
                Err(Why::AllHaveActed)
            }
            Command::Undo if !is_half_done && !self.history.can_undo() => Err(Why::NothingToUndo),
            Command::Redo if !self.history.can_redo() => Err(Why::NothingToRedo),
            _ => Ok(()),
        }
    }

    /// Carries out an order that has passed [`check`](Self::check).
    pub(crate) fn obey(&mut self, command: Command, ctx: &mut Context) {
        match (command, self.hint) {
            (Command::Click(pointer), _) => self.follow(self.orders.intent(&self.state, pointer)),
            (Command::Cancel, _) if self.orders.aim.is_some() => self.aim(None),
            (Command::Cancel, _) => {
                self.hint = None;
                self.finish_unit();
            }
            (Command::Deed(index), _) => {
                // Attacking needs no aim, and choosing a deed again puts it away.
                let is_new = |&kind: &DeedKind| kind != DeedKind::Attack && Some(kind) != self.orders.aim;
                self.aim(self.deed_kind(index).ok().filter(is_new));
            }
            (Command::NextUnit, _) => self.select_next(),
            (Command::Undo, _) => self.undo(),
            (Command::Redo, _) => self.redo(),
            (Command::Hint, Some(Hint::Act(action))) => self.follow(Intent::Complete(action)),
            (Command::Hint, _) => self.ask(Wish::Hint, ctx),
            (Command::PlayForMe, _) => self.ask(Wish::Play, ctx),
            (Command::EndTurn, _) => self.end_turn(ctx),
            _ => {}
        }
    }

    /// Takes the adviser's answer, if it has come.
    pub(super) fn hear_adviser(&mut self) {
        let Some((wish, played)) = self.adviser.as_mut().and_then(Adviser::answer) else { return };
        self.adviser = None;
        match wish {
            Wish::Play => {
                self.history.forget_undone();
                self.accept(played);
            }
            Wish::Hint => self.show_hint(&played.actions()),
        }
    }

    /// Any change of the orders also sends the adviser away, since it was asked about the old ones.
    pub(super) fn set_orders(&mut self, orders: Orders) {
        self.hint.take_if(|hint| matches!(hint, Hint::Act(action) if !orders.can_lead_to(action)));
        self.record.begun = orders.half();
        (self.orders, self.adviser) = (orders, None);
        self.revision += 1;
    }

    fn follow(&mut self, intent: Intent) {
        match intent {
            Intent::Select(unit) => {
                self.finish_unit();
                self.set_orders(Orders::for_unit(unit));
            }
            Intent::Deselect => self.finish_unit(),
            Intent::Begin(half) => {
                self.history.forget_undone();
                self.begin(half);
            }
            Intent::Complete(action) => {
                self.history.forget_undone();
                self.act(&[action]);
            }
            Intent::Refused(_) => {}
        }
    }

    /// Shows the first half of an action, and waits for the second.
    pub(super) fn begin(&mut self, half: Action) {
        let Ok((orders, events)) = Orders::after_half(&self.state, half) else { return };
        self.log.add(self.record.steps().len(), &self.state, &events);
        self.stage.play(events, orders.position(&self.state));
        self.set_orders(orders);
    }

    fn aim(&mut self, deed: Option<DeedKind>) {
        self.orders.aim = deed;
        self.revision += 1;
    }

    fn select_next(&mut self) {
        let current = self.orders.unit();
        self.finish_unit();
        let idle = || self.idle_units().map(|unit| unit.id);
        let next = idle().find(|&id| Some(id) > current).or_else(|| idle().next());
        self.set_orders(next.map(Orders::for_unit).unwrap_or_default());
    }

    /// Takes back the half of an action, or else the last whole step, and selects its unit again.
    fn undo(&mut self) {
        let unit = if let Some(half) = self.orders.half() {
            self.history.undo_half(half);
            Some(half.unit)
        } else if let Some((before, actions)) = self.history.undo() {
            self.state = before;
            actions.iter().for_each(|_| drop(self.record.pop()));
            if let [only] = actions[..] { Some(only.unit) } else { None }
        } else {
            None
        };
        self.jump();
        self.set_orders(unit.map(Orders::for_unit).unwrap_or_default());
    }

    fn redo(&mut self) {
        // A half that was redone a moment ago is finished first, as it was the first time.
        self.finish_unit();
        match self.history.redo() {
            Some(Undone::Half(half)) => self.begin(half),
            Some(Undone::Whole(actions)) => self.act(&actions),
            None => {}
        }
    }

    fn ask(&mut self, wish: Wish, ctx: &mut Context) {
        self.adviser =
            Some(Adviser::ask(wish, &self.state, self.orders.half(), self.turn_seed(), &mut ctx.jobs));
    }

    /// Suggests one action of `plan`: the selected unit's if it can be done at once, or else the first.
    fn show_hint(&mut self, plan: &[Action]) {
        let is_done = |action: &Action| {
            let stays = self.state.unit(action.unit).is_some_and(|unit| *action == Action::wait(unit));
            stays || self.orders.half().is_some_and(|half| (half.to, half.deed) == (action.to, action.deed))
        };
        let position = self.orders.position(&self.state);
        let is_ready = |action: &&Action| {
            let goes_on = self.orders.half().is_some_and(|half| half.unit == action.unit);
            !is_done(action) && (goes_on || position.check(action).is_ok())
        };
        let ready = || plan.iter().filter(is_ready);
        let best = ready()
            .find(|action| Some(action.unit) == self.orders.unit())
            .or_else(|| ready().next())
            .copied();
        if let Some(action) = best.filter(|action| Some(action.unit) != self.orders.unit()) {
            self.follow(Intent::Select(action.unit));
        }
        self.hint = Some(best.map_or(Hint::EndTurn, Hint::Act));
        self.revision += 1;
    }
}
