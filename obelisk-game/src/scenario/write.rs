//! Writing a scenario file, laid out as a person would.

use super::{
    Draft, Placed,
    comments::{Comment, Comments, HEADER},
    source::VERSION,
};
use crate::rules::{Side, State};
use std::fmt::Display;

const INDENT: &str = "    ";

/// A longer list gets a line for each item.
const MAX_OWNERS_ON_A_LINE: usize = 2;

/// The scenario file that starts at `state`. See [`Draft::of`].
pub fn to_toml(state: &State) -> String {
    Draft::of(state).to_toml()
}

impl Draft {
    /// The text of its file. Keys that have their default values are left out.
    pub fn to_toml(&self) -> String {
        let mut page = Page { text: String::new(), comments: self.comments.clone() };
        let generated = self
            .generated
            .as_ref()
            .filter(|it| it.terrain == self.terrain && self.units.starts_with(&it.units));

        page.comments.take(HEADER).above.iter().for_each(|line| page.plain(line));
        page.line("version", format!("version = {VERSION}"));
        if let Some(generated) = generated {
            page.line("seed", format!("seed = {}", generated.seed));
        }
        self.write_standing(&mut page);
        if generated.is_none() {
            page.plain("");
            page.line("map", "map = [");
            for (y, row) in self.terrain.rows().enumerate() {
                let symbols: String = row.iter().map(|terrain| terrain.symbol()).collect();
                page.line(&format!("map.{y}"), format!("{INDENT}\"{symbols}\","));
            }
            page.plain("]");
        }
        let units = &self.units[generated.map_or(0, |generated| generated.units.len())..];
        if !units.is_empty() {
            page.plain("");
            page.line("units", "units = [");
            units.iter().for_each(|unit| page.commented(&unit.comment, format!("{INDENT}{},", entry(unit))));
            page.plain("]");
        }
        self.write_numbers(&mut page);
        page.finish()
    }

    fn write_standing(&self, page: &mut Page) {
        let scores = [Side::Red, Side::Blue].into_iter().zip(self.points).filter(|&(_, points)| points != 0);
        if self.points != [0, 0] {
            page.line(
                "points",
                format!("points = {}", table(scores.map(|(side, points)| format!("{side} = {points}")))),
            );
        }
        if self.round != 1 {
            page.line("round", format!("round = {}", self.round));
        }
        if self.active != Side::Red {
            page.line("active", format!("active = \"{}\"", self.active));
        }
        let owners = self.owners.iter().map(|(at, owner)| format!("{{ at = {at}, owner = \"{owner}\" }}"));
        let owners: Vec<_> = owners.collect();
        if owners.len() > MAX_OWNERS_ON_A_LINE {
            page.line("obelisks", "obelisks = [");
            owners.iter().for_each(|owner| page.plain(format!("{INDENT}{owner},")));
            page.plain("]");
        } else if !owners.is_empty() {
            page.line("obelisks", format!("obelisks = [{}]", owners.join(", ")));
        }
    }

    fn write_numbers(&self, page: &mut Page) {
        if self.own_numbers.is_empty() {
            return;
        }
        page.plain("");
        page.line("rules", "[rules]");
        let values = self.rules.values();
        let numbers = self.own_numbers.iter().filter_map(|own| {
            let (path, value) = values.iter().find(|(path, _)| path == own)?;
            let (parent, name) = path.rsplit_once('.')?;
            Some((parent, format!("{name} = {value}"), page.comments.take(&format!("rules.{path}"))))
        });
        let numbers: Vec<_> = numbers.collect();
        for run in numbers.chunk_by(|a, b| a.0 == b.0) {
            let parent = run[0].0;
            // TOML lets nothing be added to a table in braces, so the run must be all of it.
            let is_whole = numbers.iter().filter(|number| number.0 == parent).count() == run.len();
            if run.len() > 2 && is_whole && run.iter().all(|number| number.2 == Comment::default()) {
                page.plain(format!("{parent} = {}", table(run.iter().map(|number| number.1.clone()))));
            } else {
                run.iter().for_each(|(_, pair, comment)| page.commented(comment, format!("{parent}.{pair}")));
            }
        }
    }
}

fn entry(unit: &Placed) -> String {
    let Placed { side, kind, at, hits, mana, life, caged, .. } = unit;
    let pairs = [
        (*side != Side::Neutral || !kind.is_neutral()).then(|| format!("side = \"{side}\"")),
        Some(format!("kind = \"{kind}\"")),
        Some(format!("at = {at}")),
        hits.map(|hits| format!("hits = {hits}")),
        mana.map(|mana| format!("mana = {mana}")),
        life.map(|life| format!("life = {life}")),
        caged.then(|| "caged = true".into()),
    ];
    table(pairs.into_iter().flatten())
}

fn table(pairs: impl Iterator<Item = String>) -> String {
    format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
}

/// The text so far, and the comments that have yet to find their line.
struct Page {
    text: String,
    comments: Comments,
}

impl Page {
    fn plain(&mut self, line: impl Display) {
        self.text += &format!("{line}\n");
    }

    fn line(&mut self, key: &str, line: impl Into<String>) {
        let comment = self.comments.take(key);
        self.commented(&comment, line.into());
    }

    fn commented(&mut self, comment: &Comment, line: String) {
        let indent = if line.starts_with(INDENT) { INDENT } else { "" };
        comment.above.iter().for_each(|above| self.plain(format!("{indent}{above}")));
        match &comment.beside {
            Some(beside) => self.plain(format!("{line} {beside}")),
            None => self.plain(line),
        }
    }

    /// A comment on a key that is no longer written goes to the end.
    fn finish(self) -> String {
        let rest: String = self.comments.into_lines().map(|line| line + "\n").collect();
        if rest.is_empty() { self.text } else { format!("{}\n{rest}", self.text) }
    }
}
