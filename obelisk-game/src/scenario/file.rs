//! Reading a scenario file.

use super::{Draft, Placed, Problem, Rejection, draft::Generated, generate_with, source::Source};
use crate::rules::{Cell, Grid, Hits, Kind, Mana, Rules, Side, State, Terrain};
use creator_engine::Error;
use serde::{Deserialize, de::IgnoredAny};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenarioFile {
    // These two are read by `Source`.
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(rename = "rules")]
    _rules: Option<IgnoredAny>,
    map: Option<Vec<String>>,
    seed: Option<u64>,
    #[serde(default)]
    units: Vec<UnitEntry>,
    #[serde(default)]
    obelisks: Vec<ObeliskEntry>,
    #[serde(default)]
    points: PointsEntry,
    round: Option<i32>,
    active: Option<Side>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitEntry {
    side: Option<Side>,
    kind: Kind,
    at: Cell,
    hits: Option<Hits>,
    mana: Option<Mana>,
    life: Option<i32>,
    #[serde(default)]
    caged: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ObeliskEntry {
    at: Cell,
    owner: Side,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PointsEntry {
    red: i32,
    blue: i32,
}

/// Reads a scenario from `text`. Errors name `file` and the line.
pub fn parse(file: &str, text: &str) -> Result<State, Error> {
    Ok(parse_with(file, text, Rules::default())?)
}

pub(super) fn parse_with(file: &str, text: &str, base: Rules) -> Result<State, Rejection> {
    let source = Source::new(file, text)?;
    let draft = read(&source, base)?;
    draft.build_strictly().map_err(|(key, problem)| source.blame(&key_in_file(&draft, key), problem))
}

impl Draft {
    /// Reads `text`, the contents of `file`. The numbers that it does not give are those of `base`.
    ///
    /// The text and the map must be sound. The rest is left for [`check`](Self::check), so that it can be mended.
    pub fn parse(file: &str, text: &str, base: Rules) -> Result<Self, Rejection> {
        let source = Source::new(file, text)?;
        let mut draft = read(&source, base)?;
        draft.build().map_err(|(key, problem)| source.blame(&key, problem))?;
        draft.comments = source.comments();
        let generated = generated_units(&draft);
        for (index, unit) in draft.units[generated..].iter_mut().enumerate() {
            unit.comment = draft.comments.take(&format!("units.{index}"));
        }
        Ok(draft)
    }
}

fn read(source: &Source, base: Rules) -> Result<Draft, Rejection> {
    let (rules, own_numbers) = source.rules("rules", base)?;
    let file: ScenarioFile = source.parse()?;
    let mut draft = match (&file.map, file.seed) {
        (Some(rows), None) => Draft::new(rules, terrain(source, rows)?),
        (None, Some(seed)) => {
            let state =
                generate_with(rules, seed).map_err(|cause| source.blame("seed", Problem::Invalid(cause)))?;
            let draft = Draft::of(&state);
            let generated = Generated { seed, terrain: draft.terrain.clone(), units: draft.units.clone() };
            Draft { generated: Some(generated), ..draft }
        }
        (Some(_), Some(_)) => {
            return Err(source.complain("seed", "a `seed` generates a map, so remove it or `map`."));
        }
        (None, None) => return Err(source.blame("", Problem::NoMap)),
    };
    for (index, &UnitEntry { side, kind, at, hits, mana, life, caged }) in file.units.iter().enumerate() {
        let Some(side) = side.or(kind.is_neutral().then_some(Side::Neutral)) else {
            let message = format!("this {kind} needs a `side`: red or blue.");
            return Err(source.complain(&format!("units.{index}"), message));
        };
        draft.units.push(Placed { hits, mana, life, caged, ..Placed::new(side, kind, at) });
    }
    Ok(Draft {
        owners: file.obelisks.iter().map(|entry| (entry.at, entry.owner)).collect(),
        points: [file.points.red, file.points.blue],
        round: file.round.unwrap_or(1),
        active: file.active.unwrap_or(Side::Red),
        own_numbers,
        ..draft
    })
}

fn terrain(source: &Source, map: &[String]) -> Result<Grid<Terrain>, Rejection> {
    let mut rows: Vec<Vec<Terrain>> = Vec::new();
    for (y, row) in (0..).zip(map) {
        let blame = |problem| source.blame(&format!("map.{y}"), problem);
        let cells = (0..).zip(row.trim().chars()).map(|(x, symbol)| {
            Terrain::from_symbol(symbol).ok_or(Problem::UnknownTerrain { symbol, at: Cell::new(x, y) })
        });
        let cells: Vec<_> = cells.collect::<Result<_, _>>().map_err(blame)?;
        if let Some(width) = rows.first().map(Vec::len).filter(|&width| width != cells.len()) {
            return Err(blame(Problem::RaggedRow { cells: cells.len(), width }));
        }
        rows.push(cells);
    }
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    Ok(Grid::from_fn(width as i32, height as i32, |cell| rows[cell.y as usize][cell.x as usize]))
}

fn generated_units(draft: &Draft) -> usize {
    draft.generated.as_ref().map_or(0, |generated| generated.units.len())
}

/// A draft counts the units of a seed, and the file's list does not.
fn key_in_file(draft: &Draft, key: String) -> String {
    let mut parts = key.split('.');
    match (parts.next(), parts.next().map(str::parse::<usize>)) {
        (Some("units"), Some(Ok(index))) => {
            format!("units.{}.{}", index.saturating_sub(generated_units(draft)), parts.next().unwrap_or(""))
        }
        _ => key,
    }
}
