//! The widgets of one frame, as plain data. They are laid out once all have been called.

use super::{
    Anchor, Skin, Theme,
    field::View,
    router::{Id, Role},
};
use crate::{Align, Color, Rect, Sprite, TextStyle, input::Key};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{
    fmt::{Display, Write},
    iter,
    ops::Range,
    panic::Location,
};

/// The column in the middle of the screen that holds every widget outside a group.
pub(super) const ROOT: usize = 0;

#[derive(Default)]
pub(super) struct Tree {
    /// Each group is followed by all that it holds.
    pub nodes: Vec<Node>,
    /// The nodes from the bottom of the picture to the top.
    pub order: Vec<usize>,
    pub views: Vec<View>,
    /// The texts of the lists' visible rows.
    pub rows: Vec<Range<usize>>,
    /// The group that takes the next node.
    pub open: usize,
    themes: Vec<Theme>,
    /// All texts end to end, so that a steady frame allocates nothing.
    texts: String,
    calls: FxHashMap<Id, u32>,
}

pub(super) struct Node {
    pub id: Id,
    pub kind: Kind,
    pub role: Role,
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    /// How many dialogs and popups deep it is.
    pub layer: u32,
    pub cover: Option<Cover>,
    pub in_menu: bool,
    pub theme: usize,
    pub text: Range<usize>,
    pub caption: Range<usize>,
    pub tooltip: Range<usize>,
    pub options: Options,
    /// The size that it asks for.
    pub natural: Vec2,
    pub area: Rect,
    /// What the scrolling groups around it leave in sight.
    pub clip: Rect,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Options {
    pub placement: Placement,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub align: Option<Align>,
    pub disabled: bool,
    pub selected: bool,
    pub shortcut: Option<Key>,
    pub icon: Option<Sprite>,
    pub color: Option<Color>,
    pub text_size: Option<f32>,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Placement {
    /// After its elder sibling.
    #[default]
    Flow,
    Anchored(Anchor),
    At(Rect),
    /// Hanging from the choice with this index.
    Under(usize),
}

/// How a node cuts off everything below it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cover {
    Dialog,
    Popup,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Group(Frame),
    Label,
    Heading,
    Picture,
    Button,
    Checkbox(bool),
    Slider(f32),
    Progress(f32),
    /// With the width of its widest option.
    Choice(f32),
    List(ListView),
    /// With its index among the views.
    Field(usize),
    Separator,
    Space(f32),
    Spacer,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub is_row: bool,
    pub skin: Option<Skin>,
    pub padding: f32,
    pub gap: f32,
    pub least_width: f32,
    /// The height of all that it holds, with the padding. Layout fills this in.
    pub content_height: f32,
    /// The width that is kept free for a scroll bar.
    pub gutter: f32,
    pub scroll: f32,
}

#[derive(Clone, Copy)]
pub(super) struct ListView {
    pub count: usize,
    pub rows: usize,
    /// In rows. An `f32` would be too coarse for a list of millions.
    pub scroll: f64,
    pub selected: Option<usize>,
    /// Where its texts start among the tree's rows.
    pub first_text: usize,
}

impl Tree {
    pub fn clear(&mut self, theme: &Theme) {
        self.nodes.clear();
        self.order.clear();
        self.views.clear();
        self.rows.clear();
        self.themes.clear();
        self.texts.clear();
        self.calls.clear();
        self.open = ROOT;
        let frame = Frame { gap: theme.gap, ..Frame::default() };
        let root = self.push(Id::default(), Kind::Group(frame), Role::Passive, theme);
        root.options.placement = Placement::Anchored(Anchor::Center);
        root.options.align = Some(Align::Center);
    }

    /// An id from the place of the call in the game's source, so that it outlasts a changing text
    /// and neighbours that come and go. The calls of a loop are numbered.
    #[track_caller]
    pub fn next_id(&mut self) -> Id {
        let place = self.nodes[self.open].id.with(Location::caller());
        let calls = self.calls.entry(place).or_default();
        *calls += 1;
        place.with(*calls)
    }

    pub fn push(&mut self, id: Id, kind: Kind, role: Role, theme: &Theme) -> &mut Node {
        if self.themes.last() != Some(theme) {
            self.themes.push(*theme);
        }
        let (index, parent) = (self.nodes.len(), self.nodes.get(self.open));
        let inherited = parent.map(|parent| parent.options).unwrap_or_default();
        self.nodes.push(Node {
            id,
            kind,
            role,
            parent: self.open,
            end: index + 1,
            layer: parent.map_or(0, |parent| parent.layer),
            cover: None,
            in_menu: parent.is_some_and(|parent| parent.in_menu),
            theme: self.themes.len() - 1,
            text: 0..0,
            caption: 0..0,
            tooltip: 0..0,
            options: Options { disabled: inherited.disabled, align: inherited.align, ..Options::default() },
            natural: Vec2::ZERO,
            area: Rect::default(),
            clip: Rect::default(),
        });
        &mut self.nodes[index]
    }

    pub fn store(&mut self, text: impl Display) -> Range<usize> {
        let start = self.texts.len();
        // Only a broken `Display` fails, and then what it wrote is still worth showing.
        let _ = write!(self.texts, "{text}");
        start..self.texts.len()
    }

    pub fn text(&self, stored: &Range<usize>) -> &str {
        &self.texts[stored.clone()]
    }

    pub fn theme(&self, node: &Node) -> &Theme {
        &self.themes[node.theme]
    }

    pub fn style(&self, node: &Node) -> TextStyle {
        let theme = self.theme(node);
        let style = match node.kind {
            Kind::Heading => theme.text_style().font(theme.heading_font).size(theme.em(1.5)),
            _ => theme.text_style(),
        };
        style.size(node.options.text_size.unwrap_or(style.size))
    }

    /// The children that a group lines up, which are those with no place of their own.
    pub fn flow(&self, group: usize) -> impl Iterator<Item = &Node> + Clone {
        iter::successors(self.next_in_flow(group, group), move |&child| self.next_in_flow(group, child))
            .map(|child| &self.nodes[child])
    }

    /// The child in the flow after this one. After the group itself, that is the first.
    pub fn next_in_flow(&self, group: usize, after: usize) -> Option<usize> {
        let first = if after == group { group + 1 } else { self.nodes[after].end };
        let within = |index: usize| (index < self.nodes[group].end).then_some(index);
        iter::successors(within(first), |&child| within(self.nodes[child].end))
            .find(|&child| matches!(self.nodes[child].options.placement, Placement::Flow))
    }
}
