//! The scenario file format.

use super::{generate_with, source::Source};
use crate::rules::{Cell, Grid, Hits, Invalid, Kind, Mana, Side, State, Terrain};
use creator_engine::Error;
use serde::{Deserialize, de::IgnoredAny};
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenarioFile {
    // These two are read by `Source`.
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(rename = "rules")]
    _rules: Option<IgnoredAny>,
    map: Option<Spanned<Vec<Spanned<String>>>>,
    seed: Option<Spanned<u64>>,
    #[serde(default)]
    units: Vec<Spanned<UnitEntry>>,
    #[serde(default)]
    obelisks: Vec<Spanned<ObeliskEntry>>,
    #[serde(default)]
    points: PointsEntry,
    round: Option<Spanned<i32>>,
    active: Option<Spanned<Side>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitEntry {
    side: Option<Side>,
    kind: Kind,
    at: Spanned<Cell>,
    hits: Option<Spanned<Hits>>,
    mana: Option<Spanned<Mana>>,
    life: Option<Spanned<i32>>,
    caged: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ObeliskEntry {
    at: Cell,
    owner: Side,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct PointsEntry {
    red: Option<Spanned<i32>>,
    blue: Option<Spanned<i32>>,
}

/// Reads a scenario from `text`. Errors name `file` and the line.
pub fn parse(file: &str, text: &str) -> Result<State, Error> {
    let source = Source::new(file, text);
    let rules = match source.table()?.get("rules") {
        Some(table) => source.rules(source.subtable("rules", table)?)?,
        None => Default::default(),
    };
    let scenario: ScenarioFile = source.parse()?;
    let mut state = match (&scenario.map, &scenario.seed) {
        (Some(map), None) => {
            State::new(rules, terrain(&source, map)?).map_err(|error| source.error(map, error))
        }
        (None, Some(seed)) => {
            generate_with(rules, *seed.get_ref()).map_err(|error| source.error(seed, error))
        }
        (Some(_), Some(seed)) => Err(source.error(seed, "a `seed` generates a map, so remove it or `map`")),
        (None, None) => Err(source.general_error("there is no map. Give its rows as `map`, or a `seed`.")),
    }?;

    for unit in &scenario.units {
        place(&source, &mut state, unit)?;
    }
    if let Some(side) = [Side::Red, Side::Blue].into_iter().find(|&side| state.army(side).next().is_none()) {
        return Err(source.general_error(&format!("{side} has no units. Add at least one to `units`.")));
    }
    for (index, entry) in scenario.obelisks.iter().enumerate() {
        let &ObeliskEntry { at, owner } = entry.get_ref();
        if scenario.obelisks[..index].iter().any(|earlier| earlier.get_ref().at == at) {
            return Err(source.error(entry, format!("the obelisk on {at} is listed twice")));
        }
        state.set_owner(at, Some(owner)).map_err(|error| source.error(entry, error))?;
    }
    edit(&source, &scenario.points.red, |points| state.set_points(Side::Red, points))?;
    edit(&source, &scenario.points.blue, |points| state.set_points(Side::Blue, points))?;
    edit(&source, &scenario.round, |round| state.set_turn(round, Side::Red))?;
    edit(&source, &scenario.active, |side| state.set_turn(state.round(), side))?;
    Ok(state)
}

fn terrain(source: &Source, map: &Spanned<Vec<Spanned<String>>>) -> Result<Grid<Terrain>, Error> {
    let mut rows: Vec<Vec<Terrain>> = Vec::new();
    for row in map.get_ref() {
        let cells = row.get_ref().trim().chars().enumerate().map(|(x, symbol)| {
            Terrain::from_symbol(symbol).ok_or_else(|| {
                let (at, code) = (Cell::new(x as i32, rows.len() as i32), symbol as u32);
                let known = ". (grass), T (forest), # (rock), ~ (water) or the Latin letter O (obelisk)";
                source.error(row, format!("{symbol:?} (U+{code:04X}) at {at} is no terrain. Use {known}"))
            })
        });
        let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
        if let Some(width) = rows.first().map(Vec::len).filter(|&width| width != cells.len()) {
            let message =
                format!("this row has {} cells, and the first has {width}. Make them equal", cells.len());
            return Err(source.error(row, message));
        }
        rows.push(cells);
    }
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    Ok(Grid::from_fn(width as i32, height as i32, |cell| rows[cell.y as usize][cell.x as usize]))
}

fn place(source: &Source, state: &mut State, entry: &Spanned<UnitEntry>) -> Result<(), Error> {
    let UnitEntry { side, kind, at, hits, mana, life, caged } = entry.get_ref();
    let side = side.or(kind.is_neutral().then_some(Side::Neutral));
    let side = side.ok_or_else(|| source.error(entry, format!("this {kind} needs a `side`: red or blue")))?;
    let id = state.spawn(side, *kind, *at.get_ref()).map_err(|error| match error {
        Invalid::Refused(_) => source.error(at, format!("{error}. Move this {kind}")),
        _ => source.error(entry, error),
    })?;
    edit(source, hits, |hits| state.set_hits(id, hits))?;
    edit(source, mana, |mana| state.set_mana(id, mana))?;
    edit(source, life, |life| state.set_life(id, life))?;
    edit(source, caged, |caged| state.set_caged(id, caged))
}

/// Applies an optional value, and blames its line if it is refused.
fn edit<T: Copy>(
    source: &Source,
    value: &Option<Spanned<T>>,
    apply: impl FnOnce(T) -> Result<(), Invalid>,
) -> Result<(), Error> {
    value.as_ref().map_or(Ok(()), |value| apply(*value.get_ref()).map_err(|error| source.error(value, error)))
}
