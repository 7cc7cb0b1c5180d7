//! The test battle, which leaves no save and no replay.

use crate::{
    language::Named,
    players::Difficulty,
    record::{HUMAN, Record, Setup},
    rules::State,
    screens::{
        Next, Shared,
        battle::Battle,
        play::{BattleScene, Companion},
    },
    tr,
};
use creator_engine::prelude::*;

/// The room above the board for the way back.
const HEADROOM: f32 = 44.0;

/// Who can play a side.
pub(super) fn players() -> [&'static str; 5] {
    let [easy, normal, hard, expert] = Difficulty::ALL.map(Difficulty::name);
    [HUMAN, easy, normal, hard, expert]
}

/// `chosen` holds red's and blue's places among the [`players`].
pub(super) fn start(
    position: State,
    chosen: [usize; 2],
    ctx: &mut Context,
    shared: &mut Shared,
) -> Result<Next> {
    let (players, seed) = (chosen.map(|index| players()[index].into()), Setup::random_seed(&mut ctx.random));
    shared.battle = Battle::resume_with(
        Record::new(Setup { players, seed, ..Setup::default() }, position),
        &shared.overrides,
    )?;
    shared.battle.record_mut().throwaway = true;
    Ok(Next::push(BattleScene::default().with(WayBack)))
}

/// How the test battle ended, if it did.
pub(super) fn result(state: &State) -> Option<String> {
    let round = state.round().min(state.rules().victory.last_round);
    Some(match state.ending()?.winner {
        Some(side) => tr!("editor.trial.won", side = side.label(), round = round),
        None => tr!("editor.trial.drawn").into(),
    })
}

struct WayBack;

impl Companion for WayBack {
    fn update(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<Option<Next>> {
        let button = ctx.ui.button(tr!("editor.trial.back")).at(rect(10.0, 8.0, 210.0, HEADROOM - 10.0));
        Ok(button.shortcut(Key::F5).tooltip("F5").clicked().then(Next::pop))
    }

    fn headroom(&self) -> f32 {
        HEADROOM
    }

    fn finish(&mut self, _: &mut Context, _: &mut Shared) -> Option<Next> {
        Some(Next::pop().fade(0.8))
    }
}
