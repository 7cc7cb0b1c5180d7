//! The texts in both languages.

use creator_engine::{files, prelude::*};
use obelisk_game::{language::Language, tr};
use std::{collections::BTreeSet, path::Path};

/// What is between each pair of braces.
fn slots(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn arguments(text: &str) -> BTreeSet<&str> {
    slots(text).filter_map(|slot| slot.split('|').next()).collect()
}

#[test]
fn every_language_has_the_same_keys_and_arguments_and_all_its_plural_forms() {
    let english = Language::English.texts();
    for language in Language::ALL {
        let forms = match language {
            Language::English => 2,
            Language::Russian => 3,
        };
        let texts = language.texts();
        let is_lone = |key: &&String| english.contains_key(*key) != texts.contains_key(*key);
        let lone: Vec<_> = english.keys().chain(texts.keys()).filter(is_lone).collect();
        assert!(lone.is_empty(), "only in one of English and {language:?}: {lone:?}");
        for (key, text) in texts {
            assert_eq!(arguments(text), arguments(&english[key]), "{key}");
            assert_eq!(text.matches('{').count(), text.matches('}').count(), "{key}");
            assert!(slots(text).all(|slot| [0, forms].contains(&slot.matches('|').count())), "{key}: {text}");
        }
    }
}

#[test]
fn every_text_that_the_source_asks_for_exists_and_gets_its_arguments() -> Result<()> {
    let (mut unvisited, mut calls) = (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], 0);
    while let Some(path) = unvisited.pop() {
        unvisited.extend(files::list(&path));
        let source = if path.is_file() { files::read_text(&path)? } else { continue };
        for (start, _) in source.match_indices("tr!(").filter(|(start, _)| !source[..*start].ends_with('s')) {
            let call =
                source[start + 4..].trim_start().strip_prefix('"').and_then(|call| call.split_once('"'));
            let Some((key, rest)) = call else { continue };
            let Some(text) = Language::English.texts().get(key) else {
                panic!("{}: no text `{key}`", path.display())
            };
            let mut depth = 0;
            let given = rest.split(|letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                depth < 0
            });
            let given = given.into_iter().next().unwrap_or_default();
            for argument in arguments(text) {
                assert!(
                    given.contains(&format!(" {argument} =")),
                    "{}: `{key}` needs `{argument}`",
                    path.display()
                );
            }
            calls += 1;
        }
    }
    assert!(calls > 50);
    Ok(())
}

#[test]
fn a_word_takes_the_form_that_its_number_needs() {
    let tally = |points: i32| tr!("menu.end.tally", points = points, left = 1, units = 2);
    let words = |numbers: &[i32]| {
        numbers
            .iter()
            .flat_map(|&number| tally(number).split(' ').nth(1).map(String::from))
            .collect::<Vec<_>>()
    };
    assert_eq!(words(&[0, 1, 2, 21]), ["points", "point", "points", "points"]);
    Language::Russian.choose();
    assert_eq!(
        words(&[0, 1, 2, 5, 11, 14, 21, 104, 112]),
        ["очков", "очко", "очка", "очков", "очков", "очков", "очко", "очка", "очков"]
    );
}

#[test]
fn braces_in_an_argument_stay_as_they_are() {
    assert_eq!(tr!("saves.saved", name = "{name|a|b}"), "Saved as “{name|a|b}”.");
}

#[test]
fn a_locale_is_known_by_its_language() {
    let languages = ["ru-RU", "RU", "ru_UA.UTF-8", "en-GB", "rue", ""].map(Language::from_tag);
    let (russian, english) = (Some(Language::Russian), Some(Language::English));
    assert_eq!(languages, [russian, russian, russian, english, None, None]);
}
