//! Drawing calls of every kind, nested at random and with senseless numbers, in windows of any shape.

use super::*;

const ODD: [f32; 9] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0, 1e-30, 70_000.0, -1e9];
const BLENDS: [Blend; 4] = [Blend::Normal, Blend::Add, Blend::Multiply, Blend::Erase];

struct Scribbler {
    random: Random,
    sprites: [Sprite; 4],
    targets: [RenderTarget; 2],
    shader: Shader,
}

impl Scribbler {
    fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.random.range(0..N)]
    }

    fn number(&mut self, most: f32) -> f32 {
        if self.random.chance(0.04) { self.one_of(ODD) } else { self.random.range(-most / 8.0..most) }
    }

    fn point(&mut self) -> Vec2 {
        vec2(self.number(64.0), self.number(48.0))
    }

    fn area(&mut self) -> Rect {
        Rect::new(self.point(), self.point())
    }

    fn scribble(&mut self, canvas: &mut Canvas, levels: u32) {
        for _ in 0..self.random.range(0..6) {
            if levels > 0 && self.random.chance(0.5) {
                self.nest(canvas, levels - 1)
            } else {
                self.draw_one(canvas)
            }
        }
    }

    fn nest(&mut self, canvas: &mut Canvas, levels: u32) {
        let (area, number, blend) = (self.area(), self.number(4.0), self.one_of(BLENDS));
        let mut camera = Camera::new(area);
        (camera.center, camera.zoom, camera.rotation) = (self.point(), number, self.number(1.0).trunc());
        let (target, shader) = (self.one_of(self.targets), self.shader.with_image(self.one_of(self.sprites)));
        let kind = self.random.range(0..10);
        let inside = |canvas: &mut Canvas| self.scribble(canvas, levels);
        match kind {
            0 => canvas.clipped(area, inside),
            1 => canvas.with_camera(camera, inside),
            2 => canvas.on_screen(inside),
            3 => canvas.sorted(inside),
            4 => canvas.at_depth(number, inside),
            5 => canvas.with_blend(blend, inside),
            6 => canvas.with_shader(shader, inside),
            7 => canvas.draw_to(target, inside),
            8 => drop(canvas.layer(inside).blend(blend).depth(number)),
            _ => drop(canvas.pixelated(inside).shader(shader)),
        }
    }

    fn draw_one(&mut self, canvas: &mut Canvas) {
        let (at, area, number, depth) = (self.point(), self.area(), self.number(4.0), self.number(9.0));
        let (sprite, color) = (self.one_of(self.sprites), self.one_of([Color::RED, Color::SKY.alpha(0.5)]));
        match self.random.range(0..10) {
            0 => drop(canvas.sprite(sprite, at).scale(number).rotation(depth).depth(depth)),
            1 => drop(canvas.sprite_in(sprite, area).shader(self.shader)),
            2 => drop(canvas.rect(area, color).rounded(number).depth(depth)),
            3 => drop(canvas.circle(at, depth, color).outline(number)),
            4 => drop(canvas.line(at, area.min(), color).width(number)),
            5 => drop(canvas.polygon(&[at, area.min(), area.size(), self.point()], color).outline(depth)),
            6 => drop(canvas.text("Aя 12 א", at).size(depth * 3.0).wrap(area.w).rotation(number.trunc())),
            7 => canvas.post_process(self.shader),
            8 => canvas.clear(color),
            // Enough to be culled, to make a pile, and to be sent before the frame ends.
            _ => (0..self.one_of([70, 600, 1100, 9000]))
                .for_each(|_| _ = canvas.sprite_in(sprite, rect(at.x, at.y, 3.0, 3.0))),
        }
    }
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_senseless_clip_or_viewport_spoils_nothing_else() -> Result<()> {
    let mut game = screen(8, 8)?;
    let picture = picture(&mut game, |canvas| {
        let areas =
            ODD.map(|odd| [rect(odd, 1.0, 4.0, 4.0), rect(1.0, 1.0, 4.0, odd), rect(-9.0, -9.0, 99.0, 99.0)]);
        for (&clip, &viewport) in
            areas.iter().flatten().flat_map(|a| areas.iter().flatten().map(move |b| (a, b)))
        {
            canvas.clipped(clip, |canvas| {
                canvas.with_camera(Camera::new(viewport), |canvas| {
                    _ = canvas.circle(Vec2::ZERO, 9.0, Color::RED)
                });
            });
        }
        canvas.rect(canvas.screen(), Color::GREEN);
    })?;
    assert_eq!(count(&picture, Color::GREEN), 64);
    Ok(())
}

/// `CREATOR_RANDOM_DRAWINGS=N` makes it a longer run.
#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn no_drawing_upsets_the_gpu_or_what_is_drawn_after_it() -> Result<()> {
    creator_engine::logging::install();
    let config = Config::new("Scribbles").size(64, 48).scaling(Scaling::Expand);
    let mut game = Harness::new(config, |_| Ok(Sketch(Box::new(|_| {}))))?;
    let assets = &mut game.ctx().assets;
    let targets = [assets.render_target(20, 10)?, assets.render_target(64, 48)?];
    let shader = assets.add_shader("fn shade(p: Pixel) -> vec4f { return sample_image(p.uv) * p.color; }")?;
    let hard = sprite_of(&mut game, 8, 8, Color::GOLD)?.filter(Filter::Nearest);
    let sprites =
        [hard, sprite_of(&mut game, 600, 9, Color::PINK)?, targets[0].sprite(), targets[1].sprite()];

    // Some drivers bring a notice about the second image, which must fade first.
    picture(&mut game, move |canvas| canvas.post_process(shader.with_image(hard)))?;
    game.0 = Box::new(|_| {});
    game.frames(700)?;

    for seed in 0..std::env::var("CREATOR_RANDOM_DRAWINGS").map_or(Ok(40), |count| count.parse())? {
        let (width, height) = [(64, 48), (97, 131), (800, 1), (1, 1), (30, 20)][seed as usize % 5];
        game.resize(width, height, 1.0);
        let picture = picture(&mut game, move |canvas| {
            Scribbler { random: Random::new(seed), sprites, targets, shader }.scribble(canvas, 4);
            canvas.pixelated(|canvas| canvas.clear(Color::BLUE));
            canvas.rect(canvas.screen().grown(99.0), Color::GREEN);
        });
        let picture = picture.map_err(|error| error.context(format!("seed {seed}")))?;
        if count(&picture, Color::GREEN) as u32 != width * height {
            // The next frame logs what the GPU complained of.
            game.frame()?;
            panic!("seed {seed} spoilt the frame");
        }
    }
    Ok(())
}
