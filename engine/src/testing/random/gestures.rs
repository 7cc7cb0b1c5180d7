//! What the random player does: clicks, chords, typing and the rest, each as a few events.

use super::{RandomInput, samples};
use crate::{
    Context, Error,
    input::{Button, Event, Key, KeyPress, MouseButton, Pad, Stick},
    testing::{DrawnText, typing},
};
use glam::{UVec2, Vec2, uvec2, vec2};

pub(super) const COMMON_KEYS: [Key; 16] = {
    use Key::*;
    [Up, Down, Left, Right, W, A, S, D, Space, Enter, Enter, Tab, Escape, Backspace, Delete, Backquote]
};
const CHORD_KEYS: [Key; 16] = {
    use Key::*;
    [A, C, X, V, Z, Y, S, Left, Right, Up, Down, Home, End, Backspace, Delete, Enter]
};
const MODIFIERS: [Key; 7] = {
    use Key::*;
    [typing::COMMAND, typing::COMMAND, LeftShift, RightShift, RightCtrl, LeftAlt, LeftSuper]
};
const MOUSE_BUTTONS: [MouseButton; 5] = {
    use MouseButton::*;
    [Left, Right, Middle, Back, Forward]
};
/// The presses of a stick are left out: the engine makes them from its movements.
const PAD_BUTTONS: [&[Pad]; 3] = {
    use Pad::*;
    [
        &[South, East, West, North],
        &[Up, Down, Left, Right],
        &[LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start, LeftThumb, RightThumb],
    ]
};
const GAMEPADS: usize = 3;
const MOST_HELD: usize = 3;

/// One event.
pub(super) enum Step {
    Hold(Button),
    Release(Button),
    Send(Event),
    Resize(UVec2, f32),
}

impl RandomInput {
    pub(super) fn next_step(&mut self, ctx: &Context, texts: &[DrawnText]) -> Result<Step, Error> {
        loop {
            match self.steps.pop_front() {
                None => self.begin_gesture(ctx, texts)?,
                Some(step) if step.key().is_some_and(|key| self.avoided_keys.contains(&key)) => {}
                Some(step) => return Ok(step),
            }
        }
    }

    fn begin_gesture(&mut self, ctx: &Context, texts: &[DrawnText]) -> Result<(), Error> {
        if ctx.ui.is_typing() && self.random.chance(0.3) {
            self.write(texts);
            return Ok(());
        }
        match self.random.range(0..1000) {
            0..250 => self.click(ctx, texts),
            250..300 => self.drag(ctx, texts),
            300..350 => self.point(ctx, texts),
            350..400 => self.scroll(),
            400..650 => self.press_key(),
            650..730 => self.chord(),
            730..830 => self.hold_or_let_go(),
            830..860 => self.write(texts),
            860..950 => self.use_gamepad(),
            950..965 => {
                let by = self.random.direction() * self.random.range(0.0..500.0);
                self.send(Event::MouseTravelled(by));
            }
            965..980 => {
                self.send(Event::Focus(false));
                self.send(Event::Focus(true));
            }
            980..993 => self.resize(),
            993..999 => {
                let path = samples::file(&mut self.random, &self.files, ctx.storage.folder())?;
                self.send(Event::FileDropped(path));
            }
            // Seldom, since it ends most games.
            _ if self.random.chance(0.02) => self.send(Event::CloseRequested),
            _ => {}
        }
        Ok(())
    }

    fn point(&mut self, ctx: &Context, texts: &[DrawnText]) {
        let (random, screen) = (&mut self.random, ctx.screen());
        let aimed = match random.range(0..10) {
            0..3 => random.pick(texts).map(|drawn| drawn.area.center()),
            3..6 => random.pick(&ctx.ui.reachable_areas()).map(|&area| random.point_in(area)),
            6..8 => random.pick(&self.places).copied(),
            // Also over a letterbox bar, or dragged out of the window.
            8 => Some(random.point_in(screen.grown(screen.w / 8.0))),
            _ => None,
        };
        let place = aimed.unwrap_or_else(|| random.point_in(screen));
        self.send(Event::MouseMoved(place));
    }

    fn click(&mut self, ctx: &Context, texts: &[DrawnText]) {
        self.point(ctx, texts);
        let button = self.mouse_button();
        for _ in 0..self.one_of(&[1, 1, 1, 1, 1, 1, 2, 3]) {
            self.tap(button);
        }
    }

    fn drag(&mut self, ctx: &Context, texts: &[DrawnText]) {
        self.point(ctx, texts);
        let button = self.mouse_button();
        self.steps.push_back(Step::Hold(button));
        for _ in 0..self.random.range(1..6) {
            self.point(ctx, texts);
        }
        self.steps.push_back(Step::Release(button));
    }

    fn scroll(&mut self) {
        let notches = self.one_of(&[1.0, 1.0, 0.1, 5.0, 100.0]);
        let way = self.one_of(&[Vec2::Y, Vec2::NEG_Y, Vec2::Y, Vec2::NEG_Y, Vec2::X, vec2(-0.5, 0.3)]);
        self.send(Event::Wheel(way * notches));
    }

