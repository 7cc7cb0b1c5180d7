//! A kaleidoscope to draw in. Each stroke is drawn once, on a render target that keeps it.

use creator_engine::prelude::*;
use std::f32::consts::TAU;

const PAPER: Rect = rect(40.0, 68.0, 624.0, 624.0);

struct Kaleidoscope {
    paper: RenderTarget,
}

/// Draws a line six times around the middle, and its mirror image too.
fn stroke(canvas: &mut Canvas, ends: [Vec2; 2], color: Color, width: f32) {
    for copy in 0..12 {
        let (turn, mirror) =
            (Vec2::from_angle((copy / 2) as f32 * TAU / 6.0), vec2(1.0, [1.0, -1.0][copy % 2]));
        let [from, to] = ends.map(|end| canvas.screen().center() + turn.rotate(end * mirror));
        canvas.line(from, to, color).width(width).round_ends();
    }
}

impl Kaleidoscope {
    fn new(ctx: &mut Context) -> Result<Self> {
        let paper = ctx.assets.render_target(PAPER.w as u32, PAPER.h as u32)?;
        let curl =
            |t: f32| Vec2::from_angle((t * 11.0).sin() * 0.4) * (30.0 + t * 230.0 + (t * 22.0).sin() * 34.0);
        ctx.assets.draw_to(paper, |canvas| {
            for t in (0..200).map(|step| step as f32 / 200.0) {
                stroke(canvas, [curl(t), curl(t + 0.005)], Color::hsv(170.0 + t * 220.0, 0.6, 1.0), 5.0);
            }
        })?;
        Ok(Self { paper })
    }
}

impl Game for Kaleidoscope {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let at = ctx.input.mouse() - PAPER.center();
        let (ends, color) = ([at - ctx.input.mouse_delta(), at], Color::hsv(ctx.time() * 60.0, 0.6, 1.0));
        if ctx.input.held(MouseButton::Left) {
            ctx.assets.draw_to(self.paper, |canvas| stroke(canvas, ends, color, 5.0))?;
        }
        if ctx.input.held(MouseButton::Right) {
            let erase = |canvas: &mut Canvas| stroke(canvas, ends, Color::WHITE, 36.0);
            ctx.assets.draw_to(self.paper, |canvas| canvas.with_blend(Blend::Erase, erase))?;
        }
        if ctx.input.pressed(Key::C) {
            ctx.assets.draw_to(self.paper, |canvas| canvas.clear(Color::TRANSPARENT))?;
        }
        if ctx.input.pressed(Key::S) {
            // A file that is there already may be someone's best picture.
            let mut paths = (1..).map(|number| ctx.storage.folder().join(format!("picture-{number}.png")));
            let path = paths.find(|path| !path.exists()).unwrap_or_default();
            match ctx.assets.read_target(self.paper)?.save(&path) {
                Ok(()) => ctx.notify(format_args!("Saved {}", path.display())),
                Err(error) => ctx.notify(error),
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas
            .text("Left button: draw    Right button: erase    C: clear    S: save as PNG", vec2(40.0, 22.0));
        canvas.rect(PAPER, Color::hex(0x0c1020)).rounded(12.0);
        let picture = self.paper.sprite();
        canvas.sprite(picture, PAPER.min());

        // A target is a sprite like any other.
        let turn = canvas.time() * 0.4;
        canvas.circle(vec2(970.0, 250.0), 180.0, Color::hex(0x303a58));
        canvas.sprite(picture, vec2(970.0, 250.0)).centered().scale(0.55).rotation(turn);
        for (x, tint) in [(720.0, Color::GOLD), (980.0, Color::SKY)] {
            canvas.sprite_in(picture, rect(x, 452.0, 240.0, 240.0)).tint(tint);
        }
    }
}

fn main() -> Result<()> {
    run(Config::new("Render target"), Kaleidoscope::new)
}
