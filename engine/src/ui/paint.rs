//! Drawing the widgets.

use super::{
    Skin, Theme, Ui,
    metrics::{self, CHECKBOX, KNOB, TEXT_MARGIN},
    tree::{Cover, Frame, Kind, ListView, Node, Tree},
};
use crate::{Align, Canvas, Color, Rect, Sprite, TextStyle, rect};
use glam::{Vec2, vec2};

const DISABLED_OPACITY: f32 = 0.4;
/// Text that is too wide shrinks as far as this, and is then cut off.
const SMALLEST_SHRINK: f32 = 0.7;

impl Ui {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let hovered = self.router.hovered().map(|target| target.id);
        for node in self.tree.order.iter().map(|&index| &self.tree.nodes[index]) {
            let (theme, enabled) = (self.tree.theme(node), !node.options.disabled);
            if node.cover == Some(Cover::Dialog) {
                canvas.rect(self.screen, theme.shade);
            }
            let in_sight = node.clip.intersection(self.screen);
            if !node.area.overlaps(in_sight) {
                continue;
            }
            let is_hovered = enabled && hovered == Some(node.id);
            canvas.clipped(in_sight, |canvas| {
                let mut painter = Painter {
                    ui: self,
                    tree: &self.tree,
                    canvas,
                    node,
                    theme,
                    opacity: if enabled { 1.0 } else { DISABLED_OPACITY },
                    // In a menu the focus is the one mark, and the mouse moves it.
                    hovered: is_hovered && !(node.in_menu && self.router.steered_by_keys),
                    pressed: is_hovered && self.router.pressed == Some(node.id),
                    focused: self.router.focus == Some(node.id),
                };
                painter.widget();
            });
        }
        self.draw_tooltip(canvas);
    }
}

struct Painter<'a> {
    ui: &'a Ui,
    tree: &'a Tree,
    canvas: &'a mut Canvas,
    node: &'a Node,
    theme: &'a Theme,
    opacity: f32,
    hovered: bool,
    pressed: bool,
    focused: bool,
}

