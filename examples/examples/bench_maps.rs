//! Times scrolling over small and huge maps of four layers, and loading a huge one.
//!
//! The two sizes take turns, frame by frame, so that other work on the machine slows both alike.

use creator_engine::{files, prelude::*, tiles::Stagger};
use std::{fmt::Write, path::Path, time::Instant};

const SIDES: [i32; 2] = [100, 2000];
const FRAMES_A_LAYOUT: u64 = 160;
/// How many cells in sixteen hold a tile, in each layer.
const FULLNESS: [u32; 4] = [16, 8, 4, 2];

fn tileset_image() -> Result<Image> {
    Ok(Image::from_fn(256, 256, |x, y| {
        Color::hsv((x / 32 + y / 32 * 8) as f32 * 5.6, 0.6, 0.6 + (x % 32) as f32 / 80.0)
    })?)
}

/// The number of the tile in a cell, from 1 to 64, or 0.
fn number_at(cell: IVec2, layer: usize) -> u32 {
    let mixed =
        (cell.x as u32 * 7919 + cell.y as u32 * 104_729 + layer as u32 * 31).wrapping_mul(2_654_435_761);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(2_246_822_519) >> 20;
    if mixed % 16 < FULLNESS[layer] { 1 + mixed / 16 % 64 } else { 0 }
}

fn build(layout: Layout, side: i32, sheet: SpriteSheet) -> TileMap {
    let mut map = TileMap::new(layout);
    let tiles: Vec<_> =
        [None].into_iter().chain((0..64).map(|frame| Some(map.add_tile(sheet.frame(frame))))).collect();
    for layer in 0..FULLNESS.len() {
        map.add_layer("tiles").fill(IVec2::splat(side), |cell| tiles[number_at(cell, layer) as usize]);
    }
    map
}

fn time_loading(ctx: &mut Context, folder: &Path, side: i32) -> Result<()> {
    let size = format!(r#"width="{side}" height="{side}""#);
    let mut text = format!(r#"<map orientation="orthogonal" {size} tilewidth="32" tileheight="32">"#);
    text += r#"<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="tiles.png"/></tileset>"#;
    for layer in 0..FULLNESS.len() {
        write!(text, r#"<layer {size}><data encoding="csv">"#)?;
        (0..side * side)
            .try_for_each(|index| write!(text, "{},", number_at(ivec2(index % side, index / side), layer)))?;
        text += "</data></layer>";
    }
    let name = format!("{side}.tmx");
    files::write(folder.join(&name), text + "</map>")?;
    let began = Instant::now();
    ctx.assets.map(&name)?;
    println!("loading {side}x{side} from CSV: {:.1} ms", began.elapsed().as_secs_f64() * 1e3);
    Ok(())
}

struct Bench {
    layouts: Vec<(&'static str, Layout)>,
    sheet: SpriteSheet,
    maps: Vec<TileMap>,
    shown: usize,
    /// For each size, the frame times and the engine's own share of them, in milliseconds.
    times: [[Vec<f64>; 2]; 2],
    frame_began: Instant,
}

impl Bench {
    fn report(&mut self, name: &str) {
        let median = |mut times: Vec<f64>| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        };
        let [small, large] = std::mem::take(&mut self.times).map(|times| times.map(median));
        for (index, what) in ["frame", "CPU"].into_iter().enumerate() {
            let (small, large) = (small[index], large[index]);
            println!(
                "{name:10} {what:5}  100x100 {small:7.3} ms  2000x2000 {large:7.3} ms  ratio {:.2}",
                large / small
            );
        }
    }
}

impl Game for Bench {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let (round, frame) = ((ctx.frame() / FRAMES_A_LAYOUT) as usize, ctx.frame() % FRAMES_A_LAYOUT);
        if frame > 10 {
            self.times[self.shown][0].push(self.frame_began.elapsed().as_secs_f64() * 1e3);
            self.times[self.shown][1].push(ctx.stats().cpu_time.as_secs_f64() * 1e3);
        } else if frame == 0 {
            if round > 0 {
                self.report(self.layouts[round - 1].0);
            }
            match self.layouts.get(round) {
                Some(&(_, layout)) => self.maps = SIDES.map(|side| build(layout, side, self.sheet)).into(),
                None => ctx.quit(),
            }
        }
        self.frame_began = Instant::now();
        self.shown = frame as usize % 2;
        // The camera circles over each map's middle, where the screen is always full.
        let area = self.maps[self.shown].bounds();
        ctx.camera.center = area.center() + Vec2::from_angle(frame as f32 * 0.01) * area.size() * 0.08;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.maps[self.shown]);
    }
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    tileset_image()?.save(folder.path().join("tiles.png"))?;
    let config = Config::new("Maps")
        .assets_dir(folder.path())
        .filter(Filter::Nearest)
        .offscreen(true)
        .wait_for_gpu(true);
    let path = folder.path().to_owned();
    run(config, move |ctx| {
        println!(
            "1280x720, four layers, each frame waiting for {}",
            ctx.window.gpu_name().unwrap_or("no GPU")
        );
        for side in [200, 2000] {
            time_loading(ctx, &path, side)?;
        }
        Ok(Bench {
            layouts: vec![
                ("square", Layout::square(32.0, 32.0)),
                ("isometric", Layout::isometric(64.0, 32.0)),
                ("hexagonal", Layout::hexagonal(32.0, 32.0, 16.0, Stagger::OddRows)),
            ],
            sheet: ctx.assets.sprite("tiles.png")?.sheet(32, 32)?,
            maps: Vec::new(),
            shown: 0,
            times: Default::default(),
            frame_began: Instant::now(),
        })
    })
}
