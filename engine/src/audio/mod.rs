//! Sound effects and music.
//!
//! [`Audio`] keeps a list of what is playing and moves it on by the frame time. That list is all
//! that a game can see, so a game behaves the same with any sound device or none. After each frame
//! the changes go to the speaker, which does the mixing on other threads.

mod data;
mod decode;
#[cfg(target_os = "linux")]
mod pulse;
mod speaker;
mod voice;

pub use data::Sound;
pub(crate) use data::{Keep, SoundData, SoundShelf};
pub use voice::{Voice, VoiceControl};

use speaker::{Order, Speaker};
use voice::{VoiceState, loudness};

/// Sounds that share a volume and can be paused or stopped together.
///
/// Any name makes a group of your own: `const SPEECH: SoundGroup = SoundGroup("speech");`.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context, greeting: Sound) -> Result<()> {
/// const SPEECH: SoundGroup = SoundGroup("speech");
/// ctx.audio.play(greeting).group(SPEECH);
/// ctx.audio.set_volume(SoundGroup::MUSIC, 0.3);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundGroup(pub &'static str);

impl SoundGroup {
    /// Every sound. Its volume multiplies that of each other group.
    pub const ALL: Self = Self("all");
    /// Where whatever was loaded with [`Assets::sound`](crate::Assets::sound) plays.
    pub const EFFECTS: Self = Self("effects");
    /// Where whatever was loaded with [`Assets::music`](crate::Assets::music) plays.
    pub const MUSIC: Self = Self("music");

    fn holds(self, member: Self) -> bool {
        self == Self::ALL || self == member
    }
}

/// A sound that a game started, as a [`Harness`](crate::testing::Harness) notes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayedSound {
    /// The path that it was loaded from.
    pub name: String,
    /// The frame in which it started.
    pub frame: u64,
    /// Its volume, after any fade in, times that of its groups.
    pub volume: f32,
    /// From -1, on the left, to 1.
    pub pan: f32,
    /// Its speed; 1 is as recorded.
    pub pitch: f32,
    /// Whether it repeats.
    pub looped: bool,
}

/// Plays sounds. With no sound device or no window it is silent, and all else works the same.
///
/// Sound runs on the frame time and ignores the time scale.
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// # fn play(ctx: &mut Context) -> Result<()> {
/// let (zap, theme) = (ctx.assets.sound("zap.wav")?, ctx.assets.music("theme.ogg")?);
/// ctx.audio.play(zap).pan(-0.5).pitch(1.2);
/// ctx.audio.play_music(theme, 2.0);
/// ctx.audio.set_volume(SoundGroup::MUSIC, 0.4);
/// # Ok(()) }
/// ```
pub struct Audio {
    shelf: SoundShelf,
    /// Oldest first, which is also the order of their handles.
    voices: Vec<VoiceState>,
    started: u64,
    music: Option<Voice>,
    volumes: Vec<(SoundGroup, f32)>,
    speaker: Option<Speaker>,
    /// Kept only for a test harness.
    played: Option<Vec<PlayedSound>>,
}

impl Audio {
    /// How many sounds can play at once. One more stops the oldest, sparing loops and music while it can.
    pub const MAX_VOICES: usize = 128;

    pub(crate) fn new(shelf: SoundShelf, title: &str, silent: bool) -> Self {
        let speaker = (!silent).then(|| Speaker::new(title));
        Self {
            shelf,
            voices: Vec::new(),
            started: 0,
            music: None,
            volumes: Vec::new(),
            speaker,
            played: None,
        }
    }

