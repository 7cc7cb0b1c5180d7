//! How the menus describe a game.

use crate::{
    language::{self, Named, player_label},
    record::Header,
    tr,
};
use chrono::Local;

const MOST_LETTERS: usize = 22;

/// A player's name, cut short if it is a long command.
pub(crate) fn short_player(name: &str) -> String {
    cut(player_label(name), MOST_LETTERS)
}

/// A built-in map's title, or the name of a player's map.
pub(super) fn map_name(name: &str) -> &str {
    language::find(&format!("menu.map.{name}"))
        .filter(|_| !["generated", "numbered"].contains(&name))
        .unwrap_or(name)
}

pub(super) fn place(header: &Header) -> String {
    let named = header.occasion.as_deref().and_then(super::leaves::title_of);
    let named = named.or_else(|| header.scenario.as_deref().map(|name| map_name(name).into()));
    named.unwrap_or_else(|| tr!("menu.map.numbered", seed = header.seed))
}

pub(super) fn players(header: &Header) -> String {
    let [red, blue] = header.players.each_ref().map(|name| short_player(name));
    tr!("saves.against", red = red, blue = blue)
}

pub(super) fn standing(header: &Header) -> String {
    let (round, [red, blue]) = (header.round, header.points);
    match header.winner {
        Some(winner) => tr!("saves.won", side = winner.label(), round = round, red = red, blue = blue),
        None if header.over => tr!("saves.drawn", round = round, red = red, blue = blue),
        None => tr!("saves.unfinished", round = round, red = red, blue = blue),
    }
}

pub(super) fn date(header: &Header) -> String {
    header.saved.with_timezone(&Local).format(tr!("saves.date")).to_string()
}

/// `text`, with an ellipsis in place of what is past `most` letters.
pub(super) fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", text[..end].trim_end()))
}
