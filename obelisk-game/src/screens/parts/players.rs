//! Choosing who plays a side.

use crate::{
    language::{self, player_label},
    overrides::Overrides,
    record::listed_players,
    tr,
};
use creator_engine::prelude::*;

/// A choice among the listed players, and a last option that opens a field for any other.
pub(crate) struct PlayerChoice {
    names: Vec<String>,
    chosen: usize,
    other: TextField,
}

impl PlayerChoice {
    pub fn new(current: &str, overrides: &Overrides) -> Self {
        let mut names = listed_players();
        let scripts: Vec<_> = overrides
            .scripts()
            .map(|name| format!("script:{name}"))
            .filter(|name| !names.contains(name))
            .collect();
        names.extend(scripts);
        let listed = names.iter().position(|name| name.eq_ignore_ascii_case(current.trim()));
        let other = TextField::new().placeholder(tr!("menu.skirmish.other_hint"));
        Self {
            chosen: listed.unwrap_or(names.len()),
            other: other.with_text(if listed.is_some() { "" } else { current }),
            names,
        }
    }

    pub fn name(&self) -> String {
        self.names.get(self.chosen).map_or(self.other.text().trim(), String::as_str).into()
    }

    /// The choice, and under it a line about the player, or the field.
    pub fn show(&mut self, label: &str, ctx: &mut Context) {
        let labels: Vec<_> =
            self.names.iter().map(|name| player_label(name)).chain([tr!("menu.skirmish.other")]).collect();
        ctx.ui.choice(label, &mut self.chosen, &labels);
        match self.names.get(self.chosen) {
            Some(name) => {
                let size = ctx.ui.theme.text_size * 0.85;
                ctx.ui.label(about(name)).dim().text_size(size).align(Align::Right);
            }
            None => _ = ctx.ui.text_field(&mut self.other),
        }
    }
}

fn about(name: &str) -> &'static str {
    let kind = name.split(':').next().unwrap_or(name);
    language::find(&format!("menu.player.{kind}")).unwrap_or(tr!("menu.player.search"))
}
