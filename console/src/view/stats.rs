//! The panel that `stats` shows: a graph of frame times, and what the last frame drew.

use super::look::{self, Look};
use creator_engine::{Stats, prelude::*};
use std::collections::VecDeque;

const FRAMES: usize = 120;
/// The time of a frame at 60 a second, which the graph marks.
const TARGET_MS: f32 = 1000.0 / 60.0;
const GRAPH_MS: f32 = 3.0 * TARGET_MS;
/// Figures that change in every frame cannot be read.
const FRAMES_PER_FIGURE: u64 = 15;

#[derive(Clone, Copy, Default)]
struct Sample {
    frame_ms: f32,
    cpu_ms: f32,
}

#[derive(Default)]
pub(crate) struct StatsPanel {
    samples: VecDeque<Sample>,
    mean: Sample,
    worst_ms: f32,
    counts: Stats,
}

impl StatsPanel {
    pub fn record(&mut self, ctx: &Context) {
        let stats = ctx.stats();
        if self.samples.len() == FRAMES {
            self.samples.pop_front();
        }
        let [frame_ms, cpu_ms] = [stats.frame_time, stats.cpu_time].map(|time| time.as_secs_f32() * 1000.0);
        self.samples.push_back(Sample { frame_ms, cpu_ms });

        if ctx.frame().is_multiple_of(FRAMES_PER_FIGURE) {
            let recent = self.samples.iter().rev().take(FRAMES_PER_FIGURE as usize);
            let mean = |of: fn(&Sample) -> f32| recent.clone().map(of).sum::<f32>() / recent.len() as f32;
            self.mean = Sample { frame_ms: mean(|each| each.frame_ms), cpu_ms: mean(|each| each.cpu_ms) };
            self.worst_ms = self.samples.iter().map(|sample| sample.frame_ms).fold(0.0, f32::max);
            self.counts = stats;
        }
    }

    /// Draws it in the bottom right corner, which the drop-down does not reach.
    pub fn draw(&self, canvas: &mut Canvas, look: Look) {
        let (row, margin) = (look.row_height(), look.margin());
        let size = vec2(17.0 * look.size, 8.0 * row);
        let inside = Rect::new(canvas.size() - size - 2.0 * margin, size);
        canvas.rect(inside.grown(margin), look::PANEL).rounded(margin / 2.0);

        let Sample { frame_ms, cpu_ms } = self.mean;
        let Stats { draw_calls, quads, .. } = self.counts;
        let fps = if frame_ms > 0.0 { 1000.0 / frame_ms } else { 0.0 };
        let rows = [
            ("frame", format_args!("{frame_ms:.1} ms, {fps:.0} fps"), look::GOOD),
            ("worst", format_args!("{:.1} ms", self.worst_ms), look::TEXT),
            ("CPU", format_args!("{cpu_ms:.2} ms"), look::ACCENT),
            ("draw calls", format_args!("{draw_calls}"), look::TEXT),
            ("sprites, letters", format_args!("{quads}"), look::TEXT),
        ];
        for (index, (name, figure, color)) in rows.into_iter().enumerate() {
            let y = inside.y + index as f32 * row;
            canvas.text(name, vec2(inside.x, y)).style(look.text(look::FAINT));
            canvas.text(figure, vec2(inside.right(), y)).style(look.text(color)).align(Align::Right);
        }
        self.draw_graph(canvas, Rect::between(inside.min() + vec2(0.0, 5.3 * row), inside.max()));
    }

    fn draw_graph(&self, canvas: &mut Canvas, area: Rect) {
        let width = area.w / FRAMES as f32;
        let height = |ms: f32| (ms / GRAPH_MS).min(1.0) * area.h;
        canvas.rect(area, look::STRIP);
        for (age, sample) in self.samples.iter().rev().enumerate() {
            let color = match sample.frame_ms / TARGET_MS {
                ..1.25 => look::GOOD,
                ..2.25 => look::WARNING,
                _ => look::ERROR,
            };
            let x = area.right() - (age + 1) as f32 * width;
            for (ms, color) in [(sample.frame_ms, color.alpha(0.6)), (sample.cpu_ms, look::ACCENT)] {
                canvas.rect(rect(x, area.bottom() - height(ms), width, height(ms)), color);
            }
        }
        let target = area.bottom() - height(TARGET_MS);
        canvas.rect(rect(area.x, target, area.w, 1.0 / canvas.pixels_per_unit()), look::FAINT);
    }
}
