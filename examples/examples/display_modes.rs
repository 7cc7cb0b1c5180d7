//! Lists the monitors and their modes, and switches between windowed, borderless and exclusive fullscreen.
//!
//! Give it the path of a settings file to start from that: `cargo run --example display_modes -- settings.toml`.

use creator_engine::prelude::*;

/// A size that no monitor has. Asking for it shows the fallback to a window.
const ODD_SIZE: Resolution = Resolution::new(723, 456);
const ROWS: usize = 11;
const ROW_HEIGHT: f32 = 38.0;
const HEADING: TextStyle = TextStyle::new().font(Font::BOLD).size(24.0).color(Color::GOLD);
const KEYS: [(&str, &str); 7] = [
    ("Up, Down", "choose a size"),
    ("Enter", "exclusive fullscreen at that size"),
    ("W", "a window of that size"),
    ("B", "borderless fullscreen"),
    ("X", "try fullscreen at 723x456"),
    ("Alt+Enter", "fullscreen on or off"),
    ("Escape", "quit"),
];

#[derive(Default)]
struct DisplayModes {
    sizes: Vec<Resolution>,
    chosen: usize,
    status: String,
}

impl Game for DisplayModes {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.sizes = ctx.window.monitor().map(|monitor| monitor.resolutions()).unwrap_or_default();
        let step = isize::from(ctx.input.repeated(Key::Down)) - isize::from(ctx.input.repeated(Key::Up));
        self.chosen = self.chosen.saturating_add_signed(step).min(self.sizes.len().saturating_sub(1));

        let size = self.sizes.get(self.chosen).copied().unwrap_or(ODD_SIZE);
        for (key, mode) in [
            (Key::Enter, DisplayMode::Exclusive(size)),
            (Key::W, DisplayMode::Windowed(size)),
            (Key::B, DisplayMode::Borderless),
            (Key::X, DisplayMode::Exclusive(ODD_SIZE)),
        ] {
            if ctx.input.pressed(key) {
                ctx.window.set_mode(mode);
            }
        }
        if ctx.input.pressed(Key::Escape) {
            ctx.quit();
        }

        self.status = format!("Mode: {}\nDrawing {} pixels\n", ctx.window.mode(), ctx.window.pixel_size());
        for (number, monitor) in ctx.window.monitors().iter().enumerate() {
            let (name, size, rate) = (&monitor.name, monitor.desktop.size, monitor.desktop.refresh_rate);
            self.status +=
                &format!("Monitor {number}: {name}, {size}, {rate:.0} Hz, scale {}\n", monitor.scale_factor);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(canvas.screen(), Color::SKY).outline(2.0);

        canvas.text("This monitor's sizes", vec2(80.0, 140.0)).style(HEADING);
        let first = self.chosen.saturating_sub(ROWS / 2).min(self.sizes.len().saturating_sub(ROWS));
        for (index, size) in self.sizes.iter().enumerate().skip(first).take(ROWS) {
            let row = rect(70.0, 190.0 + (index - first) as f32 * ROW_HEIGHT, 300.0, ROW_HEIGHT);
            if index == self.chosen {
                canvas.rect(row, Color::SKY.alpha(0.3)).rounded(8.0);
            }
            canvas.text(size, vec2(80.0, row.center().y)).size(22.0).origin(vec2(0.0, 0.5));
        }

        canvas.text("Keys", vec2(500.0, 140.0)).style(HEADING);
        for (row, (key, effect)) in KEYS.iter().enumerate() {
            let y = 195.0 + row as f32 * ROW_HEIGHT;
            canvas.text(key, vec2(500.0, y)).size(22.0).color(Color::SKY);
            canvas.text(effect, vec2(660.0, y)).size(22.0);
        }

        canvas.text("Now", vec2(500.0, 490.0)).style(HEADING);
        canvas.text(&self.status, vec2(500.0, 535.0)).size(22.0).line_height(1.5);
    }
}

fn main() -> Result<()> {
    let mut config = Config::new("Display modes");
    if let Some(path) = std::env::args_os().nth(1) {
        config = config.settings_file(path)?;
    }
    run(config, |_| Ok(DisplayModes::default()))
}
