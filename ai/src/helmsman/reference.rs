//! The reference of a vocabulary, as Markdown.

use super::{
    language::PHRASES,
    word::{Dictionary, Meaning, Word},
};

pub(super) fn write(dictionary: &Dictionary) -> String {
    let words = |wanted: fn(&Word) -> bool| dictionary.words.iter().filter(move |word| wanted(word));
    let senses = words(|word| matches!(word.meaning, Meaning::Sense(_))).map(question);
    let orders = words(|word| matches!(word.meaning, Meaning::Order(_))).map(command);
    let own_senses = words(|word| matches!(word.meaning, Meaning::OfUnit(_)) && word.answers()).map(question);
    let own_orders = words(|word| matches!(word.meaning, Meaning::OfUnit(_)) && !word.answers()).map(command);
    let sums = words(|word| matches!(word.meaning, Meaning::Pure(_))).map(question);
    let events = dictionary
        .events
        .iter()
        .map(|event| format!("| `fn {}` | {} |", event.handler.as_call(), event.about));
    let phrases = PHRASES.iter().map(|(phrase, about)| format!("| `{phrase}` | {about} |"));
    [
        table("Senses", &["Sense", "Takes", "Gives", "Meaning"], senses),
        table("Orders", &["Order", "Takes", "Meaning"], orders),
        table("Events", &["Function", "Runs when"], events),
        table("Phrases of every game", &["Phrase", "Meaning"], phrases),
        table("Senses of every game", &["Sense", "Takes", "Gives", "Meaning"], own_senses),
        table("Commands of every game", &["Command", "Takes", "Meaning"], own_orders),
        table("Numbers, points and lists", &["Word", "Takes", "Gives", "Meaning"], sums),
    ]
    .concat()
    .trim_start()
    .into()
}

fn table(title: &str, columns: &[&str], rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.map(|row| row + "\n").collect();
    if rows.is_empty() {
        return rows;
    }
    format!("\n## {title}\n\n| {} |\n|{}\n{rows}", columns.join(" | "), "---|".repeat(columns.len()))
}

fn question(word: &Word) -> String {
    let usage = match &word.signature.parameters[..] {
        [] => word.name().into(),
        _ => word.signature.as_call(),
    };
    let choices: Vec<_> = word.choices.iter().map(|choice| format!("`\"{choice}\"`")).collect();
    let gives = if choices.is_empty() { word.gives.clone() } else { choices.join(", ") };
    format!("| `{usage}` | {} | {gives} | {} |", takes(word), word.about)
}

fn command(word: &Word) -> String {
    format!("| `{}` | {} | {} |", word.signature.as_call(), takes(word), word.about)
}

fn takes(word: &Word) -> String {
    word.takes.iter().map(|kind| kind.name).collect::<Vec<_>>().join("; ")
}
