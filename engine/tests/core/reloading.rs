//! Assets that are deleted, half written or replaced while the game runs.

use super::{
    assets::{encoded, game_in},
    *,
};
use image::{ImageFormat, RgbImage};
use std::{fs, path::Path, thread, time::Duration};

/// A kind of asset: its file in two versions, and something to measure that tells them apart.
struct Case {
    name: &'static str,
    versions: [Vec<u8>; 2],
    measure: fn(&mut Context, &str) -> Result<f32>,
}

fn width(ctx: &mut Context, name: &str) -> Result<f32> {
    let sprite = ctx.assets.sprite(name)?;
    Ok(ctx.assets.edit_image(sprite)?.width() as f32)
}

fn picture(name: &'static str, format: ImageFormat) -> Case {
    Case { name, versions: [40, 50].map(|side| encoded(RgbImage::new(side, side), format)), measure: width }
}

#[cfg(feature = "sound")]
fn wav(samples: u32) -> Vec<u8> {
    // Mono, 8,000 samples a second, one byte each.
    let format = [16, 0x1_0001, 8000, 8000, 0x8_0001].map(u32::to_le_bytes).concat();
    let (all, data) = ((36 + samples).to_le_bytes(), samples.to_le_bytes());
    [b"RIFF", &all[..], b"WAVEfmt ", &format, b"data", &data, &vec![128; samples as usize]].concat()
}

fn cases() -> Vec<Case> {
    vec![
        picture("art/a.png", ImageFormat::Png),
        picture("art/a.jpg", ImageFormat::Jpeg),
        Case {
            name: "art/a.ttf",
            versions: [dejavu::sans_condensed::regular(), dejavu::sans_mono::regular()].map(Vec::from),
            measure: |ctx, name| {
                let font = ctx.assets.font(name)?;
                Ok(ctx.measure_text("iiii", TextStyle::new().font(font)).x)
            },
        },
        #[cfg(feature = "sound")]
        Case {
            name: "art/a.wav",
            versions: [4000, 8000].map(wav),
            measure: |ctx, name| Ok(ctx.audio.duration(ctx.assets.sound(name)?)),
        },
    ]
}

fn measure_all(game: &mut Harness<Sketch>, cases: &[Case]) -> Result<Vec<f32>> {
    cases.iter().map(|case| (case.measure)(game.ctx(), case.name)).collect()
}

fn write_all(folder: &Path, cases: &[Case], contents: impl Fn(&Case) -> &[u8]) -> Result<()> {
    fs::create_dir_all(folder.join("art"))?;
    Ok(cases.iter().try_for_each(|case| fs::write(folder.join(case.name), contents(case)))?)
}

/// Runs frames of no length, so that notices stay, until `done`.
fn wait(
    game: &mut Harness<Sketch>,
    mut done: impl FnMut(&mut Harness<Sketch>) -> Result<bool>,
) -> Result<()> {
    for _ in 0..3000 {
        game.frame_after(0.0)?;
        if done(game)? {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(10));
    }
    anyhow::bail!("nothing happened. The screen shows {:?}", game.texts())
}

#[test]
fn a_deleted_or_half_written_asset_is_named_and_the_old_one_stays_until_it_is_whole() -> Result<()> {
    let (folder, cases) = (tempfile::tempdir()?, cases());
    write_all(folder.path(), &cases, |case| &case.versions[0])?;
    let mut game = game_in(folder.path());
    let old = measure_all(&mut game, &cases)?;
    let all_named = |game: &Harness<Sketch>, words: &str| {
        let tells =
            |ending: &str| game.texts().iter().any(|it| it.text.contains(words) && it.text.contains(ending));
        cases.iter().all(|case| tells(&case.name[4..]))
    };

    write_all(folder.path(), &cases, |case| &case.versions[1][..case.versions[1].len() / 2])?;
    wait(&mut game, |game| Ok(all_named(game, "cannot load")))?;
    assert_eq!(measure_all(&mut game, &cases)?, old);

    fs::remove_dir_all(folder.path().join("art"))?;
    wait(&mut game, |game| Ok(all_named(game, "cannot find")))?;
    assert_eq!(measure_all(&mut game, &cases)?, old);

    write_all(folder.path(), &cases, |case| &case.versions[1])?;
    wait(&mut game, |game| Ok(measure_all(game, &cases)?.iter().zip(&old).all(|(new, old)| new > old)))?;

    fs::rename(folder.path().join("art"), folder.path().join("old art"))?;
    write_all(folder.path(), &cases, |case| &case.versions[0])?;
    wait(&mut game, |game| Ok(measure_all(game, &cases)? == old))
}

#[cfg(feature = "sound")]
#[test]
fn an_unloaded_sound_starts_nothing_and_its_file_can_be_loaded_again() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("a.wav"), wav(8000))?;
    let mut game = game_in(folder.path());
    let old = game.ctx().assets.sound("a.wav")?;
    game.ctx().assets.unload_sound(old);
    let new = game.ctx().assets.sound("a.wav")?;
    for sound in [old, new] {
        game.ctx().audio.play(sound);
    }
    game.frame()?;
    assert_eq!((game.times_played("a.wav"), game.ctx().audio.duration(old)), (1, 0.0));
    Ok(())
}
