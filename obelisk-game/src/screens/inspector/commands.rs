//! The console's commands for weights and thinking again.

use super::scene::Inspector;
use crate::{players, screens::App};
use anyhow::{Context as _, ensure};
use creator_console::Console;
use creator_engine::did_you_mean;

pub fn add_commands(console: &mut Console<App>) {
    let help = "Sets a weight of the computer players for this game, shows it, or lists them all";
    console
        .command("weight NAME VALUE", help, |app, _, (name, value): (Option<String>, Option<f32>)| {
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
            app.battle_mut().set_weights(weights)?;
            Ok(format!("{name} = {value} (it was {old})"))
        })
        .complete("NAME", |app| app.battle().weights().names().iter().map(|&name| name.into()).collect());

    console.command(
        "rethink",
        "Has the player in the inspector think about its turn again",
        |app, ctx, ()| {
            let battle = app.battle();
            let (setup, weights) = (battle.setup().clone(), battle.weights().clone());
            let inspector = app.scenes.find_mut::<Inspector>().context("open the AI inspector first")?;
            let name = setup.player(inspector.side);
            ensure!(
                players::has_weights(name) && !setup.is_human(inspector.side),
                "`{name}` has no weights to think by"
            );
            inspector.think_again(name, weights, ctx);
            Ok(())
        },
    );
}
