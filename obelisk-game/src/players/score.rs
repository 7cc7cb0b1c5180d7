//! How good a position is. Nearly every term is one side's amount minus the other's.

use crate::rules::{Board, Kind, Side, State, Unit};
use creator_ai::Score;

/// The strength that it takes to matter at an obelisk: about one swordsman beside it.
const SOME_PRESENCE: f32 = 8.0;

/// The distance at which a unit counts half towards holding an obelisk.
const HALF_PRESENCE: f32 = 5.0;

pub(super) fn add_terms(state: &State, side: Side, score: &mut Score) {
    let sign = |other: Side| f32::from(other == side) - f32::from(other == side.other());
    add_armies(state, sign, score);
    add_obelisks(state, side, score);
    let distance: f32 = state.army(side).map(|unit| distance_to_goal(state, unit)).sum();
    score.add("distance", distance * impatience(state, side));
    add_fighting(state, sign, score);
}

/// A unit's cost times the share of its hits that `hits` is.
fn worth_of(state: &State, unit: &Unit, hits: i32) -> f32 {
    let stats = state.stats(unit);
    (stats.cost.max(1) * hits.min(unit.hits.0)) as f32 / stats.hits.0 as f32
}

/// What a unit brings to a fight. A wounded one strikes as hard as ever, but not for as long.
pub(super) fn strength(state: &State, unit: &Unit) -> f32 {
    0.5 * (state.stats(unit).cost as f32 + worth_of(state, unit, unit.hits.0))
}

fn add_armies(state: &State, sign: impl Fn(Side) -> f32, score: &mut Score) {
    let (mut material, mut mana, mut alive) = (0.0, 0.0, [0.0; Kind::ALL.len()]);
    let (mut lead, mut total) = (0.0, 1.0);
    for unit in state.units() {
        let sign = sign(unit.side);
        lead += sign * strength(state, unit);
        total += sign.abs() * strength(state, unit);
        material += sign * worth_of(state, unit, unit.hits.0);
        mana += sign * unit.mana.0 as f32;
        alive[unit.kind as usize] += sign;
    }
    score.add("material", material);
    for (term, count) in ["swordsmen", "archers", "knights", "mages"].into_iter().zip(alive) {
        score.add(term, count);
    }
    score.add("mana", mana);
    score.add("might", lead / total);
    // A stronger army is worth only what it can still do before somebody has the points to win.
    let most_points = state.points(Side::Red).max(state.points(Side::Blue));
    score.add(
        "might_in_time",
        lead / total * (1.0 - most_points as f32 / state.rules().victory.points as f32),
    );
}

fn add_obelisks(state: &State, side: Side, score: &mut Score) {
    let sides = [side, side.other()];
    let (mut control, mut nearness, mut footholds, mut expected) = (0.0, 0.0, 0.0, [0.0; 2]);
    let mut openings = 0.0;
    for (index, obelisk) in state.obelisks().enumerate() {
        let mut is_in_reach = false;
        let distances = state.board().distances_to_obelisk(index);
        let (mut presence, mut is_beside, mut guard) = ([0.0; 3], [false; 3], 0.0);
        for unit in state.units() {
            let distance = f32::from(distances[unit.at]);
            is_beside[unit.side as usize] |= distance == 0.0;
            is_in_reach |=
                unit.side == state.active() && !unit.caged && distance <= state.stats(unit).speed as f32;
            presence[unit.side as usize] +=
                strength(state, unit) / (1.0 + (distance / HALF_PRESENCE).powi(2));
            if unit.kind == Kind::Dragon && distance == 0.0 {
                guard += 0.25 + 0.75 * unit.hits.0 as f32 / state.stats(unit).hits.0 as f32;
            }
        }
        let [ours, theirs] = sides.map(|side| presence[side as usize]);
        let lead = (ours - theirs) / (ours + theirs + SOME_PRESENCE);
        let is_blocked = is_beside[state.active().other() as usize] || is_beside[Side::Neutral as usize];
        if is_in_reach && !is_blocked && obelisk.owner != Some(state.active()) {
            openings += if side == state.active() { 1.0 } else { -1.0 };
        }
        control += lead * (1.0 - 0.4 * f32::min(guard, 2.0));
        nearness += lead;
        footholds += f32::from(is_beside[side as usize]) - f32::from(is_beside[side.other() as usize]);
        for ((side, lead), expected) in sides.into_iter().zip([lead, -lead]).zip(&mut expected) {
            let chance = 0.5 + 0.5 * lead;
            *expected += match obelisk.owner {
                Some(owner) if owner == side => 1.0 - (1.0 - chance).powi(2),
                Some(_) => chance.powi(2),
                None => chance / (1.25 + 0.4 * guard),
            };
        }
    }
    let owned = sides.map(|side| state.obelisks_of(side) as f32);
    let victory = &state.rules().victory;
    // Points count as on the way to 15, so that the weights suit a longer or shorter game too.
    score.add(
        "points",
        (state.points(side) - state.points(side.other())) as f32 * 15.0 / victory.points as f32,
    );
    score.add("obelisks", owned[0] - owned[1]);
    score.add("race", race(state, sides, owned));
    score.add("prospects", race(state, sides, expected));
    score.add("control", control);
    score.add("presence", nearness);
    score.add("footholds", footholds);
    score.add("openings", openings);
}

