//! Results for other programs to read. Keys may be added, but never changed or removed.

use creator_ai::{
    Seat,
    arena::{Conduct, Duel, GameRecord, Standing, Tournament, Verdict},
};
use serde_json::{Value, json};

pub fn duel(duel: &Duel) -> Value {
    let tally = duel.tally;
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "losses": tally.losses,
        "draws": tally.draws,
        "win_rate": tally.win_rate(),
        "win_rate_95": [tally.interval().start(), tally.interval().end()],
        "a": player(&duel.names[0], &duel.conduct[0]),
        "b": player(&duel.names[1], &duel.conduct[1]),
        "results": duel.games.iter().map(game).collect::<Value>(),
    })
}

pub fn tournament(tournament: &Tournament) -> Value {
    json!({
        "standings": tournament.standings.iter().map(standing).collect::<Value>(),
        "matches": tournament.duels.iter().map(duel).collect::<Value>(),
    })
}

fn standing(standing: &Standing) -> Value {
    let mut entry = player(&standing.name, &standing.conduct);
    entry["rating"] = standing.rating.into();
    entry["wins"] = standing.against.iter().map(|tally| tally.wins).sum::<u32>().into();
    entry["losses"] = standing.against.iter().map(|tally| tally.losses).sum::<u32>().into();
    entry["draws"] = standing.against.iter().map(|tally| tally.draws).sum::<u32>().into();
    entry
}

fn player(name: &str, conduct: &Conduct) -> Value {
    json!({
        "name": name,
        "turns": conduct.turns,
        "mean_turn_ms": conduct.mean_turn().as_nanos() as f64 / 1e6,
        "max_turn_ms": conduct.longest_turn.as_nanos() as f64 / 1e6,
        "illegal_actions": conduct.illegal_actions,
        "illegal_reasons": conduct.illegal_reasons,
        "forfeits": conduct.forfeits,
    })
}

fn game(game: &GameRecord) -> Value {
    json!({
        "map_seed": game.seed,
        "a_side": if game.seat == Seat::First { "red" } else { "blue" },
        "winner": match game.verdict {
            Verdict::Win => Some("a"),
            Verdict::Loss => Some("b"),
            Verdict::Draw => None,
        },
        "turns": game.turns,
        "forfeit": game.forfeit.as_ref().map(|reason| &reason.0),
    })
}
