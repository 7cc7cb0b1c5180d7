//! What each cell within a unit's reach is worth standing on.

use super::{
    Mind, Style,
    deeds::Idea,
    goal::{self, NEAR},
    sheet::Sheet,
};
use crate::{
    players::score::strength,
    rules::{Action, Cell, Kind, Side, Unit},
};
use creator_ai::{Dice, grid::Patch};

pub(super) struct Ground {
    pub reach: Patch,
    /// How far the unit walks at most.
    pub speed: i32,
    /// The distance to the nearest hostile.
    pub clearance: i32,
    values: Sheet,
    /// For a shooter, the cells with a hostile beside them.
    pub crowded: Patch,
    pub best: (Cell, f32),
}

impl Ground {
    pub fn survey(mind: Mind, dice: &mut Dice) -> Self {
        let Mind { state, unit, style, tuning } = mind;
        let stats = state.stats(unit);
        let speed = if unit.caged { 0 } else { stats.speed.min(Sheet::MAX_RADIUS) };
        let reach = state.reach(unit);
        let mut ground = Self {
            crowded: reach.cleared(),
            reach,
            speed,
            clearance: i32::MAX,
            values: Sheet::new(unit.at, speed),
            best: (unit.at, f32::NEG_INFINITY),
        };
        if stats.speed > Sheet::MAX_RADIUS {
            let all = ground.reach.clone();
            all.cells()
                .filter(|cell| cell.distance(unit.at) > speed)
                .for_each(|cell| ground.reach.remove(cell));
        }

        let mut threats = Sheet::new(unit.at, speed);
        let (mut friends, mut enemies, mut middle) = (0.0, 0.0, (0.0, 0.0));
        for other in state.units() {
            if other.side == unit.side {
                if other.at.is_within(NEAR, unit.at) {
                    let strength = strength(state, other);
                    friends += strength;
                    middle =
                        (middle.0 + strength * other.at.x as f32, middle.1 + strength * other.at.y as f32);
                }
                continue;
            }
            let distance = other.at.distance(unit.at);
            ground.clearance = ground.clearance.min(distance);
            let its = state.stats(other);
            let radius = its.range + if other.caged || other.side == Side::Neutral { 0 } else { its.speed };
            if distance > speed + radius {
                continue;
            }
            if stats.range > 1 && distance <= speed + 1 {
                other.at.within(1).for_each(|cell| ground.crowded.insert(cell));
            }
            if other.side == Side::Neutral {
                ground.mind_neutral(mind, other);
            } else {
                enemies += strength(state, other);
                threats.add(other.at, radius, (its.damage - stats.defence).max(0) as f32);
            }
        }
        ground.mind_obelisks(mind);

        let fear = fear(mind) * 2.0 * enemies / (enemies + tuning.courage().abs() * friends + 1.0);
        let (fear_per_hit, fear_of_death) = (fear / stats.hits.0 as f32, fear * tuning.fear_death());
        let hits = unit.hits.0 as f32;
        let goal = goal::choose(mind);
        let pull = if stats.range > 1 { tuning.pull_shooter() } else { tuning.pull_fighter() };
        let pull = if matches!(style, Style::Marching(_) | Style::Hunting) { 3.0 * pull } else { pull };
        let middle = (middle.0 / friends, middle.1 / friends);
        let forest = if enemies > 0.0 { tuning.forest() } else { 0.0 };
        let wildness = if style == Style::Wild { 0.2 * mind.worth(unit) + 2.0 * pull } else { 0.0 };
        // A slight random slope breaks ties, and with no favourite direction.
        let slope = (0.04 * (dice.fraction() - 0.5), 0.04 * (dice.fraction() - 0.5));

        let mut best = ground.best;
        for cell in ground.reach.cells() {
            let (threat, x, y) = (threats.get(cell), cell.x as f32 - middle.0, cell.y as f32 - middle.1);
            let mut value = ground.values.get(cell) - pull * goal.distance(cell)
                + forest * state.board().cover(cell) as f32
                - fear_per_hit * threat.min(2.0 * hits)
                - fear_of_death * f32::from(threat >= hits)
                - tuning.huddle() * (x.abs() + y.abs())
                + slope.0 * x
                + slope.1 * y;
            if wildness > 0.0 {
                value += wildness * dice.fraction();
            }
            ground.values.set(cell, value);
            best = std::hint::select_unpredictable(value > best.1, (cell, value), best);
        }
        ground.best = best;
        ground
    }

