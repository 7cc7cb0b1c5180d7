//! Where a unit is heading in the long run.

use super::{Mind, Style};
use crate::{
    players::score::{nearest_enemy, strength},
    rules::{Board, Cell, Grid, Kind, Obelisk, Unit},
};

/// Units within this distance of an obelisk count as being at it.
pub(super) const NEAR: i32 = 6;

/// An obelisk is not considered if it is so many steps farther than the best goal so far.
const LONGEST_DETOUR: f32 = 12.0;

/// Something to get closer to.
#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    Nowhere,
    /// Down a field of walking distances.
    Along(&'a Grid<u16>),
    Straight(Cell),
}

impl Goal<'_> {
    #[inline]
    pub fn distance(self, from: Cell) -> f32 {
        match self {
            Self::Nowhere => 0.0,
            Self::Along(field) => field[from].into(),
            Self::Straight(to) => from.distance(to) as f32,
        }
    }
}

pub(super) fn choose(mind: Mind<'_>) -> Goal<'_> {
    let Mind { state, unit, tuning, .. } = mind;
    let field = |index| state.board().distances_to_obelisk(index);
    let reachable =
        || state.obelisks().enumerate().filter(|&(index, _)| field(index)[unit.at] != Board::NO_WAY);
    let enemy = nearest_enemy(state, unit);
    let obelisk = match mind.style {
        Style::Holding => return Goal::Nowhere,
        Style::Hunting => None,
        Style::Marching(nearer) => {
            let ranks = || reachable().map(|(index, _)| (field(index)[unit.at], index));
            let ascending =
                std::iter::successors(ranks().min(), |&last| ranks().filter(|&it| it > last).min());
            ascending.take(nearer + 1).last().map(|(_, index)| index)
        }
        _ => {
            let to_enemy = enemy.map_or(f32::INFINITY, |enemy| enemy.at.distance(unit.at) as f32);
            let (mut best, mut best_value, mut best_walk) =
                (None, tuning.want_hunt() - to_enemy, f32::INFINITY);
            for (index, obelisk) in reachable() {
                let walk = f32::from(field(index)[unit.at]);
                if walk < best_walk + LONGEST_DETOUR {
                    let value = appeal(mind, obelisk) - walk;
                    if value > best_value {
                        (best, best_value, best_walk) = (Some(index), value, walk);
                    }
                }
            }
            best
        }
    };
    match (obelisk, enemy) {
        (Some(index), _) => Goal::Along(field(index)),
        (None, Some(enemy)) => towards(state.board(), unit, enemy),
        (None, None) => Goal::Nowhere,
    }
}

/// How many steps the unit would walk for this obelisk.
fn appeal(Mind { state, unit, tuning, .. }: Mind, obelisk: Obelisk) -> f32 {
    let own_distance = unit.at.distance(obelisk.at);
    let (mut friends_ahead, mut enemies, mut guards) = (0.0, 0.0, 0.0);
    for other in state.units() {
        let (distance, strength) = (other.at.distance(obelisk.at), strength(state, other));
        friends_ahead += strength * f32::from((other.side == unit.side) & (distance < own_distance));
        enemies += strength * f32::from((other.side == unit.side.other()) & (distance <= NEAR));
        guards += f32::from((other.kind == Kind::Dragon) & (distance == 1));
    }
    let want = match obelisk.owner {
        None => tuning.want_free(),
        Some(owner) if owner != unit.side => tuning.want_taken(),
        Some(_) if enemies > 0.0 => tuning.want_threatened(),
        Some(_) => return f32::NEG_INFINITY,
    };
    // In a large army many friends are always ahead, and that must not stop the rest from following.
    let crowd = (friends_ahead - enemies).clamp(-60.0, 150.0);
    want - tuning.avoid_guards() * guards
        - tuning.avoid_crowd() * crowd
        - tuning.avoid_enemies() * enemies.min(200.0)
}

fn towards<'a>(board: &'a Board, unit: &Unit, enemy: &Unit) -> Goal<'a> {
    let field = board.distances_to(enemy.at);
    // On a large map the field leads only to the enemy's neighbourhood.
    let is_of_use = field[unit.at] != Board::NO_WAY && field[unit.at] > 3;
    if is_of_use { Goal::Along(field) } else { Goal::Straight(enemy.at) }
}
