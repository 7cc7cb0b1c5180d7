//! Seeded random input, to find where a game fails.

mod gestures;
mod samples;

use super::Harness;
use crate::{
    Game, Random, clock,
    input::{Button, Event, Key, KeyPress},
};
use anyhow::{Context as _, Result, anyhow};
use gestures::Step;
use glam::Vec2;
use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
};

/// A frame's events all wait in memory until it runs.
const MOST_PER_FRAME: u32 = 4096;

/// A player who does anything: every kind of [`Event`], and resizes. [`Harness::play_random`] lets it play.
///
/// The same seed gives a game the same input. Most clicks land on a widget or a drawn text. Nothing that it
/// makes up has `/`, `\` or `:` in it, so it names no file in another folder.
///
/// ```
/// # use creator_engine::{prelude::*, testing::RandomInput};
/// struct Tally(u8);
///
/// impl Game for Tally {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         if ctx.ui.button("One less").clicked() {
///             self.0 = self.0.saturating_sub(1);
///         }
///         Ok(())
///     }
///
///     fn draw(&self, _: &mut Canvas) {}
/// }
///
/// let mut game = Harness::new(Config::new("Tally"), |_| Ok(Tally(3)))?;
/// game.play_random(&mut RandomInput::new(1), 1000)?;
/// assert_eq!(game.0, 0);
/// # Result::<()>::Ok(())
/// ```
pub struct RandomInput {
    random: Random,
    events: u64,
    most_per_frame: u32,
    favored_keys: Vec<Key>,
    avoided_keys: Vec<Key>,
    words: Vec<String>,
    files: Vec<(String, Vec<u8>)>,
    places: Vec<Vec2>,
    /// What is left of the gesture that is being made.
    steps: VecDeque<Step>,
    /// What stays down from one gesture to the next, oldest first.
    held: VecDeque<Button>,
}

impl RandomInput {
    /// Input that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            events: 0,
            most_per_frame: 4,
            favored_keys: gestures::COMMON_KEYS.into(),
            avoided_keys: Vec::new(),
            words: Vec::new(),
            files: Vec::new(),
            places: Vec::new(),
            steps: VecDeque::new(),
            held: VecDeque::new(),
        }
    }

    /// Gives each frame from 1 to `most` events, and never over 4,096. It is 4 at first; more makes a long run cheaper.
    #[must_use]
    pub fn events_per_frame(self, most: u32) -> Self {
        Self { most_per_frame: most.clamp(1, MOST_PER_FRAME), ..self }
    }

    /// Presses these keys as often as the arrows, Enter and the others that most games use.
    #[must_use]
    pub fn favor_keys(mut self, keys: impl IntoIterator<Item = Key>) -> Self {
        self.favored_keys.extend(keys);
        self
    }

    /// Never presses these keys.
    #[must_use]
    pub fn avoid_keys(mut self, keys: impl IntoIterator<Item = Key>) -> Self {
        self.avoided_keys.extend(keys);
        self
    }

    /// Often types or pastes these, such as names or commands that the game knows.
    #[must_use]
    pub fn words(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    /// Sometimes drops a file with this name and these contents on the window, whole or cut short.
    #[must_use]
    pub fn file(mut self, name: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.files.push((name.into(), contents.into()));
        self
    }

    /// Often points at these screen positions, such as those of the game's units, until it is given others.
    pub fn aim_at(&mut self, places: impl IntoIterator<Item = Vec2>) {
        self.places = places.into_iter().collect();
    }

    /// How many events it has sent.
    pub fn events(&self) -> u64 {
        self.events
    }
}

impl<G: Game> Harness<G> {
    /// Runs frames until `input` has sent `events` more, or the game has quit.
    ///
    /// An error of the game, or a panic, comes back as an error that names the seed and the count of events.
    /// The files that it drops are made in the game's data folder.
    pub fn play_random(&mut self, input: &mut RandomInput, events: u64) -> Result<()> {
        let last = input.events.saturating_add(events);
        let played = panic::catch_unwind(AssertUnwindSafe(|| {
            self.show_something()?;
            while input.events < last && !self.has_quit() {
                self.random_frames(input, last)?;
            }
            Ok(())
        }));
        let played = played.unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            Err(anyhow!("a panic: {}", message.or(panic.downcast_ref().copied()).unwrap_or("no message")))
        });
        let seed = input.random.seed();
        played.with_context(|| format!("random input with seed {seed} failed after {} events", input.events))
    }

    /// A frame with events, and now and then a few with none.
    fn random_frames(&mut self, input: &mut RandomInput, last: u64) -> Result<()> {
        let count = u64::from(input.random.range(1..=input.most_per_frame));
        for _ in 0..count.min(last - input.events) {
            let step = input.next_step(&self.session.game_loop.ctx, self.texts())?;
            self.take_step(step);
            input.events += 1;
        }
        loop {
            // Long frames get through fades and waits cheaply.
            let is_long = input.random.chance(0.5);
            self.frame_after(if is_long { input.random.range(0.0..0.2) } else { clock::HEADLESS_DT })?;
            if self.has_quit() || input.random.chance(0.8) {
                return Ok(());
            }
        }
    }

    fn take_step(&mut self, step: Step) {
        match step {
            Step::Hold(button) => self.hold(button),
            Step::Release(button) => self.release(button),
            Step::Resize(size, scale_factor) => self.resize(size.x, size.y, scale_factor),
            Step::Send(Event::KeyDown(press)) => {
                self.send(Event::KeyDown(KeyPress { modifiers: self.modifiers, ..press }));
            }
            Step::Send(event) => self.send(event),
        }
    }
}
