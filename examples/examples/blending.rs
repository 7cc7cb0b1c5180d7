//! Night in an orchard: lamps are added together on a layer, and the layer multiplies the scene.

use creator_engine::prelude::*;

const DUSK: Color = Color::hex(0x242c54);
const LAMPS: [Color; 3] = [Color::hex(0xff5030), Color::hex(0x40ff70), Color::hex(0x4070ff)];

struct Orchard {
    grass: Sprite,
    tree: Sprite,
    glow: Sprite,
    torch: Vec2,
    night: bool,
    sky: Tween<Color>,
}

impl Orchard {
    fn lamps(time: f32) -> impl Iterator<Item = (Vec2, Color)> {
        let place = move |turn: f32| vec2(440.0, 330.0) + Vec2::from_angle(time * 0.6 + turn * 2.094) * 120.0;
        [0.0, 1.0, 2.0].map(place).into_iter().zip(LAMPS)
    }

    fn draw_light(&self, canvas: &mut Canvas) {
        canvas.clear(self.sky.value());
        canvas.with_blend(Blend::Add, |canvas| {
            for (at, color) in Self::lamps(canvas.time()).chain([(self.torch, Color::hex(0xffe0a0))]) {
                canvas.sprite(self.glow, at).centered().scale(5.0).tint(color);
            }
        });
    }
}

impl Game for Orchard {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.night ^= ctx.input.pressed(Key::Space);
        self.sky.go_to(if self.night { DUSK } else { Color::WHITE }, 1.0);
        self.sky.update(ctx.dt());
        if ctx.input.mouse_delta() != Vec2::ZERO {
            self.torch = ctx.input.mouse();
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.backdrop(self.grass, Vec2::ZERO);
        for index in 0..10 {
            let (column, row) = ((index % 5) as f32, (index / 5) as f32);
            canvas.sprite(self.tree, vec2(60.0 + column * 230.0 + row * 90.0, 90.0 + row * 240.0));
        }
        canvas.layer(|canvas| self.draw_light(canvas)).blend(Blend::Multiply);
        for (at, color) in Self::lamps(canvas.time()) {
            canvas.sprite(self.glow, at).centered().scale(0.6).tint(color).blend(Blend::Add);
            canvas.circle(at, 5.0, Color::WHITE);
        }

        canvas.rect(rect(0.0, 0.0, 1280.0, 52.0), Color::NIGHT.alpha(0.8));
        canvas.text("Mouse: move the torch    Space: day or night", vec2(24.0, 14.0));
        for (x, blend) in [440.0, 640.0, 840.0].into_iter().zip([Blend::Normal, Blend::Add, Blend::Multiply])
        {
            let paper = if blend == Blend::Add { Color::BLACK } else { Color::WHITE };
            canvas.rect(Rect::centered(vec2(x, 640.0), vec2(180.0, 130.0)), paper).rounded(10.0);
            for (turn, color) in [0.0, 2.094, 4.189].into_iter().zip([Color::CORAL, Color::LEAF, Color::SKY])
            {
                canvas
                    .circle(vec2(x, 630.0) + Vec2::from_angle(turn - 1.571) * 18.0, 28.0, color)
                    .blend(blend);
            }
            canvas.text(format_args!("{blend:?}"), vec2(x, 686.0)).centered().color(Color::GRAY);
        }
    }
}

fn main() -> Result<()> {
    run(Config::new("Blending"), |ctx| {
        Ok(Orchard {
            grass: ctx.assets.sprite("meadow/grass.png")?,
            tree: ctx.assets.sprite("meadow/tree.png")?,
            glow: ctx.assets.sprite("meadow/glow.png")?,
            torch: vec2(960.0, 330.0),
            night: true,
            sky: Tween::at(DUSK),
        })
    })
}
