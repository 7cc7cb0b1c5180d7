//! What the scenes hold, and the stopwatch. It needs no engine, so that the Rust programs in
//! `xtask/peers` can use this very file. `xtask/peers/love/scene.lua` says the same in Lua.

use std::{env, f32::consts::TAU, time::Instant};

pub const WIDTH: f32 = 1280.0;
pub const HEIGHT: f32 = 720.0;
pub const LABEL_SIZE: f32 = 16.0;
pub const CHANGING_LABELS: usize = 50;
pub const NAME_SIZE: f32 = 12.0;
pub const TILE: u32 = 16;
pub const LAYERS: u32 = 4;
pub const LINE_WIDTH: f32 = 2.0;

pub fn setting(name: &str, default: &str) -> String {
    env::var(name).unwrap_or_else(|_| default.into())
}

pub fn is_on(name: &str) -> bool {
    setting(name, "0") == "1"
}

/// How many things there are, or for `tilemap` how many cells along each side.
pub fn count() -> Result<usize, String> {
    setting("N", "10000").parse().map_err(|error| format!("N: {error}"))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scene {
    Bunnies,
    Particles,
    Textures,
    Text,
    Tilemap,
    Units,
    Shapes,
}

impl Scene {
    pub fn chosen() -> Result<Self, String> {
        Ok(match setting("SCENE", "bunnies").as_str() {
            "bunnies" => Self::Bunnies,
            "particles" => Self::Particles,
            "textures" => Self::Textures,
            "text" => Self::Text,
            "tilemap" => Self::Tilemap,
            "units" => Self::Units,
            "shapes" => Self::Shapes,
            _ => {
                return Err(
                    "SCENE is one of bunnies, particles, textures, text, tilemap, units, shapes".into()
                );
            }
        })
    }

    pub fn is_smooth(self) -> bool {
        self == Self::Units || setting("FILTER", "") == "linear"
    }

    /// The width and height of its images.
    pub fn side(self) -> u32 {
        match self {
            Self::Bunnies | Self::Units => 32,
            Self::Particles => 4,
            Self::Tilemap => 8 * TILE,
            _ => 16,
        }
    }

    /// The RGBA bytes of each image.
    pub fn images(self) -> Vec<Vec<u8>> {
        let (side, count) = (self.side(), if self == Self::Textures { 64 } else { 1 });
        let bytes = |image| (0..side * side).flat_map(move |at| self.pixel(image, at % side, at / side));
        (0..count).map(|image| bytes(image).map(|byte| byte as u8).collect()).collect()
    }

    fn pixel(self, image: u32, x: u32, y: u32) -> [u32; 4] {
        // 0 at the middle of a square, and 1 at the middle of its edge.
        let out = |side: u32| {
            let [x, y] = [x, y].map(|at| ((at % side) as f32 + 0.5) / side as f32 * 2.0 - 1.0);
            x.hypot(y)
        };
        let disc = |side| if out(side) <= 1.0 { 255 } else { 0 };
        let color = |number: u32, alpha| [number % 4 * 85, number / 4 % 4 * 85, number / 16 * 85, alpha];
        match self {
            Self::Particles => [255; 4],
            Self::Textures => color(image, disc(16)),
            Self::Tilemap => {
                let tile = y / TILE * 8 + x / TILE;
                color(tile, if tile < 16 { 255 } else { disc(TILE) })
            }
            Self::Units => [x * 8, y * 8, 200, ((1.0 - out(32)) * 1020.0).clamp(0.0, 255.0) as u32],
            _ => [x * 8, y * 8, 200, disc(32)],
        }
    }
}

/// The picture in a cell, out of a sheet of 8x8. The ground is full, and each layer has half the tiles of the one below.
pub fn tile_at(layer: u32, x: u32, y: u32) -> Option<u32> {
    let noise = (x * 7919 + y * 104_729 + layer * 15_485_863) % 65_521;
    let noise = noise * noise % 65_521;
    (noise / 16).is_multiple_of(1 << layer).then_some(16 * layer + noise % 16)
}

/// The top left corner of the view, which drifts to and fro over a map of this many cells a side.
pub fn scroll(frame: usize, cells: usize) -> [f32; 2] {
    [(3, WIDTH), (2, HEIGHT)].map(|(speed, screen)| {
        let room = (cells * TILE as usize).saturating_sub(screen as usize).max(1);
        (frame * speed % (2 * room)).abs_diff(room) as f32
    })
}

/// Twenty characters. Only the first [`CHANGING_LABELS`] change from frame to frame.
pub fn label(index: usize, frame: usize) -> String {
    format!("unit {index:03} hp {:08}", (frame * 7919 + index * 104_729) % 100_000_000)
}

/// Each body's label or name, in the scenes that have them.
pub fn texts(scene: Scene, count: usize) -> Vec<String> {
    let name = |index| format!("{} {index}", ["Archer", "Knight", "Mage", "Scout"][index % 4]);
    match scene {
        Scene::Text => (0..count).map(|index| label(index, 0)).collect(),
        Scene::Units => (0..count).map(name).collect(),
        _ => Vec::new(),
    }
}

#[derive(Clone, Copy)]
pub struct Body {
    pub x: f32,
    pub y: f32,
    pub speed_x: f32,
    pub speed_y: f32,
    pub angle: f32,
    pub color: [u8; 4],
}

impl Body {
    pub fn scatter(count: usize) -> Vec<Self> {
        let mut seed = 1u32;
        let mut next = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (f64::from(seed) / 4_294_967_296.0) as f32
        };
        let body = |_| Self {
            x: next() * WIDTH,
            y: next() * HEIGHT,
            speed_x: next() * 4.0 - 2.0,
            speed_y: next() * 4.0 - 2.0,
            angle: next() * TAU,
            color: [(next() * 255.0) as u8, (next() * 255.0) as u8, (next() * 255.0) as u8, 255],
        };
        (0..count).map(body).collect()
    }

    #[inline]
    pub fn step(&mut self) {
        (self.x, self.y, self.angle) = (self.x + self.speed_x, self.y + self.speed_y, self.angle + 0.02);
        if self.x < 0.0 || self.x > WIDTH {
            self.speed_x = -self.speed_x;
        }
        if self.y < 0.0 || self.y > HEIGHT {
            self.speed_y = -self.speed_y;
        }
    }

    /// The width of the full part of its health bar, out of 32.
    pub fn health(&self) -> f32 {
        f32::from(self.color[0] / 8 + 1)
    }

    pub fn radius(&self) -> f32 {
        f32::from(self.color[1] / 32 + 3)
    }

    pub fn line_end(&self) -> [f32; 2] {
        [self.x + 20.0 * self.speed_x, self.y + 20.0 * self.speed_y]
    }
}

