//! Where the hostiles can strike before a side's next turn.

use crate::rules::{Cell, DeedKind, Grid, Kind, Mana, State, Unit};

/// Each passable cell that one of `hostiles` can strike after a move, with the harm that all of them together
/// could do to `victim` there. That is 0 without a victim.
pub(super) fn threat<'a>(
    state: &State,
    hostiles: impl Iterator<Item = &'a Unit>,
    victim: Option<&Unit>,
) -> Vec<(Cell, i32)> {
    let terrain = state.board().terrain();
    // For each cell, the last hostile that was counted there, and the harm so far.
    let mut danger = Grid::new(terrain.width(), terrain.height(), (None, 0));
    for hostile in hostiles {
        let fireball = can_throw_fireball(state, hostile).then_some(state.rules().deeds.fireball);
        let stats = state.stats(hostile);
        let range = fireball.map_or(stats.range, |fireball| fireball.range + fireball.radius);
        for from in state.reach(hostile).cells() {
            for at in from.within(range) {
                if danger.get(at).is_some_and(|&(counted, _)| counted != Some(hostile.id)) {
                    let harm = victim.map_or(0, |victim| match fireball {
                        Some(fireball) => fireball.damage,
                        None => state.harm_from(stats.damage, &Unit { at, ..*victim }).0,
                    });
                    danger[at] = (Some(hostile.id), danger[at].1 + harm);
                }
            }
        }
    }
    let struck = danger.cells().filter(|&cell| danger[cell].0.is_some() && terrain[cell].is_passable());
    struck.map(|cell| (cell, danger[cell].1)).collect()
}

/// Whether it will have the mana once its turn has begun.
fn can_throw_fireball(state: &State, unit: &Unit) -> bool {
    let rules = state.rules();
    let gain = if unit.side == state.active() { 0 } else { rules.mana.per_turn.0 };
    unit.kind == Kind::Mage && Mana(unit.mana.0 + gain).min(rules.mana.max) >= rules.price(DeedKind::Fireball)
}