    fn press_key(&mut self) {
        let key = self.key();
        self.steps.push_back(Step::Hold(key.into()));
        for _ in 0..self.one_of(&[0, 0, 0, 0, 0, 0, 1, 8]) {
            self.send(Event::KeyDown(KeyPress { repeat: true, ..KeyPress::new(key) }));
        }
        self.steps.push_back(Step::Release(key.into()));
    }

    fn chord(&mut self) {
        let modifiers: Vec<_> = (0..self.one_of(&[1, 1, 1, 2])).map(|_| self.one_of(&MODIFIERS)).collect();
        let key = if self.random.chance(0.7) { self.one_of(&CHORD_KEYS) } else { self.key() };
        self.steps.extend(modifiers.iter().map(|&modifier| Step::Hold(modifier.into())));
        self.tap(key.into());
        self.steps.extend(modifiers.iter().map(|&modifier| Step::Release(modifier.into())));
    }

    /// So that a hero walks for a while, and other things happen in the middle of a drag.
    fn hold_or_let_go(&mut self) {
        if self.held.len() > self.random.range(0..MOST_HELD) {
            self.steps.extend(self.held.pop_front().map(Step::Release));
            return;
        }
        let button = match self.random.range(0..10) {
            0 => self.mouse_button(),
            1 => self.pad_button(),
            _ => self.key().into(),
        };
        self.held.push_back(button);
        self.steps.push_back(Step::Hold(button));
    }

    /// Types, composes or pastes something.
    fn write(&mut self, texts: &[DrawnText]) {
        let text = samples::text(&mut self.random, &self.words, texts);
        match self.random.range(0..10) {
            0..5 => {
                for letter in text.chars() {
                    let press = typing::press_for(letter);
                    let release = Event::KeyUp(press.key);
                    self.steps.extend([Event::KeyDown(press), release].map(Step::Send));
                }
            }
            5..7 => {
                let ends = text.char_indices().map(|(start, letter)| start + letter.len_utf8());
                for end in ends.take(4) {
                    let caret = text.floor_char_boundary(self.random.range(0..=end));
                    self.send(Event::Preedit { text: text[..end].into(), caret });
                }
                self.send(Event::Preedit { text: String::new(), caret: 0 });
                if self.random.chance(0.8) {
                    self.send(Event::Text(text));
                }
            }
            _ => {
                let copies = if self.random.chance(0.02) { self.random.range(2..500) } else { 1 };
                self.send(Event::Paste(text.repeat(copies)));
            }
        }
        match self.random.range(0..3) {
            0 => self.tap(Key::Enter.into()),
            1 => self.send(Event::Text(" ".into())),
            _ => {}
        }
    }

    fn use_gamepad(&mut self) {
        let gamepad = self.random.range(0..GAMEPADS);
        match self.random.range(0..20) {
            0 => self.send(Event::PadConnected(gamepad)),
            1 => self.send(Event::PadDisconnected(gamepad)),
            2..10 => {
                let stick = self.one_of(&[Stick::Left, Stick::Right]);
                let to = self.random.direction() * self.one_of(&[0.0, 0.0, 0.1, 0.5, 1.0, 1.0]);
                self.send(Event::StickMoved(stick, gamepad, to));
            }
            _ => {
                let button = self.pad_button();
                self.tap(button);
            }
        }
    }

    fn resize(&mut self) {
        let mut side = |usual| match self.random.range(0..10) {
            0 => self.random.range(0..3),
            1 => self.random.range(3..200),
            2..5 => self.random.range(200..2600),
            _ => usual,
        };
        let size = uvec2(side(1280), side(720));
        let scale_factor = self.one_of(&[1.0, 1.0, 1.0, 1.25, 1.5, 2.0, 3.0]);
        self.steps.push_back(Step::Resize(size, scale_factor));
    }

    fn key(&mut self) -> Key {
        let keys = if self.random.chance(0.6) { &self.favored_keys } else { Key::ALL };
        self.random.pick(keys).copied().unwrap_or(Key::Other)
    }

    fn mouse_button(&mut self) -> Button {
        if self.random.chance(0.7) { MouseButton::Left } else { self.one_of(&MOUSE_BUTTONS) }.into()
    }

    fn pad_button(&mut self) -> Button {
        let cluster = self.one_of(&PAD_BUTTONS);
        self.one_of(cluster).on(self.random.range(0..GAMEPADS))
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.range(0..choices.len())]
    }

    fn tap(&mut self, button: Button) {
        self.steps.extend([Step::Hold(button), Step::Release(button)]);
    }

    fn send(&mut self, event: Event) {
        self.steps.push_back(Step::Send(event));
    }
}

impl Step {
    fn key(&self) -> Option<Key> {
        match *self {
            Self::Hold(Button::Key(key))
            | Self::Release(Button::Key(key))
            | Self::Send(Event::KeyDown(KeyPress { key, .. }) | Event::KeyUp(key)) => Some(key),
            _ => None,
        }
    }
}
