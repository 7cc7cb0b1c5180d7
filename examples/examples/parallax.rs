//! A walk without end, past layers that move at different speeds.

use creator_engine::prelude::*;

const GROUND: f32 = 600.0;

struct Journey {
    clouds: Sprite,
    mountains: Sprite,
    hills: Sprite,
    grass: Sprite,
    tree: Sprite,
    walk: Animation,
    speed: f32,
}

impl Game for Journey {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.speed = (self.speed + ctx.input.direction().x * 500.0 * ctx.dt()).clamp(-900.0, 900.0);
        self.walk.update(ctx.dt() * self.speed.abs() / 200.0);
        ctx.camera.center.x += self.speed * ctx.dt();
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.parallax(0.0, |canvas| {
            canvas.circle(vec2(1040.0, 170.0), 64.0, Color::hex(0xfff3c4));
        });
        // The clouds also drift by themselves.
        canvas.backdrop(self.clouds, vec2(canvas.time() * -12.0, 60.0)).row().parallax(0.05);
        canvas.backdrop(self.mountains, vec2(0.0, 190.0)).row().parallax(0.15);
        canvas.backdrop(self.hills, vec2(0.0, 370.0)).row().parallax(0.4);
        canvas.backdrop(self.grass, vec2(0.0, GROUND)).row();

        let (view, feet) = (canvas.camera().visible(), vec2(0.5, 1.0));
        for number in (view.x / 470.0) as i32 - 1..=(view.right() / 470.0) as i32 + 1 {
            canvas.sprite(self.tree, vec2(number as f32 * 470.0, GROUND + 30.0)).origin(feet);
        }
        canvas
            .sprite(self.walk.sprite(), vec2(view.center().x, GROUND + 70.0))
            .origin(feet)
            .flip_x(self.speed < 0.0);
        canvas.on_screen(|canvas| {
            canvas.text("Left and Right: change speed", vec2(24.0, 20.0)).color(Color::NIGHT);
        });
    }
}

fn main() -> Result<()> {
    run(Config::new("Parallax").background(Color::hex(0xb5dcfa)), |ctx| {
        Ok(Journey {
            clouds: ctx.assets.sprite("meadow/clouds.png")?,
            mountains: ctx.assets.sprite("meadow/mountains.png")?,
            hills: ctx.assets.sprite("meadow/hills.png")?,
            grass: ctx.assets.sprite("meadow/grass.png")?,
            tree: ctx.assets.sprite("meadow/tree.png")?,
            walk: Animation::new(&ctx.assets.sprite("meadow/robot.png")?.sheet(128, 128)?.clip(0..8, 14.0)?),
            speed: 220.0,
        })
    })
}
