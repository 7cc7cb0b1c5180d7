//! Sound files, whole and damaged.

use crate::{game_with_assets, tone};
use creator_engine::prelude::*;
use std::fs;
use xtask::{program::wait_for, wav};

const OGG: &[u8] = include_bytes!("tone.ogg");
const MP3: &[u8] = include_bytes!("tone.mp3");
const LONG_OGG: &[u8] = include_bytes!("../../assets/arcade/title.ogg");

/// The file's length in seconds or the error, as an effect and as music.
fn load(bytes: &[u8]) -> Result<[Result<f32, String>; 2]> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("Звук 1.snd"), bytes)?;
    let mut game = game_with_assets(folder.path())?;
    let ctx = game.ctx();
    let loaded = [ctx.assets.sound("Звук 1.snd"), ctx.assets.music("Звук 1.snd")];
    Ok(loaded.map(|sound| sound.map(|sound| ctx.audio.duration(sound)).map_err(|error| error.to_string())))
}

fn patched(bytes: &[u8], offset: usize, patch: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[offset..offset + patch.len()].copy_from_slice(patch);
    bytes
}

#[test]
fn every_format_has_its_exact_length_whatever_the_file_is_called() -> Result<()> {
    let stereo = wav::encode(48_000, 2, wav::sine(48_000, 440.0, 2.0));
    let piped = |length: u32| patched(&patched(&stereo, 4, &length.to_le_bytes()), 40, &length.to_le_bytes());
    let tagged = [b"ID3\x03\0\0\0\0\0\x0eTIT2\0\0\0\x04\0\0\0Hum", MP3, b"TAG", &[0; 125]].concat();
    let files = [&tone(440.0, 1.0), &stereo, OGG, MP3, &tagged, &piped(u32::MAX)];
    for (index, bytes) in files.into_iter().enumerate() {
        assert_eq!(load(bytes)?, [Ok(1.0), Ok(1.0)], "file {index}");
    }
    Ok(())
}

#[test]
fn a_bad_file_is_named_with_the_place_and_the_cure() -> Result<()> {
    let wav = tone(440.0, 2.0);
    let cases: [(&[u8], &str); 11] = [
        (b"", "the file is empty"),
        (b"<html>Not found</html>", "not a sound file"),
        (b"fLaC\0\0\0\x22", "FLAC"),
        (b"MThd\0\0\0\x06", "MIDI"),
        (&wav[..30], "header"),
        (&wav[..wav.len() / 2], "damaged 1.0"),
        (&LONG_OGG[..LONG_OGG.len() / 2], "damaged 9."),
        (&patched(LONG_OGG, LONG_OGG.len() / 2, b"scratch"), "damaged 10."),
        (&wav::encode(22_050, 1, []), "no samples"),
        (&wav::encode(10, 1, [0.0; 8]), "10 samples a second"),
        (&wav::encode(22_050, 6, [0.0; 60]), "more than two channels"),
    ];
    for (bytes, expected) in cases {
        for outcome in load(bytes)? {
            let message = outcome.expect_err(expected);
            let parts = ["Звук 1.snd", expected, "Save it again"];
            assert!(parts.iter().all(|part| message.contains(part)), "{expected}: {message}");
        }
    }
    Ok(())
}

#[test]
fn an_effect_that_would_unpack_past_the_limit_is_refused_but_plays_as_music() -> Result<()> {
    // One byte a sample, in place of two.
    let header =
        patched(&patched(&wav::encode(48_000, 1, []), 28, &48_000u32.to_le_bytes()), 32, &[1, 0, 8, 0]);
    let length = 601 * 48_000u32;
    let mut bytes = patched(&patched(&header, 4, &(length + 36).to_le_bytes()), 40, &length.to_le_bytes());
    bytes.resize(44 + length as usize, 128);
    let [effect, music] = load(&bytes)?;
    assert!(effect.is_err_and(|message| message.contains("600 s") && message.contains("assets.music")));
    assert_eq!(music, Ok(601.0));
    Ok(())
}

#[test]
fn random_damage_never_panics() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = game_with_assets(folder.path())?;
    let (mut random, originals, mut refused) = (Random::new(5), [&tone(440.0, 0.1), OGG, MP3], 0);
    for round in 0..900 {
        let mut bytes = originals[round % 3].to_vec();
        for _ in 0..random.range(1..4) {
            let reach = if random.chance(0.6) { 48 } else { bytes.len() };
            let anything = random.range(0..=255);
            bytes[random.range(0..reach)] = [0, 255, anything][random.range(0..3)];
        }
        fs::write(folder.path().join(round.to_string()), bytes)?;
        refused += u32::from(game.ctx().assets.sound(&round.to_string()).is_err());
    }
    assert!((100..900).contains(&refused), "{refused}");
    Ok(())
}

#[test]
fn a_saved_sound_reloads_and_a_broken_save_keeps_the_old_one() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("beep.wav");
    fs::write(&path, tone(440.0, 1.0))?;
    let mut game = game_with_assets(folder.path())?;
    let handles = [game.ctx().assets.sound("beep.wav")?, game.ctx().assets.music("beep.wav")?];
    assert_eq!(game.ctx().assets.sound("./beep.wav")?, handles[0]);
    let voice = game.ctx().audio.play(handles[0]).looped().voice();

    for (contents, complains) in [(tone(440.0, 2.0), false), (b"oops".to_vec(), true)] {
        creator_engine::files::write(&path, contents)?;
        wait_for("the reload", || {
            game.frame().map(|()| game.ctx().assets.changed("beep.wav").then_some(()))
        })?;
        assert_eq!(handles.map(|sound| game.ctx().audio.duration(sound)), [2.0; 2]);
        assert_eq!(game.shows("beep.wav: it is not a sound file"), complains);
        assert!(game.ctx().audio.is_playing(voice));
    }
    Ok(())
}
