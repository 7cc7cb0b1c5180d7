//! The deeds that a unit could do in this turn, and what each is worth.

use super::{Mind, Style, goal::NEAR, ground::Ground, sheet::Sheet};
use crate::rules::{Cell, Deed, DeedKind, Kind, Side, Unit};
use creator_ai::{Dice, grid::Neighbours};

/// A deed that can be done from any cell whose distance to `centre` is from `nearest` to `range`.
pub(super) struct Idea {
    pub deed: Deed,
    pub value: f32,
    /// The value for a shooter with a hostile beside it.
    pub value_in_melee: f32,
    pub centre: Cell,
    pub nearest: i32,
    pub range: i32,
    /// Whether every move that is legal now is still legal after the deed.
    pub allows_move_after: bool,
}

impl Idea {
    fn new(deed: Deed, value: f32, centre: Cell, range: i32) -> Self {
        Self { deed, value, value_in_melee: value, centre, nearest: 0, range, allows_move_after: true }
    }
}

pub(super) fn each(mind: Mind, ground: &Ground, dice: &mut Dice, mut visit: impl FnMut(Idea)) {
    let Mind { state, unit, style, tuning } = mind;
    let mut whims = matches!(style, Style::Tricky | Style::Wild).then(|| Dice::new(dice.seed()));
    // Mana that would overflow at the next turn is free.
    let is_free = style == Style::Tricky || unit.mana >= state.rules().mana.max;
    let mut offer = |mut idea: Idea| {
        let price = state.rules().price(idea.deed.kind()).0 as f32;
        let mut bonus = -price * tuning.mana_price() * if is_free { 0.25 } else { 1.0 };
        if let Some(whims) = &mut whims {
            let is_trick =
                matches!(idea.deed, Deed::Cage { .. } | Deed::Summon { .. }) && style == Style::Tricky;
            bonus += whims.fraction() * mind.worth(unit) * if is_trick { 1.5 } else { 0.5 };
        }
        idea.value += bonus;
        idea.value_in_melee += bonus;
        visit(idea);
    };
    for &deed in unit.kind.deeds() {
        let range = state.rules().range(unit.kind, deed);
        let has_target = deed == DeedKind::Heal || ground.clearance <= ground.speed + range + 2;
        if !has_target || unit.mana < state.rules().price(deed) {
            continue;
        }
        let near = state.units().iter().filter(|other| other.at.is_within(ground.speed + range, unit.at));
        match deed {
            DeedKind::Attack => near.filter(|it| it.side != unit.side).for_each(|it| offer(attack(mind, it))),
            DeedKind::Sweep => sweep(mind, ground, near).into_iter().for_each(&mut offer),
            DeedKind::Heal => near.filter_map(|other| heal(mind, other)).for_each(&mut offer),
            DeedKind::Cage => {
                near.filter(|it| it.side == unit.side.other() && !it.caged)
                    .for_each(|it| offer(cage(mind, it)));
            }
            DeedKind::Summon => summons(mind, ground, dice, &mut offer),
            DeedKind::Fireball => fireballs(mind, ground).into_iter().flatten().for_each(&mut offer),
        }
    }
}

fn attack(mind: Mind, target: &Unit) -> Idea {
    let Mind { state, unit, tuning, .. } = mind;
    let stats = state.stats(unit);
    let value = |damage| mind.injury(target, state.harm_from(damage, target).0);
    let mut idea = Idea::new(Deed::Attack { target: target.id }, value(stats.damage), target.at, stats.range);
    if stats.range > 1 {
        idea.value_in_melee = value(stats.damage / 2);
    } else if state.stats(target).range > 1 && target.side != Side::Neutral {
        idea.value += tuning.pin();
    }
    idea
}

/// The best cell from which a sweep hits more than one hostile.
fn sweep<'a>(mind: Mind, ground: &Ground, near: impl Iterator<Item = &'a Unit> + Clone) -> Option<Idea> {
    let Mind { state, unit, .. } = mind;
    let victims = near.filter(|other| other.side != unit.side);
    victims.clone().nth(1)?;
    let (mut gains, mut best_single) = (Sheet::new(unit.at, ground.speed), 0.0_f32);
    for victim in victims {
        let gain = mind.injury(victim, state.harm_from(state.rules().deeds.sweep.damage, victim).0);
        gains.add(victim.at, 1, gain);
        best_single = best_single.max(gain);
    }
    // From its own cell the knight can sweep and then walk anywhere.
    let total = |cell| gains.get(cell) + if cell == unit.at { ground.best.1 } else { ground.value(cell) };
    let cells = ground.reach.cells().filter(|&cell| gains.get(cell) > best_single);
    let best = cells.max_by(|&a, &b| total(a).total_cmp(&total(b)))?;
    Some(Idea::new(Deed::Sweep, gains.get(best), best, 0))
}

fn heal(mind: Mind, friend: &Unit) -> Option<Idea> {
    let (rules, full) = (&mind.state.rules().deeds.heal, mind.state.stats(friend).hits.0);
    let gain = rules.hits.0.min(full - friend.hits.0);
    (friend.side == mind.unit.side && gain > 0).then(|| {
        let value = mind.tuning.heal() * mind.worth(friend) * gain as f32 / full as f32;
        Idea::new(Deed::Heal { target: friend.id }, value, friend.at, rules.range)
    })
}

