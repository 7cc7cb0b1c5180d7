//! Everything that can be done to a sprite, and a robot to walk about under a camera.

use creator_engine::prelude::*;

const SPEED: f32 = 260.0;
const FRAMES_A_SECOND: f32 = 8.0;
const CAPTION: TextStyle = TextStyle::new().size(18.0).color(Color::LIGHT_GRAY).centered();

struct Sprites {
    walk: SpriteSheet,
    bunny: Sprite,
    face: Sprite,
    at: Vec2,
    walking: bool,
    faces_left: bool,
}

impl Sprites {
    fn load(ctx: &mut Context) -> Result<Self> {
        let robot = ctx.assets.sprite("robot.png")?;
        Ok(Self {
            walk: robot.sheet(96, 96)?,
            bunny: ctx.assets.sprite("bunny.png")?,
            face: robot.region(22, 0, 52, 50)?,
            at: vec2(640.0, 590.0),
            walking: false,
            faces_left: false,
        })
    }
}

/// Draws one of the ten cards, and returns the place for its sprite.
fn card(canvas: &mut Canvas, number: u8, caption: &str) -> Vec2 {
    let center = vec2(200.0 + f32::from(number % 5) * 220.0, 130.0 + f32::from(number / 5) * 210.0);
    canvas.rect(Rect::centered(center, vec2(200.0, 190.0)), Color::hex(0x2a3246)).rounded(14.0);
    canvas.text(caption, center + vec2(0.0, 72.0)).style(CAPTION);
    center - vec2(0.0, 14.0)
}

impl Game for Sprites {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let direction = ctx.input.direction();
        self.at += direction * SPEED * ctx.dt();
        self.walking = direction != Vec2::ZERO;
        if direction.x != 0.0 {
            self.faces_left = direction.x < 0.0;
        }
        if ctx.input.pressed(MouseButton::Left) {
            self.at = ctx.mouse_world();
        }
        ctx.camera.zoom = (ctx.camera.zoom * 1.1f32.powf(ctx.input.wheel().y)).clamp(0.5, 4.0);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (time, robot) = (canvas.time(), self.walk.frame(0));
        let step = self.walk.frame((time * FRAMES_A_SECOND) as usize);

        let at = card(canvas, 0, "centered");
        canvas.sprite(robot, at).centered();
        let at = card(canvas, 1, "rotation");
        canvas.sprite(robot, at).centered().rotation(time);
        let at = card(canvas, 2, "origin");
        canvas.sprite(robot, at + vec2(0.0, 48.0)).origin(vec2(0.5, 1.0)).rotation((time * 2.0).sin() * 0.6);
        let at = card(canvas, 3, "scale");
        canvas.sprite(robot, at).centered().scale(1.0 + (time * 2.0).sin() * 0.3);
        let at = card(canvas, 4, "flip_x");
        canvas.sprite(robot, at).centered().flip_x(true);
        let at = card(canvas, 5, "tint");
        canvas.sprite(robot, at).centered().tint(Color::hsv(time * 60.0, 0.6, 1.0));
        let at = card(canvas, 6, "sheet");
        canvas.sprite(step, at).centered();
        let at = card(canvas, 7, "region");
        canvas.sprite(self.face, at).centered();
        let at = card(canvas, 8, "Filter::Smooth");
        canvas.sprite(self.bunny, at).centered().scale(3.0);
        let at = card(canvas, 9, "Filter::Nearest");
        canvas.sprite(self.bunny.filter(Filter::Nearest), at).centered().scale(3.0);

        let pose = if self.walking { step } else { robot };
        canvas.sprite(pose, self.at).origin(vec2(0.5, 1.0)).flip_x(self.faces_left);

        canvas.on_screen(|canvas| {
            let help = "Arrows or WASD: walk     Click: jump there     Wheel: zoom     Alt+Enter: fullscreen";
            canvas.text(help, vec2(640.0, 685.0)).style(CAPTION).outline(2.0, Color::NIGHT);
        });
    }
}

fn main() -> Result<()> {
    run(Config::new("Sprites").icon("bunny.png"), Sprites::load)
}
