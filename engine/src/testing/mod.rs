//! Testing a game: made-up input goes in, and state, text or pixels come out. No window opens.

mod random;
mod script;
mod typing;

pub use crate::{display::fault::GpuFault, draw::DrawnText};
pub use random::RandomInput;

#[cfg(feature = "sound")]
pub use crate::audio::PlayedSound;
use crate::{
    Config, Context, Error, Game, Image, Rect,
    display::Resolution,
    draw::TextLog,
    frame::{GameLoop, Session},
    input::{Button, Event, Key, KeyPress, Modifiers, MouseButton},
};
use anyhow::{Result, bail};
use glam::Vec2;
use std::ops::{Deref, DerefMut};

/// Runs any game frame by frame. It dereferences to the game, so a test reads the game's fields directly.
///
/// Frames last exactly 1/60 s, the seed is 0, and stored values go to a temporary folder unless the
/// config names one. Only [`screenshot`](Self::screenshot) needs a GPU.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Clicker(u32);
///
/// impl Game for Clicker {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         self.0 += u32::from(ctx.input.pressed(Key::Space));
///         Ok(())
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.text(format_args!("Score {}", self.0), vec2(10.0, 10.0));
///     }
/// }
///
/// let mut game = Harness::new(Config::new("Clicker"), |_| Ok(Clicker(0)))?;
/// game.tap(Key::Space)?;
/// assert_eq!(game.0, 1);
/// assert!(game.shows("Score 1"));
/// # Result::<()>::Ok(())
/// ```
pub struct Harness<G> {
    session: Session<G>,
    modifiers: Modifiers,
    /// `None` for a program that `CREATOR_INPUT` drives, which has its usual data folder.
    temporary_folder: Option<tempfile::TempDir>,
}

impl<G: Game> Harness<G> {
    /// Starts a game, as [`run`](crate::run) would, and runs no frame yet.
    pub fn new(config: Config, start: impl FnOnce(&mut Context) -> Result<G>) -> Result<Self> {
        config.check()?;
        let temporary = tempfile::tempdir()?;
        let data_folder = config.data_dir.clone().unwrap_or_else(|| temporary.path().into());
        let ctx = Context::new(&config, config.unseen_window(), data_folder, true);
        let session = Session::new(GameLoop::new(config, ctx, start)?, None);
        Ok(Self { temporary_folder: Some(temporary), ..Self::around(session) })
    }

    pub(crate) fn around(mut session: Session<G>) -> Self {
        session.game_loop.canvas.drawn_texts = Some(TextLog::default());
        #[cfg(feature = "sound")]
        session.game_loop.ctx.audio.note_what_plays();
        Self { session, modifiers: Modifiers::default(), temporary_folder: None }
    }

    /// The game's context.
    pub fn ctx(&mut self) -> &mut Context {
        &mut self.session.game_loop.ctx
    }

    /// The game and its context at once, to call a method of the game that takes the context.
    pub fn game_and_ctx(&mut self) -> (&mut G, &mut Context) {
        (&mut self.session.game_loop.game, &mut self.session.game_loop.ctx)
    }

    /// Runs one frame.
    pub fn frame(&mut self) -> Result<()> {
        self.session.headless_frame(None)
    }

    /// Runs `count` frames.
    pub fn frames(&mut self, count: u32) -> Result<()> {
        (0..count).try_for_each(|_| self.frame())
    }

    /// Runs one frame as if the clock had measured `seconds` since the last.
    pub fn frame_after(&mut self, seconds: f32) -> Result<()> {
        self.session.headless_frame(Some(seconds))
    }

    /// Runs frames until `done` is true, and fails if `most_frames` are not enough.
    pub fn run_until(&mut self, most_frames: u32, mut done: impl FnMut(&Self) -> bool) -> Result<()> {
        for _ in 0..most_frames {
            if done(self) {
                return Ok(());
            }
            self.frame()?;
        }
        if !done(self) {
            bail!("still not done after {most_frames} frames. The screen shows {:?}", self.text_list());
        }
        Ok(())
    }

    /// Whether each frame first waits for background jobs, as it does by default.
    pub fn wait_for_jobs(&mut self, wait: bool) {
        self.ctx().jobs.wait = wait;
    }

    /// Whether the game has quit.
    pub fn has_quit(&self) -> bool {
        self.session.is_over()
    }

    /// Queues any event for the next frame.
    pub fn send(&mut self, event: Event) {
        self.session.game_loop.events.push(event);
    }

