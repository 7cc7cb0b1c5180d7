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
pub(crate) fn map_name(name: &str) -> &str {
    language::find(&format!("menu.map.{name}"))
        .filter(|_| !["generated", "numbered"].contains(&name))
        .unwrap_or(name)
}

/// Where a game is played. One with the occasion `campaign:ford` goes by the text `campaign.ford.name`.
pub(crate) fn place(header: &Header) -> String {
    let occasion = header.occasion.as_deref().and_then(|occasion| occasion.split_once(':'));
    let named = occasion.and_then(|(part, id)| language::find(&format!("{part}.{id}.name")));
    let named = named.or_else(|| header.scenario.as_deref().map(map_name));
    named.map_or_else(|| tr!("menu.map.numbered", seed = header.seed), String::from)
}

pub(crate) fn players(header: &Header) -> String {
    let [red, blue] = header.players.each_ref().map(|name| short_player(name));
    tr!("saves.against", red = red, blue = blue)
}

pub(crate) fn standing(header: &Header) -> String {
    let (round, [red, blue]) = (header.round, header.points);
    match header.winner {
        Some(winner) => tr!("saves.won", side = winner.label(), round = round, red = red, blue = blue),
        None if header.over => tr!("saves.drawn", round = round, red = red, blue = blue),
        None => tr!("saves.unfinished", round = round, red = red, blue = blue),
    }
}

pub(crate) fn date(header: &Header) -> String {
    header.saved.with_timezone(&Local).format(tr!("saves.date")).to_string()
}

/// `text`, with an ellipsis in place of what is past `most` letters.
pub(crate) fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", text[..end].trim_end()))
}
