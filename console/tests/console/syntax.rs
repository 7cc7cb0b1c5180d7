//! Words, quotes, `;` and comments.

use crate::farm::{refusal, start};
use creator_console::{Execute, quote};
use creator_engine::prelude::*;
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config as Cases, TestRunner},
};

/// Mostly letters that mean something to the parser, and now and then any at all.
const TRICKY_WORD: &str = r#"([ ;"'\\#/\n\r\tn“”‘’\u{feff}\u{a0}яa]|\PC|\pC){0,6}"#;

fn for_all<S: Strategy>(strategy: S, check: impl FnMut(S::Value)) {
    let cases = Cases { cases: 1_000, failure_persistence: None, ..Cases::default() };
    let seeded = TestRunner::deterministic().new_rng();
    let check = std::cell::RefCell::new(check);
    let outcome = TestRunner::new_with_rng(cases, seeded).run(&strategy, |value| {
        check.borrow_mut()(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

fn as_line(commands: &[Vec<String>], separator: &str) -> String {
    let command =
        |words: &Vec<String>| words.iter().fold("note".to_string(), |line, word| line + " " + &quote(word));
    commands.iter().map(command).collect::<Vec<_>>().join(separator)
}

#[test]
fn lines_split_into_these_words() -> Result<()> {
    let mut game = start()?;
    let cases: [(&str, &[&[&str]]); 11] = [
        ("  note\ta   b ", &[&["a", "b"]]),
        (";note a;;note;", &[&["a"], &[]]),
        (r#"note "a b;c" '' "\"\\\n""#, &[&["a b;c", "", "\"\\\n"]]),
        (r"note C:\new\table 'C:\my games'", &[&[r"C:\new\table", r"C:\my games"]]),
        ("note don't 5\"", &[&["don't", "5\""]]),
        ("note “a b” ‘c d’", &[&["a b", "c d"]]),
        ("note a // b; note c", &[&["a"]]),
        ("note a # it's b", &[&["a"]]),
        ("#note a\nnote #ff0000 a//b '// c'", &[&["#ff0000", "a//b", "// c"]]),
        ("\u{feff}note a\r\n\r\nnote b\rnote c", &[&["a"], &["b"], &["c"]]),
        ("", &[]),
    ];
    for (line, words) in cases {
        game.execute(line)?;
        assert_eq!(std::mem::take(&mut game.notes), words, "{line}");
    }
    Ok(())
}

#[test]
fn none_of_a_malformed_line_runs() -> Result<()> {
    let mut game = start()?;
    assert!(refusal(&mut game, "buy 1; note \"a").contains("a quote is not closed. Add \""));
    assert!(refusal(&mut game, r#"buy 1; note "C:\Users""#).contains("use single quotes"));
    assert!(refusal(&mut game, "buy 1; note 'it's'").contains("followed by `s`"));
    assert!(refusal(&mut game, "alias a 'note \"b'").contains("not closed"));
    assert_eq!(game.sheep, 0);
    Ok(())
}

#[test]
fn any_quoted_words_come_back_unchanged() -> Result<()> {
    let mut game = start()?;
    let separator = prop::sample::select(vec![";", " ; ", "\n", "\r\n", " // note x\n", ";# note x\r"]);
    for_all((vec(vec(TRICKY_WORD, 0..4), 0..4), separator), |(commands, separator)| {
        game.notes.clear();
        game.execute(&as_line(&commands, separator)).unwrap();
        assert_eq!(game.notes, commands);
    });
    Ok(())
}

#[test]
fn any_words_pass_unchanged_through_an_alias() -> Result<()> {
    let mut game = start()?;
    for_all((vec(TRICKY_WORD, 0..3), TRICKY_WORD), |(mut words, argument)| {
        game.notes.clear();
        let body = as_line(std::slice::from_ref(&words), "");
        let call = quote(&argument);
        game.execute(&format!("alias a {}; alias b {body}; a {call}; b {call}", quote(&body))).unwrap();
        words.push(argument);
        assert_eq!(game.notes, [words.clone(), words]);
    });
    Ok(())
}

#[test]
fn any_text_runs_or_is_refused_and_spoils_no_other_line() -> Result<()> {
    let mut game = start()?;
    for_all(vec(TRICKY_WORD, 0..8), |pieces| {
        let before = game.sheep;
        let _ = game.execute(&format!("note {}\nbuy 1", pieces.concat()));
        assert_eq!(game.sheep, before + 1);
    });
    Ok(())
}
