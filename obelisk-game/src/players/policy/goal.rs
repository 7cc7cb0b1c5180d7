//! Where a unit is heading in the long run.

use super::{Mind, Style};
use crate::{
    players::score::{nearest_enemy, strength},
    rules::{Board, Cell, Grid, Kind, Obelisk, Side, State, Unit},
};
use std::array::from_fn;

/// Units within this distance of an obelisk count as being at it.
pub(super) const NEAR: i32 = 6;

/// An obelisk is not considered if it is so many steps farther than the best goal so far.
const LONGEST_DETOUR: f32 = 12.0;

/// How many obelisks a [`Census`] covers.
const LANES: usize = 4;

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
            let mut census = Census::take(state, unit, 0);
            let (mut best, mut best_value, mut best_walk) =
                (None, tuning.want_hunt() - census.to_enemy, f32::INFINITY);
            for (index, obelisk) in reachable() {
                let walk = f32::from(field(index)[unit.at]);
                if walk < best_walk + LONGEST_DETOUR {
                    if index >= census.first + LANES {
                        census = Census::take(state, unit, index);
                    }
                    let value = appeal(mind, obelisk, &census, index - census.first) - walk;
                    if value > best_value {
                        (best, best_value, best_walk) = (Some(index), value, walk);
                    }
                }
            }
            best
        }
    };
    match obelisk {
        Some(index) => Goal::Along(field(index)),
        None => nearest_enemy(state, unit).map_or(Goal::Nowhere, |enemy| towards(state.board(), unit, enemy)),
    }
}

/// Who is about, as one unit sees it: an entry for each of a few obelisks, from the one at the index `first`.
struct Census {
    first: usize,
    /// The strength of the friends who are nearer to the obelisk.
    friends_ahead: [f32; LANES],
    /// The strength of the enemies at it.
    enemies: [f32; LANES],
    /// The number of dragons beside it.
    guards: [f32; LANES],
    /// The distance from the unit to the nearest enemy.
    to_enemy: f32,
}

impl Census {
    /// Every choice goes through all units here, so it counts for several obelisks at once, in floats, which
    /// any processor handles four at a time.
    fn take(state: &State, unit: &Unit, first: usize) -> Self {
        let place = |lane| state.board().obelisks().get(first + lane).copied().unwrap_or_default();
        let (xs, ys) = (from_fn(|lane| place(lane).x as f32), from_fn(|lane| place(lane).y as f32));
        let distances = |at: Cell| distances(at, xs, ys);
        let own = distances(unit.at);
        let ([mut friends_ahead, mut enemies, mut guards], mut to_enemy) = ([[0.0; LANES]; 3], i32::MAX);
        for other in state.units() {
            let its = distances(other.at);
            if other.side == unit.side {
                add_where(&mut friends_ahead, strength(state, other), |lane| its[lane] < own[lane]);
            } else if other.side != Side::Neutral {
                add_where(&mut enemies, strength(state, other), |lane| its[lane] <= NEAR as f32);
                to_enemy = to_enemy.min(other.at.distance(unit.at));
            } else if other.kind == Kind::Dragon {
                add_where(&mut guards, 1.0, |lane| its[lane] == 1.0);
            }
        }
        let to_enemy = if to_enemy == i32::MAX { f32::INFINITY } else { to_enemy as f32 };
        Self { first, friends_ahead, enemies, guards, to_enemy }
    }
}

#[inline]
fn distances(from: Cell, xs: [f32; LANES], ys: [f32; LANES]) -> [f32; LANES] {
    from_fn(|lane| {
        let (across, down) = ((xs[lane] - from.x as f32).abs(), (ys[lane] - from.y as f32).abs());
        if across > down { across } else { down }
    })
}

#[inline]
fn add_where(sums: &mut [f32; LANES], amount: f32, counts: impl Fn(usize) -> bool) {
    *sums = from_fn(|lane| sums[lane] + if counts(lane) { amount } else { 0.0 });
}

/// How many steps the unit would walk for the obelisk in this `lane` of the `census`.
fn appeal(Mind { unit, tuning, .. }: Mind, obelisk: Obelisk, census: &Census, lane: usize) -> f32 {
    let enemies = census.enemies[lane];
    let want = match obelisk.owner {
        None => tuning.want_free(),
        Some(owner) if owner != unit.side => tuning.want_taken(),
        Some(_) if enemies > 0.0 => tuning.want_threatened(),
        Some(_) => return f32::NEG_INFINITY,
    };
    // In a large army many friends are always ahead, and that must not stop the rest from following.
    let crowd = (census.friends_ahead[lane] - enemies).clamp(-60.0, 150.0);
    want - tuning.avoid_guards() * census.guards[lane]
        - tuning.avoid_crowd() * crowd
        - tuning.avoid_enemies() * enemies.min(200.0)
}

fn towards<'a>(board: &'a Board, unit: &Unit, enemy: &Unit) -> Goal<'a> {
    let field = board.distances_to(enemy.at);
    // On a large map the field leads only to the enemy's neighbourhood.
    let is_of_use = field[unit.at] != Board::NO_WAY && field[unit.at] > 3;
    if is_of_use { Goal::Along(field) } else { Goal::Straight(enemy.at) }
}
