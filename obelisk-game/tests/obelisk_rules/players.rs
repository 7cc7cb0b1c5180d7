//! The computer players.

use crate::{random_games::random_position, *};
use creator_ai::{Budget, Dice, Limits, TurnBased, play_turn};
use obelisk_game::{
    players::{self, classic},
    scenario,
};
use std::collections::HashSet;

const SEARCHES: [&str; 6] = ["greedy", "combo", "beam", "pgs", "oep", "champion"];

/// Plays up to `turns` turns with `work` for each, and gives every action. All must be legal.
pub fn play(state: &mut State, names: [&str; 2], turns: usize, work: u64, seed: u64) -> Vec<Action> {
    let mut players = names.map(|name| players::create(name, &players::weights()).unwrap());
    let (mut dice, mut actions) = (Dice::new(seed), Vec::new());
    for _ in 0..turns {
        if state.ending().is_none() {
            let limits = Limits { seed: dice.seed(), ..Limits::new(Budget::Work(work)) };
            let player = &mut players[state.to_move().index()];
            let played = play_turn(state, player, &limits, &mut dice).unwrap();
            assert_eq!(played.illegal, [""; 0], "{names:?}");
            actions.extend(played.actions);
        }
    }
    actions
}

/// How many of `games` games the first player wins, taking each side in turn.
pub fn wins(start: impl Fn(u64) -> State, [a, b]: [&str; 2], games: u64, work: u64) -> usize {
    let is_won = |&game: &u64| {
        let (mut state, side) = (start(game / 2), game as usize % 2);
        play(&mut state, [[a, b], [b, a]][side], usize::from(u8::MAX), work, game);
        state.ending().unwrap().winner == Some(Side::ALL[side])
    };
    (0..games).filter(is_won).count()
}

#[test]
fn classic_beats_idle_and_random_on_skirmish() {
    let skirmish = |_| scenario::load("skirmish").unwrap();
    assert_eq!(wins(skirmish, ["classic", "idle"], 2, 0), 2);
    assert!(wins(skirmish, ["classic", "random"], 40, 0) >= 36);
}

#[test]
fn greedy_beats_classic() {
    assert!(wins(scenario::generate, ["greedy", "classic"], 20, u64::MAX) >= 19);
}

#[test]
fn champion_beats_greedy() {
    assert!(wins(scenario::generate, ["champion", "greedy"], 4, 5000) >= 3);
}

#[test]
fn classic_adds_hits_harm_and_obelisk_and_takes_off_threats() {
    let state = drawn(&["K.m..a", ".O...."]);
    let score = |action| classic::appraise(&state, &state.units()[0], &action);
    assert_eq!(score(walk(0, 0, 0)), 26 + 50 - 2);
    assert_eq!(score(walk(0, 3, 0).then(attack(1))), 26 + 2 * 10 - 3);
    assert_eq!(classic::plan(&state, &state.units()[0]), Some(walk(0, 1, 0).then(attack(1))));
}

#[test]
fn every_player_is_legal_in_odd_positions_with_any_budget() {
    for seed in 0..30 {
        let start = random_position(Rules::default(), &mut Dice::new(seed));
        for name in SEARCHES.into_iter().chain([
            "quick",
            "classic",
            "random",
            "easy",
            "hybrid",
            "script:tactician",
            "script:duelist",
            "script:warband",
        ]) {
            play(&mut start.clone(), [name; 2], 3, [0, 1, 40, 700][seed as usize % 4], seed);
        }
    }
}

#[test]
fn a_work_budget_repeats_exactly_on_any_threads_and_with_a_report() {
    let mut state = scenario::generate(3);
    play(&mut state, ["quick"; 2], 7, 0, 0);
    for name in SEARCHES {
        let plan = |threads, explain| {
            let limits = Limits { threads, explain, seed: 5, ..Limits::new(Budget::Work(15_000)) };
            players::create(name, &players::weights()).unwrap().plan(&state, &limits).unwrap()
        };
        let explained = plan(1, true);
        assert_eq!(plan(3, true), explained, "{name}");
        assert_eq!(plan(2, false), explained.actions.clone().into(), "{name}");
        let report = explained.report.unwrap();
        assert!(report.candidates.len() > 1 && report.candidates[0].actions == explained.actions, "{name}");
    }
}

#[test]
fn champion_uses_every_deed() {
    let actions =
        (0..4).flat_map(|seed| play(&mut scenario::generate(seed), ["champion"; 2], 60, 1500, seed));
    let used: HashSet<_> = actions.filter_map(|action| action.deed).map(Deed::kind).collect();
    assert_eq!(used, DeedKind::ALL.into());
}

#[test]
fn an_unknown_player_or_weight_lists_the_valid_names() {
    let message = players::create("champoin", &players::weights()).err().unwrap().to_string();
    assert!(message.contains("greedy") && message.contains("Did you mean `champion`"), "{message}");
    let message = players::weights().with_toml("w.toml", "\ngold = 1").unwrap_err().to_string();
    assert!(message.starts_with("w.toml, line 2") && message.contains("material"), "{message}");
}

/// A long look ahead with a whole army made `champion` weaker the longer it thought.
#[test]
fn champion_looks_further_ahead_only_with_a_few_units() -> anyhow::Result<()> {
    let turns_ahead = |state: State| {
        let units: Vec<_> = state.waiting().map(|unit| unit.id).collect();
        let mut champion = players::create("champion", &players::weights())?;
        let thought = champion.deliberate(&state, &units, &Limits::new(Budget::Work(300_000)))?;
        anyhow::Ok(thought.judge.map_or(0, |judge| judge.turns_ahead))
    };
    assert_eq!(turns_ahead(scenario::generate(1))?, 1);
    assert!(turns_ahead(scenario::load("skirmish")?)? > 1);
    Ok(())
}

#[test]
fn players_that_ignore_the_budget_still_stop_when_cancelled() {
    let limits = Limits::default();
    limits.cancel.cancel();
    for name in ["classic", "random", "script:warband"] {
        let plan = players::create(name, &players::weights()).unwrap().plan(&scenario::generate(1), &limits);
        assert_eq!(plan.unwrap().actions, [], "{name}");
    }
}

#[test]
fn a_speed_given_to_a_neutral_changes_no_choice() {
    let mut rules = Rules::default();
    rules.set("units.dragon.speed", 9).unwrap();
    let game = |rules| play(&mut scenario::generate_with(rules, 1).unwrap(), ["hybrid"; 2], 4, 200, 1);
    assert_eq!(game(rules), game(Rules::default()));
}

#[test]
fn easy_does_no_more_work_than_a_fixed_amount_with_a_huge_army() {
    let mut state = State::new(Rules::default(), Grid::new(8, 8, Terrain::Grass)).unwrap();
    for (number, at) in state.board().terrain().cells().enumerate() {
        let mage = state.spawn(Side::ALL[usize::from(number % 4 == 0)], Kind::Mage, at).unwrap();
        state.set_hits(mage, Hits(9)).unwrap();
    }
    let (mut easy, units) =
        (players::create("easy", &players::weights()).unwrap(), creator_ai::units_of(&state));
    let thought = easy.deliberate(&state, &units, &Limits::default()).unwrap();
    assert_eq!((thought.judge.map(|judge| judge.work), thought.plan.actions.len()), (Some(4000), 48));
}
