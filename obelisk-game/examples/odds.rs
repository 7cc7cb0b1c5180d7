//! How hard a scenario is for red: `odds OPPONENT SCENARIO...` counts the wins of several players.
//!
//! `obelisk match` swaps the sides, which hides all that is uneven in a scenario.

use anyhow::{Context, Result};
use creator_ai::{Budget, Limits};
use obelisk_game::{
    players,
    rules::{Side, State},
    scenario,
};

const GAMES: u64 = 20;
const RED_PLAYERS: [&str; 6] = ["idle", "random", "classic", "easy", "normal", "hard"];

fn red_wins(mut state: State, names: [&str; 2], game: u64) -> Result<bool> {
    let weights = players::weights();
    let mut players = [players::create(names[0], &weights)?, players::create(names[1], &weights)?];
    let mut limits = Limits { seed: 1000 * game, ..Limits::new(Budget::Work(8000)) };
    while state.ending().is_none() {
        limits.seed += 1;
        let plan = players[state.active() as usize].plan(&state, &limits)?;
        // As in a match, an illegal action is skipped.
        plan.actions.iter().for_each(|action| drop(state.act(action)));
        state.finish_turn();
    }
    Ok(state.ending().and_then(|ending| ending.winner) == Some(Side::Red))
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let opponent = arguments.next().context("give blue's player, and then one or more scenarios")?;
    for name in arguments {
        let start = scenario::load(&name)?;
        println!("{name} against {opponent}, wins in {GAMES} games:");
        for red in RED_PLAYERS {
            let wins = (0..GAMES).map(|game| red_wins(start.clone(), [red, &opponent], game).map(u64::from));
            println!("  {red:<8} {}", wins.sum::<Result<u64>>()?);
        }
    }
    Ok(())
}
