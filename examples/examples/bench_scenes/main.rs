//! Times one drawing scene through the ordinary interface. `cargo xtask bench scenes` runs them all.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `SCENE` | `bunnies`, `particles`, `textures`, `text`, `tilemap`, `units` or `shapes` |
//! | `N`, `SECS` | How many things to draw, and for how long to measure |
//! | `OFFSCREEN=1` | No window |
//! | `OVERLAP=1` | Do not wait for the GPU in each frame |
//! | `FILTER=linear` | Smooth sampling |
//! | `FONT`, `SHOT` | A font file for the text, and a PNG file for the last frame |

mod scene;

use creator_engine::{
    anyhow::{anyhow, ensure},
    files,
    prelude::*,
};
use scene::{Scene, *};
use std::env;

const LARGEST_MAP: usize = 4096;

struct Bench {
    scene: Scene,
    count: usize,
    bodies: Vec<scene::Body>,
    sprites: Vec<Sprite>,
    texts: Vec<String>,
    map: TileMap,
    font: Font,
    stopwatch: Stopwatch,
    cpu_ms: Vec<f64>,
}

impl Bench {
    fn new(ctx: &mut Context, scene: Scene, count: usize) -> Result<Self> {
        println!("GPU {}", ctx.window.gpu_name().unwrap_or("none"));
        let font = match env::var_os("FONT") {
            Some(path) => ctx.assets.add_font(files::read(path)?)?,
            None => Font::REGULAR,
        };
        let add = |bytes| ctx.assets.add_image(Image::from_rgba(scene.side(), scene.side(), bytes)?);
        let sprites: Vec<_> = scene.images().into_iter().map(add).collect::<Result<_, _>>()?;
        let mut map = TileMap::new(Layout::square(TILE as f32, TILE as f32));
        if scene == Scene::Tilemap {
            ensure!(count <= LARGEST_MAP, "N is the side of the map. Try 256.");
            let sheet = sprites[0].sheet(TILE, TILE)?;
            let tiles: Vec<_> = (0..64).map(|index| map.add_tile(sheet.frame(index))).collect();
            for layer in 0..LAYERS {
                let tile = |cell: IVec2| {
                    tile_at(layer, cell.x as u32, cell.y as u32).map(|tile| tiles[tile as usize])
                };
                map.add_layer(format!("layer {layer}")).fill(IVec2::splat(count as i32), tile);
            }
        }
        let bodies = scene::Body::scatter(if scene == Scene::Tilemap { 0 } else { count });
        let (texts, stopwatch) = (texts(scene, count), Stopwatch::default());
        Ok(Self { scene, count, bodies, sprites, texts, map, font, stopwatch, cpu_ms: Vec::new() })
    }

    fn finish(&mut self, ctx: &mut Context) {
        let after_warm_up = self.cpu_ms.len() - self.stopwatch.frame_ms.len();
        let (cpu, calls) = (median(&mut self.cpu_ms[after_warm_up..]), ctx.stats().draw_calls);
        println!("RESULT cpu={cpu:.3} draw_calls={calls}");
        if let Some(path) = env::var_os("SHOT") {
            ctx.screenshot(path);
        }
        ctx.quit();
    }
}

impl Game for Bench {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.cpu_ms.push(ctx.stats().cpu_time.as_secs_f64() * 1e3);
        if ctx.frame() > 0 && self.stopwatch.tick() {
            self.finish(ctx);
        }
        self.bodies.iter_mut().for_each(scene::Body::step);
        let frame = self.stopwatch.frame;
        match self.scene {
            Scene::Text => {
                (0..CHANGING_LABELS).zip(&mut self.texts).for_each(|(at, text)| *text = label(at, frame))
            }
            Scene::Tilemap => {
                ctx.camera.center = Vec2::from(scroll(frame, self.count)) + ctx.screen().center()
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let bodies = self.bodies.iter().map(|body| (body, vec2(body.x, body.y)));
        match self.scene {
            Scene::Bunnies | Scene::Textures => {
                for ((_, at), &sprite) in bodies.zip(self.sprites.iter().cycle()) {
                    canvas.sprite(sprite, at).centered();
                }
            }
            Scene::Particles => {
                let spark = self.sprites[0];
                for (body, at) in bodies {
                    canvas.sprite(spark, at).centered().rotation(body.angle).tint(body.color.into());
                }
            }
            Scene::Text => {
                for ((_, at), label) in bodies.zip(&self.texts) {
                    canvas.text(label, at.floor()).font(self.font).size(LABEL_SIZE);
                }
            }
            Scene::Tilemap => drop(canvas.map(&self.map)),
            Scene::Units => {
                for ((body, at), name) in bodies.zip(&self.texts) {
                    canvas.sprite(self.sprites[0], at).centered();
                    canvas.rect(rect(at.x - 16.0, at.y + 17.0, 32.0, 4.0), Color::rgb(64, 0, 0));
                    canvas.rect(rect(at.x - 16.0, at.y + 17.0, body.health(), 4.0), Color::rgb(0, 255, 0));
                    canvas.text(name, (at + vec2(-16.0, 22.0)).floor()).font(self.font).size(NAME_SIZE);
                }
            }
            Scene::Shapes => {
                for (index, (body, at)) in bodies.enumerate() {
                    if index % 2 == 0 {
                        canvas.line(at, body.line_end().into(), body.color.into()).width(LINE_WIDTH);
                    } else {
                        canvas.circle(at, body.radius(), body.color.into());
                    }
                }
            }
        }
    }
}

fn main() -> Result<()> {
    let scene = Scene::chosen().map_err(|mistake| anyhow!(mistake))?;
    let count = count().map_err(|mistake| anyhow!(mistake))?;
    let config = Config::new("Scenes")
        .background(Color::BLACK)
        .filter(if scene.is_smooth() { Filter::Smooth } else { Filter::Nearest })
        .vsync(false)
        .offscreen(is_on("OFFSCREEN"))
        .wait_for_gpu(!is_on("OVERLAP"));
    run(config, move |ctx| Bench::new(ctx, scene, count))
}
