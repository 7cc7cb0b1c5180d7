//! Showing the output, from the bottom up. Only the lines in view are laid out.

use super::look::{self, Look};
use crate::output::Output;
use creator_engine::prelude::*;

#[derive(Default)]
pub(super) struct Scrollback {
    /// How many of the newest lines are below the view. A touchpad makes it fractional.
    back: f32,
    /// The output's total at the last update.
    seen: u64,
    /// How many lines were wholly in view then.
    page: usize,
}

impl Scrollback {
    /// Moves towards older lines, or towards newer ones if `lines` is negative.
    pub fn scroll(&mut self, lines: f32) {
        self.back += lines;
    }

    pub fn scroll_pages(&mut self, pages: f32) {
        self.scroll(pages * self.page.saturating_sub(1).max(1) as f32);
    }

    pub fn scroll_to_end(&mut self) {
        self.back = 0.0;
    }

    pub fn update(&mut self, ctx: &Context, output: &Output, area: Rect, look: Look) {
        // New output must not move what is being read.
        let added = output.total - std::mem::replace(&mut self.seen, output.total);
        if self.back >= 1.0 {
            self.back += added as f32;
        }
        let fitting = |lines: &mut dyn Iterator<Item = &str>| {
            let mut room = area.h;
            let fits = |text: &&str| {
                room -= ctx.measure_text(text, style(area, look)).y;
                room >= 0.0
            };
            lines.take_while(fits).count().max(1)
        };
        let texts = || output.lines.iter().map(|line| line.text.as_str());
        if self.back > 0.0 {
            self.back = self.back.min(output.lines.len().saturating_sub(fitting(&mut texts())) as f32);
        }
        self.back = self.back.max(0.0);
        let in_view = output.lines.range(..output.lines.len() - self.back as usize);
        self.page = fitting(&mut in_view.rev().map(|line| line.text.as_str()));
    }

    pub fn draw(&self, canvas: &mut Canvas, output: &Output, area: Rect, look: Look) {
        let (style, count) = (style(area, look), output.lines.len());
        let back = count.min(self.back as usize);
        canvas.clipped(area, |canvas| {
            let mut top = area.bottom();
            for line in output.lines.range(..count - back).rev().take(self.page + 1) {
                top -= canvas.measure_text(&line.text, style).y;
                canvas.text(&line.text, vec2(area.x, top)).style(style).color(look::color_of(line.source));
            }
        });
        if count > self.page {
            let length = (area.h * self.page as f32 / count as f32).max(look.size);
            let below = (area.h - length) * (back as f32 / (count - self.page) as f32).min(1.0);
            let thumb = rect(area.right(), area.bottom() - below - length, look.size / 4.0, length);
            let color = if back > 0 { look::ACCENT } else { look::FAINT.alpha(0.4) };
            canvas.rect(thumb, color).rounded(thumb.w / 2.0);
        }
    }
}

fn style(area: Rect, look: Look) -> TextStyle {
    look.text(look::TEXT).wrap(area.w - look.margin())
}