    /// Starts a sound, on top of whatever is playing. What it returns sets the volume, pan, pitch and more.
    pub fn play(&mut self, sound: Sound) -> VoiceControl<'_> {
        self.make_room();
        self.started += 1;
        let voice = Voice(self.started);
        self.voices.extend(self.shelf.get(sound).map(|data| VoiceState::new(voice, sound, data)));
        self.voice(voice)
    }

    /// Controls a sound that was started earlier. If it has ended, the controls do nothing.
    pub fn voice(&mut self, voice: Voice) -> VoiceControl<'_> {
        VoiceControl::new(voice, self.index_of(voice).map(|index| &mut self.voices[index]))
    }

    /// Loops `music` in place of the music before it, with a cross-fade of `fade` seconds.
    /// If that is the same music, it just plays on.
    pub fn play_music(&mut self, music: Sound, fade: f32) -> VoiceControl<'_> {
        let same = self.music.filter(|&old| self.state(old).is_some_and(|old| old.sound == music));
        let voice = same.unwrap_or_else(|| {
            self.stop_music(fade);
            self.play(music).group(SoundGroup::MUSIC).looped().fade_in(fade).voice()
        });
        self.music = Some(voice);
        self.voice(voice)
    }

    /// Fades out what [`play_music`](Self::play_music) started, over `fade` seconds.
    pub fn stop_music(&mut self, fade: f32) {
        if let Some(music) = self.music.take() {
            self.voice(music).fade_out(fade);
        }
    }

    /// Whether a sound has neither ended nor been paused.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.state(voice).is_some_and(|state| !state.paused)
    }

    /// How many seconds into its file a sound is, or `None` if it has ended.
    pub fn position(&self, voice: Voice) -> Option<f32> {
        self.state(voice).map(|state| state.position as f32)
    }

    /// How many seconds a sound lasts at pitch 1.
    pub fn duration(&self, sound: Sound) -> f32 {
        self.shelf.get(sound).map_or(0.0, |data| data.seconds() as f32)
    }

    /// The volume of a group: 1 until it is set.
    pub fn volume(&self, group: SoundGroup) -> f32 {
        self.volumes.iter().find(|(known, _)| *known == group).map_or(1.0, |&(_, volume)| volume)
    }

    /// Sets a group's volume, for what plays now and later. 0 is silent, 1 is as recorded, and 4 is the most.
    pub fn set_volume(&mut self, group: SoundGroup, volume: f32) {
        self.volumes.retain(|(known, _)| *known != group);
        self.volumes.push((group, loudness(volume)));
    }

    /// Pauses the sounds that a group is playing. One that starts later plays, such as a pause menu's click.
    pub fn pause(&mut self, group: SoundGroup) {
        self.members(group).for_each(|state| state.paused = true);
    }

    /// Resumes every paused sound of a group.
    pub fn resume(&mut self, group: SoundGroup) {
        self.members(group).for_each(|state| state.paused = false);
    }

    /// Ends every sound of a group.
    pub fn stop(&mut self, group: SoundGroup) {
        self.members(group).for_each(|state| state.stopped = true);
    }

    pub(crate) fn note_what_plays(&mut self) {
        self.played = Some(Vec::new());
    }

    pub(crate) fn played(&self) -> &[PlayedSound] {
        self.played.as_deref().unwrap_or_default()
    }

    /// Tells the speaker what this frame has changed, and moves every sound on by the frame's length.
    pub(crate) fn end_frame(&mut self, frame: u64, seconds: f32) {
        if self.shelf.is_empty() {
            return;
        }
        let reconnected = self.speaker.as_mut().is_some_and(Speaker::wants_everything);
        let reloaded = self.shelf.take_reloaded();
        for state in &mut self.voices {
            if reloaded.contains(&state.sound) {
                state.data = self.shelf.get(state.sound).unwrap_or(state.data.clone());
                state.restart = true;
            }
            state.restart |= reconnected;
            let groups = self.volumes.iter().filter(|(group, _)| group.holds(state.group));
            let group_volume = groups.map(|(_, volume)| volume).product();
            if let Some(played) = self.played.as_mut().filter(|_| state.is_new() && !state.stopped) {
                played.push(state.note(frame, group_volume));
            }
            if let (Some(order), Some(speaker)) = (state.take_order(group_volume), &mut self.speaker) {
                speaker.send(order);
            }
        }
        self.voices.retain_mut(|state| state.advance(seconds));
    }

    fn make_room(&mut self) {
        if self.voices.len() < Self::MAX_VOICES {
            return;
        }
        let worth = |state: &VoiceState| (!state.stopped, state.looped || state.group == SoundGroup::MUSIC);
        let least = (0..self.voices.len()).min_by_key(|&index| worth(&self.voices[index])).unwrap_or(0);
        let removed = self.voices.remove(least);
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !removed.is_new()) {
            speaker.send(Order::Stop(removed.voice));
        }
    }

    fn index_of(&self, voice: Voice) -> Option<usize> {
        let index = self.voices.binary_search_by_key(&voice.0, |state| state.voice.0).ok()?;
        (!self.voices[index].stopped).then_some(index)
    }

    fn state(&self, voice: Voice) -> Option<&VoiceState> {
        self.index_of(voice).map(|index| &self.voices[index])
    }

    fn members(&mut self, group: SoundGroup) -> impl Iterator<Item = &mut VoiceState> {
        self.voices.iter_mut().filter(move |state| group.holds(state.group))
    }
}
