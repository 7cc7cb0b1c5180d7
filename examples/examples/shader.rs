//! Shaders on sprites and on the whole screen. Edit the files in `assets/shaders` while it runs.

use creator_engine::prelude::*;

struct Stage {
    hills: Sprite,
    walk: Clip,
    outline: Shader,
    flash: Shader,
    dissolve: Shader,
    ripple: Shader,
    ripple_age: Tween<f32>,
    whole_screen: bool,
}

impl Stage {
    fn new(ctx: &mut Context) -> Result<Self> {
        // Enlarged by the smooth filter, a few random pixels make soft blotches.
        let noise = Image::from_fn(20, 20, |_, _| Color::rgb(ctx.random.range(0..=255), 0, 0))?;
        let noise = ctx.assets.add_image(noise)?;
        Ok(Self {
            hills: ctx.assets.sprite("meadow/hills.png")?,
            walk: ctx.assets.sprite("meadow/robot.png")?.sheet(128, 128)?.clip(0..8, 12.0)?,
            outline: ctx.assets.shader("shaders/outline.wgsl")?.with("color", Color::GOLD),
            flash: ctx.assets.shader("shaders/flash.wgsl")?,
            dissolve: ctx.assets.shader("shaders/dissolve.wgsl")?.with_image(noise),
            ripple: ctx.assets.shader("shaders/ripple.wgsl")?.with("center", vec2(0.5, 0.5)),
            ripple_age: Tween::new(0.0, 1.0, 1.5),
            whole_screen: true,
        })
    }
}

impl Game for Stage {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.whole_screen ^= ctx.input.pressed(Key::Space);
        if ctx.input.pressed(MouseButton::Left) {
            self.ripple = self.ripple.with("center", ctx.input.mouse() / ctx.size());
            self.ripple_age.restart();
        }
        self.ripple_age.update(ctx.dt());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (time, pulse) = (canvas.time(), 0.5 - 0.5 * (canvas.time() * 2.0).cos());
        canvas.backdrop(self.hills, vec2(time * -60.0, 400.0)).row().tint(Color::hex(0x8090b0));
        let cast = [
            ("outline.wgsl", self.outline.with("width", 1.5 + pulse * 2.0)),
            ("flash.wgsl", self.flash.with("amount", 0.9 - pulse * 0.9)),
            ("dissolve.wgsl", self.dissolve.with("amount", 0.5 + 0.4 * time.sin())),
        ];
        for (x, (file, shader)) in [300.0, 640.0, 980.0].into_iter().zip(cast) {
            canvas.sprite(self.walk.at(time), vec2(x, 400.0)).centered().scale(2.0).shader(shader);
            canvas.text(file, vec2(x, 220.0)).size(26.0).centered();
        }
        if self.whole_screen {
            canvas.post_process(self.ripple.with("age", self.ripple_age.value()));
        }
        let switch = if self.whole_screen { "off" } else { "on" };
        canvas.text(
            format_args!("Click: ripple    Space: turn the screen's shader {switch}"),
            vec2(24.0, 20.0),
        );
        canvas.text("Save a file in examples/assets/shaders and watch it change", vec2(24.0, 676.0));
    }
}

fn main() -> Result<()> {
    run(Config::new("Shaders").background(Color::hex(0x2c3a63)), Stage::new)
}
