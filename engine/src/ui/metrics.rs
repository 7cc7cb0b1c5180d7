//! The size that each kind of widget asks for, and where its parts lie. Lengths follow the theme's text size.

use super::{
    Theme,
    scrollbar::Scrollbar,
    tree::{Frame, Kind, ListView, Node, Tree},
};
use crate::{Rect, TextStyle, text::Typesetter};
use glam::{Vec2, vec2};
use std::ops::Range;

/// The height of buttons and choices, which is also that of a text field.
const CONTROL_HEIGHT: f32 = 2.1;
const CONTROL_WIDTH: f32 = 9.5;
/// The most of its width that a choice takes from its label.
const CHOICE_SHARE: f32 = 0.75;
/// The least room that a slider asks for its label and value.
const SLIDER_LABEL: f32 = 7.0;
const ROW_HEIGHT: f32 = 1.7;
/// A longer label wraps.
const LONGEST_LINE: f32 = 26.0;
pub(super) const TEXT_MARGIN: f32 = 0.6;
pub(super) const CHECKBOX: f32 = 1.15;
pub(super) const KNOB: f32 = 1.0;
const LIST_MARGIN: f32 = 0.25;

/// For anything but a group. A label's height is that of its unwrapped text.
pub(super) fn natural_size(tree: &Tree, node: &Node, typesetter: &Typesetter) -> Vec2 {
    let (theme, words) = (tree.theme(node), tree.text(&node.text));
    let text = if words.is_empty() { Vec2::ZERO } else { typesetter.measure(words, &tree.style(node)) };
    let beside_label = |gap: f32, height: f32| {
        let label = if words.is_empty() { 0.0 } else { text.x + theme.em(gap) };
        vec2(label + theme.em(CONTROL_WIDTH), theme.em(height).max(text.y))
    };
    match node.kind {
        Kind::Label => vec2(text.x.min(theme.em(LONGEST_LINE)), text.y.max(theme.em(0.5))),
        Kind::Heading => text,
        Kind::Picture => {
            let size = node.options.icon.map_or(Vec2::ONE, |picture| picture.size());
            let factor =
                node.options.width.map(|width| width / size.x).or(node.options.height.map(|h| h / size.y));
            size * factor.unwrap_or(1.0)
        }
        Kind::Button => match node.options.icon {
            Some(picture) if words.is_empty() => picture.size() + theme.em(0.8),
            icon => {
                let icon = icon.map_or(0.0, |icon| icon_size(icon.size(), theme).x + theme.em(0.45));
                vec2(text.x + icon + theme.em(2.0), theme.em(CONTROL_HEIGHT).max(text.y + theme.em(0.85)))
            }
        },
        Kind::Checkbox(_) => {
            vec2(text.x + theme.em(CHECKBOX + TEXT_MARGIN), theme.em(ROW_HEIGHT).max(text.y))
        }
        Kind::Slider(_) => beside_label((SLIDER_LABEL - text.x / theme.em(1.0)).max(3.8), ROW_HEIGHT),
        Kind::Choice(_) => {
            let own = choice_width(node, theme);
            let width =
                if words.is_empty() { own } else { (text.x + theme.em(1.0) + own).max(own / CHOICE_SHARE) };
            vec2(width, theme.em(CONTROL_HEIGHT).max(text.y))
        }
        Kind::Progress(_) => beside_label(0.0, if node.caption.is_empty() { 0.6 } else { 1.3 }),
        Kind::List(list) => vec2(theme.em(12.0), theme.em(list.rows as f32 * ROW_HEIGHT + 2.0 * LIST_MARGIN)),
        Kind::Field(view) => tree.views[view].natural_size(theme),
        Kind::Separator => Vec2::splat(theme.em(0.4)),
        Kind::Space(length) => match tree.nodes[node.parent].kind {
            Kind::Group(Frame { is_row: true, .. }) => vec2(length, 0.0),
            _ => vec2(0.0, length),
        },
        Kind::Spacer | Kind::Group(_) => Vec2::ZERO,
    }
}

/// The style of a label or heading, which wraps if its text is wider than its area.
pub(super) fn wrapped_style(tree: &Tree, node: &Node, typesetter: &Typesetter) -> TextStyle {
    let style = tree.style(node).align(node.options.align.unwrap_or_default());
    let fits = typesetter.measure(tree.text(&node.text), &style).x <= node.area.w + 0.5;
    if fits { style } else { style.wrap(node.area.w) }
}

/// The size of a picture beside a button's text.
pub(super) fn icon_size(picture: Vec2, theme: &Theme) -> Vec2 {
    picture * theme.em(1.3) / picture.y
}

/// The part of a choice that is not its label. In a column it lines up with the sliders.
pub(super) fn choice_box(choice: &Node, theme: &Theme) -> Rect {
    let area = choice.area;
    let width =
        if choice.text.is_empty() { area.w } else { choice_width(choice, theme).min(area.w * CHOICE_SHARE) };
    Rect { x: area.right() - width, w: width, ..area }
}

fn choice_width(choice: &Node, theme: &Theme) -> f32 {
    let widest = if let Kind::Choice(widest) = choice.kind { widest } else { 0.0 };
    (widest + theme.em(2.0 * TEXT_MARGIN + 1.0)).max(theme.em(CONTROL_WIDTH))
}

/// The stretch over which the middle of a slider's knob moves.
pub(super) fn slider_travel(area: Rect, has_label: bool, theme: &Theme) -> Rect {
    // In a tight place the track gives way before the label does.
    let beside_label = (area.w - theme.em(SLIDER_LABEL)).max(area.w * 0.4).min(theme.em(CONTROL_WIDTH));
    let width = if has_label { beside_label } else { area.w };
    Rect { x: area.right() - width + theme.em(KNOB / 2.0), w: (width - theme.em(KNOB)).max(1.0), ..area }
}

impl Frame {
    pub fn overflows(&self, area: Rect) -> bool {
        self.content_height > area.h + 0.5
    }

    pub fn scrollbar(&self, area: Rect, theme: &Theme) -> Option<Scrollbar> {
        let margin = self.padding / 2.0;
        let track = Rect { y: area.y + margin, h: area.h - 2.0 * margin, ..area };
        Scrollbar::new(track, theme, self.scroll, area.h, self.content_height)
    }
}

impl ListView {
    pub fn scrollbar(&self, area: Rect, theme: &Theme) -> Option<Scrollbar> {
        Scrollbar::new(area, theme, self.scroll as f32, self.rows as f32, self.count as f32)
    }

    /// The part of the list's area that its rows fill.
    pub fn inner(&self, area: Rect, theme: &Theme) -> Rect {
        let inner = area.grown(-theme.em(LIST_MARGIN));
        let bar = if self.count > self.rows { Scrollbar::width(theme) - theme.em(LIST_MARGIN) } else { 0.0 };
        Rect { w: (inner.w - bar).max(0.0), ..inner }
    }

    pub fn row_area(&self, inner: Rect, item: usize) -> Rect {
        let height = inner.h / self.rows as f32;
        Rect { y: inner.y + (item as f64 - self.scroll) as f32 * height, h: height, ..inner }
    }

    pub fn item_at(&self, inner: Rect, point: Vec2) -> Option<usize> {
        let item = (self.scroll + f64::from((point.y - inner.y) / inner.h * self.rows as f32)) as usize;
        (inner.contains(point) && item < self.count).then_some(item)
    }

    pub fn visible_items(&self) -> Range<usize> {
        self.scroll as usize..(self.scroll.ceil() as usize).saturating_add(self.rows).min(self.count)
    }
}