/// Collects frame times for `SECS` seconds, after a warm-up of a third as long.
#[derive(Default)]
pub struct Stopwatch {
    pub frame: usize,
    pub frame_ms: Vec<f64>,
    seconds: f64,
    first_and_last: Option<(Instant, Instant)>,
    total_ms: f64,
}

impl Stopwatch {
    /// Call it each time the GPU has finished a frame. Returns true once it has printed the result.
    pub fn tick(&mut self) -> bool {
        let now = Instant::now();
        let (first, last) = *self.first_and_last.get_or_insert_with(|| {
            println!("FIRST");
            self.seconds = setting("SECS", "3").parse().unwrap_or(3.0);
            (now, now)
        });
        (self.first_and_last, self.frame) = (Some((first, now)), self.frame + 1);
        if self.frame > 3 && (last - first).as_secs_f64() > self.seconds / 3.0 {
            self.frame_ms.push((now - last).as_secs_f64() * 1e3);
            self.total_ms += (now - last).as_secs_f64() * 1e3;
        }
        let frames = self.frame_ms.len();
        let is_done = frames >= 5 && self.total_ms >= self.seconds * 1e3;
        if is_done {
            let (median, mean) = (median(&mut self.frame_ms), self.total_ms / frames as f64);
            println!("RESULT median={median:.3} mean={mean:.3} frames={frames}");
        }
        is_done
    }
}

pub fn median(times: &mut [f64]) -> f64 {
    *times.select_nth_unstable_by(times.len() / 2, f64::total_cmp).1
}
