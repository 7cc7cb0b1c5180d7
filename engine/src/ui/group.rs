//! Rows, columns, panels, menus and dialogs.

use super::{
    Skin, Ui,
    router::Role,
    tree::{Cover, Frame, Kind, Options, Placement, ROOT},
};
use crate::{Align, Rect};
use glam::{Vec2, vec2};
use std::mem;

/// A place on the screen, a small margin from its edges.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// ctx.ui.progress(0.8).caption("Health").anchor(Anchor::TopLeft);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Anchor {
    pub(super) fn fraction(self) -> Vec2 {
        vec2(f32::from(self as u8 % 3), f32::from(self as u8 / 3)) / 2.0
    }
}

/// Lines widgets up. A group is as large as what it holds, and scrolls if that is higher than its
/// [`height`](Self::height) or the screen. Groups nest.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context, playing: &mut bool, music: &mut bool) {
/// Group::menu().show(ctx, |ctx| {
///     *playing = ctx.ui.button("Play").clicked();
///     ctx.ui.checkbox("Music", music);
///     if ctx.ui.button("Quit").clicked() {
///         ctx.quit();
///     }
/// });
/// # }
/// ```
#[derive(Clone, Copy, Default)]
#[must_use = "a group does nothing until `show` is called"]
pub struct Group<'a> {
    options: Options,
    is_row: bool,
    is_panel: bool,
    is_menu: bool,
    dialog_title: Option<&'a str>,
    skin: Option<Skin>,
    padding: Option<f32>,
    gap: Option<f32>,
}

impl<'a> Group<'a> {
    /// Widgets one under another, all equally wide, with no background.
    pub fn column() -> Self {
        Self::default()
    }

    /// Widgets side by side, with no background.
    pub fn row() -> Self {
        Self { is_row: true, ..Self::default() }
    }

    /// A column on the theme's panel. Clicks on it do not reach the game.
    pub fn panel() -> Self {
        Self { is_panel: true, ..Self::default() }.align(Align::Left)
    }

    /// A panel with centred text, that has the arrow keys, Enter and Space for as long as it is shown.
    pub fn menu() -> Self {
        Self::panel().takes_keys().align(Align::Center)
    }

    /// A panel over a dimmed screen. While it is shown, neither the game nor any other widget gets
    /// a key or a click. Give its cancel button the [`shortcut`](super::Widget::shortcut) Escape.
    pub fn dialog(title: &'a str) -> Self {
        Self { dialog_title: Some(title), ..Self::panel().takes_keys().anchor(Anchor::Center) }
    }

    /// Puts it at an edge, a corner or the centre of the screen.
    pub fn anchor(mut self, anchor: Anchor) -> Self {
        self.options.placement = Placement::Anchored(anchor);
        self
    }

    /// Puts it in exactly this area of the screen.
    pub fn at(mut self, area: Rect) -> Self {
        self.options.placement = Placement::At(area);
        self
    }

    /// Sets its width.
    pub fn width(mut self, width: f32) -> Self {
        self.options.width = Some(width.max(0.0));
        self
    }

    /// Sets its height.
    pub fn height(mut self, height: f32) -> Self {
        self.options.height = Some(height.max(0.0));
        self
    }

    /// Sets the space between its widgets, in place of the theme's.
    pub fn gap(self, gap: f32) -> Self {
        Self { gap: Some(gap.max(0.0)), ..self }
    }

    /// Sets the space around its widgets. Without it, a panel has the theme's and other groups have none.
    pub fn padding(self, padding: f32) -> Self {
        Self { padding: Some(padding.max(0.0)), ..self }
    }

    /// Lines up its labels, and any widgets that do not fill its width.
    pub fn align(mut self, align: Align) -> Self {
        self.options.align = Some(align);
        self
    }

    /// Gives it a panel's padding and this background.
    pub fn skin(self, skin: Skin) -> Self {
        Self { is_panel: true, skin: Some(skin), ..self }
    }

    /// Makes it a menu in all but looks: it starts with the focus and has the arrow keys, Enter and Space.
    pub fn takes_keys(self) -> Self {
        Self { is_menu: true, ..self }
    }

    /// Disables every widget in it, if `disabled` is true.
    pub fn disabled(mut self, disabled: bool) -> Self {
        self.options.disabled = disabled;
        self
    }

    /// Makes it the group that takes the widgets, until the result is closed.
    #[track_caller]
    pub(crate) fn open(self, ui: &mut Ui) -> OpenGroup {
        let theme = ui.theme;
        let least_width = match (self.dialog_title, self.is_menu && self.is_panel) {
            (Some(_), _) => theme.em(20.0),
            (None, true) => theme.em(15.0),
            (None, false) => 0.0,
        };
        let frame = Frame {
            is_row: self.is_row,
            skin: self.is_panel.then(|| self.skin.unwrap_or(theme.panel)),
            padding: self.padding.unwrap_or(if self.is_panel { theme.padding } else { 0.0 }),
            gap: self.gap.unwrap_or(theme.gap),
            least_width,
            ..Frame::default()
        };
        let id = ui.next_id();
        let (index, is_outermost) = (ui.tree.nodes.len(), ui.tree.open == ROOT);
        let role = if self.is_panel { Role::Surface } else { Role::Passive };
        let node = ui.tree.push(id, Kind::Group(frame), role, &theme);
        let is_placed = !matches!(self.options.placement, Placement::Flow);
        let inherited = if is_outermost && is_placed { Options::default() } else { node.options };
        node.options = Options {
            disabled: self.options.disabled || (inherited.disabled && self.dialog_title.is_none()),
            align: self.options.align.or(inherited.align),
            ..self.options
        };
        node.in_menu |= self.is_menu;
        if self.dialog_title.is_some() {
            (node.cover, node.layer) = (Some(Cover::Dialog), node.layer + 1);
        }

        let outer = mem::replace(&mut ui.tree.open, index);
        if let Some(title) = self.dialog_title.filter(|title| !title.is_empty()) {
            ui.heading(title).text_size(theme.em(1.25));
        }
        OpenGroup { index, outer }
    }
}

/// The node of a group that is being filled, and that of the group around it.
pub(crate) struct OpenGroup {
    index: usize,
    outer: usize,
}

impl OpenGroup {
    pub fn close(self, ui: &mut Ui) {
        (ui.tree.nodes[self.index].end, ui.tree.open) = (ui.tree.nodes.len(), self.outer);
    }
}
