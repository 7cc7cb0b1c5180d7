//! Loading sound effects and music.

use super::{Assets, normal_name};
use crate::{
    Error, Sound,
    audio::{Keep, SoundData, SoundShelf},
};
use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct Sounds {
    pub shelf: SoundShelf,
    by_name: HashMap<(String, Keep), Sound>,
}

impl Sounds {
    /// Keeps a sound that came from a file, unless it is here already.
    pub(super) fn adopt(&mut self, data: SoundData) -> Sound {
        *self.by_name.entry((data.name.clone(), data.keep())).or_insert_with(|| self.shelf.add(data))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name, Keep::Unpacked).or(self.get(name, Keep::Packed)).is_some()
    }

    fn get(&self, name: &str, keep: Keep) -> Option<Sound> {
        self.by_name.get(&(name.into(), keep)).copied()
    }
}

impl Assets {
    /// Loads a sound effect from a WAV or Ogg Vorbis file, or with the `mp3` feature from an MP3 file.
    /// It is unpacked now, and may last up to 10 minutes at 48 kHz.
    pub fn sound(&mut self, path: &str) -> Result<Sound, Error> {
        self.load_sound(path, Keep::Unpacked)
    }

    /// Like [`sound`](Self::sound), for a file of any length: it stays packed, and is unpacked as it plays.
    pub fn music(&mut self, path: &str) -> Result<Sound, Error> {
        self.load_sound(path, Keep::Packed)
    }

    /// Makes a sound effect from mono samples between -1 and 1, `rate` of them to a second.
    /// Each call makes a new one. `name` is what a test harness calls it.
    pub fn add_sound(&mut self, name: &str, rate: u32, samples: &[f32]) -> Result<Sound, Error> {
        Ok(self.sounds.shelf.add(SoundData::from_samples(name, rate, samples)?))
    }

    /// Frees a sound. Where it is playing it plays on, and its handle starts nothing from then on.
    pub fn unload_sound(&mut self, sound: Sound) {
        self.sounds.by_name.retain(|_, loaded| *loaded != sound);
        self.sounds.shelf.remove(sound);
    }

    pub(super) fn reload_sound(&mut self, name: &str) -> Result<(), Error> {
        for keep in [Keep::Unpacked, Keep::Packed] {
            if let Some(sound) = self.sounds.get(name, keep) {
                let data = SoundData::decode(name, self.read(name)?, Some(keep))?;
                self.sounds.shelf.replace(sound, data);
            }
        }
        Ok(())
    }

    fn load_sound(&mut self, path: &str, keep: Keep) -> Result<Sound, Error> {
        let name = normal_name(path);
        if let Some(sound) = self.sounds.get(&name, keep) {
            return Ok(sound);
        }
        let data = SoundData::decode(&name, self.read(&name)?, Some(keep))?;
        Ok(self.sounds.adopt(data))
    }
}
