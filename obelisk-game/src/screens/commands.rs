//! The console's commands: starting a game, choosing its players, and editing its position.

use super::{App, Setup};
use crate::record::listed_players;
use crate::{
    rules::{Cell, Hits, Invalid, Kind, Mana, Side, State, Unit, UnitId},
    scenario,
};
use anyhow::{Context as _, ensure};
use creator_console::{Console, Value};
use creator_engine::prelude::*;

impl App {
    /// The game with its console, which the key left of 1 opens.
    ///
    /// ```
    /// use creator_console::Execute;
    /// use creator_engine::prelude::*;
    /// use obelisk_game::screens::{App, Setup};
    ///
    /// let mut game = Harness::new(App::config(), |ctx| Ok(App::new(ctx, Setup::default())?.with_console()))?;
    /// game.execute("new 7; player blue champion")?;
    /// assert_eq!(game.battle().setup().seed, 7);
    /// # Result::<()>::Ok(())
    /// ```
    pub fn with_console(self) -> Console<Self> {
        let mut console = Console::new(self);
        add_game_commands(&mut console);
        add_unit_commands(&mut console);
        add_score_commands(&mut console);
        super::menus::add_leaves_commands(&mut console);
        console
    }
}

fn add_game_commands(console: &mut Console<App>) {
    let help = "Starts a game on the map of a seed, on a scenario, or on a fresh map";
    let new = console.command("new MAP", help, |app, ctx, map: Option<String>| {
        let seed = map.as_ref().and_then(|word| word.parse().ok());
        let scenario = map.filter(|_| seed.is_none()).map(Into::into);
        let seed = seed.unwrap_or_else(|| Setup::random_seed(&mut ctx.random));
        start(app, Setup { seed, scenario, ..app.battle().setup().clone() })
    });
    new.complete("MAP", |_| scenario::names().map(String::from).collect());
    console.command("restart", "Starts this game again", |app, _, ()| {
        // The record has the first position even if no file or seed would give it.
        app.restart()?;
        Ok(players_and_map(app.battle().setup()))
    });

    let help = "Hands red or blue to a person or a computer player, or shows who has it";
    let player =
        console.command("player SIDE PLAYER", help, |app, _, (side, name): (Side, Option<String>)| {
            ensure!(side != Side::Neutral, Invalid::Neutral);
            if let Some(name) = name {
                app.battle_mut().set_player(side, &name)?;
            }
            Ok(format!("{side} is played by {}", app.battle().setup().player(side)))
        });
    player.complete("PLAYER", |_| listed_players());

    console.command("endturn", "Ends the turn of whoever is to move", |app, ctx, ()| {
        ensure_under_way(app)?;
        app.battle_mut().end_turn(ctx);
        Ok(())
    });
}

fn add_unit_commands(console: &mut Console<App>) {
    console.command(
        "units SIDE",
        "Lists the units, with their ids and cells",
        |app, _, side: Option<Side>| {
            let units =
                app.battle().state().units().iter().filter(|unit| side.is_none_or(|side| unit.side == side));
            let lines: Vec<_> = units.map(describe).collect();
            Ok(if lines.is_empty() { "There are none.".into() } else { lines.join("\n") })
        },
    );
    console.command(
        "spawn SIDE KIND CELL",
        "Adds a unit",
        |app, _, (side, kind, at): (Side, Kind, Place)| {
            let at = at.cell(app)?;
            let id = edit(app, |state| state.spawn(side, kind, at))?;
            Ok(describe(Which::Id(id).unit(app)?))
        },
    );
    console.command("remove UNIT", "Takes a unit off the board", |app, _, which: Which| {
        let id = which.unit(app)?.id;
        Ok(format!("Removed {}", describe(&edit(app, |state| state.remove(id))?)))
    });
    console.command(
        "place UNIT CELL",
        "Puts a unit on another cell",
        |app, _, (which, to): (Which, Place)| {
            let to = to.cell(app)?;
            edit_unit(app, which, |state, id| state.set_cell(id, to))
        },
    );
    console.command("hits UNIT HITS", "Sets a unit's hits", |app, _, (which, hits): (Which, i32)| {
        edit_unit(app, which, |state, id| state.set_hits(id, Hits(hits)))
    });
    console.command("mana UNIT MANA", "Sets a mage's mana", |app, _, (which, mana): (Which, i32)| {
        edit_unit(app, which, |state, id| state.set_mana(id, Mana(mana)))
    });
    console.command("life UNIT LIFE", "Sets a demon's life", |app, _, (which, life): (Which, i32)| {
        edit_unit(app, which, |state, id| state.set_life(id, life))
    });
    console.command(
        "cage UNIT CAGED",
        "Cages or frees a unit",
        |app, _, (which, on): (Which, Option<bool>)| {
            edit_unit(app, which, |state, id| state.set_caged(id, on.unwrap_or(true)))
        },
    );
}

