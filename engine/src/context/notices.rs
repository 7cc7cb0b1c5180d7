//! Messages shown over the game, since a double-clicked program has no terminal.

use crate::{Canvas, Color, TextStyle, rect};
use glam::vec2;

const MOST_SHOWN: usize = 4;
const MOST_LETTERS: usize = 600;
const FADE_SECONDS: f32 = 0.4;

#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
}

struct Notice {
    text: String,
    seconds_left: f32,
}

impl Notices {
    pub fn add(&mut self, message: &str) {
        let text: String = message.chars().take(MOST_LETTERS).collect();
        self.shown.retain(|notice| notice.text != text);
        if self.shown.len() == MOST_SHOWN {
            self.shown.remove(0);
        }
        // Long enough to read at an easy pace.
        let seconds_left = 3.0 + text.chars().count() as f32 / 20.0;
        self.shown.push(Notice { text, seconds_left });
    }

    pub fn age(&mut self, seconds: f32) {
        self.shown.retain_mut(|notice| {
            notice.seconds_left -= seconds;
            notice.seconds_left > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // Sized by the window's pixels, so that it reads the same over a 320x180 game and a 4K one.
        let pixels_high = canvas.size().y * canvas.pixels_per_unit();
        let size = (pixels_high / 45.0).max(14.0) / canvas.pixels_per_unit();
        let padding = size * 0.7;
        let style = TextStyle::new().size(size).wrap((canvas.size().x - 4.0 * padding).min(size * 44.0));
        let mut top = padding;
        for notice in &self.shown {
            let opacity = (notice.seconds_left / FADE_SECONDS).min(1.0);
            let outer = canvas.measure_text(&notice.text, style) + 2.0 * padding;
            let panel = rect((canvas.size().x - outer.x) / 2.0, top, outer.x, outer.y);
            canvas.rect(panel, Color::hex(0x2b2416).alpha(0.96 * opacity)).rounded(size * 0.4);
            canvas.rect(panel, Color::GOLD.alpha(opacity)).rounded(size * 0.4).outline(size / 12.0);
            let at = panel.min() + vec2(padding, padding);
            canvas.text(&notice.text, at).style(style).color(Color::WHITE.alpha(opacity));
            top = panel.bottom() + padding / 2.0;
        }
    }
}