/// From -1 to 1: how much sooner the first of `sides` wins on points, if each holds so many obelisks.
fn race(state: &State, sides: [Side; 2], obelisks: [f32; 2]) -> f32 {
    let victory = &state.rules().victory;
    let [ours, theirs] = [0, 1].map(|index| {
        let missing =
            (victory.points - state.points(sides[index])) as f32 / victory.points_per_obelisk as f32;
        // The side that has just moved is the next to score.
        missing / (obelisks[index] + 0.3) + if sides[index] == state.active() { 0.5 } else { 0.0 }
    });
    (theirs - ours) / (theirs + ours)
}

/// 1 for the length of a usual game. In one that drags on, a side that is not ahead gets ever keener to close in,
/// or it would wait for ever for an enemy who waits too.
fn impatience(state: &State, side: Side) -> f32 {
    let overtime = state.round() as f32 / state.rules().victory.last_round as f32 - 0.35;
    if state.points(side) > state.points(side.other()) { 1.0 } else { 1.0 + 30.0 * overtime.max(0.0) }
}

/// The walk to the nearest obelisk that is not yet ours, or to the nearest enemy.
fn distance_to_goal(state: &State, unit: &Unit) -> f32 {
    let board = state.board();
    let wanted = state.obelisks().enumerate().filter(|(_, obelisk)| obelisk.owner != Some(unit.side));
    let to_obelisk = wanted.map(|(index, _)| board.distances_to_obelisk(index)[unit.at]).min();
    match to_obelisk.filter(|&distance| distance != Board::NO_WAY) {
        Some(distance) => distance.into(),
        None => nearest_enemy(state, unit).map_or(0.0, |enemy| {
            let walk = board.distances_to(enemy.at)[unit.at];
            let line = unit.at.distance(enemy.at) as f32;
            if walk == Board::NO_WAY { line } else { line.max(walk.into()) }
        }),
    }
}

pub(super) fn nearest_enemy<'a>(state: &'a State, unit: &Unit) -> Option<&'a Unit> {
    state.army(unit.side.other()).min_by_key(|enemy| enemy.at.distance(unit.at))
}

/// Who can strike whom next. The side to move strikes first, so threats against the other side count for more.
fn add_fighting(state: &State, sign: impl Fn(Side) -> f32, score: &mut Score) {
    let [mut under_fire, mut in_peril, mut pressure, mut in_melee] = [0.0; 4];
    let [mut stronger, mut two_on_one, mut trapped, mut cover] = [0.0; 4];
    let strides = Kind::ALL.map(|kind| state.board().stats(kind).range + state.board().stats(kind).speed);
    let farthest = strides.into_iter().fold(1, i32::max);
    // Each side's hostiles from left to right, so that a large army needs no look at every pair.
    let hostiles = [Side::Red, Side::Blue].map(|side| {
        let mut hostiles: Vec<&Unit> = Vec::with_capacity(state.units().len());
        hostiles.extend(state.units().iter().filter(|other| other.side != side));
        hostiles.sort_unstable_by_key(|other| other.at.x);
        hostiles
    });
    let hostiles_near = |unit: &Unit| {
        let (all, at) = (&hostiles[unit.side as usize], unit.at);
        let in_band = all[all.partition_point(|other| other.at.x < at.x - farthest)..].iter();
        in_band
            .take_while(move |other| other.at.x <= at.x + farthest)
            .filter(move |other| (other.at.y - at.y).abs() <= farthest)
    };
    for unit in state.units().iter().filter(|unit| unit.side != Side::Neutral) {
        let (sign, stats) = (sign(unit.side), state.stats(unit));
        let in_cover = state.board().cover(unit.at);
        let (stride, mut best_strike) = (stats.range + if unit.caged { 0 } else { stats.speed }, 0.0_f32);
        let (mut incoming, mut certain, mut beside, mut strongest) = (0, 0, 0, 0.0_f32);
        for &other in hostiles_near(unit) {
            let (its, distance) = (state.stats(other), unit.at.distance(other.at));
            let harm = (its.damage - stats.defence - in_cover).max(0);
            if other.side == Side::Neutral {
                certain += harm * i32::from(unit.caged && distance <= its.range);
                continue;
            }
            incoming += harm * i32::from(distance <= its.range + if other.caged { 0 } else { its.speed });
            if distance <= stride {
                best_strike = best_strike.max(worth_of(state, other, state.harm_from(stats.damage, other).0));
            }
            if distance == 1 {
                beside += 1;
                strongest = strongest.max(strength(state, other));
            }
        }
        if unit.side == state.active() {
            under_fire -= sign * best_strike;
        } else {
            pressure += sign * best_strike;
            in_peril += sign * f32::from(incoming >= unit.hits.0) * stats.cost as f32;
        }
        in_melee += sign * f32::from(beside > 0 && stats.range > 1);
        stronger += sign * f32::from(beside > 0 && strength(state, unit) > strongest);
        two_on_one -= sign * f32::from(beside > 1);
        trapped += sign * worth_of(state, unit, certain);
        cover += sign * f32::from(incoming > 0 && in_cover > 0);
    }
    score.add("under_fire", under_fire);
    score.add("in_peril", in_peril);
    score.add("pressure", pressure);
    score.add("shooters_in_melee", in_melee);
    score.add("stronger_of_pair", stronger);
    score.add("two_on_one", two_on_one);
    score.add("trapped", trapped);
    score.add("cover", cover);
}
