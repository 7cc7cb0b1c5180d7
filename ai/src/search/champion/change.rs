//! One try at a better turn.

use crate::{
    TurnBased,
    search::sim::{Order, Sim},
};

/// The share of tries in which a whole group takes one style: to attack, fall back or march together.
const GROUP_SHARE: f32 = 0.4;

/// The most units in a group.
const MAX_GROUP: usize = 13;

/// Has a few neighbouring units choose again, and plays the new `turn` on `position` without ending it.
/// Any other order that the change makes illegal is replaced.
pub(super) fn change<G: TurnBased>(sim: &mut Sim<G>, position: &mut G, turn: &mut [Order<G>]) {
    let style = sim.whim.chance(GROUP_SHARE).then(|| sim.whim.below(Sim::<G>::STYLES));
    let (count, looseness) = match style {
        Some(_) => (2 + sim.whim.below(turn.len().min(MAX_GROUP - 1)), 0.5),
        None => ([1, 1, 1, 2, 2, 3][sim.whim.below(6)], 3.0),
    };
    let anchor = turn[sim.whim.below(turn.len())].unit;
    let mut chosen = vec![(0.0, anchor)];
    if count > 1 {
        chosen.extend(turn.iter().filter(|order| order.unit != anchor).map(|order| {
            (
                (position.separation(anchor, order.unit) + 1.0) * (1.0 + looseness * sim.whim.fraction()),
                order.unit,
            )
        }));
        chosen.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        chosen.truncate(count);
    }
    let is_chosen = |order: &Order<G>| chosen.iter().any(|&(_, unit)| unit == order.unit);

    // Going last, the chosen units see what all the others did. Going first, they can clear a way for them.
    match sim.whim.below(4) {
        0 => turn.sort_by_key(|order| !is_chosen(order)),
        1 => {}
        _ => turn.sort_by_key(is_chosen),
    }
    for order in turn {
        if is_chosen(order) {
            order.action = match style {
                Some(style) => sim.quick(position, order.unit, style),
                None => sim.any_action(position, order.unit),
            };
            order.action.iter().for_each(|action| sim.apply(position, action));
        } else {
            order.action = sim.obey(position, order);
        }
    }
}
