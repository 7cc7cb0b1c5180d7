//! The console's commands: starting a game, choosing its players, editing its position, and steering the computer.

mod arguments;

use super::{app::App, leaves};
use crate::{
    record::{Setup, listed_players},
    rules::{Hits, Invalid, Kind, Mana, Side, State, Unit, UnitId},
    scenario,
};
use anyhow::{Context as _, ensure};
use arguments::{Place, Which, spelt};
use creator_console::Console;
use creator_engine::{did_you_mean, prelude::*};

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
        add_thinking_commands(&mut console);
        console
    }
}

fn add_game_commands(console: &mut Console<App>) {
    let help = "Starts a game on the map of a seed, on a scenario, or on a fresh map";
    let new = console.command("new MAP", help, |app, ctx, map: Option<String>| {
        let seed = map.as_ref().and_then(|word| word.parse().ok());
        let scenario = map.filter(|_| seed.is_none()).map(Into::into);
        let seed = seed.unwrap_or_else(|| Setup::random_seed(&mut ctx.random));
        app.start(Setup { seed, scenario, ..app.battle().setup().clone() })?;
        Ok(players_and_map(app.battle().setup()))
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

fn add_thinking_commands(console: &mut Console<App>) {
    let help = "Sets a weight of the computer players for this game, shows it, or lists them all";
    let weight =
        console.command("weight NAME VALUE", help, |app, _, (name, value): (Option<String>, Option<f32>)| {
            let mut weights = app.battle().weights().clone();
            let Some(name) = name else { return Ok(weights.to_string().trim_end().into()) };
            let index = weights.names().iter().position(|known| known.eq_ignore_ascii_case(&name));
            let index = index.with_context(|| {
                format!(
                    "there is no weight `{name}`. `weight` lists them.{}",
                    did_you_mean(&name, weights.names())
                )
            })?;
            let (name, old) = (weights.names()[index], weights.values()[index]);
            let Some(value) = value else { return Ok(format!("{name} = {old}")) };
            weights.set(name, value)?;
            ensure_in_battle(app)?;
            app.battle_mut().set_weights(weights)?;
            Ok(format!("{name} = {value} (it was {old})"))
        });
    weight.complete("NAME", |app| app.battle().weights().names().iter().map(|&name| name.into()).collect());

    let help = "Has the player in the inspector think about its turn again";
    console.command("rethink", help, |app, ctx, ()| leaves::rethink(&mut app.scenes, ctx));
}

fn players_and_map(setup: &Setup) -> String {
    let ([red, blue], seed) = (&setup.players, setup.seed);
    let map = setup.scenario.as_ref().map_or(format!("map {seed}"), |path| path.display().to_string());
    format!("{red} against {blue} on {map}")
}

/// A game that was left is still here, and a change to it would be saved unseen.
fn ensure_in_battle(app: &App) -> Result<()> {
    ensure!(app.is_in_battle, "no battle is being played. Start one with `new`.");
    Ok(())
}

fn ensure_under_way(app: &App) -> Result<()> {
    ensure_in_battle(app)?;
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
