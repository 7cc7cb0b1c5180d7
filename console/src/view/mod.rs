//! What the player sees: the drop-down, the statistics, and the sign that the game is paused.

mod look;
mod prompt;
mod scrollback;
mod stats;

pub(crate) use stats::StatsPanel;

use crate::{interpreter::Interpreter, output::Output};
use creator_engine::{input::Event, prelude::*};
use look::Look;
use prompt::Prompt;
use scrollback::Scrollback;

const SHARE_OF_SCREEN: f32 = 0.55;
const SLIDE_SECONDS: f32 = 0.12;
const LINES_PER_NOTCH: f32 = 3.0;

pub(crate) struct Dropdown {
    prompt: Prompt,
    scrollback: Scrollback,
    /// From 0, out of sight, to 1.
    openness: f32,
    pub look: Look,
}

/// Where the parts are in this frame.
struct Areas {
    panel: Rect,
    output: Rect,
    /// The band behind the prompt.
    strip: Rect,
    field: Rect,
    hint: Vec2,
}

impl Dropdown {
    pub fn new() -> Self {
        Self {
            prompt: Prompt::new(),
            scrollback: Scrollback::default(),
            openness: 0.0,
            look: Look::default(),
        }
    }

    pub fn set_activation(&mut self, activation: Activation, key: Key) {
        self.prompt.field.set_activation(activation, key);
    }

    pub fn is_open(&self) -> bool {
        self.prompt.field.is_focused()
    }

    pub fn load_history<G: 'static>(&mut self, ctx: &mut Context, interpreter: &mut Interpreter<G>) {
        if let Err(error) = self.prompt.history.load(&mut ctx.storage) {
            interpreter.report(ctx, &error);
        }
    }

    /// Edits the line, and queues what was entered.
    pub fn read_input<G: 'static>(&mut self, ctx: &mut Context, interpreter: &mut Interpreter<G>) {
        self.look = Look::of(ctx);
        let slide = ctx.real_dt() / SLIDE_SECONDS;
        self.openness = (self.openness + if self.is_open() { slide } else { -slide }).clamp(0.0, 1.0);
        self.prompt.field.set_style(self.look.text(look::TEXT));
        let field_area = self.areas(ctx.size()).field;
        let response = self.prompt.field.update(ctx, field_area);
        interpreter.is_watched = self.is_open();
        if response.submitted() {
            self.prompt.submit(ctx, interpreter);
            self.scrollback.scroll_to_end();
        }
        if !self.is_open() {
            return self.prompt.forget_completion();
        }

        self.prompt.refresh(ctx, interpreter);
        if let Some(press) = response.key() {
            match press.key {
                Key::Tab => self.prompt.complete(press.modifiers.shift),
                Key::PageUp => self.scrollback.scroll_pages(1.0),
                Key::PageDown => self.scrollback.scroll_pages(-1.0),
                key => self.prompt.recall(key == Key::Up),
            }
            self.prompt.refresh(ctx, interpreter);
        }
        for event in ctx.ui.taken() {
            if let Event::Wheel(turn) = event {
                self.scrollback.scroll(turn.y * LINES_PER_NOTCH);
            }
        }
    }

    /// Finds the lines in view, once this frame's commands have printed theirs.
    pub fn follow_output(&mut self, ctx: &Context, output: &Output) {
        if self.openness > 0.0 {
            self.scrollback.update(ctx, output, self.areas(ctx.size()).output, self.look);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, output: &Output) {
        if self.openness == 0.0 {
            return;
        }
        let (areas, look) = (self.areas(canvas.size()), self.look);
        canvas.rect(areas.panel, look::PANEL);
        canvas.rect(areas.strip, look::STRIP);
        canvas.rect(rect(0.0, areas.panel.bottom(), areas.panel.w, look.size / 8.0), look::ACCENT);
        self.scrollback.draw(canvas, output, areas.output, look);
        canvas.text(">", vec2(look.margin(), areas.field.y)).style(look.text(look::ACCENT));
        self.prompt.field.draw(canvas);
        self.prompt.draw_hint(canvas, areas.hint, look);
    }

    pub fn draw_pause_sign(&self, canvas: &mut Canvas) {
        let (look, top) = (self.look, self.areas(canvas.size()).panel.bottom());
        let size = vec2(5.5 * look.size, 1.4 * look.row_height());
        let sign = Rect::new(vec2((canvas.size().x - size.x) / 2.0, top + look.margin()), size);
        canvas.rect(sign, look::PANEL).rounded(size.y / 2.0);
        canvas.text("paused", sign.center()).style(look.text(look::WARNING)).centered();
    }

    fn areas(&self, screen: Vec2) -> Areas {
        let (row, margin) = (self.look.row_height(), self.look.margin());
        let height = screen.y * SHARE_OF_SCREEN;
        let panel = rect(0.0, (Ease::OutCubic.apply(self.openness) - 1.0) * height, screen.x, height);
        let strip = rect(0.0, panel.bottom() - 2.0 * (row + margin * 0.75), screen.x, row + margin * 0.75);
        let indent = margin + 1.2 * self.look.size;
        Areas {
            panel,
            output: rect(
                margin,
                panel.y,
                screen.x - 2.0 * margin,
                (strip.y - panel.y - margin / 2.0).max(0.0),
            ),
            strip,
            field: rect(indent, strip.center().y - row / 2.0, screen.x - indent - margin, row),
            hint: vec2(indent, strip.bottom() + margin * 0.375),
        }
    }
}