/// A cage holds its victim under a neutral's strike, or under that of a demon that another mage has yet to
/// summon. It also keeps a fighter out of the next turn's fight.
fn cage(mind: Mind, target: &Unit) -> Idea {
    let Mind { state, unit, tuning, .. } = mind;
    let (rules, stats) = (state.rules(), state.stats(target));
    let (mut damage, mut has_partner, mut nearest_friend) = (0, false, i32::MAX);
    for other in state.units() {
        let (its, distance) = (state.stats(other), other.at.distance(target.at));
        if other.side == unit.side {
            nearest_friend = nearest_friend.min(distance);
            has_partner |= other.kind == Kind::Mage
                && other.id != unit.id
                && !other.acted
                && other.mana >= rules.deeds.summon.mana
                && distance <= its.speed + rules.deeds.summon.range;
        } else if other.side == Side::Neutral && distance <= its.range && other.life != Some(1) {
            damage = damage.max(its.damage);
        }
    }
    let strike = |damage| mind.injury(target, state.harm_from(damage, target).0);
    let trap = if has_partner { tuning.trap() * strike(rules.units.demon.damage) } else { 0.0 };
    let is_kept_out = nearest_friend > stats.range && nearest_friend <= stats.range + stats.speed;
    let value = strike(damage).max(trap) + tuning.cage() * stats.damage as f32 * f32::from(is_kept_out);
    Idea::new(Deed::Cage { target: target.id }, value, target.at, rules.deeds.cage.range)
}

/// A demon beside a caged enemy, or beside an obelisk that the enemy is about to take.
fn summons(mind: Mind, ground: &Ground, dice: &mut Dice, mut offer: impl FnMut(Idea)) {
    let Mind { state, unit, tuning, style } = mind;
    let (demon, range) = (&state.rules().units.demon, state.rules().deeds.summon.range);
    let mut summon_beside = |cell: Cell, value: f32| {
        let is_safe = |at: Cell| {
            let is_clear = |other: &Unit| {
                let keep_off = if other.side == unit.side && other.id != unit.id { demon.range } else { 0 };
                other.at.distance(at) > keep_off
            };
            state.board().entry_cost(at).is_some() && state.units().iter().all(is_clear)
        };
        let places = Neighbours::Eight.of(cell).filter(|at| at.distance(unit.at) <= ground.speed + range);
        if let Some(at) =
            places.filter(|&at| is_safe(at)).min_by_key(|at| (at.distance(unit.at) - range).abs())
        {
            let idea = Idea::new(Deed::Summon { at }, value, at, range);
            offer(Idea { nearest: demon.range + 1, allows_move_after: false, ..idea });
        }
    };
    for enemy in state.army(unit.side.other()).filter(|enemy| enemy.caged) {
        summon_beside(enemy.at, mind.injury(enemy, state.harm_from(demon.damage, enemy).0));
    }
    for obelisk in state.obelisks().filter(|obelisk| obelisk.at.distance(unit.at) <= ground.speed + range + 1)
    {
        let is_kept = || state.is_hostile_beside(unit.side.other(), obelisk.at);
        let is_threatened =
            || state.army(unit.side.other()).any(|enemy| enemy.at.distance(obelisk.at) < NEAR);
        if obelisk.owner != Some(unit.side.other()) && is_threatened() && !is_kept() {
            summon_beside(obelisk.at, tuning.deny());
        }
    }
    if matches!(style, Style::Tricky | Style::Wild) {
        let mut anywhere = || dice.below(2 * range as usize + 1) as i32 - range;
        summon_beside(unit.at.offset(anywhere(), anywhere()), 0.0);
    }
}

/// The best fireball from where the mage stands, and the best one after a move.
fn fireballs(mind: Mind, ground: &Ground) -> [Option<Idea>; 2] {
    let Mind { state, unit, .. } = mind;
    let rules = &state.rules().deeds.fireball;
    let radius = (ground.speed + rules.range).min(Sheet::MAX_RADIUS);
    let near = || {
        state.units().iter().filter(|it| it.id != unit.id && it.at.distance(unit.at) <= radius + rules.radius)
    };
    let mut gains = Sheet::new(unit.at, radius);
    for victim in near() {
        let gain = mind.injury(victim, rules.damage);
        gains.add(victim.at, rules.radius, if victim.side == unit.side { -gain } else { gain });
    }
    let mut best = [(unit.at, 0.0); 2];
    for victim in near().filter(|other| other.side != unit.side) {
        for cell in victim.at.within(rules.radius.min(1)) {
            let distance = cell.distance(unit.at);
            let best = &mut best[usize::from(distance > rules.range)];
            if distance <= radius && gains.get(cell) > best.1 && state.board().terrain().contains(cell) {
                *best = (cell, gains.get(cell));
            }
        }
    }
    best.map(|(at, value)| {
        let idea = Idea::new(Deed::Fireball { at }, value, at, rules.range);
        (value > 0.0).then_some(Idea { nearest: rules.radius + 1, ..idea })
    })
}
