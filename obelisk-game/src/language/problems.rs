//! What is wrong with a scenario, in the player's language.

use super::Named;
use crate::{
    rules::{Invalid, MAX_UNITS, Refusal, Side},
    scenario::{Doubt, Problem, Rejection},
    tr,
};

/// The file, the line and the cause.
pub fn rejection(rejection: &Rejection) -> String {
    let (file, cause) = (&rejection.file, problem(&rejection.problem));
    match rejection.line {
        Some(line) => tr!("problem.on_line", file = file, line = line, cause = cause),
        None => format!("{file}: {cause}"),
    }
}

/// Why a scenario cannot be played. What is wrong with the text itself, such as a missing comma, stays English.
pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::NoMap => tr!("problem.no_map").into(),
        Problem::RaggedRow { cells, width } => tr!("problem.ragged_row", cells = cells, width = width),
        Problem::UnknownTerrain { symbol, at } => {
            tr!("problem.unknown_terrain", symbol = format!("{symbol:?} (U+{:04X})", *symbol as u32), at = at)
        }
        Problem::NoUnits(Side::Red) => tr!("problem.no_red").into(),
        Problem::NoUnits(_) => tr!("problem.no_blue").into(),
        Problem::Unit { kind, at, cause } => {
            tr!("problem.unit", kind = kind.label(), at = at, cause = invalid(cause))
        }
        Problem::OwnedTwice(at) => tr!("problem.owned_twice", at = at),
        Problem::Invalid(cause) => tr!("problem.setting", cause = invalid(cause)),
        Problem::Unreadable(message) => message.clone(),
    }
}

/// What an author may have overlooked.
pub fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::NoObelisks => tr!("problem.doubt.no_obelisks").into(),
        Doubt::ObeliskCutOff { at, side: None } => tr!("problem.doubt.cut_off", at = at),
        Doubt::ObeliskCutOff { at, side: Some(side) } => {
            tr!("problem.doubt.cut_off_from", at = at, side = side.label())
        }
        Doubt::Stranded(at) => tr!("problem.doubt.stranded", at = at),
    }
}

fn invalid(cause: &Invalid) -> String {
    match cause {
        Invalid::Refused(Refusal::OffBoard(_)) => tr!("problem.cause.off_board").into(),
        Invalid::Refused(Refusal::Impassable(_)) => tr!("problem.cause.impassable").into(),
        Invalid::Refused(Refusal::Occupied(_)) => tr!("problem.cause.occupied").into(),
        Invalid::OutOfLimits { what, value, allowed } => {
            // Numbers go by their keys in the file, except for these few.
            let what = match what.as_str() {
                "the map's width" => tr!("problem.number.width"),
                "the map's height" => tr!("problem.number.height"),
                "the number of obelisks" => tr!("problem.number.obelisks"),
                key => key.trim_matches('`'),
            };
            tr!(
                "problem.cause.limits",
                what = what,
                value = value,
                min = allowed.start(),
                max = allowed.end()
            )
        }
        Invalid::WrongSide { .. } => tr!("problem.cause.wrong_side").into(),
        Invalid::Neutral => tr!("problem.cause.neutral").into(),
        Invalid::OnlyFor { .. } => tr!("problem.cause.only_for").into(),
        Invalid::NoObelisk(at) => tr!("problem.cause.no_obelisk", at = at),
        Invalid::TooManyUnits => tr!("problem.cause.too_many", max = MAX_UNITS),
        other => other.to_string(),
    }
}
