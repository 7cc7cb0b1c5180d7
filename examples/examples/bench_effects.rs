//! Times particles, sorting, polygons, shaders and image edits, at a usual size and at ten times that.
//!
//! Name scenes as arguments to run only those. The CPU time covers `update` and `draw`. The frame time
//! adds sending the result to the GPU and waiting for it, offscreen at 1280x720.

use creator_engine::prelude::*;
use std::time::{Duration, Instant};

const SCENES: [(&str, Scene, usize); 8] = [
    ("particles", Scene::Particles, 10_000),
    ("unsorted", Scene::Unsorted, 10_000),
    ("sorted", Scene::Sorted, 10_000),
    ("stars", Scene::Stars, 500),
    ("coast", Scene::Coast, 1000),
    ("shaded", Scene::Shaded, 200),
    ("craters", Scene::Craters, 10),
    ("repaint", Scene::Repaint, 200_000),
];
const MEASURED: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    /// Glowing sprites that are born, fly and die.
    Particles,
    /// Moving sprites in the order given, to compare with the next.
    Unsorted,
    Sorted,
    /// Concave polygons of ten corners.
    Stars,
    /// One concave polygon of so many corners.
    Coast,
    /// Sprites that each give a shader another value.
    Shaded,
    /// Edits of 16x16 pixels, anywhere in an image of 2048x2048.
    Craters,
    /// An image of so many pixels, all of them changed.
    Repaint,
}

struct Bench {
    name: &'static str,
    scene: Scene,
    count: usize,
    sprite: Sprite,
    shader: Shader,
    particles: Particles,
    places: Vec<Vec2>,
    corners: Vec<Vec2>,
    last_frame: Instant,
    /// The frame time and the CPU time of each frame.
    times: Vec<[Duration; 2]>,
}

impl Bench {
    fn new(ctx: &mut Context, name: &'static str, scene: Scene, count: usize) -> Result<Self> {
        let (width, height) = match scene {
            Scene::Craters => (2048, 2048),
            Scene::Repaint => (1000, count as u32 / 1000),
            _ => (4, 4),
        };
        let sprite = ctx.assets.add_image(Image::filled(width, height, Color::ORANGE.alpha(0.8))?)?;
        let mut particles =
            Particles::new().sprite(sprite).blend(Blend::Add).life(0.0..2.0).sizes([4.0, 2.0]);
        let screen = ctx.screen();
        if scene == Scene::Particles {
            particles.burst(screen.center(), count as u32).area(screen.size());
        }
        let corner_count = if scene == Scene::Coast { count } else { 10 };
        let corner = |index: usize| {
            let angle = index as f32 / corner_count as f32 * std::f32::consts::TAU;
            let coast = 280.0 + (angle * 7.0).sin() * 50.0 + (angle * 131.0).sin() * 14.0;
            Vec2::from_angle(angle) * if scene == Scene::Coast { coast } else { [9.0, 4.0][index % 2] }
        };
        let shader =
            "struct P { by: f32 } fn shade(pixel: Pixel, p: P) -> vec4f { return pixel.color * p.by; }";
        Ok(Self {
            name,
            scene,
            count,
            sprite,
            shader: ctx.assets.add_shader(shader)?,
            particles,
            places: (0..count.min(100_000)).map(|_| ctx.random.point_in(screen)).collect(),
            corners: (0..corner_count).map(corner).collect(),
            last_frame: Instant::now(),
            times: Vec::new(),
        })
    }

    fn measure(&mut self, ctx: &mut Context) {
        let frame_time = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        if ctx.frame() > 2 {
            self.times.push([frame_time, ctx.stats().cpu_time]);
        }
        let frames = self.times.len();
        if frames >= 5 && self.times.iter().map(|times| times[0]).sum::<Duration>() > MEASURED {
            let [frame, cpu] = [0, 1].map(|kind| {
                self.times.select_nth_unstable_by_key(frames / 2, |times| times[kind]).1[kind].as_secs_f64()
                    * 1e3
            });
            let (name, count, calls) = (self.name, self.count, ctx.stats().draw_calls);
            println!("{name:10} {count:>8}: CPU {cpu:7.3} ms, frame {frame:7.2} ms, draw calls {calls}");
            ctx.quit();
        }
    }
}

impl Game for Bench {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.measure(ctx);
        let color = Color::hsv(ctx.time() * 100.0, 1.0, 1.0).alpha(0.8);
        match self.scene {
            Scene::Particles => {
                self.particles.update(ctx.dt());
                let missing = self.count - self.particles.count();
                self.particles.burst(ctx.screen().center(), missing as u32).area(ctx.size());
            }
            Scene::Craters => {
                let mut image = ctx.assets.edit_image(self.sprite)?;
                for _ in 0..self.count {
                    image.fill(
                        ctx.random.point_in(rect(0.0, 0.0, 2048.0, 2048.0)).as_ivec2(),
                        ivec2(16, 16),
                        color,
                    );
                }
            }
            Scene::Repaint => ctx.assets.edit_image(self.sprite)?.pixels_mut().fill(color),
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let time = canvas.time();
        let places = self.places.iter().map(|&place| place + time);
        match self.scene {
            Scene::Particles => canvas.particles(&self.particles),
            Scene::Unsorted => places.for_each(|at| _ = canvas.sprite(self.sprite, at)),
            Scene::Sorted => {
                canvas.sorted(|canvas| places.for_each(|at| _ = canvas.sprite(self.sprite, at).depth(at.y)))
            }
            Scene::Stars => {
                places.for_each(|at| _ = canvas.polygon(&self.corners, Color::GOLD).at(at).rotation(at.x))
            }
            Scene::Coast => {
                _ = canvas.polygon(&self.corners, Color::LEAF).at(vec2(640.0, 360.0)).rotation(time)
            }
            Scene::Shaded => {
                places.for_each(|at| {
                    _ = canvas.sprite(self.sprite, at).shader(self.shader.with("by", at.x / 1280.0))
                });
            }
            Scene::Craters | Scene::Repaint => _ = canvas.sprite_in(self.sprite, rect(0.0, 0.0, 64.0, 64.0)),
        }
    }
}

fn main() -> Result<()> {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    if let Some(name) = wanted.iter().find(|name| SCENES.iter().all(|scene| scene.0 != *name)) {
        anyhow::bail!("there is no scene `{name}`. Choose from: {}", SCENES.map(|scene| scene.0).join(", "));
    }
    for (name, scene, usual) in SCENES {
        for count in
            [usual, 10 * usual].into_iter().filter(|_| wanted.is_empty() || wanted.contains(&name.into()))
        {
            let config = Config::new("Effects").offscreen(true).wait_for_gpu(true);
            run(config, move |ctx| Bench::new(ctx, name, scene, count))?;
        }
    }
    Ok(())
}
