//! How many sprites can this computer move? They all go to the GPU together, with nothing done by hand.

use creator_engine::prelude::*;

const FIRST_BUNNIES: usize = 200;
const BUNNIES_A_FRAME: usize = 200;
const GRAVITY: f32 = 900.0;
const BAR_HEIGHT: f32 = 72.0;

struct Bunny {
    at: Vec2,
    velocity: Vec2,
    tint: Color,
}

struct Bunnymark {
    sprite: Sprite,
    bunnies: Vec<Bunny>,
    fps: f32,
    draw_calls: usize,
}

impl Bunnymark {
    fn add(&mut self, count: usize, at: Vec2, random: &mut Random) {
        self.bunnies.extend((0..count).map(|_| Bunny {
            at,
            velocity: random.direction() * random.range(50.0..500.0),
            tint: Color::hsv(random.range(0.0..360.0), 0.35, 1.0),
        }));
    }
}

impl Game for Bunnymark {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if ctx.input.held(MouseButton::Left) {
            self.add(BUNNIES_A_FRAME, ctx.input.mouse(), &mut ctx.random);
        }
        if ctx.input.held(Key::Space) {
            self.add(BUNNIES_A_FRAME, vec2(640.0, 200.0), &mut ctx.random);
        }
        if ctx.input.pressed(Key::C) {
            self.bunnies.clear();
        }
        if ctx.input.pressed(Key::V) {
            ctx.window.set_vsync(!ctx.window.vsync());
        }

        let (dt, limit) = (ctx.dt(), ctx.size() - self.sprite.size());
        for bunny in &mut self.bunnies {
            bunny.velocity.y += GRAVITY * dt;
            bunny.at += bunny.velocity * dt;
            if bunny.at.x < 0.0 || bunny.at.x > limit.x {
                bunny.velocity.x = -bunny.velocity.x;
            }
            if bunny.at.y > limit.y {
                bunny.velocity.y = -ctx.random.range(300.0..1000.0);
            }
            bunny.at = bunny.at.clamp(Vec2::ZERO, limit);
        }
        (self.fps, self.draw_calls) = (ctx.fps(), ctx.stats().draw_calls);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        for bunny in &self.bunnies {
            canvas.sprite(self.sprite, bunny.at).tint(bunny.tint);
        }
        canvas.rect(rect(0.0, 0.0, canvas.size().x, BAR_HEIGHT), Color::BLACK.alpha(0.75));
        let (count, fps, calls) = (self.bunnies.len(), self.fps, self.draw_calls);
        canvas
            .text(format_args!("Bunnies: {count}    FPS: {fps:.0}    Draw calls: {calls}"), vec2(16.0, 8.0))
            .size(26.0);
        let help = "Hold Space or the mouse button: more bunnies     C: clear     V: vsync on or off";
        canvas.text(help, vec2(16.0, 43.0)).size(16.0).color(Color::LIGHT_GRAY);
    }
}

fn main() -> Result<()> {
    run(Config::new("Bunnymark").background(Color::hex(0x3d6b4a)), |ctx| {
        let sprite = ctx.assets.sprite("bunny.png")?;
        let mut game = Bunnymark { sprite, bunnies: Vec::new(), fps: 0.0, draw_calls: 0 };
        game.add(FIRST_BUNNIES, vec2(640.0, 200.0), &mut ctx.random);
        Ok(game)
    })
}
