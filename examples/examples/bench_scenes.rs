//! Times one drawing scene through the ordinary interface. `cargo xtask bench` runs them all.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `SCENE` | `bunnies`, `particles`, `textures` or `text` |
//! | `N`, `SECS` | How many things to draw, and for how long to measure |
//! | `OFFSCREEN=1` | No window |
//! | `OVERLAP=1` | Do not wait for the GPU in each frame |
//! | `FILTER=linear` | Smooth sampling |
//! | `FONT`, `SHOT` | A font file for the text, and a PNG file for the last frame |

use anyhow::bail;
use creator_engine::{files, prelude::*};
use std::{env, fmt::Write, time::Instant};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const CHANGING_LABELS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Bunnies,
    Particles,
    Textures,
    Text,
}

impl Scene {
    fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "bunnies" => Self::Bunnies,
            "particles" => Self::Particles,
            "textures" => Self::Textures,
            "text" => Self::Text,
            _ => bail!("there is no scene `{name}`. Choose bunnies, particles, textures or text."),
        })
    }

    fn images(self) -> Result<Vec<Image>> {
        let disc = |side: u32, color: &dyn Fn(u8, u8) -> Color| {
            let radius = side as f32 / 2.0;
            Image::from_fn(side, side, |x, y| {
                let inside = (vec2(x as f32, y as f32) + 0.5 - radius).length() <= radius;
                color(x as u8, y as u8).alpha(if inside { 1.0 } else { 0.0 })
            })
        };
        Ok(match self {
            Self::Bunnies => vec![disc(32, &|x, y| Color::rgb(x * 8, y * 8, 200))?],
            Self::Particles => vec![Image::filled(4, 4, Color::WHITE)?],
            Self::Textures => (0..64)
                .map(|k| disc(16, &|_, _| Color::rgb(k % 4 * 85, k / 4 % 4 * 85, k / 16 * 85)))
                .collect::<Result<_, _>>()?,
            Self::Text => Vec::new(),
        })
    }
}

struct Body {
    at: Vec2,
    velocity: Vec2,
    angle: f32,
    color: Color,
}

impl Body {
    /// Not `ctx.random`: the programs that we compare with use this generator, and so draw the same picture.
    fn scatter(count: usize) -> Vec<Self> {
        let mut seed = 1u32;
        let mut next = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (f64::from(seed) / 4_294_967_296.0) as f32
        };
        let body = |_| Self {
            at: vec2(next(), next()) * SCREEN,
            velocity: vec2(next(), next()) * 4.0 - 2.0,
            angle: next() * std::f32::consts::TAU,
            color: Color::rgb((next() * 255.0) as u8, (next() * 255.0) as u8, (next() * 255.0) as u8),
        };
        (0..count).map(body).collect()
    }

    fn step(&mut self) {
        self.at += self.velocity;
        self.angle += 0.02;
        if self.at.x < 0.0 || self.at.x > SCREEN.x {
            self.velocity.x = -self.velocity.x;
        }
        if self.at.y < 0.0 || self.at.y > SCREEN.y {
            self.velocity.y = -self.velocity.y;
        }
    }
}

/// Collects frame times after a warm-up of a third as long.
struct Stopwatch {
    seconds: f64,
    first_and_last: Option<(Instant, Instant)>,
    frame_ms: Vec<f64>,
    cpu_ms: Vec<f64>,
    total_ms: f64,
}

impl Stopwatch {
    /// Notes that a frame has ended. Returns true once it has printed the result.
    fn tick(&mut self, ctx: &Context) -> bool {
        let now = Instant::now();
        let (first, last) = *self.first_and_last.get_or_insert_with(|| {
            println!("FIRST");
            (now, now)
        });
        self.first_and_last = Some((first, now));
        if ctx.frame() > 3 && (last - first).as_secs_f64() > self.seconds / 3.0 {
            self.frame_ms.push((now - last).as_secs_f64() * 1e3);
            self.cpu_ms.push(ctx.stats().cpu_time.as_secs_f64() * 1e3);
            self.total_ms += (now - last).as_secs_f64() * 1e3;
        }
        let frames = self.frame_ms.len();
        if frames < 5 || self.total_ms < self.seconds * 1e3 {
            return false;
        }
        let [median, cpu] = [&mut self.frame_ms, &mut self.cpu_ms]
            .map(|times| *times.select_nth_unstable_by(frames / 2, f64::total_cmp).1);
        println!("RESULT median={median:.3} mean={:.3} frames={frames}", self.total_ms / frames as f64);
        println!("RESULT cpu={cpu:.3} draw_calls={}", ctx.stats().draw_calls);
        true
    }
}

struct Bench {
    scene: Scene,
    bodies: Vec<Body>,
    sprites: Vec<Sprite>,
    labels: Vec<String>,
    font: Font,
    stopwatch: Stopwatch,
}

impl Game for Bench {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if ctx.frame() > 0 && self.stopwatch.tick(ctx) {
            if let Some(path) = env::var_os("SHOT") {
                ctx.screenshot(path);
            }
            ctx.quit();
        }
        self.bodies.iter_mut().for_each(Body::step);
        let frame = ctx.frame() as usize;
        let changing = if frame == 0 { usize::MAX } else { CHANGING_LABELS };
        for (index, label) in self.labels.iter_mut().enumerate().take(changing) {
            label.clear();
            write!(label, "unit {index:03} hp {:08}", (frame * 7919 + index * 104_729) % 100_000_000)?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.scene {
            Scene::Bunnies | Scene::Textures => {
                for (body, &sprite) in self.bodies.iter().zip(self.sprites.iter().cycle()) {
                    canvas.sprite(sprite, body.at).centered();
                }
            }
            Scene::Particles => {
                for body in &self.bodies {
                    canvas.sprite(self.sprites[0], body.at).centered().rotation(body.angle).tint(body.color);
                }
            }
            Scene::Text => {
                for (body, label) in self.bodies.iter().zip(&self.labels) {
                    canvas.text(label, body.at.floor()).font(self.font).size(16.0);
                }
            }
        }
    }
}

fn setting(name: &str, default: &str) -> String {
    env::var(name).unwrap_or_else(|_| default.into())
}

fn main() -> Result<()> {
    let scene = Scene::named(&setting("SCENE", "bunnies"))?;
    let (count, seconds) = (setting("N", "10000").parse()?, setting("SECS", "3").parse()?);
    let config = Config::new("Scenes")
        .background(Color::BLACK)
        .filter(if setting("FILTER", "") == "linear" { Filter::Smooth } else { Filter::Nearest })
        .vsync(false)
        .offscreen(setting("OFFSCREEN", "0") == "1")
        .wait_for_gpu(setting("OVERLAP", "0") != "1");
    run(config, move |ctx| {
        println!("GPU {}", ctx.window.gpu_name().unwrap_or("none"));
        let font = match env::var_os("FONT") {
            Some(path) => ctx.assets.add_font(files::read(path)?)?,
            None => Font::REGULAR,
        };
        Ok(Bench {
            scene,
            bodies: Body::scatter(count),
            sprites: scene
                .images()?
                .into_iter()
                .map(|image| ctx.assets.add_image(image))
                .collect::<Result<_, _>>()?,
            labels: vec![String::new(); if scene == Scene::Text { count } else { 0 }],
            font,
            stopwatch: Stopwatch {
                seconds,
                first_and_last: None,
                frame_ms: Vec::new(),
                cpu_ms: Vec::new(),
                total_ms: 0.0,
            },
        })
    })
}
