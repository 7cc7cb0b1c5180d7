//! Going on with a recorded game.

use super::{
    Next, Shared,
    battle::Battle,
    games::{Opened, Slot},
    or_notify,
    parts::players::PlayerChoice,
};
use crate::{
    language::Named,
    record::{HUMAN, Record},
    rules::Side,
    tr,
};
use creator_engine::prelude::*;

/// A game that is about to go on. As a scene, it asks who plays.
pub(crate) struct Resume {
    record: Record,
    source: Source,
    players: [PlayerChoice; 2],
    shown: bool,
}

enum Source {
    /// With the autosave to write on, if it is one.
    File(Option<Slot>),
    Replay,
}

impl Resume {
    /// Goes on with a game from a file, at once if its players are at hand.
    pub fn file(opened: &Opened, ctx: &mut Context, shared: &mut Shared) -> Next {
        Self::file_with(opened, [None, None], ctx, shared)
    }

    /// The same, with the players that the user has named on the command line.
    pub fn file_with(
        opened: &Opened,
        players: [Option<String>; 2],
        ctx: &mut Context,
        shared: &mut Shared,
    ) -> Next {
        let mut record = opened.timeline.record().clone();
        for (side, name) in players.into_iter().enumerate().filter_map(|(side, name)| Some((side, name?))) {
            (record.setup.players[side], record.absent[side]) = (name, None);
        }
        let mut resume = Self::new(record, Source::File(shared.games.autosave_of(opened)), shared);
        if resume.record.absent == [None, None] { resume.start(ctx, shared) } else { Next::push(resume) }
    }

    /// Starts a new game from a moment of a replay. The side to move is offered to a person.
    pub fn take_over(mut record: Record, to_move: Side, shared: &Shared) -> Next {
        if !record.setup.is_human(to_move.other()) {
            record.setup.players[to_move as usize] = HUMAN.into();
            record.absent[to_move as usize] = None;
        }
        // With a free choice of sides, it is no longer a battle of the campaign.
        record.occasion = None;
        Next::push(Self::new(record, Source::Replay, shared))
    }

    /// Makes `record` the game in progress, with nothing but the title under it.
    pub fn play(record: Record, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        shared.battle = Battle::resume_with(record, &shared.overrides)?;
        (shared.hooks.resume)(ctx, shared)
    }

    fn new(record: Record, source: Source, shared: &Shared) -> Self {
        Self {
            players: record.setup.players.each_ref().map(|name| PlayerChoice::new(name, &shared.overrides)),
            record,
            source,
            shown: false,
        }
    }

    fn start(&mut self, ctx: &mut Context, shared: &mut Shared) -> Next {
        let mut record = self.record.clone();
        (record.setup.players, record.absent) =
            (self.players.each_ref().map(PlayerChoice::name), [None, None]);
        let next = Self::play(record, ctx, shared);
        if let (Ok(_), Source::File(autosave)) = (&next, &mut self.source) {
            shared.games.adopt(shared.battle.record(), autosave.take());
        }
        or_notify(next, ctx)
    }
}

impl Scene<Shared> for Resume {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let opens = !std::mem::replace(&mut self.shown, true);
        Ok(Group::dialog(tr!("saves.seats.title")).width(600.0).show(ctx, |ctx| {
            if let Source::Replay = self.source {
                ctx.ui.label(tr!("saves.seats.branch"));
            }
            for name in self.record.absent.iter().flatten() {
                ctx.ui.label(tr!("saves.seats.absent", name = name));
            }
            for (side, choice) in [Side::Red, Side::Blue].into_iter().zip(&mut self.players) {
                choice.show(side.label(), ctx);
            }
            Group::row().show(ctx, |ctx| {
                if ctx.ui.button(tr!("menu.cancel")).shortcut(Key::Escape).clicked() {
                    return Next::pop();
                }
                let plays = ctx.ui.button(tr!("saves.seats.play")).selected(true).focus(opens).clicked();
                if plays { self.start(ctx, shared) } else { Next::stay() }
            })
        }))
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
