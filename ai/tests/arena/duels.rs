use crate::guessing::{Answers, BEST, Guessing, always};
use creator_ai::{
    Forfeit, IdlePlayer, RandomPlayer,
    arena::{Arena, Duel, Entrant, Verdict},
    prelude::*,
};
use std::{collections::HashSet, sync::mpsc};

fn arena(games: u32) -> Arena<'static, Guessing> {
    Arena { games, budget: Budget::Work(100), progress: false, ..Arena::new(&Guessing::new) }
}

fn random() -> Entrant<Guessing> {
    Entrant::new("random", || RandomPlayer)
}

fn course(duel: &Duel) -> Vec<(u64, Seat, Verdict)> {
    duel.games.iter().map(|game| (game.seed, game.seat, game.verdict)).collect()
}

#[test]
fn each_position_is_played_from_both_seats_and_an_odd_count_is_kept() {
    let games = arena(5).duel(&random(), &random()).games;
    let seats: Vec<Seat> = games.iter().map(|game| game.seat).collect();
    assert_eq!(seats, [Seat::First, Seat::Second, Seat::First, Seat::Second, Seat::First]);
    assert_eq!((games[0].seed, games[2].seed), (games[1].seed, games[3].seed));
    assert_eq!(games.iter().map(|game| game.seed).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn results_are_the_same_on_any_number_of_threads() {
    let on = |threads| course(&Arena { threads: Some(threads), ..arena(101) }.duel(&random(), &random()));
    assert_eq!(on(1), on(7));
}

#[test]
fn neighbouring_seeds_share_no_position() {
    let positions = |seed| -> HashSet<u64> {
        Arena { seed, ..arena(200) }.duel(&random(), &random()).games.iter().map(|game| game.seed).collect()
    };
    assert!(positions(1).is_disjoint(&positions(2)));
}

#[test]
fn illegal_actions_are_counted_and_explained_for_the_right_player() {
    let duel = arena(6).duel(&always("exact", &BEST), &always("flat", &[1.0, 2.0]));
    assert_eq!(duel.tally.wins, 6);
    assert_eq!(duel.conduct.each_ref().map(|conduct| conduct.illegal_actions), [0, 6]);
    assert_eq!(duel.conduct[1].illegal_reasons, ["a point has 3 numbers, not 2"]);
    assert!(duel.to_string().contains("illegal: a point has 3 numbers, not 2"));
}

#[test]
fn a_forfeit_loses_one_game_with_its_reason() {
    let quitter = Entrant::new("quitter", || Answers(|_: &Limits| Err(Forfeit("I resign".into()))));
    let absent = Entrant::fallible("absent", || Err::<IdlePlayer, _>("no such file"));
    for (loser, reason) in [(quitter, "I resign"), (absent, "no such file")] {
        let duel = arena(4).duel(&loser, &Entrant::new("idle", || IdlePlayer));
        assert_eq!((duel.tally.losses, duel.conduct[0].forfeits, duel.conduct[1].forfeits), (4, 4, 0));
        assert!(duel.to_string().contains(&format!("forfeited game 1 and 3 more: {reason}")), "{duel}");
    }
}

#[test]
fn an_entrant_can_have_its_own_budget_and_threads() {
    let (report, seen) = mpsc::channel();
    let spy = |name: &'static str| {
        let report = report.clone();
        Entrant::new(name, move || {
            let report = report.clone();
            Answers(move |limits: &Limits| {
                report.send((name, limits.budget, limits.threads)).unwrap();
                Ok(Vec::new().into())
            })
        })
    };
    arena(1).duel(&spy("a").with_budget_times(4.0).with_search_threads(3), &spy("b"));
    assert_eq!(
        seen.try_iter().collect::<Vec<_>>(),
        [("a", Budget::Work(400), 3), ("b", Budget::Work(100), 1)]
    );
}

#[test]
fn a_game_that_outlasts_the_turn_limit_is_a_draw() {
    assert_eq!(Arena { max_turns: 1, ..arena(2) }.duel(&random(), &random()).tally.draws, 2);
}

#[test]
#[should_panic(expected = "a bug in the player")]
fn a_panic_is_not_passed_off_as_a_result() {
    let buggy = Entrant::new("buggy", || Answers(|_: &Limits| panic!("a bug in the player")));
    arena(4).duel(&buggy, &random());
}

#[test]
fn a_tournament_ranks_by_strength_even_when_one_player_never_loses() {
    let entrants = [random(), Entrant::new("idle", || IdlePlayer), always("exact", &BEST)];
    let tournament = arena(40).tournament(&entrants);
    let standings = &tournament.standings;
    assert_eq!(standings.iter().map(|it| &it.name).collect::<Vec<_>>(), ["exact", "random", "idle"]);
    assert!((standings.iter().map(|it| it.rating).sum::<f64>() / 3.0 - 1500.0).abs() < 1e-6);
    assert_eq!((standings[0].against[2].wins, standings[2].against[0].losses), (40, 40));
    assert!(tournament.to_string().lines().nth(2).unwrap().starts_with("| 1. exact"));
}

#[test]
fn a_rating_gap_gives_back_the_odds_that_were_seen() {
    let tournament = arena(200).tournament(&[always("exact", &BEST), random()]);
    let [first, second] = &tournament.standings[..] else { panic!() };
    let odds = (first.against[1].points() + 0.5) / (second.against[0].points() + 0.5);
    assert!((first.rating - second.rating - 400.0 * odds.log10()).abs() < 0.01);
}
