//! Every widget: a settings panel, a list of a million rows, a toolbar, a dialog and three themes.
use creator_engine::prelude::*;

const THEMES: [&str; 3] = ["Slate", "Daylight", "Parchment"];
const TOOLS: [&str; 3] = ["Sword", "Shield", "Potion"];
const STARS: usize = 1_000_000;

struct Widgets {
    themes: [Theme; 3],
    theme: usize,
    icons: SpriteSheet,
    tool: usize,
    name: TextField,
    music: bool,
    volume: f32,
    lives: u32,
    star: Option<usize>,
    /// From 0 to 1, while a voyage is under way.
    voyage: Option<f32>,
    asking_to_quit: bool,
    /// The clicks that no widget took, and when each came.
    ripples: Vec<(Vec2, f32)>,
}

impl Widgets {
    fn new(ctx: &mut Context) -> Result<Self> {
        let mut parchment = Theme::new(Color::hex(0xf0e0bd), Color::hex(0x3d2914), Color::hex(0xa8432a));
        parchment.panel = Skin::nine_slice(ctx.assets.sprite("widgets/frame.png")?, 40).scaled(0.5);
        parchment.padding = 28.0;
        Ok(Self {
            themes: [Theme::default(), Theme::light(), parchment],
            theme: 0,
            icons: ctx.assets.sprite("widgets/icons.png")?.sheet(48, 48)?,
            tool: 0,
            name: TextField::new().placeholder("Captain's name").max_length(20),
            music: true,
            volume: 0.7,
            lives: 3,
            star: None,
            voyage: None,
            asking_to_quit: false,
            ripples: Vec::new(),
        })
    }

    fn settings(&mut self, ctx: &mut Context) {
        let ui = &mut ctx.ui;
        ui.heading("Settings");
        ui.choice("Theme", &mut self.theme, &THEMES);
        ui.slider("Lives", &mut self.lives, 1..=9);
        ui.slider("Volume", &mut self.volume, 0.0..=1.0).disabled(!self.music);
        ui.checkbox("Music", &mut self.music).tooltip("Turning it off disables the slider above.");
        ui.separator();
        ui.text_field(&mut self.name);
        ui.spacer();
        Group::row().show(ctx, |ctx| {
            for (index, name) in TOOLS.iter().enumerate() {
                let button = ctx.ui.picture_button(self.icons.frame(index));
                if button.selected(self.tool == index).tooltip(name).clicked() {
                    self.tool = index;
                }
            }
            ctx.ui.spacer();
            ctx.ui.label(TOOLS[self.tool]).dim();
        });
    }

    fn destinations(&mut self, ctx: &mut Context) {
        ctx.ui.heading("A million stars");
        let confirmed = ctx.ui.list_with(&mut self.star, STARS, 7, star_name).clicked();
        let done = self.voyage.unwrap_or(0.0);
        ctx.ui.progress(done).caption(format_args!("{:.0}%", done * 100.0));
        ctx.ui.spacer();
        Group::row().show(ctx, |ctx| {
            let hint = if self.star.is_some() { "Or double-click a star." } else { "Select a star first." };
            let launch = ctx.ui.button("Launch").selected(true).disabled(self.star.is_none()).tooltip(hint);
            if launch.clicked() || confirmed {
                self.voyage = Some(0.0);
            }
            self.asking_to_quit |= ctx.ui.button("Quit").shortcut(Key::Escape).clicked();
        });
    }

    fn quit_dialog(&mut self, ctx: &mut Context) {
        Group::dialog("Leave already?").show(ctx, |ctx| {
            ctx.ui.label("While a dialog is open, nothing behind it gets a key or a click.").dim();
            ctx.ui.space(4.0);
            Group::row().show(ctx, |ctx| {
                self.asking_to_quit = !ctx.ui.button("Stay").shortcut(Key::Escape).clicked();
                if ctx.ui.button("Leave").clicked() {
                    ctx.quit();
                }
            });
        });
    }
}

fn star_name(index: usize) -> String {
    const CATALOGUES: [&str; 7] = ["Altair", "Vega", "Mira", "Rigel", "Deneb", "Sirius", "Electra"];
    format!("{} {}", CATALOGUES[index % CATALOGUES.len()], index + 1)
}

impl Game for Widgets {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        ctx.ui.theme = self.themes[self.theme];
        Group::row().takes_keys().gap(20.0).show(ctx, |ctx| {
            Group::panel().show(ctx, |ctx| self.settings(ctx));
            Group::panel().width(360.0).show(ctx, |ctx| self.destinations(ctx));
        });
        if self.asking_to_quit {
            self.quit_dialog(ctx);
        }

        self.voyage = self.voyage.map(|done| (done + ctx.dt() / 4.0).min(1.0));
        if ctx.input.pressed(MouseButton::Left) {
            self.ripples.push((ctx.input.mouse(), ctx.time()));
        }
        self.ripples.retain(|(_, began)| ctx.time() - began < 1.0);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut random = Random::new(7);
        for _ in 0..140 {
            let (at, brightness) = (random.point_in(canvas.screen()), random.range(0.1..0.6));
            canvas.circle(at, 0.6 + 2.0 * brightness, Color::WHITE.alpha(brightness));
        }
        for &(at, began) in &self.ripples {
            let age = canvas.time() - began;
            canvas.circle(at, 10.0 + 90.0 * age, Color::SKY.alpha(1.0 - age)).outline(3.0);
        }
        let help = "Arrows or Tab: move     Enter or Space: press     Esc: quit     Only a click on the sky makes a ripple";
        canvas.text(help, vec2(640.0, 680.0)).size(17.0).color(Color::hex(0x9aa4bd)).centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Widgets").background(Color::hex(0x10131c)), Widgets::new)
}
