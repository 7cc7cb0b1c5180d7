//! The signs that overrides are on, and the page that lists them and their mistakes.

use crate::{
    overrides::Overrides,
    screens::{
        Next, Shared,
        style::{GOLD, HARM, INK},
    },
    tr,
};
use creator_engine::prelude::*;

/// A button in `area` while the folder changes anything or has a mistake. It leads to the list.
pub(crate) fn button(area: Rect, ctx: &mut Context, shared: &Shared) -> Option<Next> {
    let button = match shared.overrides.mistakes().len() {
        0 if !shared.overrides.is_on() => return None,
        0 => ctx.ui.button(tr!("overrides.on")).color(GOLD),
        count => ctx.ui.button(tr!("overrides.mistakes", count = count)).color(HARM),
    };
    button.at(area).clicked().then(|| Next::push(List))
}

/// A reminder in the top right corner of `board`.
pub(crate) fn draw_badge(canvas: &mut Canvas, board: Rect, overrides: &Overrides) {
    if overrides.is_on() {
        let (words, style) = (tr!("overrides.on"), TextStyle::new().size(13.0).color(GOLD));
        let size = canvas.measure_text(words, style);
        let text = Rect::new(vec2(board.right() - size.x - 14.0, board.y + 9.0), size);
        canvas.rect(text.grown(5.0), INK.alpha(0.8)).rounded(6.0);
        canvas.text(words, text.min()).style(style);
    }
}

struct List;

impl Scene<Shared> for List {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let (folder, size) = (Overrides::folder(ctx.storage.folder()), ctx.ui.theme.text_size * 0.9);
        Group::dialog(tr!("overrides.title")).width(760.0).show(ctx, |ctx| {
            ctx.ui.label(tr!("overrides.about", folder = folder.display())).text_size(size).dim();
            match shared.overrides.is_on() {
                true => ctx.ui.label(tr!("overrides.in_force", files = shared.overrides.files().join(", "))),
                false => ctx.ui.label(tr!("overrides.none")),
            };
            for mistake in shared.overrides.mistakes() {
                ctx.ui.label(tr!("overrides.left_out", mistake = mistake)).text_size(size).color(HARM);
            }
            Group::row().show(ctx, |ctx| {
                let closes = ctx.ui.button(tr!("menu.close")).selected(true).shortcut(Key::Escape).clicked();
                if ctx.ui.button(tr!("overrides.reread")).clicked() {
                    shared.read_overrides(ctx);
                }
                Ok(if closes { Next::pop() } else { Next::stay() })
            })
        })
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
