//! A widget that has just been called: its options, and what the player did to it.

use super::{
    Anchor, FieldResponse, Ui,
    tree::{Node, Placement},
};
use crate::{Align, Color, Rect, Sprite, input::Key};
use std::fmt::Display;

/// What every widget call returns. Chain options on it, and end with a question.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context, gold: &mut u32) {
/// if ctx.ui.button("Buy").disabled(*gold < 50).tooltip("Costs 50 gold").shortcut(Key::B).clicked() {
///     *gold -= 50;
/// }
/// # }
/// ```
pub struct Widget<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) index: usize,
    pub(super) clicked: bool,
    pub(super) response: FieldResponse,
}

impl Widget<'_> {
    /// Whether the player clicked it, or pressed its shortcut, or Enter or Space on it. For a list,
    /// it takes a double click.
    pub fn clicked(&self) -> bool {
        self.clicked && !self.node().options.disabled
    }

    /// Whether the player changed its value in this frame.
    pub fn changed(&self) -> bool {
        self.response.changed()
    }

    /// Whether the player pressed Enter in a text field.
    pub fn submitted(&self) -> bool {
        self.response.submitted()
    }

    /// All that happened to a text field.
    pub fn response(self) -> FieldResponse {
        self.response
    }

    /// Whether the mouse is over it. Labels and pictures notice that only if they have a tooltip.
    pub fn hovered(&self) -> bool {
        self.ui.router.hovered().is_some_and(|target| target.id == self.node().id)
    }

    /// Whether the left button went down on it and has not come up yet.
    pub fn held(&self) -> bool {
        self.ui.router.pressed == Some(self.node().id)
    }

    /// Whether the keys act on it.
    pub fn focused(&self) -> bool {
        self.ui.router.focus == Some(self.node().id)
    }

    /// Moves the focus to it, if `now` is true. Ask for one frame: when a menu opens, for its main action.
    pub fn focus(self, now: bool) -> Self {
        if now {
            let id = self.node().id;
            self.ui.router.give_focus(id);
        }
        self
    }

    /// Greys it out and makes it deaf, if `disabled` is true. Its tooltip still shows.
    pub fn disabled(self, disabled: bool) -> Self {
        self.with(|node| node.options.disabled |= disabled)
    }

    /// Shows a button in the accent colour, if `selected` is true: the chosen tool or tab, or the main action.
    pub fn selected(self, selected: bool) -> Self {
        self.with(|node| node.options.selected = selected)
    }

    /// Shows this text once the mouse, or the focus, has rested on it for half a second.
    pub fn tooltip(self, text: impl Display) -> Self {
        let text = self.ui.tree.store(text);
        self.with(|node| node.tooltip = text)
    }

    /// Lets a key click it. The game does not see that press.
    pub fn shortcut(self, key: Key) -> Self {
        self.with(|node| node.options.shortcut = Some(key))
    }

    /// Puts it in exactly this area of the screen, outside any row or column.
    pub fn at(self, area: Rect) -> Self {
        self.with(|node| node.options.placement = Placement::At(area))
    }

    /// Puts it at an edge, a corner or the centre of the screen, outside any row or column.
    pub fn anchor(self, anchor: Anchor) -> Self {
        self.with(|node| node.options.placement = Placement::Anchored(anchor))
    }

    /// Sets its width.
    pub fn width(self, width: f32) -> Self {
        self.with(|node| node.options.width = Some(width.max(0.0)))
    }

    /// Sets its height.
    pub fn height(self, height: f32) -> Self {
        self.with(|node| node.options.height = Some(height.max(0.0)))
    }

    /// Puts a picture before a button's text.
    pub fn icon(self, picture: Sprite) -> Self {
        self.with(|node| node.options.icon = Some(picture))
    }

    /// Sets the text on a progress bar, or the value that a slider shows.
    pub fn caption(self, text: impl Display) -> Self {
        let text = self.ui.tree.store(text);
        self.with(|node| node.caption = text)
    }

    /// Sets the colour of its text, of a bar's filling, or a picture's tint.
    pub fn color(self, color: Color) -> Self {
        self.with(|node| node.options.color = Some(color))
    }

    /// Shows its text in the theme's dim colour, for hints and footnotes.
    pub fn dim(self) -> Self {
        let color = self.ui.theme.dim_text;
        self.color(color)
    }

    /// Sets the size of its text.
    pub fn text_size(self, size: f32) -> Self {
        self.with(|node| node.options.text_size = Some(size))
    }

    /// Lines up the text of a label or heading.
    pub fn align(self, align: Align) -> Self {
        self.with(|node| node.options.align = Some(align))
    }

    pub(super) fn with(self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.ui.tree.nodes[self.index]);
        self
    }

    pub(super) fn reporting_change(mut self, changed: bool) -> Self {
        self.response.changed = changed;
        self
    }

    fn node(&self) -> &Node {
        &self.ui.tree.nodes[self.index]
    }
}
