//! Where each part of the battle's screen is.

use crate::screens::{battle::Command, style::fit::rows};
use creator_engine::prelude::*;

const SIDEBAR_WIDTH: f32 = 270.0;
const STRIP_HEIGHT: f32 = 48.0;
const MARGIN: f32 = 13.0;
const GAP: f32 = 5.0;
const BUTTON_HEIGHT: f32 = 44.0;

/// The buttons above the last row, three to a row.
pub(super) const TOOLS: [Command; 9] = {
    use Command::*;
    [Undo, Redo, NextUnit, Hint, PlayForMe, Threat, Speed, Log, Help]
};

/// The parts of the screen. The log takes whatever height the others leave.
pub(crate) struct Layout {
    pub board: Rect,
    pub(super) strip: Rect,
    pub(super) sidebar: Rect,
    pub(super) turn: Rect,
    pub(super) scores: [Rect; 2],
    pub(super) goal: Rect,
    pub(super) card: Rect,
    deeds: Rect,
    tools: Rect,
}

impl Layout {
    pub fn of(screen: Rect) -> Self {
        let (left, bottom) = (screen.w - SIDEBAR_WIDTH, screen.h - STRIP_HEIGHT);
        let sidebar = rect(left, 0.0, SIDEBAR_WIDTH, screen.h);
        let mut row = rows(sidebar.grown(-MARGIN), GAP);
        let (turn, scores, goal) = (row(34.0), [row(32.0), row(32.0)], row(36.0));
        let (card, deeds) = (row(126.0), row(rows_height(2)));
        let tools = Rect { y: screen.h - MARGIN - rows_height(4), h: rows_height(4), ..deeds };
        Self {
            board: rect(0.0, 0.0, left, bottom),
            strip: rect(0.0, bottom, left, STRIP_HEIGHT),
            sidebar,
            tools,
            turn,
            scores,
            goal,
            card,
            deeds,
        }
    }

    /// The room between the buttons of so many deeds and the tools.
    pub(super) fn log(&self, deeds: usize) -> Rect {
        let top = self.deeds.y + deeds.div_ceil(3) as f32 * (BUTTON_HEIGHT + GAP);
        Rect { y: top, h: self.tools.y - GAP - top, ..self.tools }
    }

    /// Where the button of a command is, if it has one.
    pub fn button(&self, command: Command) -> Option<Rect> {
        Some(match command {
            // The fifth deed is the fireball, whose name needs the room.
            Command::Deed(4) => slot(self.deeds, 4, 2),
            Command::Deed(index) => slot(self.deeds, index, 1),
            Command::Menu => slot(self.tools, TOOLS.len(), 1),
            Command::EndTurn | Command::Skip => slot(self.tools, TOOLS.len() + 1, 2),
            _ => slot(self.tools, TOOLS.iter().position(|&tool| tool == command)?, 1),
        })
    }
}

fn rows_height(count: usize) -> f32 {
    count as f32 * (BUTTON_HEIGHT + GAP) - GAP
}

/// The place with this index in a grid of three columns, stretched over `span` of them.
fn slot(grid: Rect, index: usize, span: usize) -> Rect {
    let pitch = vec2((grid.w + GAP) / 3.0, BUTTON_HEIGHT + GAP);
    let corner = grid.min() + vec2((index % 3) as f32, (index / 3) as f32) * pitch;
    Rect::new(corner, pitch * vec2(span as f32, 1.0) - GAP)
}