fn add_score_commands(console: &mut Console<App>) {
    let help = "Gives an obelisk to a side, or with no side to nobody";
    let owner = console.command("owner CELL SIDE", help, |app, _, (at, side): (Place, Option<Side>)| {
        let at = at.cell(app)?;
        edit(app, |state| state.set_owner(at, side))
    });
    owner.complete("CELL", |app| app.battle().state().obelisks().map(|obelisk| spelt(obelisk.at)).collect());
    console.command("points SIDE POINTS", "Sets a side's points", |app, _, (side, points): (Side, i32)| {
        edit(app, |state| state.set_points(side, points))
    });
    let help = "Makes it the start of a side's turn, in this round or another";
    console.command("turn SIDE ROUND", help, |app, _, (side, round): (Side, Option<i32>)| {
        edit(app, |state| state.set_turn(round.unwrap_or(state.round()), side))
    });
}

fn start(app: &mut App, setup: Setup) -> Result<String> {
    app.start(setup)?;
    Ok(players_and_map(app.battle().setup()))
}

fn players_and_map(setup: &Setup) -> String {
    let ([red, blue], seed) = (&setup.players, setup.seed);
    let map = setup.scenario.as_ref().map_or(format!("map {seed}"), |path| path.display().to_string());
    format!("{red} against {blue} on {map}")
}

fn ensure_under_way(app: &App) -> Result<()> {
    ensure!(!app.battle().is_over(), "the game is over. Start another with `new` or `restart`.");
    Ok(())
}

/// The change is tried on a copy, so that a refused one does not cost the player the undo of this turn.
fn edit<T>(app: &mut App, change: impl FnOnce(&mut State) -> Result<T, Invalid>) -> Result<T> {
    ensure_under_way(app)?;
    let mut changed = app.battle().state().clone();
    let result = change(&mut changed)?;
    app.battle_mut().edit(|state| *state = changed);
    Ok(result)
}

fn edit_unit(
    app: &mut App,
    which: Which,
    change: impl FnOnce(&mut State, UnitId) -> Result<(), Invalid>,
) -> Result<String> {
    let id = which.unit(app)?.id;
    edit(app, |state| change(state, id))?;
    Ok(describe(Which::Id(id).unit(app)?))
}

fn describe(&Unit { id, side, kind, at, hits, mana, caged, life, .. }: &Unit) -> String {
    let mut text = format!("{id}: {side} {kind} at {}, {hits} hits", spelt(at));
    text.extend((kind == Kind::Mage).then(|| format!(", {mana} mana")));
    text.extend(life.map(|life| format!(", life {life}")));
    text.extend(caged.then_some(", caged"));
    text
}

fn spelt(cell: Cell) -> String {
    ivec2(cell.x, cell.y).to_word()
}

/// A cell, as a command names it.
#[derive(Clone, Copy)]
enum Place {
    Cell(Cell),
    UnderPointer,
}

impl Place {
    fn cell(self, app: &App) -> Result<Cell> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::UnderPointer => {
                app.pointed_at().context("`here` is the cell under the mouse. Point at the board.")
            }
        }
    }
}

impl Value for Place {
    fn from_word(word: &str) -> Option<Self> {
        let cell = IVec2::from_word(word).map(|at| Self::Cell(Cell::new(at.x, at.y)));
        cell.or(word.eq_ignore_ascii_case("here").then_some(Self::UnderPointer))
    }

    fn to_word(&self) -> String {
        if let Self::Cell(cell) = *self { spelt(cell) } else { "here".into() }
    }

    fn expected() -> String {
        "a cell such as 3,4, or `here` for the one under the mouse".into()
    }

    fn suggestions() -> Vec<String> {
        vec![Self::UnderPointer.to_word()]
    }
}

/// A unit, as a command names it.
#[derive(Clone, Copy)]
enum Which {
    Id(UnitId),
    On(Place),
}

impl Which {
    fn unit(self, app: &App) -> Result<&Unit> {
        let state = app.battle().state();
        match self {
            Self::Id(id) => {
                state.unit(id).with_context(|| format!("there is no unit {id}. `units` lists them."))
            }
            Self::On(place) => {
                let cell = place.cell(app)?;
                state
                    .unit_at(cell)
                    .with_context(|| format!("no unit is on {}. `units` lists them.", spelt(cell)))
            }
        }
    }
}

impl Value for Which {
    fn from_word(word: &str) -> Option<Self> {
        u32::from_word(word).map(|id| Self::Id(UnitId(id))).or_else(|| Place::from_word(word).map(Self::On))
    }

    fn to_word(&self) -> String {
        match self {
            Self::Id(id) => id.to_string(),
            Self::On(place) => place.to_word(),
        }
    }

    fn expected() -> String {
        format!("a unit's id, {}", Place::expected())
    }

    fn suggestions() -> Vec<String> {
        Place::suggestions()
    }
}

/// The rules have the names already, so these are values and not a `Choice` with a second list.
macro_rules! named_values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn from_word(word: &str) -> Option<Self> {
                word.parse().ok()
            }

            fn to_word(&self) -> String {
                self.to_string()
            }

            fn expected() -> String {
                format!("one of {}", Self::suggestions().join(", "))
            }

            fn suggestions() -> Vec<String> {
                Self::ALL.iter().map(Self::to_word).collect()
            }
        }
    )+};
}

named_values!(Side, Kind);
