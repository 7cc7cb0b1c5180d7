//! One playing of a sound.

use super::{
    Keep, PlayedSound, Sound, SoundData, SoundGroup,
    speaker::{Controls, Order},
};
use std::{mem, sync::Arc};

/// Names one playing of a sound, for [`Audio::voice`](super::Audio::voice). The default names none.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context, motor: Sound) -> Result<()> {
/// let voice = ctx.audio.play(motor).looped().voice();
/// // In any later frame:
/// ctx.audio.voice(voice).fade_out(0.5);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Voice(pub(super) u64);

/// The controls of a sound that is starting or playing. They can come in any order.
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// # fn drive(ctx: &mut Context, hum: Sound, speed: f32) {
/// let motor = ctx.audio.play(hum).looped().fade_in(0.5).voice();
/// // In later frames:
/// ctx.audio.voice(motor).pitch(1.0 + speed / 200.0);
/// ctx.audio.voice(motor).fade_out(1.0);
/// # }
/// ```
pub struct VoiceControl<'a> {
    voice: Voice,
    state: Option<&'a mut VoiceState>,
}

impl<'a> VoiceControl<'a> {
    pub(super) fn new(voice: Voice, state: Option<&'a mut VoiceState>) -> Self {
        Self { voice, state }
    }

    /// A handle to keep, with which this sound can be changed or stopped later.
    pub fn voice(self) -> Voice {
        self.voice
    }

    /// Sets the volume. 0 is silent, 1 is as recorded, and 4 is the most.
    pub fn volume(self, volume: f32) -> Self {
        self.fade_to(volume, 0.0)
    }

    /// Places it between the left speaker, at -1, and the right one, at 1.
    pub fn pan(self, pan: f32) -> Self {
        self.change(|state| state.pan = within(pan, -1.0, 1.0, 0.0))
    }

    /// Sets the speed, from 1/16 to 16. At 2 it is an octave higher and half as long.
    pub fn pitch(self, pitch: f32) -> Self {
        self.change(|state| state.pitch = within(pitch, 1.0 / 16.0, 16.0, 1.0))
    }

    /// Repeats it, with no gap, until it is stopped.
    pub fn looped(self) -> Self {
        self.change(|state| state.looped = true)
    }

    /// Moves it to another group.
    pub fn group(self, group: SoundGroup) -> Self {
        self.change(|state| state.group = group)
    }

    /// Jumps to so many seconds into the file. Past the end, a loop wraps around and another sound ends.
    pub fn seek(self, seconds: f32) -> Self {
        self.change(|state| (state.position, state.restart) = (within(seconds, 0.0, 1e9, 0.0).into(), true))
    }

    /// Raises it from silence to its volume, over so many seconds.
    pub fn fade_in(self, seconds: f32) -> Self {
        self.change(|state| state.fade = Ramp::new(0.0, 1.0, seconds))
    }

    /// Moves the volume evenly to `volume`, over so many seconds.
    pub fn fade_to(self, volume: f32, seconds: f32) -> Self {
        self.change(|state| state.volume.aim(loudness(volume), seconds))
    }

    /// Lowers it to silence over so many seconds, and ends it.
    pub fn fade_out(self, seconds: f32) -> Self {
        self.change(|state| {
            state.fade.aim(0.0, seconds);
            state.stopped |= state.paused || state.has_faded_out();
        })
    }

    /// Holds it where it is, fades included.
    pub fn pause(self) -> Self {
        self.change(|state| state.paused = true)
    }

    /// Plays on after a pause.
    pub fn resume(self) -> Self {
        self.change(|state| state.paused = false)
    }

    /// Ends it now.
    pub fn stop(self) {
        self.change(|state| state.stopped = true);
    }

    fn change(mut self, change: impl FnOnce(&mut VoiceState)) -> Self {
        if let Some(state) = &mut self.state {
            change(state);
        }
        self
    }
}

