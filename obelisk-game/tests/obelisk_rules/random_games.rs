//! Thousands of random games, checked step by step against the reference.

use crate::{reference::Reference, *};
use creator_ai::{Dice, Seat, TurnBased, Weights};

fn cell(state: &State, margin: i32, dice: &mut Dice) -> Cell {
    let mut along = |size: i32| dice.below((size + 2 * margin) as usize) as i32 - margin;
    Cell::new(along(state.board().terrain().width()), along(state.board().terrain().height()))
}

/// A small, crowded position, so that units meet at once.
pub fn random_position(rules: Rules, dice: &mut Dice) -> State {
    let (width, height) = (2 + dice.roll(8) as i32, 1 + dice.roll(6) as i32);
    let terrain = |_| Terrain::from_symbol(*dice.pick(b"..............TTT#~O").unwrap() as char).unwrap();
    let mut state = State::new(rules, Grid::from_fn(width, height, terrain)).unwrap();
    for _ in 0..3 + dice.roll(9) {
        let kind = Kind::ALL[*dice.pick(&[0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 5]).unwrap()];
        let side = if kind.is_neutral() { Side::Neutral } else { Side::ALL[dice.below(2)] };
        // Edits that do not suit the unit are refused, which leaves it as it was.
        if let Ok(id) = state.spawn(side, kind, cell(&state, 0, dice)) {
            state.set_hits(id, Hits(dice.roll(30) as i32)).ok();
            state.set_mana(id, Mana(dice.roll(6) as i32)).ok();
        }
    }
    state
}

/// An action that may well be illegal.
fn attempt(state: &State, unit: &Unit, dice: &mut Dice) -> Action {
    let (target, at) = (UnitId(dice.below(state.next_id().0 as usize + 1) as u32), cell(state, 1, dice));
    let deeds = [
        Deed::Attack { target },
        Deed::Sweep,
        Deed::Heal { target },
        Deed::Cage { target },
        Deed::Summon { at },
        Deed::Fireball { at },
    ];
    Action {
        unit: if dice.chance(0.95) { unit.id } else { target },
        to: if dice.chance(0.2) { unit.at } else { cell(state, 1, dice) },
        deed: deeds.get(dice.below(7)).copied(),
        move_first: dice.chance(0.5),
    }
}

/// Replays events on a list of units, as a screen would.
fn animate(mut units: Vec<Unit>, events: &[Event], board: &Board) -> Vec<(UnitId, Cell, Hits, bool)> {
    for event in events {
        let mut change =
            |id, change: &dyn Fn(&mut Unit)| change(units.iter_mut().find(|it| it.id == id).unwrap());
        match event {
            Event::Moved { unit, path } => change(*unit, &|unit| {
                assert!(path[0] == unit.at && path.windows(2).all(|step| step[0].distance(step[1]) == 1));
                let cost: u32 = path[1..].iter().map(|&cell| board.entry_cost(cell).unwrap()).sum();
                assert!(cost as i32 <= board.stats(unit.kind).speed);
                unit.at = path[path.len() - 1];
            }),
            Event::Harmed { unit, harm, .. } => change(*unit, &|unit| unit.hits.0 -= harm.0),
            Event::Healed { unit, gain, .. } => change(*unit, &|unit| unit.hits.0 += gain.0),
            Event::Caged { unit, .. } => change(*unit, &|unit| unit.caged = true),
            Event::Freed { unit, .. } => change(*unit, &|unit| unit.caged = false),
            Event::Summoned { unit } => units.push(*unit),
            Event::Died { unit } | Event::Vanished { unit } => units.retain(|other| other.id != unit.id),
            _ => {}
        }
    }
    units.iter().map(|unit| (unit.id, unit.at, unit.hits, unit.caged)).collect()
}

