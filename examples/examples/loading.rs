//! Loads a folder in the background behind a progress bar, and then shows what came.
//!
//! Save a change to one of the pictures in `examples/assets/arcade` while this runs, and it reloads.

use creator_engine::prelude::*;

const PICTURES: [&str; 12] = [
    "ship", "dart", "swift", "diver", "gunner", "mine", "rock", "cruiser", "pod", "turret", "boss", "planet",
];
const CAPTION: TextStyle = TextStyle::new().color(Color::LIGHT_GRAY).centered();

struct Waiting {
    loading: Loading,
    /// Follows the progress at a pace that the eye can follow, since these few files take no time.
    shown: f32,
}

impl Scene for Waiting {
    fn update(&mut self, ctx: &mut Context, _: &mut ()) -> Result<Transition> {
        let done = self.loading.update(ctx)?;
        self.shown = (self.shown + 1.5 * ctx.dt()).min(self.loading.progress());
        if done && self.shown == 1.0 {
            return Ok(Transition::replace(Gallery::new(ctx)?).fade(0.4));
        }
        Ok(Transition::stay())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) {
        for dot in 0..8 {
            let at = vec2(640.0, 280.0) + 36.0 * Vec2::from_angle(5.0 * canvas.time() + 0.6 * dot as f32);
            canvas.circle(at, 2.0 + dot as f32, Color::SKY.alpha(0.3 + 0.1 * dot as f32));
        }
        let bar = rect(390.0, 380.0, 500.0, 16.0);
        canvas.rect(bar, Color::WHITE.alpha(0.1)).rounded(8.0);
        canvas.rect(Rect { w: bar.w * self.shown, ..bar }, Color::SKY).rounded(8.0);
        canvas
            .text(format_args!("Loading {} files", self.loading.total()), vec2(640.0, 430.0))
            .style(CAPTION);
    }
}

struct Gallery {
    sprites: Vec<Sprite>,
    boom: Sound,
}

impl Gallery {
    /// The files are in memory by now, so none of these calls waits.
    fn new(ctx: &mut Context) -> Result<Self> {
        let sprites = PICTURES.iter().map(|name| ctx.assets.sprite(&format!("arcade/{name}.png")));
        Ok(Self { sprites: sprites.collect::<Result<_, _>>()?, boom: ctx.assets.sound("arcade/boom.ogg")? })
    }
}

impl Scene for Gallery {
    fn update(&mut self, ctx: &mut Context, _: &mut ()) -> Result<Transition> {
        if ctx.input.pressed(Key::Space) {
            ctx.audio.play(self.boom);
        }
        Ok(if ctx.input.pressed(Key::Escape) { Transition::quit() } else { Transition::stay() })
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) {
        for (index, (&sprite, name)) in self.sprites.iter().zip(PICTURES).enumerate() {
            let center = vec2(220.0 + 280.0 * (index % 4) as f32, 130.0 + 205.0 * (index / 4) as f32);
            canvas.rect(Rect::centered(center, vec2(260.0, 185.0)), Color::hex(0x2a3246)).rounded(14.0);
            let fit = (vec2(220.0, 125.0) / sprite.size()).min_element().min(1.0);
            canvas.sprite(sprite, center - vec2(0.0, 16.0)).centered().scale(fit);
            canvas.text(format_args!("{name}.png"), center + vec2(0.0, 70.0)).style(CAPTION);
        }
        canvas
            .text("Space  play a sound that was loaded too        Esc  quit", vec2(640.0, 675.0))
            .centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Loading"), |ctx| {
        Ok(Scenes::new((), Waiting { loading: Loading::start(ctx, ["arcade"])?, shown: 0.0 }))
    })
}
