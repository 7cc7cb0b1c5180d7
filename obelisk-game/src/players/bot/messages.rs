//! The lines of JSON that a bot reads and writes.

use crate::rules::{Action, Side, State};
use creator_ai::{Forfeit, Outcome, Plan};
use creator_engine::nearest_name;
use serde::Deserialize;
use serde_json::{Value, json};

/// How much of a bot's text a message quotes, in characters.
const QUOTED: usize = 160;

pub(super) fn turn(state: &State, budget_ms: u64, last_actions: &[Action]) -> String {
    let message = json!({
        "type": "turn",
        "side": state.active(),
        "round": state.round(),
        "budget_ms": budget_ms,
        "next_id": state.next_id(),
        "map": state.board().rows(),
        "obelisks": state.obelisks().collect::<Vec<_>>(),
        "points": { "red": state.points(Side::Red), "blue": state.points(Side::Blue) },
        "units": state.units(),
        "last_actions": last_actions,
        "rules": state.rules(),
    });
    message.to_string()
}

pub(super) fn end(outcome: Outcome) -> String {
    let winner = match outcome {
        Outcome::Win(seat) => Some(Side::from(seat)),
        Outcome::Draw => None,
    };
    json!({ "type": "end", "winner": winner }).to_string()
}

/// The well-formed actions of an answer, and what was wrong with the others.
pub(super) fn read_answer(line: &[u8]) -> Result<Plan<Action>, Forfeit> {
    let line = String::from_utf8_lossy(line);
    let line = line.trim_start_matches('\u{feff}').trim();
    let refuse = |cause: String| {
        let line = shortened(line);
        Forfeit(format!(
            "the bot wrote a line that is not a JSON object with an `actions` list: `{line}`{cause}"
        ))
    };
    let answer: Value = serde_json::from_str(line).map_err(|error| refuse(format!(" ({error})")))?;
    let actions = answer["actions"].as_array().ok_or_else(|| refuse(String::new()))?;
    let mut plan = Plan::from(Vec::new());
    for action in actions {
        match read_action(action) {
            Ok(action) => plan.actions.push(action),
            Err(problem) => plan.mistakes.push(format!(
                "{} is malformed: {}",
                shortened(&action.to_string()),
                shortened(&problem)
            )),
        }
    }
    Ok(plan)
}

fn read_action(action: &Value) -> Result<Action, String> {
    // Serde would also take a list of the fields in order.
    if !action.is_object() || action["deed"].is_array() {
        return Err("an action and its deed must be objects".into());
    }
    // Other keys are a bot's own business, but one that misspells a key must not lose its deed in silence.
    let missing = ["deed", "move_first"].into_iter().filter(|key| action.get(key).is_none());
    for key in action.as_object().into_iter().flat_map(|keys| keys.keys()) {
        if let Some(meant) = nearest_name(key, missing.clone()) {
            return Err(format!("there is no key `{key}`. Did you mean `{meant}`?"));
        }
    }
    Action::deserialize(action).map_err(|error| error.to_string())
}

/// The start of `text`, without the control characters that would command a terminal.
fn shortened(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let start: String = letters.by_ref().take(QUOTED).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