    /// Puts a key or mouse button down, from the next frame until it is released. It types nothing.
    pub fn hold(&mut self, button: impl Into<Button>) {
        match button.into() {
            Button::Key(key) => {
                self.track_modifier(key, true);
                self.send(Event::KeyDown(KeyPress { modifiers: self.modifiers, ..KeyPress::new(key) }));
            }
            Button::Mouse(button) => self.send(Event::MouseDown(button)),
            Button::Pad(button, gamepad) => self.send(Event::PadDown(button, gamepad.unwrap_or(0))),
        }
    }

    /// Lets a key or mouse button up in the next frame.
    pub fn release(&mut self, button: impl Into<Button>) {
        let button = button.into();
        if let Button::Key(key) = button {
            self.track_modifier(key, false);
        }
        self.send(Event::release(button));
    }

    /// Holds a key or mouse button for one frame, and runs another in which it is released.
    pub fn tap(&mut self, button: impl Into<Button>) -> Result<()> {
        let button = button.into();
        self.hold(button);
        self.frame()?;
        self.release(button);
        self.frame()
    }

    /// Moves the mouse to a screen position in the next frame.
    pub fn move_mouse(&mut self, position: Vec2) {
        self.send(Event::MouseMoved(position));
    }

    /// Moves the mouse to a pixel of the window, as a [`screenshot`](Self::screenshot) counts them.
    pub fn move_mouse_to_pixel(&mut self, pixel: Vec2) {
        let position = self.ctx().window.viewport.pixel_to_logical(pixel);
        self.move_mouse(position);
    }

    /// Moves the mouse to a screen position and clicks there, in three frames.
    pub fn click(&mut self, position: Vec2) -> Result<()> {
        self.move_mouse(position);
        self.frame()?;
        self.tap(MouseButton::Left)
    }

    /// Clicks on a text that the last frame showed. See [`find_text`](Self::find_text).
    /// One more frame follows the click, so that the screen shows what a button has led to.
    /// If no frame has run yet, one runs first.
    pub fn click_text(&mut self, text: &str) -> Result<()> {
        self.show_something()?;
        match self.find_text(text) {
            Some(area) => self.click(area.center()).and_then(|()| self.frame()),
            None => bail!("{text:?} is not on the screen, which shows {:?}", self.text_list()),
        }
    }

    /// Gives the window a new size in pixels, and the desktop a new scale factor.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        self.ctx().resize(Resolution::new(width, height), scale_factor);
    }

    /// Every text that the last frame showed, in the order drawn.
    pub fn texts(&self) -> &[DrawnText] {
        self.session.game_loop.canvas.drawn_texts.as_ref().map_or(&[], TextLog::texts)
    }

    /// Where the last frame showed `text`: the topmost text that equals it, or else that contains it.
    pub fn find_text(&self, text: &str) -> Option<Rect> {
        let topmost =
            |matches: &dyn Fn(&str) -> bool| self.texts().iter().rfind(|drawn| matches(&drawn.text));
        topmost(&|drawn| drawn == text)
            .or_else(|| topmost(&|drawn| drawn.contains(text)))
            .map(|drawn| drawn.area)
    }

    /// Whether the last frame showed a text that contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.find_text(text).is_some()
    }

    /// Every sound that the game has started so far, in order. A harness makes no noise.
    #[cfg(feature = "sound")]
    pub fn sounds(&self) -> &[PlayedSound] {
        self.session.game_loop.ctx.audio.played()
    }

    /// How many times the game has started the sound that it loaded from `path`.
    #[cfg(feature = "sound")]
    pub fn times_played(&self, path: &str) -> usize {
        let name = crate::files::normal_name(path);
        self.sounds().iter().filter(|sound| sound.name == name).count()
    }

    /// The pixels of the last frame. It needs a GPU; a software one will do.
    pub fn screenshot(&mut self) -> Result<Image, Error> {
        self.session.capture()
    }

    /// Runs the first frame, unless it has run: before it the screen is empty.
    fn show_something(&mut self) -> Result<()> {
        if self.ctx().frame() == 0 { self.frame() } else { Ok(()) }
    }

    fn text_list(&self) -> Vec<&str> {
        self.texts().iter().map(|drawn| drawn.text.as_str()).collect()
    }

    fn track_modifier(&mut self, key: Key, held: bool) {
        let modifier = match key {
            Key::LeftShift | Key::RightShift => &mut self.modifiers.shift,
            Key::LeftCtrl | Key::RightCtrl => &mut self.modifiers.ctrl,
            Key::LeftAlt | Key::RightAlt => &mut self.modifiers.alt,
            Key::LeftSuper | Key::RightSuper => &mut self.modifiers.logo,
            _ => return,
        };
        *modifier = held;
        self.send(Event::Modifiers(self.modifiers));
    }
}

impl<G> Deref for Harness<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.session.game_loop.game
    }
}

impl<G> DerefMut for Harness<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.session.game_loop.game
    }
}
