//! Drawing the editor, under its widgets.

use super::{
    Editor,
    layout::{Panels, SMALL_TEXT},
    symmetry::Symmetry,
    tools::{Brush, Tool},
};
use crate::{
    language::Named,
    rules::Terrain,
    screens::{
        Shared,
        board::{board_area, cell_area},
        parts::overrides,
        style::{GOLD, INK, MUTED, TEXT},
    },
    tr,
};
use creator_engine::prelude::*;

impl Editor {
    pub(super) fn draw_map(&self, canvas: &mut Canvas, shared: &Shared) {
        self.stage.draw(canvas, &shared.art, &self.marks);
        // The stage marks the brush on the ground, where trees and rocks hide it.
        self.marks.range.iter().for_each(|&cell| _ = canvas.rect(cell_area(cell), Color::WHITE.alpha(0.2)));
        self.draw_axis(canvas);
    }

    fn draw_axis(&self, canvas: &mut Canvas) {
        let (board, width) = (board_area(&self.review.state), 2.0 / canvas.camera().zoom);
        let (middle, color) = (board.center(), GOLD.alpha(0.8));
        let arms = match self.hand.kit.symmetry {
            Symmetry::Off => return,
            Symmetry::LeftRight => [vec2(0.0, board.h / 2.0), Vec2::ZERO],
            Symmetry::TopBottom => [vec2(board.w / 2.0, 0.0), Vec2::ZERO],
            Symmetry::HalfTurn => [Vec2::X, Vec2::Y].map(|way| way * 6.0 * width),
        };
        for arm in arms {
            canvas.line(middle - arm, middle + arm, color).width(width);
        }
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas, shared: &Shared) {
        let Panels { toolbar, palette, board, hint, sidebar } = Panels::of(canvas.screen());
        canvas.rect(hint, INK);
        for area in [palette, sidebar, toolbar] {
            shared.art.panel(canvas, area);
        }
        overrides::draw_badge(canvas, board, &shared.overrides);
        let (words, color) = self.news.as_ref().map_or((self.advice(), MUTED), |news| (news.as_str(), GOLD));
        let style = TextStyle::new().size(SMALL_TEXT);
        canvas
            .text(words, vec2(hint.x + 12.0, hint.center().y))
            .style(style)
            .origin(vec2(0.0, 0.5))
            .color(color);
        if let Some((cell, terrain)) =
            self.hand.cursor.and_then(|at| Some((at, self.document.draft().terrain.get(at)?)))
        {
            let place = vec2(hint.right() - 12.0, hint.center().y);
            canvas
                .text(format_args!("{} {cell}", terrain.label()), place)
                .style(style)
                .origin(vec2(1.0, 0.5))
                .color(TEXT);
        }
    }

    fn advice(&self) -> &'static str {
        match (self.hand.kit.tool, self.hand.kit.brush_in_use()) {
            (Tool::Select, _) => tr!("editor.advice.select"),
            (Tool::Erase, _) => tr!("editor.advice.erase"),
            (Tool::Unit(..), _) => tr!("editor.advice.unit"),
            (Tool::Paint(Terrain::Obelisk), _) => tr!("editor.advice.obelisk"),
            (Tool::Paint(_), Brush::Fill) => tr!("editor.advice.fill"),
            (Tool::Paint(_), _) => tr!("editor.advice.paint"),
        }
    }
}