fn play_out(seed: u64) {
    let mut dice = Dice::new(seed);
    let mut state = random_position(Rules::default(), &mut dice);
    let mut reference = Reference::of(&state);
    let shown = |state: &State| animate(state.units().to_vec(), &[], state.board());
    for _ in 0..60 {
        while let Some(unit) = { state.waiting().next().copied() } {
            let mut listed = Vec::new();
            state.legal_actions(unit.id, &mut listed);
            let before = state.clone();
            for action in [(); 4].map(|()| attempt(&state, &unit, &mut dice)) {
                let is_legal = reference.after(&action).is_some();
                assert_eq!(state.check(&action).is_ok(), is_legal, "seed {seed}: {action} in {state:?}");
                let move_first = action.move_first || action.deed.is_none() || action.to == unit.at;
                let is_listed = listed.contains(&Action { move_first, ..action });
                assert_eq!(
                    is_listed,
                    is_legal && action.unit == unit.id,
                    "seed {seed}: {action} in {state:?}"
                );
                assert!(is_legal || state.act(&action).is_err() && state == before);
            }
            let action = *dice.pick(&listed).unwrap();
            let events = state.act(&action).unwrap();
            reference =
                reference.after(&action).unwrap_or_else(|| panic!("seed {seed}: {action} in {before:?}"));
            assert_eq!(animate(before.units().to_vec(), &events, state.board()), shown(&state));
            let mut searched = before;
            searched.apply(&action, &mut dice);
            assert_eq!(searched, state);
        }
        let (before, events) = (state.units().to_vec(), state.finish_turn());
        reference.end_turn();
        assert_eq!(Reference::of(&state), reference, "seed {seed}");
        assert_eq!(animate(before, &events, state.board()), shown(&state));
        if state.ending().is_some() {
            return;
        }
    }
    panic!("the game with seed {seed} did not end");
}

#[test]
fn a_thousand_random_games_follow_the_reference_and_end() {
    (0..1000).for_each(play_out);
}

#[test]
fn so_do_a_thousand_more() {
    (1000..2000).for_each(play_out);
}

#[test]
fn every_listed_action_is_legal_by_the_reference() {
    for seed in 0..300 {
        let state = random_position(Rules::default(), &mut Dice::new(seed));
        let (reference, mut listed) = (Reference::of(&state), Vec::new());
        state.waiting().for_each(|unit| state.legal_actions(unit.id, &mut listed));
        for action in listed {
            assert!(
                state.check(&action).is_ok() && reference.after(&action).is_some(),
                "{action} in {state:?}"
            );
        }
    }
}

#[test]
fn the_policy_is_legal_and_the_score_finite_under_any_rules_and_weights() {
    for seed in 0..1500 {
        let mut dice = Dice::new(seed);
        let (mut rules, mut weights) = (Rules::default(), Weights::of::<State>());
        for (path, _) in rules.values() {
            if dice.chance(0.15) {
                rules.set(&path, *dice.pick(&[0, 1, 2, 5, 9, 15, 9999]).unwrap()).ok();
            }
        }
        for weight in weights.values_mut() {
            *weight *= dice.pick(&[1.0, 1.0, 1.0, 1.0, 0.0, -1.0, 100.0]).unwrap();
        }
        let mut state = random_position(rules, &mut dice);
        for _ in 0..4 {
            for unit in state.waiting().map(|unit| unit.id).collect::<Vec<_>>() {
                let mut actions = Vec::new();
                state.candidates(unit, &mut actions);
                actions.extend(
                    (0..State::STYLES).filter_map(|style| state.policy(unit, style, &weights, &mut dice)),
                );
                actions
                    .iter()
                    .for_each(|it| assert_eq!(state.check(it), Ok(()), "seed {seed}: {it} in {state:?}"));
                actions.last().into_iter().for_each(|action| state.apply(action, &mut dice));
            }
            state.finish_turn();
            assert!(
                creator_ai::evaluate(&state, Seat::First, &weights).is_finite(),
                "seed {seed}: {state:?}"
            );
        }
    }
}