pub(super) struct VoiceState {
    pub voice: Voice,
    pub sound: Sound,
    pub data: Arc<SoundData>,
    pub group: SoundGroup,
    /// Seconds into the file.
    pub position: f64,
    pub looped: bool,
    pub paused: bool,
    pub stopped: bool,
    /// Whether the speaker must start it afresh, at `position`.
    pub restart: bool,
    volume: Ramp,
    /// Multiplies the volume, so that fading in or out and setting the volume do not undo each other.
    fade: Ramp,
    pan: f32,
    pitch: f32,
    /// What the speaker was told last.
    sent: Option<Controls>,
}

impl VoiceState {
    pub fn new(voice: Voice, sound: Sound, data: Arc<SoundData>) -> Self {
        let group = if data.keep() == Keep::Packed { SoundGroup::MUSIC } else { SoundGroup::EFFECTS };
        let full = Ramp::new(1.0, 1.0, 0.0);
        Self {
            voice,
            sound,
            data,
            group,
            position: 0.0,
            looped: false,
            paused: false,
            stopped: false,
            restart: true,
            volume: full,
            fade: full,
            pan: 0.0,
            pitch: 1.0,
            sent: None,
        }
    }

    pub fn is_new(&self) -> bool {
        self.sent.is_none()
    }

    pub fn note(&self, frame: u64, group_volume: f32) -> PlayedSound {
        let Self { pan, pitch, looped, .. } = *self;
        let volume = self.volume.target * group_volume;
        PlayedSound { name: self.data.name.clone(), frame, volume, pan, pitch, looped }
    }

    /// What the speaker has not been told yet, if anything.
    pub fn take_order(&mut self, group_volume: f32) -> Option<Order> {
        let Self { voice, pan, pitch, looped, paused, .. } = *self;
        let volume = self.volume.value * self.fade.value * group_volume;
        let controls = Controls { volume, pan, pitch, looped, paused };
        let (sent, restart) = (self.sent.replace(controls), mem::take(&mut self.restart));
        self.stopped |= self.has_faded_out() || !self.wrap();
        if self.stopped {
            sent.map(|_| Order::Stop(voice))
        } else if restart || sent.is_some_and(|sent| sent.looped != looped) {
            Some(Order::Start { voice, data: self.data.clone(), position: self.position, controls })
        } else {
            (sent != Some(controls)).then_some(Order::Adjust(voice, controls))
        }
    }

    /// Moves on in time. Returns whether there is more to play.
    ///
    /// The speaker is not told of a natural end, since it runs a little behind and must play the sound out.
    pub fn advance(&mut self, seconds: f32) -> bool {
        if !self.paused {
            self.position += f64::from(seconds * self.pitch);
            self.volume.advance(seconds);
            self.fade.advance(seconds);
        }
        !self.stopped && self.wrap()
    }

    /// Brings a loop's position back into its file. Returns whether the position is inside.
    fn wrap(&mut self) -> bool {
        if self.looped {
            self.position %= self.data.seconds();
        }
        self.position < self.data.seconds()
    }

    fn has_faded_out(&self) -> bool {
        self.fade.target == 0.0 && self.fade.value == 0.0
    }
}

/// A number on its way to another at an even speed.
#[derive(Clone, Copy)]
struct Ramp {
    value: f32,
    target: f32,
    seconds_left: f32,
}

impl Ramp {
    fn new(from: f32, target: f32, seconds: f32) -> Self {
        let seconds_left = within(seconds, 0.0, 1e9, 0.0);
        Self { value: if seconds_left > 0.0 { from } else { target }, target, seconds_left }
    }

    /// Asking for the same target in every frame does not put it off for ever.
    fn aim(&mut self, target: f32, seconds: f32) {
        if target != self.target || seconds < self.seconds_left {
            *self = Self::new(self.value, target, seconds);
        }
    }

    fn advance(&mut self, seconds: f32) {
        if seconds < self.seconds_left {
            self.value += (self.target - self.value) * seconds / self.seconds_left;
            self.seconds_left -= seconds;
        } else {
            (self.value, self.seconds_left) = (self.target, 0.0);
        }
    }
}

pub(super) fn loudness(volume: f32) -> f32 {
    within(volume, 0.0, 4.0, 0.0)
}

/// A NaN from a game's arithmetic would spread through the mixer and silence everything.
fn within(value: f32, least: f32, most: f32, for_nan: f32) -> f32 {
    if value.is_nan() { for_nan } else { value.clamp(least, most) }
}
