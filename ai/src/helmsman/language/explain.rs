//! Rhai's errors, put in words for someone who is not a programmer.

use crate::{
    helmsman::{error::Fault, sandbox},
    typos::look_alike,
};
use rhai::{Dynamic, EvalAltResult, LexError, ParseError, ParseErrorType, Position};

pub(super) type Outcome<T> = Result<T, Box<EvalAltResult>>;

impl Fault {
    /// Wraps it to pass through Rhai.
    #[cold]
    pub(super) fn at(self, position: Position) -> Box<EvalAltResult> {
        EvalAltResult::ErrorRuntime(Dynamic::from(self.or_line(position.line())), position).into()
    }
}

pub(super) fn syntax_error(ParseError(error, position): ParseError) -> Fault {
    let cause = match *error {
        ParseErrorType::BadInput(LexError::Runtime(cause)) => format!("{cause}."),
        ParseErrorType::BadInput(LexError::UnterminatedString) => "this text has no closing quote.".into(),
        ParseErrorType::BadInput(LexError::UnexpectedInput(input)) => match look_alike(&input) {
            "" => format!("`{input}` does not belong here."),
            hint => format!("this line cannot be read.{hint}"),
        },
        ParseErrorType::BadInput(LexError::MalformedChar(_)) => {
            "text goes in double quotes: \"like this\".".into()
        }
        ParseErrorType::MissingToken(token, _) if token == ";" => {
            "a `;` is missing at the end of a statement, or the word after it is misspelt.".into()
        }
        ParseErrorType::MissingToken(token, purpose) => format!("`{token}` is missing {purpose}."),
        ParseErrorType::UnexpectedEOF => "the script ends too early. Look for a missing `}` or `)`.".into(),
        ParseErrorType::Reserved(word) => format!("Rhai keeps `{word}` for itself. Choose another name."),
        ParseErrorType::ExprTooDeep => {
            "brackets or blocks nest too deep here. Split the line up with `let`.".into()
        }
        other => format!("{}.", other.to_string().trim_end_matches('.')),
    };
    Fault::from(cause).or_line(position.line())
}

pub(super) fn run_error(error: EvalAltResult) -> Fault {
    let line = error.position().line();
    let fault: Fault = match error {
        EvalAltResult::ErrorInFunctionCall(.., inner, _) => run_error(*inner),
        EvalAltResult::ErrorRuntime(fault, _) | EvalAltResult::ErrorTerminated(fault, _)
            if fault.is::<Fault>() =>
        {
            fault.cast()
        }
        EvalAltResult::ErrorStackOverflow(_) => sandbox::too_deep(),
        EvalAltResult::ErrorDataTooLarge(..) => sandbox::too_large(),
        EvalAltResult::ErrorTooManyVariables(_) => "this function has too many variables.".into(),
        EvalAltResult::ErrorMismatchDataType(wanted, actual, _) => {
            let cure =
                if wanted == "bool" { " Compare it with something, as in `enemy != nobody`." } else { "" };
            format!("this needs {}, but got {}.{cure}", kind(&wanted), kind(&actual)).into()
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            let (operator, types) = signature.split_once(" (").unwrap_or((&signature, ""));
            let kinds: Vec<_> = types.strip_suffix(')').unwrap_or(types).split(", ").map(kind).collect();
            let operator = if operator == "!" { "not" } else { operator };
            format!("`{operator}` does not work on {}.", kinds.join(" and ")).into()
        }
        EvalAltResult::ErrorArrayBounds(items, index, _) => {
            format!("the list has {items} items, counted from 0, so there is no item {index}.").into()
        }
        EvalAltResult::ErrorFor(_) => "`for` needs a list, or whole numbers such as `0..10`.".into(),
        EvalAltResult::ErrorIndexingType(..) => {
            "only a list, a map or a memory can be followed by `[ ]`.".into()
        }
        EvalAltResult::ErrorDotExpr(..) => {
            "this value has no such part, or it cannot be changed. Only memories and maps store values."
                .into()
        }
        mut other => format!("{}.", other.clear_position()).into(),
    };
    fault.or_line(line)
}

/// Our name for one of Rhai's types.
fn kind(type_name: &str) -> &'static str {
    let known = [
        ("()", "nothing"),
        ("bool", "true or false"),
        ("array", "a list"),
        ("map", "a map"),
        ("i64", "a whole number"),
        ("f64", "a number with a fraction"),
        ("tring", "text"),
        ("Point", "a point"),
        ("Id", "a thing"),
        ("Owner", "a memory"),
    ];
    known
        .iter()
        .find(|(ending, _)| type_name.ends_with(ending))
        .map_or("another kind of value", |(_, kind)| kind)
}
