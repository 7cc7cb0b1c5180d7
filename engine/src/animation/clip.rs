//! Frame animation: clips, which are the film, and animations, which play it.

use super::{ROUNDING, Repeat, span};
use crate::{Error, Sprite, SpriteSheet};
use std::sync::Arc;

/// Sprites that are shown one after another. It loops unless told otherwise, and is cheap to clone.
///
/// For a torch or a coin, draw `clip.at(canvas.time())`. For something that starts, stops and
/// changes clips, keep an [`Animation`].
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// # fn load(ctx: &mut Context) -> Result<()> {
/// let hero = ctx.assets.sprite("hero.png")?.sheet(32, 32)?;
/// let walk = hero.clip(0..6, 12.0)?;
/// let fall = hero.clip([6, 7, 7, 8], 8.0)?.repeat(Repeat::Once);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// Each sprite, and the time at which it gives way to the next. Never empty.
    frames: Arc<[(Sprite, f64)]>,
    repeat: Repeat,
}

impl SpriteSheet {
    /// A clip of the frames with these numbers, such as `0..6` or `[0, 1, 0, 2]`.
    pub fn clip(self, frames: impl IntoIterator<Item = usize>, per_second: f32) -> Result<Clip, Error> {
        let last = self.count() - 1;
        let sprites = frames.into_iter().map(|number| {
            (number <= last).then(|| self.frame(number)).ok_or_else(|| {
                Error::Invalid(format!(
                    "the sheet has no frame {number}. Its frames are numbered 0 to {last}."
                ))
            })
        });
        Clip::new(sprites.collect::<Result<Vec<_>, _>>()?, per_second)
    }
}

impl Clip {
    /// A clip that shows `per_second` of these sprites in a second.
    pub fn new(sprites: impl IntoIterator<Item = Sprite>, per_second: f32) -> Result<Self, Error> {
        if !(per_second > 0.0 && per_second.is_finite()) {
            return Err(Error::Invalid(format!(
                "a clip cannot show {per_second} frames a second. Choose a rate above 0."
            )));
        }
        Self::timed(sprites.into_iter().map(|sprite| (sprite, 1.0 / per_second)))
    }

    /// A clip that shows each sprite for its own number of seconds.
    pub fn timed(frames: impl IntoIterator<Item = (Sprite, f32)>) -> Result<Self, Error> {
        let mut end = 0.0;
        let frames = frames.into_iter().enumerate().map(|(index, (sprite, seconds))| {
            if span(seconds) == 0.0 {
                return Err(Error::Invalid(format!(
                    "frame {index} of a clip cannot last {seconds} seconds. Give it a time above 0."
                )));
            }
            end += span(seconds);
            Ok((sprite, end))
        });
        match frames.collect::<Result<Arc<[_]>, _>>()? {
            frames if frames.is_empty() => Err(Error::Invalid("a clip needs at least one frame.".into())),
            frames => Ok(Self { frames, repeat: Repeat::Loop }),
        }
    }

    /// Chooses what happens after the last frame. [`Repeat::PingPong`] shows the frames at both ends once, not twice.
    #[must_use]
    pub fn repeat(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    /// The seconds from the start of the first frame to the end of the last.
    pub fn duration(&self) -> f32 {
        self.end_of(self.last()) as f32
    }

    /// The sprite that is shown `seconds` after the start.
    pub fn at(&self, seconds: f32) -> Sprite {
        self.frames[self.frame_of(self.changes_by(span(seconds)))].0
    }

    fn last(&self) -> usize {
        self.frames.len() - 1
    }

    fn end_of(&self, frame: usize) -> f64 {
        self.frames[frame].1
    }

    /// The frames and the seconds of one round. A way back leaves out both ends.
    fn round(&self) -> (u64, f64) {
        let (last, length) = (self.last(), self.end_of(self.last()));
        match self.repeat {
            Repeat::PingPong if last > 0 => {
                (2 * last as u64, length + self.end_of(last - 1) - self.end_of(0))
            }
            _ => (last as u64 + 1, length),
        }
    }

    /// How many times one frame has given way to another by `time`.
    fn changes_by(&self, time: f64) -> u64 {
        // Unlike a factor, a fixed allowance for rounding does not grow in a loop that runs for hours.
        let time = (time * ROUNDING).min(time + 1e-4);
        let frame_at = |time| self.frames.partition_point(|&(_, end)| end <= time).min(self.last());
        if self.repeat == Repeat::Once {
            return frame_at(time) as u64;
        }
        let ((frames, seconds), last) = (self.round(), self.last());
        let within = match time % seconds - self.end_of(last) {
            ..0.0 => frame_at(time % seconds),
            back => 2 * last - frame_at(self.end_of(last - 1) - back - 1e-9).min(last - 1),
        };
        ((time / seconds) as u64).saturating_mul(frames).saturating_add(within as u64)
    }

    fn frame_of(&self, changes: u64) -> usize {
        let within = (changes % self.round().0) as usize;
        if within <= self.last() { within } else { 2 * self.last() - within }
    }
}

/// Plays one [`Clip`] at a time.
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context, hero: &mut Animation, stand: &Clip, walk: &Clip) {
/// hero.play(if ctx.input.held(Key::D) { walk } else { stand });
/// hero.update(ctx.dt());
/// let to_draw = hero.sprite();
/// # }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    clip: Clip,
    elapsed: f64,
    /// The frames that were shown before the last update, and by its end, with repeats counted.
    shown: [u64; 2],
}

impl Animation {
    /// Stands at the start of `clip`.
    pub fn new(clip: &Clip) -> Self {
        Self { clip: clip.clone(), elapsed: 0.0, shown: [0, 0] }
    }

    /// Changes to the start of `clip`. If it has that clip already it carries on, so this can be called in every frame.
    pub fn play(&mut self, clip: &Clip) {
        if !self.is_playing(clip) {
            *self = Self::new(clip);
        }
    }

    /// Whether `clip` is the one that it has, finished or not.
    pub fn is_playing(&self, clip: &Clip) -> bool {
        self.clip == *clip
    }

    /// Goes back to the first frame.
    pub fn restart(&mut self) {
        (self.elapsed, self.shown) = (0.0, [0, 0]);
    }

    /// Moves on by `dt` seconds. Multiply `dt` to play faster or slower.
    pub fn update(&mut self, dt: f32) {
        self.elapsed += span(dt);
        self.shown = [self.shown[1], self.clip.changes_by(self.elapsed).saturating_add(1)];
    }

    /// The sprite to draw.
    pub fn sprite(&self) -> Sprite {
        self.clip.frames[self.frame()].0
    }

    /// The place of that sprite in the clip, counted from 0.
    pub fn frame(&self) -> usize {
        self.clip.frame_of(self.shown[1].saturating_sub(1))
    }

    /// Whether the last update came to this frame of the clip, or skipped over it: the moment for a footstep or a hit.
    pub fn reached(&self, frame: usize) -> bool {
        let one_round = self.clip.round().0 as usize;
        (self.shown[0]..self.shown[1]).take(one_round).any(|changes| self.clip.frame_of(changes) == frame)
    }

    /// Whether a clip that plays once has shown its last frame for its full time.
    pub fn finished(&self) -> bool {
        self.clip.repeat == Repeat::Once && self.elapsed * ROUNDING >= self.clip.round().1
    }
}
