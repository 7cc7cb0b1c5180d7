//! A camp fire, snow and fireworks, each one `Particles` value.

use creator_engine::prelude::*;

const HEARTH: Vec2 = vec2(640.0, 630.0);

struct Night {
    snow: Particles,
    smoke: Particles,
    flames: Particles,
    sparks: Particles,
    rocket: Timer,
}

impl Night {
    fn new(ctx: &mut Context) -> Result<Self> {
        let glow = ctx.assets.sprite("meadow/glow.png")?;
        Ok(Self {
            snow: Particles::new().life(9.0..12.0).speed(60.0..110.0).sizes([4.0]).scale(0.5..1.3),
            smoke: Particles::new()
                .sprite(glow)
                .life(2.5..4.0)
                .speed(60.0..90.0)
                .gravity(vec2(14.0, 0.0))
                .colors([
                    Color::TRANSPARENT,
                    Color::GRAY.alpha(0.2),
                    Color::GRAY.alpha(0.1),
                    Color::TRANSPARENT,
                ])
                .sizes([50.0, 200.0]),
            flames: Particles::new()
                .sprite(glow)
                .blend(Blend::Add)
                .life(0.5..1.0)
                .speed(30.0..80.0)
                .gravity(vec2(0.0, -260.0))
                .colors([Color::TRANSPARENT, Color::hex(0x995a1c), Color::hex(0x99280c), Color::TRANSPARENT])
                .sizes([70.0, 60.0, 12.0]),
            sparks: Particles::new()
                .sprite(ctx.assets.sprite("meadow/spark.png")?)
                .aligned()
                .blend(Blend::Add)
                .life(0.9..1.8)
                .speed(60.0..420.0)
                .drag(2.0)
                .gravity(vec2(0.0, 110.0))
                .colors([Color::WHITE, Color::WHITE, Color::TRANSPARENT])
                .sizes([36.0, 14.0]),
            rocket: Timer::every(0.7),
        })
    }

    fn firework(&mut self, at: Vec2, random: &mut Random) {
        self.sparks.burst(at, 220).tint(Color::hsv(random.range(0.0..360.0), 0.6, 1.0));
    }
}

impl Game for Night {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let dt = ctx.dt();
        for particles in [&mut self.snow, &mut self.smoke, &mut self.flames, &mut self.sparks] {
            particles.update(dt);
        }
        self.snow.stream(vec2(640.0, -10.0), 40.0, dt).area(vec2(1500.0, 0.0)).toward(Vec2::Y, 0.5);
        self.smoke.stream(HEARTH - vec2(0.0, 70.0), 10.0, dt).toward(Vec2::NEG_Y, 0.4);
        self.flames.stream(HEARTH, 110.0, dt).area(vec2(70.0, 10.0)).toward(Vec2::NEG_Y, 0.7);

        if self.rocket.tick(dt) {
            self.firework(ctx.random.point_in(rect(150.0, 140.0, 980.0, 220.0)), &mut ctx.random);
        }
        if ctx.input.pressed(MouseButton::Left) {
            self.firework(ctx.input.mouse(), &mut ctx.random);
        }
        if ctx.input.held(MouseButton::Right) {
            self.sparks.stream(ctx.input.mouse(), 600.0, dt).scale(0.6).tint(Color::GOLD);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(rect(0.0, 650.0, 1280.0, 70.0), Color::hex(0x2c3650));
        for tilt in [-0.22, 0.22] {
            canvas
                .rect(Rect::centered(HEARTH + vec2(0.0, 12.0), vec2(130.0, 20.0)), Color::BROWN)
                .rounded(9.0)
                .rotation(tilt);
        }
        let all = [&self.smoke, &self.flames, &self.sparks, &self.snow];
        for particles in all {
            canvas.particles(particles);
        }
        let count: usize = all.map(Particles::count).iter().sum();
        canvas.text("Left click: firework    Right button: sparkler", vec2(24.0, 20.0));
        canvas.text(format_args!("{count} particles"), vec2(24.0, 674.0)).color(Color::LIGHT_GRAY);
    }
}

fn main() -> Result<()> {
    run(Config::new("Particles").background(Color::hex(0x0c1020)), Night::new)
}
