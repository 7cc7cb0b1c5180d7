//! Drawing text. Each letter, or strip of letters, is a quad like any sprite, so text stacks in call order and breaks no batch.

use super::{
    Canvas, Kind, Quad,
    options::{Options, option_methods},
};
use crate::{
    Align, Color, Filter, Font, Rect, TextStyle,
    text::{Label, style_methods},
};
use glam::{Vec2, vec2};
use std::{
    fmt::{Display, Write},
    mem,
    rc::Rc,
};

impl Canvas {
    /// Draws text with its top left corner at `position`: white, 20 units high, in the bundled font.
    ///
    /// `text` is anything printable. `format_args!("Score {score}")` does what `format!` does, without allocating.
    pub fn text(&mut self, text: impl Display, position: Vec2) -> TextDraw<'_> {
        self.scratch.clear();
        // Only a broken `Display` fails, and then what it wrote is still worth showing.
        let _ = write!(self.scratch, "{text}");
        TextDraw {
            canvas: self,
            position,
            style: TextStyle::new(),
            rotation: 0.0,
            scale: 1.0,
            options: Options::NONE,
        }
    }

    /// The width of the longest line and the height of all lines that `text` would have in `style`.
    pub fn measure_text(&self, text: &str, style: TextStyle) -> Vec2 {
        self.typesetter.measure(text, &style)
    }
}

/// Text on its way to the canvas.
pub struct TextDraw<'a> {
    canvas: &'a mut Canvas,
    position: Vec2,
    style: TextStyle,
    rotation: f32,
    scale: f32,
    options: Options,
}

#[derive(Clone, Copy)]
enum Part {
    Letters,
    Outlines,
}

impl TextDraw<'_> {
    /// Takes every option from `style`. Options after this one change it further.
    pub fn style(mut self, style: TextStyle) -> Self {
        self.style = style;
        self
    }

    /// Turns the text clockwise around its position, in radians.
    pub fn rotation(mut self, radians: f32) -> Self {
        self.rotation = radians;
        self
    }

    /// Stretches the finished letters around the position. For text that pulses or pops, this is
    /// smoother and cheaper than a changing `size`.
    pub fn scale(mut self, factor: f32) -> Self {
        self.scale = factor;
        self
    }

    style_methods!(.style);
    option_methods!();

    fn paint(&mut self, label: &Rc<Label>, part: Part, shift: Vec2, color: Color) {
        let Canvas { list, labels, atlas, .. } = &mut *self.canvas;
        let view = list.view();
        let turn = if self.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(self.rotation) };
        let upright = self.rotation == 0.0 && view.is_upright();
        let unit = label.unit * self.scale;
        let mut corner =
            self.position + turn.rotate(shift - self.style.anchor_point(label.block)) * self.scale;
        let on_pixels = upright && self.scale == 1.0 && label.matches_pixels;
        if on_pixels || (upright && label.hard_edged) {
            corner = view.snap(corner);
        }
        let kind = match (on_pixels, label.hard_edged) {
            (true, _) => Kind::EXACT.and(Kind::SEE_THROUGH),
            (false, true) => Kind::of_any_image(Filter::Nearest),
            (false, false) => Kind::of_any_image(Filter::Smooth),
        };
        // Where faded or blended letters overlap, they do not look like one image.
        let may_join = on_pixels && color.a == 255 && list.blends_plainly();
        let letters = match (may_join.then(|| labels.strips.of(label, atlas)).flatten(), part) {
            (Some(joined), Part::Letters) => &joined.letters,
            (Some(joined), Part::Outlines) => &joined.outlines,
            (None, Part::Letters) => &label.letters,
            (None, Part::Outlines) => &label.outlines,
        };
        for letter in letters {
            // Each image has a clear border for smooth sampling, which letters on whole pixels can skip.
            let [x, y, width, height] = letter.source;
            let source = if on_pixels { [x + 1, y + 1, width - 2, height - 2] } else { letter.source };
            let size = vec2(source[2].into(), source[3].into()) * unit;
            let tint = if letter.has_own_colors { Color { a: color.a, ..Color::WHITE } } else { color };
            let center = corner + turn.rotate(letter.center * unit);
            list.push(letter.page, Quad::new(kind, center, size, self.rotation, source, tint));
        }
    }

    /// Notes the text for a test harness, with the part of the screen that it covers.
    fn record(&mut self, label: &Label, text: &str) {
        let Canvas { drawn_texts: Some(drawn), list, viewport, .. } = &mut *self.canvas else { return };
        let turn = Vec2::from_angle(self.rotation) * self.scale;
        let in_block = vec2((label.block.x - label.size.x) * self.style.align.fraction(), 0.0);
        let pixels = Rect::new(in_block - self.style.anchor_point(label.block), label.size)
            .bounds_after(|corner| list.view().pixel_of(self.position + turn.rotate(corner)));
        if pixels.overlaps(list.clip()) {
            let area = pixels.bounds_after(|corner| viewport.pixel_to_logical(corner));
            let clipped = pixels.intersection(list.clip().grown(1.0)).size().distance(pixels.size()) > 0.01;
            drawn.add(text, area, clipped);
        }
    }
}

impl Drop for TextDraw<'_> {
    fn drop(&mut self) {
        let (canvas, style) = (&mut *self.canvas, self.style);
        let outer = canvas.swap_options(self.options);
        let (text, pixels_per_unit) = (mem::take(&mut canvas.scratch), canvas.pixels_per_unit());
        if let Some(label) =
            canvas.labels.get(&text, &style, pixels_per_unit, &canvas.typesetter, &mut canvas.atlas)
        {
            if let Some((offset, color)) = style.shadow {
                let color = color.alpha(style.opacity());
                self.paint(&label, Part::Outlines, offset, color);
                self.paint(&label, Part::Letters, offset, color);
            }
            if let Some((_, color)) = style.outline {
                self.paint(&label, Part::Outlines, Vec2::ZERO, color.alpha(style.opacity()));
            }
            self.paint(&label, Part::Letters, Vec2::ZERO, style.color);
            self.record(&label, &text);
        }
        self.canvas.scratch = text;
        self.canvas.swap_options(outer);
    }
}
