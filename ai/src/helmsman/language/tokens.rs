//! Changes to Rhai's tokens: plain words for logic, division that keeps fractions, and features that are shut.

use super::phrases;
use crate::helmsman::sandbox::{self, MAX_NAME};
use rhai::{Engine, LexError, Token};

/// The operator that `/` stands for. Rhai's own makes `1 / 5` zero, and cannot be replaced without slowing
/// down all the others.
pub(super) const DIVIDE: &str = "divided_by";

/// Rhai's precedence for `*` and `/`.
const PRODUCT_PRECEDENCE: u8 = 180;

const LOGIC: [(&str, Token); 3] = [("and", Token::And), ("or", Token::Or), ("not", Token::Bang)];

/// Names that the language has, besides Rhai's keywords and the first words of phrases.
const BUILT_IN: [&str; 7] = ["memory", "group", "push", "think", "because", "where", "to_string"];

pub(super) fn install(engine: &mut Engine) {
    engine.register_custom_operator(DIVIDE, PRODUCT_PRECEDENCE).expect("not a keyword of Rhai");
    // Rhai marks this hook deprecated only to say that it may change.
    #[allow(deprecated)]
    engine.on_parse_token(|token, _, _| match sandbox::spend(0) {
        Ok(()) => translate(token),
        Err(_) => refuse("brackets or blocks nest too deep here. Split the line up with `let`"),
    });
}

fn translate(token: Token) -> Token {
    match &token {
        Token::Identifier(name) if name.chars().count() > MAX_NAME => {
            refuse(&format!("a name has at most {MAX_NAME} letters"))
        }
        Token::Identifier(name) => {
            LOGIC.into_iter().find(|(word, _)| *word == name.as_str()).map_or(token, |(_, operator)| operator)
        }
        Token::Divide => Token::Custom(Box::new(DIVIDE.into())),
        Token::DivideAssign => refuse("there is no `/=`. Write `a = a / b`"),
        Token::Pipe => refuse("scripts have no `|` and no closures. Use `or`, `pick`, `every` or `sum_of`"),
        Token::Try | Token::Throw => refuse("scripts have no `try` and no `throw`"),
        Token::Reserved(word) => match word.as_str() {
            "import" | "export" | "eval" | "Fn" | "call" | "curry" => {
                refuse(&format!("scripts have no `{word}`: they reach no files and no other code"))
            }
            "this" => refuse("scripts have no `this`. Write `me` or `memory`"),
            "null" | "nil" => refuse(&format!("scripts have no `{word}`. Write `nothing`")),
            "is" => refuse("scripts have no `is`. Compare with `==` or `!=`"),
            _ => token,
        },
        _ => token,
    }
}

fn refuse(cause: &str) -> Token {
    Token::LexError(Box::new(LexError::Runtime(cause.into())))
}

/// Whether a game may give `name` to a word.
pub(in crate::helmsman) fn is_free_name(name: &str) -> bool {
    let mut taken = BUILT_IN.into_iter().chain(LOGIC.map(|(word, _)| word)).chain(phrases::OPENERS);
    rhai::is_valid_function_name(name) && name != DIVIDE && !taken.any(|word| word == name)
}
