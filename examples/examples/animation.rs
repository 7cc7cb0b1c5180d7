//! Frame clips, tweens with easing, and a timer.

use creator_engine::prelude::*;

const PANEL: Color = Color::hex(0x232a3c);
const FLOOR: f32 = 290.0;

struct Show {
    stand: Clip,
    walk: Clip,
    wave: Clip,
    greeting: Clip,
    robot: Animation,
    x: f32,
    faces_left: bool,
    hop: Tween<f32>,
    /// Runs from 0 to 1 and back. Each chart eases it in its own way.
    progress: Tween<f32>,
    blink: Timer,
    lamp: Tween<Color>,
}

impl Show {
    fn new(ctx: &mut Context) -> Result<Self> {
        let sheet = ctx.assets.sprite("meadow/robot.png")?.sheet(128, 128)?;
        let stand = sheet.clip([0], 1.0)?;
        Ok(Self {
            robot: Animation::new(&stand),
            stand,
            walk: sheet.clip(0..8, 14.0)?,
            wave: sheet.clip(12..16, 10.0)?.repeat(Repeat::PingPong),
            greeting: sheet.clip((8..16).chain([14, 13, 14, 15, 13, 11, 9]), 18.0)?.repeat(Repeat::Once),
            x: 300.0,
            faces_left: false,
            hop: Tween::at(0.0),
            progress: Tween::at(0.0).wait(0.3).then(1.0, 1.4).wait(0.3).repeat(Repeat::PingPong),
            blink: Timer::every(1.5),
            lamp: Tween::at(PANEL),
        })
    }

    fn draw_chart(&self, canvas: &mut Canvas, ease: Ease, area: Rect) {
        canvas.rect(area, PANEL).rounded(8.0);
        canvas
            .text(format_args!("{ease:?}"), area.min() + vec2(10.0, 5.0))
            .size(14.0)
            .color(Color::LIGHT_GRAY);
        let point =
            |t: f32| vec2(area.x + 14.0 + t * (area.w - 28.0), area.bottom() - 20.0 - ease.apply(t) * 54.0);
        for step in 0..60 {
            let [from, to] = [step, step + 1].map(|step| point(step as f32 / 60.0));
            canvas.line(from, to, Color::SKY).width(2.0).round_ends();
        }
        canvas.circle(point(self.progress.value()), 6.0, Color::GOLD);
    }
}

impl Game for Show {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let (dt, step) = (ctx.dt(), ctx.input.direction().x);
        if step != 0.0 {
            self.x = (self.x + step * 220.0 * dt).clamp(60.0, 780.0);
            self.faces_left = step < 0.0;
            self.robot.play(&self.walk);
        } else if ctx.input.pressed(Key::G) {
            self.robot.play(&self.greeting);
        } else if self.robot.finished() || !self.robot.is_playing(&self.greeting) {
            self.robot.play(&self.stand);
        }
        if ctx.input.pressed(Key::Space) && self.hop.finished() {
            self.hop = Tween::new(0.0, 90.0, 0.25).ease(Ease::OutQuad).then(0.0, 0.7).ease(Ease::OutBounce);
        }
        if self.blink.tick(dt) {
            self.lamp = Tween::new(Color::GOLD, PANEL, 0.8);
        }
        self.robot.update(dt);
        self.hop.update(dt);
        self.progress.update(dt);
        self.lamp.update(dt);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("Left and Right: walk    Space: hop    G: greet", vec2(24.0, 20.0));
        canvas.rect(rect(24.0, FLOOR - 4.0, 1232.0, 8.0), PANEL).rounded(4.0);
        let feet = vec2(0.5, 1.0);
        canvas
            .sprite(self.robot.sprite(), vec2(self.x, FLOOR - self.hop.value()))
            .origin(feet)
            .flip_x(self.faces_left);
        // A clip that only runs on and on needs no state: the game's clock is enough.
        canvas
            .sprite(self.wave.at(canvas.time()), vec2(920.0, FLOOR))
            .origin(feet)
            .flip_x(true)
            .tint(Color::PINK);

        canvas.circle(vec2(1140.0, 190.0), 34.0, self.lamp.value());
        canvas.text(format_args!("Timer {:.1} s", self.blink.left()), vec2(1140.0, 252.0)).centered();

        // After `Linear`, each curve has a column: In, Out and InOut.
        for (index, &ease) in Ease::ALL[1..].iter().enumerate() {
            let corner = vec2(24.0 + (index / 3) as f32 * 177.5, 324.0 + (index % 3) as f32 * 128.0);
            self.draw_chart(canvas, ease, Rect::new(corner, vec2(167.0, 118.0)));
        }
    }
}

fn main() -> Result<()> {
    run(Config::new("Animation"), Show::new)
}
