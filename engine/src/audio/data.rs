//! Loaded sounds, and the handles to them.

use super::decode::{self, Outline, Packed};
use crate::{Error, files::Found};
use kira::Frame;
use std::{cell::RefCell, mem, rc::Rc, sync::Arc};

/// A file that is longer is taken for music, when nobody has said which it is.
const LONGEST_LIKELY_EFFECT: f64 = 12.0;

/// A loaded sound effect or piece of music, ready for [`Audio::play`](super::Audio::play).
/// It is a small handle: copy it freely.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// let zap = ctx.assets.sound("zap.wav")?;
/// ctx.audio.play(zap).volume(0.5);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound(usize);

/// How a sound is kept in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Keep {
    /// As samples, which cost least to play.
    Unpacked,
    /// As its file, which is unpacked while it plays.
    Packed,
}

pub(crate) struct SoundData {
    pub name: String,
    pub(super) outline: Outline,
    pub(super) samples: Samples,
}

pub(super) enum Samples {
    Unpacked(Arc<[Frame]>),
    Packed(Packed),
}

impl SoundData {
    /// Checks the whole file, so that damage is reported now and not in the middle of a game.
    /// With no `keep`, the length decides.
    pub fn decode(name: &str, file: Found, keep: Option<Keep>) -> Result<Self, Error> {
        let packed = Packed::new(file.bytes);
        let outline = decode::survey(&file.label, &packed)?;
        let likely = if outline.seconds() > LONGEST_LIKELY_EFFECT { Keep::Packed } else { Keep::Unpacked };
        let samples = match keep.unwrap_or(likely) {
            Keep::Unpacked => Samples::Unpacked(decode::unpack(&file.label, &packed, outline)?),
            Keep::Packed => Samples::Packed(packed),
        };
        Ok(Self { name: name.into(), outline, samples })
    }

    pub fn from_samples(name: &str, rate: u32, samples: &[f32]) -> Result<Self, Error> {
        let outline = Outline { rate, frames: samples.len() };
        outline
            .check()
            .map_err(|cause| Error::Invalid(format!("cannot make the sound `{name}`: {cause}.")))?;
        let frames = samples.iter().map(|&sample| decode::frame(sample, sample)).collect();
        Ok(Self { name: name.into(), outline, samples: Samples::Unpacked(frames) })
    }

    pub fn keep(&self) -> Keep {
        match self.samples {
            Samples::Unpacked(_) => Keep::Unpacked,
            Samples::Packed(_) => Keep::Packed,
        }
    }

    /// Always more than zero.
    pub fn seconds(&self) -> f64 {
        self.outline.seconds()
    }
}

/// Every loaded sound. The assets fill it and the audio plays from it, each through its own clone.
#[derive(Clone, Default)]
pub(crate) struct SoundShelf(Rc<RefCell<Shelf>>);

#[derive(Default)]
struct Shelf {
    /// `None` once it is unloaded.
    sounds: Vec<Option<Arc<SoundData>>>,
    reloaded: Vec<Sound>,
}

impl SoundShelf {
    pub fn add(&self, data: SoundData) -> Sound {
        let sounds = &mut self.0.borrow_mut().sounds;
        sounds.push(Some(Arc::new(data)));
        Sound(sounds.len() - 1)
    }

    pub fn replace(&self, sound: Sound, data: SoundData) {
        let mut shelf = self.0.borrow_mut();
        shelf.sounds[sound.0] = Some(Arc::new(data));
        shelf.reloaded.push(sound);
    }

    pub fn remove(&self, sound: Sound) {
        self.0.borrow_mut().sounds.get_mut(sound.0).map(Option::take);
    }

    pub(super) fn get(&self, sound: Sound) -> Option<Arc<SoundData>> {
        self.0.borrow().sounds.get(sound.0)?.clone()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.borrow().sounds.is_empty()
    }

    pub(super) fn take_reloaded(&self) -> Vec<Sound> {
        mem::take(&mut self.0.borrow_mut().reloaded)
    }
}
