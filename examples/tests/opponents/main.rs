//! The two examples of computer opponents, played through input alone and in the arena.

#[path = "../../examples/connect_four.rs"]
#[expect(dead_code, reason = "its `main` opens a window")]
mod connect_four;
#[path = "../../examples/spaceships.rs"]
#[expect(dead_code, reason = "its `main` opens a window")]
mod spaceships;

use creator_ai::{
    AlphaBeta, Greedy, RandomPlayer,
    arena::{Arena, Entrant},
    prelude::*,
};
use creator_engine::prelude::*;

#[test]
fn connect_four_sees_every_row_of_four_and_no_other() {
    let in_a_row = |discs: &[(i32, i32)]| {
        let row =
            |&(x, y): &(i32, i32), (dx, dy)| (0..4).all(|n: i32| discs.contains(&(x + n * dx, y + n * dy)));
        discs.iter().any(|disc| [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|step| row(disc, step)))
    };
    for seed in 0..500 {
        let (mut board, mut discs) = (connect_four::Board::default(), [Vec::new(), Vec::new()]);
        let mut dice = Dice::new(seed);
        while board.outcome().is_none() {
            let (seat, limits) = (board.to_move(), Limits { seed: dice.seed(), ..Limits::default() });
            let cell =
                play_turn(&mut board, &mut RandomPlayer, &limits, &mut dice).unwrap().actions[0] as i32;
            discs[seat.index()].push((cell / 7, cell % 7));
            assert!(cell / 7 < 7 && cell % 7 < 6);
            assert_eq!(board.outcome() == Some(Outcome::Win(seat)), in_a_row(&discs[seat.index()]));
        }
    }
}

#[test]
fn deeper_search_wins_connect_four() {
    let new_game = |_| connect_four::Board::default();
    let arena = Arena { games: 40, budget: Budget::Work(20_000), progress: false, ..Arena::new(&new_game) };
    let shallow = Entrant::new("depth 2", || AlphaBeta::default().with_depth(2));
    let duel = arena.duel(&Entrant::new("deep", AlphaBeta::default), &shallow);
    assert!(*duel.tally.interval().start() > 0.6, "{duel}");
}

#[test]
fn connect_four_answers_a_click_and_starts_again() -> Result<()> {
    let config = Config::new("Connect Four").size(800, 820);
    let mut game = Harness::new(config, |_| Ok(connect_four::ConnectFour::default()))?;
    game.wait_for_jobs(false);
    game.click(vec2(400.0, 400.0))?;
    assert!(game.shows("Thinking"));
    game.wait_for_jobs(true);
    game.frame()?;
    assert!(game.shows("Your move"));
    game.wait_for_jobs(false);
    game.tap(Key::Space)?;
    assert!(game.shows("Thinking"));
    game.tap(Key::R)?;
    assert!(game.shows("Your move"));
    Ok(())
}

#[test]
fn the_searches_fly_spaceships_unchanged() {
    let new_game = |_| spaceships::Space::new();
    let arena = Arena { games: 10, budget: Budget::Work(3000), progress: false, ..Arena::new(&new_game) };
    for search in [Entrant::new("greedy", Greedy::default), Entrant::new("champion", Champion::default)] {
        let duel = arena.duel(&search, &Entrant::new("random", || RandomPlayer));
        assert!(duel.tally.wins >= 9 && duel.conduct[0].illegal_actions == 0, "{duel}");
    }
}

#[test]
fn a_round_of_spaceships_takes_a_click_for_each_ship() -> Result<()> {
    let mut game =
        Harness::new(Config::new("Spaceships").size(1280, 720), |ctx| Ok(spaceships::Duel::new(ctx)))?;
    for _ in 0..3 {
        game.frames(300)?;
        assert!(game.shows("Round 1 "));
        game.click(vec2(400.0, 365.0))?;
    }
    game.run_until(300, |game| game.shows("Round 2 "))
}
