//! The score of one game, and the table of the best, which is kept on disk.

use creator_engine::prelude::*;
use serde::{Deserialize, Serialize};

const GEMS_A_STEP: u32 = 25;
const BEST_MULTIPLIER: u32 = 9;
const PLACES: usize = 8;
const VERSION: u32 = 1;

/// Points, and the gems that multiply them.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub points: u32,
    pub gems: u32,
}

impl Score {
    pub fn multiplier(self) -> u32 {
        1 + self.gems / GEMS_A_STEP
    }

    /// How much of the way to the next multiplier is done, from 0 to 1.
    pub fn progress(self) -> f32 {
        if self.multiplier() == BEST_MULTIPLIER {
            1.0
        } else {
            (self.gems % GEMS_A_STEP) as f32 / GEMS_A_STEP as f32
        }
    }

    /// Returns what was really added.
    pub fn add(&mut self, points: u32) -> u32 {
        self.points = self.points.saturating_add(points * self.multiplier());
        points * self.multiplier()
    }

    pub fn add_gem(&mut self) {
        self.gems = (self.gems + 1).min(GEMS_A_STEP * (BEST_MULTIPLIER - 1));
        self.add(10);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub points: u32,
    pub sector: usize,
    pub wave: usize,
}

/// Best first.
pub struct Scores(Vec<Entry>);

impl Scores {
    /// A damaged file is reported, and is no reason not to play.
    pub fn load(ctx: &mut Context) -> Self {
        let stored = ctx.storage.load("scores", VERSION).map_err(|error| ctx.notify(error));
        Self(stored.unwrap_or_default().unwrap_or_default())
    }

    pub fn best(&self) -> u32 {
        self.0.first().map_or(0, |entry| entry.points)
    }

    /// The place that these points would take, counted from 0.
    pub fn place_for(&self, points: u32) -> Option<usize> {
        Some(self.0.partition_point(|entry| entry.points >= points))
            .filter(|&place| place < PLACES && points > 0)
    }

    pub fn insert(&mut self, ctx: &mut Context, place: usize, entry: Entry) {
        self.0.insert(place, entry);
        self.0.truncate(PLACES);
        if let Err(error) = ctx.storage.save("scores", VERSION, &self.0) {
            ctx.notify(error);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, panel: Rect, newest: Option<usize>) {
        canvas.rect(panel, Color::hex(0x0b0f28).alpha(0.8)).rounded(12.0);
        canvas.rect(panel, Color::SKY.alpha(0.35)).rounded(12.0).outline(1.5);
        let heading = vec2(panel.center().x, panel.y + 30.0);
        canvas.text("HIGH SCORES", heading).font(Font::BOLD).color(Color::SKY).centered();
        for place in 0..PLACES {
            let at = |x: f32| vec2(panel.x + x, panel.y + 58.0 + 30.0 * place as f32);
            let color = if newest == Some(place) { Color::GOLD } else { Color::WHITE };
            let (style, dim) = (TextStyle::new().font(Font::MONO).color(color), color.alpha(0.45));
            canvas.text(place + 1, at(24.0)).style(style).color(dim);
            let Some(entry) = self.0.get(place) else {
                canvas.text("· · ·", at(56.0)).style(style).color(dim);
                continue;
            };
            canvas.text(&entry.name, at(56.0)).style(style);
            canvas.text(format_args!("{}-{}", entry.sector, entry.wave), at(250.0)).style(style).color(dim);
            canvas.text(entry.points, at(panel.w - 24.0)).style(style).origin(Vec2::X);
        }
    }
}
