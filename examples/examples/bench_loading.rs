//! Times loading many images, one by one and in the background, and the cost of playing sounds.

use creator_engine::prelude::*;
use std::{fs, path::Path, time::Instant};

const MOST_IMAGES: usize = 20_000;

struct Idle;

impl Game for Idle {
    fn draw(&self, _: &mut Canvas) {}
}

fn start(folder: &Path) -> Result<Harness<Idle>> {
    Harness::new(Config::new("Loading").assets_dir(folder), |_| Ok(Idle))
}

fn milliseconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let began = Instant::now();
    work()?;
    Ok(began.elapsed().as_secs_f64() * 1000.0)
}

/// Noisy pictures of 16 to 96 pixels a side.
fn make_images(folder: &Path) -> Result<Vec<String>> {
    let mut random = Random::new(1);
    let names: Vec<_> = (0..MOST_IMAGES).map(|number| format!("{number}.png")).collect();
    for (number, name) in names.iter().enumerate() {
        if number < 100 {
            let (width, height) = (random.range(16..=96), random.range(16..=96));
            let color = |x, y| Color::rgb(2 * x as u8, 2 * y as u8, random.range(0..32));
            Image::from_fn(width, height, color)?.save(folder.join(name))?;
        } else {
            fs::hard_link(folder.join(&names[random.range(0..100)]), folder.join(name))?;
        }
    }
    Ok(names)
}

fn time_images(folder: &Path, names: &[String]) -> Result<()> {
    let mut game = start(folder)?;
    let one_by_one =
        milliseconds(|| names.iter().try_for_each(|name| Ok(game.ctx().assets.sprite(name).map(drop)?)))?;

    let mut game = start(folder)?;
    game.wait_for_jobs(false);
    let mut longest_frame = 0.0f64;
    let background = milliseconds(|| {
        let mut loading = Loading::start(game.ctx(), names)?;
        while loading.progress() < 1.0 {
            std::thread::sleep(std::time::Duration::from_millis(2));
            let frame = milliseconds(|| {
                game.frame()?;
                loading.update(game.ctx())?;
                Ok(())
            })?;
            longest_frame = longest_frame.max(frame);
        }
        Ok(())
    })?;
    let count = names.len();
    println!("{count} images, one by one: {one_by_one:.0} ms");
    println!("{count} images, in the background: {background:.0} ms, longest frame {longest_frame:.1} ms");
    Ok(())
}

fn time_sounds() -> Result<()> {
    let mut game = Harness::new(Config::new("Sound"), |_| Ok(Idle))?;
    let as_music = milliseconds(|| Ok(game.ctx().assets.music("arcade/battle.ogg").map(drop)?))?;
    let as_effect = milliseconds(|| Ok(game.ctx().assets.sound("arcade/battle.ogg").map(drop)?))?;
    println!("51 s of Ogg Vorbis: {as_music:.1} ms as music, {as_effect:.0} ms as an effect");

    let shot = game.ctx().assets.sound("arcade/shot.wav")?;
    let voices: Vec<_> = (0..128).map(|_| game.ctx().audio.play(shot).looped().voice()).collect();
    let thousand_frames = milliseconds(|| {
        (0..1000).try_for_each(|frame| {
            for &voice in &voices {
                game.ctx().audio.voice(voice).pitch(1.0 + frame as f32 / 1000.0);
            }
            game.frame()
        })
    })?;
    println!("128 sounds, each changed in every frame: {thousand_frames:.1} µs a frame");
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let names = make_images(folder.path())?;
    for count in [200, 2000, MOST_IMAGES] {
        time_images(folder.path(), &names[..count])?;
    }
    time_sounds()
}