    pub fn value(&self, cell: Cell) -> f32 {
        self.values.get(cell)
    }

    /// The best action that carries out `idea`, and its value.
    pub fn place(&self, unit: &Unit, idea: &Idea) -> Option<(Action, f32)> {
        let value_from = |cell: Cell| {
            let value = if self.crowded.contains(cell) { idea.value_in_melee } else { idea.value };
            (idea.nearest..=idea.range).contains(&cell.distance(idea.centre)).then_some(value)
        };
        let mut best = value_from(unit.at).filter(|_| idea.allows_move_after).map(|value| {
            let walk = Action::walk(unit.id, self.best.0);
            (
                if walk.to == unit.at { walk.then(idea.deed) } else { walk.after(idea.deed) },
                value + self.best.1,
            )
        });
        if best.is_some() && !self.crowded.contains(unit.at) {
            return best;
        }
        let (centre, range, speed) = (idea.centre, idea.range, self.speed);
        for y in (centre.y - range).max(unit.at.y - speed)..(centre.y + range).min(unit.at.y + speed) + 1 {
            for x in (centre.x - range).max(unit.at.x - speed)..(centre.x + range).min(unit.at.x + speed) + 1
            {
                let cell = Cell::new(x, y);
                if self.reach.contains(cell)
                    && let Some(value) = value_from(cell).map(|value| value + self.value(cell))
                    && best.is_none_or(|(_, best)| value > best)
                {
                    best = Some((Action::walk(unit.id, cell).then(idea.deed), value));
                }
            }
        }
        best
    }

    /// A neutral strikes one unit, so the cost of a cell is what it adds to the strike that is coming anyway.
    fn mind_neutral(&mut self, mind: Mind, neutral: &Unit) {
        let Mind { state, unit, tuning, .. } = mind;
        let its = state.stats(neutral);
        let rank = |friend: &Unit| (friend.at.distance(neutral.at), friend.hits);
        let others =
            state.army(unit.side).filter(|friend| friend.id != unit.id && rank(friend).0 <= its.range);
        let prey = others.min_by_key(|friend| rank(friend));
        let loss = |victim: &Unit| mind.injury(victim, state.harm_from(its.damage, victim).0);
        let (radius, spared) = prey
            .map_or((its.range, 0.0), |prey| (rank(prey).0 - i32::from(prey.hits < unit.hits), loss(prey)));
        let fear = match (neutral.kind, mind.style) {
            (Kind::Demon, _) | (_, Style::Wary) => 1.0,
            (_, Style::Bold) => 0.0,
            _ => tuning.fear_neutral(),
        };
        self.values.add(neutral.at, radius, fear * (spared - loss(unit)));
    }

    /// One unit beside an obelisk is enough to take it or to keep it.
    fn mind_obelisks(&mut self, Mind { state, unit, tuning, .. }: Mind) {
        for obelisk in state.obelisks().filter(|obelisk| obelisk.at.distance(unit.at) <= self.speed + 1) {
            let (mut is_manned, mut is_blocked, mut is_threatened) = (false, false, false);
            for other in state.units() {
                let distance = other.at.distance(obelisk.at);
                is_manned |= (other.side == unit.side) & other.acted & (distance == 1);
                is_blocked |= (other.side != unit.side) & (distance == 1);
                is_threatened |= (other.side == unit.side.other()) & (distance < NEAR);
            }
            let can_capture = obelisk.owner != Some(unit.side) && !is_blocked;
            let can_keep = obelisk.owner != Some(unit.side.other()) && is_threatened;
            if !is_manned {
                let value = tuning.capture() * f32::from(can_capture) + tuning.hold() * f32::from(can_keep);
                self.values.add(obelisk.at, 1, value);
            }
        }
    }
}

/// What the unit would pay to avoid threats as large as its full hits, in an even fight.
fn fear(mind: Mind) -> f32 {
    let by_kind = match mind.unit.kind {
        Kind::Archer => mind.tuning.fear_archer(),
        Kind::Knight => mind.tuning.fear_knight(),
        Kind::Mage => mind.tuning.fear_mage(),
        _ => mind.tuning.fear_swordsman(),
    };
    let share = match mind.style {
        Style::Bold => 0.0,
        Style::Wary => 1.0 + by_kind,
        _ => by_kind,
    };
    share * mind.worth(mind.unit)
}
