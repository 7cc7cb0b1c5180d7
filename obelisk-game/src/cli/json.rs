//! Results for other programs to read. Keys may be added, but never changed or removed.

use creator_ai::arena::{self, Conduct, GameRecord, Tally, Verdict};
use obelisk_game::rules::Side;
use serde::Serialize;

#[derive(Serialize)]
pub struct Duel<'a> {
    games: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    win_rate: f64,
    win_rate_95: (f64, f64),
    a: Player<'a>,
    b: Player<'a>,
    results: Vec<Game<'a>>,
}

#[derive(Serialize)]
pub struct Tournament<'a> {
    standings: Vec<Standing<'a>>,
    matches: Vec<Duel<'a>>,
}

#[derive(Serialize)]
struct Standing<'a> {
    #[serde(flatten)]
    player: Player<'a>,
    rating: f64,
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    turns: u64,
    mean_turn_ms: f64,
    max_turn_ms: f64,
    illegal_actions: u64,
    illegal_reasons: &'a [String],
    forfeits: u32,
}

#[derive(Serialize)]
struct Game<'a> {
    map_seed: u64,
    a_side: Side,
    winner: Option<&'static str>,
    turns: u32,
    forfeit: Option<&'a str>,
}

pub fn duel(duel: &arena::Duel) -> Duel<'_> {
    let tally = duel.tally;
    Duel {
        games: tally.games(),
        wins: tally.wins,
        losses: tally.losses,
        draws: tally.draws,
        win_rate: tally.win_rate(),
        win_rate_95: tally.interval().into_inner(),
        a: player(&duel.names[0], &duel.conduct[0]),
        b: player(&duel.names[1], &duel.conduct[1]),
        results: duel.games.iter().map(game).collect(),
    }
}

pub fn tournament(tournament: &arena::Tournament) -> Tournament<'_> {
    Tournament {
        standings: tournament.standings.iter().map(standing).collect(),
        matches: tournament.duels.iter().map(duel).collect(),
    }
}

fn standing(standing: &arena::Standing) -> Standing<'_> {
    let total = |count: fn(&Tally) -> u32| standing.against.iter().map(count).sum();
    Standing {
        player: player(&standing.name, &standing.conduct),
        rating: standing.rating,
        wins: total(|tally| tally.wins),
        losses: total(|tally| tally.losses),
        draws: total(|tally| tally.draws),
    }
}

fn player<'a>(name: &'a str, conduct: &'a Conduct) -> Player<'a> {
    Player {
        name,
        turns: conduct.turns,
        mean_turn_ms: conduct.mean_turn().as_nanos() as f64 / 1e6,
        max_turn_ms: conduct.longest_turn.as_nanos() as f64 / 1e6,
        illegal_actions: conduct.illegal_actions,
        illegal_reasons: &conduct.illegal_reasons,
        forfeits: conduct.forfeits,
    }
}

fn game(game: &GameRecord) -> Game<'_> {
    Game {
        map_seed: game.seed,
        a_side: game.seat.into(),
        winner: match game.verdict {
            Verdict::Win => Some("a"),
            Verdict::Loss => Some("b"),
            Verdict::Draw => None,
        },
        turns: game.turns,
        forfeit: game.forfeit.as_ref().map(|reason| reason.0.as_str()),
    }
}
