//! The slowest frame in a thousand, while new images, letters and sounds appear among 2,000 moving sprites.
//! It draws offscreen and waits for the GPU in every frame.

use creator_engine::prelude::*;
use std::{path::Path, time::Instant};

const FRAMES: u64 = 1000;
const WARM_UP: u64 = 30;
const SOUNDS: [&str; 8] =
    ["shot.wav", "boom.ogg", "hit.wav", "power.ogg", "gem.wav", "crash.ogg", "pop.ogg", "shield.ogg"];
const ALPHABETS: [&str; 3] = ["Sphinx of black quartz", "Съешь ещё этих булок", "Ξεσκεπάζω την ψυχοφθόρα"];

struct Hitches {
    crowd: Sprite,
    newest: Sprite,
    heading: usize,
    /// What is new in the frame under way, and when that began.
    current: (&'static str, Instant),
    times: Vec<(f64, &'static str)>,
}

impl Hitches {
    fn bring_something_new(&mut self, ctx: &mut Context, frame: u64) -> Result<&'static str> {
        let number = (frame / 10) as usize;
        Ok(match frame % 10 {
            1 => {
                self.newest = ctx.assets.sprite(&format!("{number}.png"))?;
                "a new image"
            }
            4 => {
                self.heading = number + 1;
                "new letters"
            }
            7 if number.is_multiple_of(12) && number / 12 < SOUNDS.len() => {
                let sound = ctx.assets.sound(SOUNDS[number / 12])?;
                ctx.audio.play(sound);
                "a new sound"
            }
            _ => "nothing new",
        })
    }

    fn report(&mut self) {
        self.times.sort_by(|a, b| a.0.total_cmp(&b.0));
        let median = self.times[self.times.len() / 2].0;
        println!("median of {FRAMES} frames: {median:.2} ms");
        for kind in ["nothing new", "a new image", "new letters", "a new sound"] {
            let slowest = self.times.iter().rfind(|time| time.1 == kind).map_or(0.0, |time| time.0);
            println!("slowest with {kind}: {slowest:.2} ms, {:.2} times the median", slowest / median);
        }
    }
}

impl Game for Hitches {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let (now, Some(frame)) = (Instant::now(), ctx.frame().checked_sub(WARM_UP)) else { return Ok(()) };
        if frame > 0 {
            self.times.push(((now - self.current.1).as_secs_f64() * 1e3, self.current.0));
        }
        if frame == FRAMES {
            self.report();
            ctx.quit();
        }
        self.current = (self.bring_something_new(ctx, frame)?, now);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        for index in 0..2000 {
            let place = vec2(index as f32 * 37.0 + canvas.time() * 60.0, index as f32 * 11.3);
            canvas.sprite(self.crowd, place % canvas.size());
        }
        canvas.sprite(self.newest, vec2(100.0, 100.0));
        if self.heading > 0 {
            let size = 12.0 + (self.heading / ALPHABETS.len()) as f32;
            canvas.text(ALPHABETS[self.heading % ALPHABETS.len()], vec2(100.0, 400.0)).size(size);
        }
    }
}

/// A hundred noisy pictures of 32 to 256 pixels a side, and the sounds of `arcade`.
fn make_assets(folder: &Path) -> Result<()> {
    let mut random = Random::new(1);
    for number in 0..FRAMES / 10 {
        let (width, height) = (random.range(32..=256), random.range(32..=256));
        let color = |x, y| Color::rgb(x as u8, y as u8, random.range(0..32));
        Image::from_fn(width, height, color)?.save(folder.join(format!("{number}.png")))?;
    }
    let arcade = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/arcade");
    SOUNDS.iter().try_for_each(|name| Ok(std::fs::copy(arcade.join(name), folder.join(name)).map(drop)?))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    make_assets(folder.path())?;
    run(Config::new("Hitches").assets_dir(folder.path()).offscreen(true).wait_for_gpu(true), |ctx| {
        let crowd = ctx.assets.add_image(Image::filled(24, 24, Color::SKY.alpha(0.8))?)?;
        Ok(Hitches { crowd, newest: crowd, heading: 0, current: ("", Instant::now()), times: Vec::new() })
    })
}