impl Painter<'_> {
    fn widget(&mut self) {
        let (node, theme) = (self.node, self.theme);
        match node.kind {
            Kind::Group(frame) => self.group(&frame),
            Kind::Label | Kind::Heading => self.label(),
            Kind::Picture => self.picture(node.area),
            Kind::Button => self.button(),
            Kind::Checkbox(ticked) => self.checkbox(ticked),
            Kind::Slider(share) => self.slider(share),
            Kind::Progress(share) => self.progress(share),
            Kind::Choice(_) => self.choice(),
            Kind::List(list) => self.list(&list),
            Kind::Field(view) => {
                self.tree.views[view].draw(self.canvas, node.area, theme, self.opacity, self.focused)
            }
            Kind::Separator => {
                let thickness = theme.em(0.05).max(1.0 / self.canvas.pixels_per_unit());
                let Rect { w, h, .. } = node.area;
                let size = if w >= h { vec2(w, thickness) } else { vec2(thickness, h) };
                self.canvas.rect(Rect::centered(node.area.center(), size), theme.text.alpha(0.14));
            }
            Kind::Space(_) | Kind::Spacer => {}
        }
    }

    fn group(&mut self, frame: &Frame) {
        if let Some(skin) = frame.skin {
            skin.draw(self.canvas, self.node.area);
        }
        if let Some(bar) = frame.scrollbar(self.node.area, self.theme) {
            bar.draw(self.canvas, self.theme);
        }
    }

    fn label(&mut self) {
        let (area, style) =
            (self.node.area, metrics::wrapped_style(self.tree, self.node, &self.ui.typesetter));
        // A heading has its spare height below it, unless it shares a line with other widgets.
        let leads = matches!(
            (self.node.kind, self.tree.nodes[self.node.parent].kind),
            (Kind::Heading, Kind::Group(Frame { is_row: false, .. }))
        );
        let origin =
            vec2(style.align.fraction(), if leads && area.h <= self.node.natural.y { 0.0 } else { 0.5 });
        let style = style.origin(origin).color(self.text_color().alpha(self.opacity));
        self.canvas.text(self.tree.text(&self.node.text), area.min() + area.size() * origin).style(style);
    }

    fn button(&mut self) {
        let (node, theme, text) = (self.node, self.theme, self.tree.text(&self.node.text));
        self.button_box(node.area);
        let sink = if self.pressed { theme.em(0.05) } else { 0.0 };
        let mut inner = node.area.moved(vec2(0.0, sink));
        if text.is_empty() {
            return self.picture(inner.grown(-theme.em(0.4).min(inner.size().min_element() / 8.0)));
        }
        inner = narrowed(inner, theme.em(0.3));
        let mut align = Align::Center;
        if let Some(icon) = node.options.icon {
            let (size, gap) = (metrics::icon_size(icon.size(), theme), theme.em(0.45));
            let both = size.x + gap + self.canvas.measure_text(text, self.tree.style(node)).x;
            let left = inner.x + ((inner.w - both) / 2.0).max(0.0);
            self.sprite(icon, Rect { x: left, w: size.x, ..inner }, Color::WHITE);
            inner = Rect::between(vec2(left + size.x + gap, inner.y), inner.max());
            align = Align::Left;
        }
        let color = if self.is_lit() { theme.on_accent } else { self.text_color() };
        self.fitted_text(text, inner, self.tree.style(node).align(align).color(color));
    }

    fn checkbox(&mut self, ticked: bool) {
        let (area, theme) = (self.node.area, self.theme);
        let side = theme.em(CHECKBOX);
        let square = rect(area.x, area.center().y - side / 2.0, side, side);
        let skin = if ticked {
            theme.selected
        } else if self.hovered {
            theme.hovered
        } else {
            theme.well
        };
        let skin = skin.scaled(0.7);
        skin.draw_faded(self.canvas, square, self.opacity);
        if ticked {
            let points =
                [vec2(0.27, 0.53), vec2(0.44, 0.69), vec2(0.74, 0.34)].map(|at| square.min() + at * side);
            self.strokes(points, side * 0.12, theme.on_accent);
        }
        if self.focused {
            theme.draw_focus(self.canvas, square.grown(theme.em(0.2)), theme.well);
        }
        self.own_text(Rect::between(vec2(square.right() + theme.em(TEXT_MARGIN), area.y), area.max()));
    }

    fn slider(&mut self, share: f32) {
        let (node, theme, has_label) = (self.node, self.theme, !self.node.text.is_empty());
        let travel = metrics::slider_travel(node.area, has_label, theme);
        let (radius, thickness) = (theme.em(KNOB / 2.0), theme.em(0.3));
        let knob = vec2(travel.x + travel.w * share, travel.center().y);
        let track = Rect::centered(travel.center(), vec2(travel.w + 2.0 * radius, thickness));
        self.canvas.rect(track, theme.text.alpha(0.16 * self.opacity)).rounded(thickness / 2.0);
        let fill = node.options.color.unwrap_or(theme.accent).alpha(self.opacity);
        self.canvas.rect(Rect { w: knob.x - track.x, ..track }, fill).rounded(thickness / 2.0);
        if self.focused || self.hovered {
            self.canvas.circle(knob, radius * 1.5, fill.alpha(if self.focused { 0.4 } else { 0.2 }));
        }
        self.canvas.circle(knob, radius, fill);
        self.canvas.circle(knob, radius * 0.62, Color::WHITE.alpha(self.opacity));
        if has_label {
            let label = Rect { w: track.x - theme.em(TEXT_MARGIN) - node.area.x, ..node.area };
            let (value, style) = (self.tree.text(&node.caption), self.tree.style(node));
            let value_style = style.size(style.size * 0.85).align(Align::Right).color(theme.dim_text);
            let taken = self.canvas.measure_text(value, value_style).x + theme.em(0.4);
            self.fitted_text(self.tree.text(&node.text), Rect { w: label.w - taken, ..label }, style);
            self.fitted_text(value, label, value_style);
        }
    }

    fn progress(&mut self, share: f32) {
        let (node, theme) = (self.node, self.theme);
        theme.well.draw_faded(self.canvas, node.area, self.opacity);
        let filling = node.options.color.map_or(theme.selected, |color| match theme.selected {
            Skin::Flat { radius, .. } => Skin::flat(color, radius),
            picture => picture.colored(color),
        });
        let (caption, style) = (self.tree.text(&node.caption), self.tree.style(node));
        let style = style.size(node.options.text_size.unwrap_or(theme.em(0.75))).centered();
        let edge = node.area.x + node.area.w * share;
        let [full, empty] = [node.area.x, node.area.right()]
            .map(|x| Rect::between(vec2(x, node.area.y), vec2(edge, node.area.bottom())));
        self.canvas.clipped(full, |canvas| filling.draw_faded(canvas, node.area, self.opacity));
        // Drawn twice, so that each letter stands out from what is behind it.
        for (part, color) in [(empty, theme.text), (full, theme.on_accent)] {
            self.canvas.clipped(part, |canvas| {
                canvas.text(caption, node.area.center()).style(style).color(color.alpha(self.opacity));
            });
        }
    }

    fn choice(&mut self) {
        let (node, theme) = (self.node, self.theme);
        let control = metrics::choice_box(node, theme);
        self.own_text(Rect { w: control.x - node.area.x, ..node.area });
        self.button_box(control);
        let inner = narrowed(control, theme.em(TEXT_MARGIN));
        let value = Rect { w: inner.w - theme.em(0.9), ..inner };
        self.fitted_text(self.tree.text(&node.caption), value, self.tree.style(node));
        let tip = vec2(inner.right() - theme.em(0.35), inner.center().y + theme.em(0.14));
        let arm = theme.em(0.25);
        self.strokes([tip + vec2(-arm, -arm), tip, tip + vec2(arm, -arm)], theme.em(0.1), theme.dim_text);
    }

    fn list(&mut self, list: &ListView) {
        let (node, theme, is_popup) = (self.node, self.theme, self.node.cover.is_some());
        let skin = if is_popup { theme.popup } else { theme.well };
        if is_popup {
            theme.draw_shadow(self.canvas, node.area, skin);
        }
        skin.draw_faded(self.canvas, node.area, self.opacity);
        let inner = list.inner(node.area, theme);
        let pointed_at =
            self.ui.router.mouse.filter(|_| self.hovered).and_then(|mouse| list.item_at(inner, mouse));
        let style = self.tree.style(node).origin(vec2(0.0, 0.5));
        self.canvas.clipped(inner, |canvas| {
            for (item, text) in list.visible_items().zip(&self.tree.rows[list.first_text..]) {
                let (row, is_selected) = (list.row_area(inner, item), list.selected == Some(item));
                if is_selected {
                    theme.selected.scaled(0.7).draw_faded(canvas, row, self.opacity);
                } else if pointed_at == Some(item) {
                    canvas.rect(row, theme.text.alpha(0.1)).rounded(theme.selected.scaled(0.7).radius());
                }
                let color = if is_selected { theme.on_accent } else { theme.text };
                let first_line = self.tree.text(text).lines().next().unwrap_or_default();
                let mut room = narrowed(row, theme.em(0.35));
                let (at, main) = (vec2(room.x, row.center().y), style.color(color.alpha(self.opacity)));
                let Some((name, detail)) = first_line.split_once('\t') else {
                    canvas.text(first_line, at).style(main);
                    continue;
                };
                let dim = if is_selected { color } else { theme.dim_text };
                let small =
                    style.size(style.size * 0.85).origin(vec2(1.0, 0.5)).color(dim.alpha(self.opacity));
                canvas.text(detail, vec2(room.right(), at.y)).style(small);
                room.w = (room.w - canvas.measure_text(detail, small).x - theme.em(0.5)).max(0.0);
                canvas.clipped(room, |canvas| _ = canvas.text(name, at).style(main));
            }
        });
        if let Some(bar) = list.scrollbar(node.area, theme) {
            bar.draw(self.canvas, theme);
        }
        if self.focused && !is_popup {
            theme.draw_focus(self.canvas, node.area, skin);
        }
    }

    fn button_box(&mut self, area: Rect) {
        let (theme, selected) = (self.theme, self.is_lit());
        let skin = match () {
            () if selected => theme.selected,
            () if self.pressed => theme.pressed,
            () if self.hovered || self.focused => theme.hovered,
            () => theme.button,
        };
        skin.draw_faded(self.canvas, area, self.opacity);
        if selected && (self.hovered || self.pressed) {
            let glaze = if self.pressed { Color::BLACK } else { Color::WHITE };
            self.canvas.rect(area, glaze.alpha(0.15)).rounded(skin.radius());
        }
        if self.node.options.selected && !selected {
            self.canvas
                .rect(area, theme.accent.alpha(self.opacity))
                .rounded(skin.radius())
                .outline(theme.em(0.05));
        }
        match (self.focused, selected) {
            (true, false) => theme.draw_focus(self.canvas, area, skin),
            // On the accent colour the mark would not show.
            (true, true) => theme.draw_focus(self.canvas, area.grown(theme.em(0.2)), skin.scaled(1.5)),
            (false, _) => {}
        }
    }

    fn picture(&mut self, area: Rect) {
        if let Some(picture) = self.node.options.icon {
            self.sprite(picture, area, self.node.options.color.unwrap_or(Color::WHITE));
        }
    }

    /// As large as fits, in its own shape.
    fn sprite(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        let scale = (area.size() / sprite.size()).min_element();
        self.canvas.sprite(sprite, area.center()).centered().scale(scale).tint(tint.alpha(self.opacity));
    }

    fn strokes(&mut self, [first, middle, last]: [Vec2; 3], width: f32, color: Color) {
        for end in [first, last] {
            self.canvas.line(middle, end, color.alpha(self.opacity)).width(width).round_ends();
        }
    }

    fn own_text(&mut self, area: Rect) {
        self.fitted_text(
            self.tree.text(&self.node.text),
            area,
            self.tree.style(self.node).color(self.text_color()),
        );
    }

    fn fitted_text(&mut self, text: &str, area: Rect, style: TextStyle) {
        let fit = ((area.size() + 0.5) / self.canvas.measure_text(text, style)).min_element();
        let origin = vec2(if fit < SMALLEST_SHRINK { 0.0 } else { style.align.fraction() }, 0.5);
        let size = style.size * fit.clamp(SMALLEST_SHRINK, 1.0);
        let style = style.size(size).origin(origin).color(style.color.alpha(self.opacity));
        let draw =
            |canvas: &mut Canvas| _ = canvas.text(text, area.min() + area.size() * origin).style(style);
        if fit < SMALLEST_SHRINK { self.canvas.clipped(area, draw) } else { draw(self.canvas) }
    }

    /// Faded text on a faded accent could not be read.
    fn is_lit(&self) -> bool {
        self.node.options.selected && !self.node.options.disabled
    }

    fn text_color(&self) -> Color {
        self.node.options.color.unwrap_or(self.theme.text)
    }
}

fn narrowed(area: Rect, margin: f32) -> Rect {
    Rect::centered(area.center(), vec2((area.w - 2.0 * margin).max(0.0), area.h))
}
