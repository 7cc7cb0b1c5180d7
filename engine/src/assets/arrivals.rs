//! Assets that are read and decoded on another thread, and then taken in.

use super::Assets;
use crate::{
    Error, Image,
    files::{Found, Source},
};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Image,
    Font,
    #[cfg(feature = "sound")]
    Sound,
}

enum Decoded {
    Image(Image),
    Font(Found),
    #[cfg(feature = "sound")]
    Sound(crate::audio::SoundData),
}

pub(crate) struct Arrival {
    name: String,
    path: Option<PathBuf>,
    contents: Result<Decoded, Error>,
}

impl Kind {
    pub fn of(name: &str) -> Option<Self> {
        match Path::new(name).extension()?.to_str()?.to_lowercase().as_str() {
            "png" | "jpg" | "jpeg" | "bmp" => Some(Self::Image),
            "ttf" | "otf" => Some(Self::Font),
            #[cfg(feature = "sound")]
            "wav" | "ogg" | "oga" | "mp3" => Some(Self::Sound),
            _ => None,
        }
    }
}

impl Arrival {
    pub fn fetch(source: &Source, kind: Kind, name: String) -> Self {
        let file = source.read(&name);
        let path = file.as_ref().ok().and_then(|file| file.path.clone());
        let contents = file.and_then(|file| match kind {
            Kind::Image => Image::decode(&file.label, &file.bytes).map(Decoded::Image),
            Kind::Font => Ok(Decoded::Font(file)),
            #[cfg(feature = "sound")]
            Kind::Sound => crate::audio::SoundData::decode(&name, file, None).map(Decoded::Sound),
        });
        Self { name, path, contents }
    }
}

impl Assets {
    pub(crate) fn has_loaded(&self, name: &str) -> bool {
        #[cfg(feature = "sound")]
        if self.sounds.has(name) {
            return true;
        }
        self.loaded_sprite(&(name.into(), None)).is_some() || self.fonts.contains_key(name)
    }

    pub(crate) fn take_in(&mut self, Arrival { name, path, contents }: Arrival) -> Result<(), Error> {
        self.watch(&name, path.as_deref());
        match contents? {
            // The game did not wait for it, and already holds a handle.
            _ if self.has_loaded(&name) => {}
            Decoded::Image(image) => {
                self.check_file_size(&name, &image)?;
                let sprite = self.add_image(image)?;
                self.sprites.insert((name, None), sprite);
            }
            Decoded::Font(file) => {
                let font = self.typesetter.load(&file.label, file.bytes, None)?;
                self.fonts.insert(name, font);
            }
            #[cfg(feature = "sound")]
            Decoded::Sound(data) => drop(self.sounds.adopt(data)),
        }
        Ok(())
    }
}
