//! Ground that can be dug away: an image that is made and changed while the game runs.

use creator_engine::prelude::*;

const BRUSH: i32 = 28;

struct Dig {
    ground: Sprite,
    marble: Vec2,
    fall_speed: f32,
    mouse: Vec2,
    sent: u64,
}

fn landscape(phase: f32) -> Result<Image> {
    let color_at = |x: u32, y: u32| {
        let (x, y) = (x as f32, y as f32);
        let below = y - 330.0 - (x / 170.0 + phase).sin() * 70.0 - (x / 61.0).sin() * 16.0;
        let stripe = ((below + (x / 90.0).sin() * 14.0) / 46.0) as usize;
        match below {
            ..16.0 => Color::LEAF.alpha(below.clamp(0.0, 1.0)),
            _ => Color::hex([0x86593a, 0x7a5034, 0x916342][stripe % 3]),
        }
    };
    Ok(Image::from_fn(1280, 720, color_at)?)
}

impl Game for Dig {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.mouse = ctx.input.mouse();
        if ctx.stats().uploaded_pixels > 0 && ctx.input.held(MouseButton::Left) {
            self.sent = ctx.stats().uploaded_pixels;
        }
        if ctx.input.pressed(Key::N) {
            ctx.assets.replace_image(self.ground, landscape(ctx.random.range(0.0..6.0))?)?;
        }
        let (digging, building) = (ctx.input.held(MouseButton::Left), ctx.input.held(MouseButton::Right));
        let dt = ctx.dt();
        let mut ground = ctx.assets.edit_image(self.ground)?;
        if digging || building {
            ground.change(self.mouse.as_ivec2() - BRUSH, IVec2::splat(2 * BRUSH), |at, old| {
                let inside = (BRUSH as f32 - 1.0 - at.as_vec2().distance(self.mouse)).clamp(0.0, 1.0);
                match inside {
                    _ if digging => old.alpha(1.0 - inside),
                    0.5.. => Color::hex(0x9aa3b5),
                    _ => old,
                }
            });
        }

        // The same pixels decide where the marble rests.
        let is_solid = |at: Vec2| ground.pixel(at.x as u32, at.y as u32).a > 128;
        self.fall_speed = (self.fall_speed + 900.0 * dt).min(700.0);
        for _ in 0..(self.fall_speed * dt).ceil() as u32 {
            if is_solid(self.marble + Vec2::Y) {
                self.fall_speed = 0.0;
            } else {
                self.marble.y = (self.marble.y + 1.0) % 760.0;
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(self.ground, Vec2::ZERO);
        canvas.circle(self.marble - vec2(0.0, 11.0), 12.0, Color::CORAL);
        canvas.circle(self.mouse, BRUSH as f32, Color::WHITE).outline(2.0);
        let ink = TextStyle::new().color(Color::NIGHT);
        canvas
            .text(
                "Left button: dig under the marble    Right button: build    N: new ground",
                vec2(24.0, 20.0),
            )
            .style(ink);
        let sent = format_args!("The last dig sent {} of the image's 921600 pixels to the GPU", self.sent);
        canvas.text(sent, vec2(24.0, 50.0)).style(ink);
    }
}

fn main() -> Result<()> {
    run(Config::new("Paint").background(Color::hex(0xb5dcfa)), |ctx| {
        let ground = ctx.assets.add_image(landscape(0.0)?)?;
        Ok(Dig { ground, marble: vec2(640.0, 120.0), fall_speed: 0.0, mouse: Vec2::ZERO, sent: 0 })
    })
}
