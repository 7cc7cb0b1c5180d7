//! What a game can observe follows the frames, with no device.

use crate::{Idle, game_with_assets, tone};
use creator_engine::{Audio, prelude::*};

/// A game, and two sounds of one second: `beep.wav` as an effect and `tune.wav` as music.
fn start() -> Result<(Harness<Idle>, Sound, Sound)> {
    let folder = tempfile::tempdir()?;
    for name in ["beep.wav", "tune.wav"] {
        std::fs::write(folder.path().join(name), tone(440.0, 1.0))?;
    }
    let mut game = game_with_assets(folder.path())?;
    let (beep, tune) = (game.ctx().assets.sound("beep.wav")?, game.ctx().assets.music("tune.wav")?);
    Ok((game, beep, tune))
}

fn frames_until_it_ends(game: &mut Harness<Idle>, voice: Voice) -> Result<u64> {
    let first = game.ctx().frame();
    while game.ctx().audio.position(voice).is_some() && game.ctx().frame() < first + 1000 {
        game.frame()?;
    }
    Ok(game.ctx().frame() - first)
}

#[test]
fn a_sound_lasts_its_length_over_its_pitch_whatever_the_time_scale() -> Result<()> {
    let (mut game, beep, _) = start()?;
    game.ctx().set_time_scale(0.0);
    for (pitch, start, frames) in [(1.0, 0.0, 60), (2.0, 0.0, 30), (0.5, 0.0, 120), (1.0, 0.75, 15)] {
        let voice = game.ctx().audio.play(beep).pitch(pitch).seek(start).voice();
        assert!(game.ctx().audio.is_playing(voice));
        assert_eq!(frames_until_it_ends(&mut game, voice)?, frames);
    }
    Ok(())
}

#[test]
fn a_loop_wraps_until_it_fades_out_even_if_asked_in_every_frame() -> Result<()> {
    let (mut game, beep, _) = start()?;
    let voice = game.ctx().audio.play(beep).looped().voice();
    game.frames(150)?;
    assert!(game.ctx().audio.position(voice).is_some_and(|at| (at - 0.5).abs() < 0.001));
    for frame in 0..33 {
        assert!(frame > 29 || game.ctx().audio.is_playing(voice));
        game.ctx().audio.voice(voice).fade_out(0.5);
        game.frame()?;
    }
    assert_eq!(game.ctx().audio.position(voice), None);
    Ok(())
}

#[test]
fn groups_pause_resume_and_stop_only_their_own() -> Result<()> {
    let (mut game, beep, tune) = start()?;
    let audio = &mut game.ctx().audio;
    let (effect, music) = (audio.play(beep).voice(), audio.play(tune).voice());
    audio.pause(SoundGroup::EFFECTS);
    let click = audio.play(beep).voice();
    game.frames(30)?;
    let audio = &mut game.ctx().audio;
    assert_eq!([effect, music, click].map(|voice| audio.is_playing(voice)), [false, true, true]);
    assert_eq!(audio.position(effect), Some(0.0));
    audio.resume(SoundGroup::ALL);
    audio.stop(SoundGroup::MUSIC);
    assert_eq!([effect, music].map(|voice| audio.is_playing(voice)), [true, false]);
    Ok(())
}

#[test]
fn the_same_music_plays_on_and_other_music_takes_over() -> Result<()> {
    let (mut game, beep, tune) = start()?;
    let first = game.ctx().audio.play_music(tune, 0.5).voice();
    game.frames(100)?;
    assert_eq!(game.ctx().audio.play_music(tune, 0.5).voice(), first);
    let second = game.ctx().audio.play_music(beep, 0.5).voice();
    assert!((30..=32).contains(&frames_until_it_ends(&mut game, first)?));
    assert!(game.ctx().audio.is_playing(second));
    game.ctx().audio.stop_music(0.0);
    assert!(!game.ctx().audio.is_playing(second));
    assert_eq!(game.times_played("tune.wav"), 1);
    Ok(())
}

#[test]
fn the_harness_tells_what_was_played_and_how() -> Result<()> {
    let (mut game, beep, _) = start()?;
    game.frames(3)?;
    let audio = &mut game.ctx().audio;
    audio.set_volume(SoundGroup::ALL, 0.5);
    audio.set_volume(SoundGroup("speech"), 0.5);
    audio.set_volume(SoundGroup::EFFECTS, 0.0);
    audio.play(beep).volume(0.5).pan(-0.25).pitch(2.0).group(SoundGroup("speech"));
    audio.play(beep).volume(f32::NAN).pan(f32::INFINITY).pitch(-1.0).seek(f32::NAN).fade_in(f32::NAN);
    game.frames(2)?;
    let heard: Vec<_> = game.sounds().iter().map(|it| (it.frame, it.volume, it.pan, it.pitch)).collect();
    assert_eq!(heard, [(3, 0.125, -0.25, 2.0), (3, 0.0, 1.0, 0.0625)]);
    assert_eq!((game.times_played("./beep.wav"), game.times_played("tune.wav")), (2, 0));
    Ok(())
}

#[test]
fn a_flood_of_effects_drops_the_oldest_and_spares_the_music() -> Result<()> {
    let (mut game, beep, tune) = start()?;
    let audio = &mut game.ctx().audio;
    let music = audio.play_music(tune, 0.0).voice();
    let voices: Vec<_> = (0..10_000).map(|_| audio.play(beep).voice()).collect();
    assert!(audio.is_playing(music) && audio.is_playing(voices[9999]) && !audio.is_playing(voices[0]));
    assert_eq!(voices.iter().filter(|&&voice| audio.is_playing(voice)).count(), Audio::MAX_VOICES - 1);
    audio.voice(Voice::default()).stop();
    assert!(audio.is_playing(music));
    Ok(())
}
