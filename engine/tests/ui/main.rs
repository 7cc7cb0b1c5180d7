//! Text fields and widgets, with no window and no GPU.

mod capture;
mod editing;
mod geometry;
mod layout;
mod navigation;
mod pixels;
mod properties;
mod widgets;

use creator_engine::{
    input::{Event, KeyPress, Modifiers},
    prelude::*,
    ui::FieldResponse,
};

/// Where the tests put a field. It has no frame, so its text starts at the corner.
const AREA: Rect = rect(100.0, 100.0, 300.0, 100.0);
const ROW: f32 = 25.0;

const PLAIN: Modifiers = Modifiers { shift: false, ctrl: false, alt: false, logo: false };
const SHIFT: Modifiers = Modifiers { shift: true, ..PLAIN };
const IS_MAC: bool = cfg!(target_os = "macos");
const COMMAND: Modifiers = Modifiers { ctrl: !IS_MAC, logo: IS_MAC, ..PLAIN };
const WORD: Modifiers = Modifiers { ctrl: !IS_MAC, alt: IS_MAC, ..PLAIN };

/// A game made of some state and one function, which notes the presses that reach it.
struct App<S> {
    state: S,
    body: fn(&mut S, &mut Context),
    paint: fn(&S, &mut Canvas),
    /// Read before the widgets are called.
    presses: Vec<String>,
    fixed_presses: Vec<String>,
}

fn presses(ctx: &Context) -> impl Iterator<Item = String> {
    ctx.input.events().iter().filter_map(|event| match event {
        Event::KeyDown(press) => Some(press.key.to_string()),
        Event::MouseDown(button) => Some(format!("{button:?} click")),
        Event::Wheel(_) => Some("wheel".into()),
        _ => None,
    })
}

impl<S> App<S> {
    fn new(state: S, body: fn(&mut S, &mut Context)) -> Self {
        Self { state, body, paint: |_, _| {}, presses: Vec::new(), fixed_presses: Vec::new() }
    }
}

impl<S> Game for App<S> {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.presses.extend(presses(ctx));
        (self.body)(&mut self.state, ctx);
        Ok(())
    }

    fn fixed_update(&mut self, ctx: &mut Context) -> Result<()> {
        self.fixed_presses.extend(presses(ctx));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        (self.paint)(&self.state, canvas);
    }
}

/// Starts a game and runs its first frame.
fn app<S>(state: S, body: fn(&mut S, &mut Context)) -> Harness<App<S>> {
    let mut game = Harness::new(Config::new("Test"), |_| Ok(App::new(state, body))).expect("a valid config");
    game.frame().expect("a frame");
    game
}

struct Lone {
    field: TextField,
    last: FieldResponse,
    submitted: Vec<String>,
}

/// A field at [`AREA`], without the focus.
fn lone(field: TextField) -> Harness<App<Lone>> {
    let state = Lone { field: field.frameless(), last: FieldResponse::default(), submitted: Vec::new() };
    let mut game = app(state, |state, ctx| {
        state.last = state.field.update(ctx, AREA);
        if state.last.submitted() {
            state.submitted.push(state.field.take_text());
        }
    });
    game.paint = |state, canvas| state.field.draw(canvas);
    game
}

/// A field at [`AREA`], with the focus.
fn typing_in(field: TextField) -> Harness<App<Lone>> {
    let mut game = lone(field);
    let (app, ctx) = game.game_and_ctx();
    app.state.field.focus(ctx);
    game.frame().expect("a frame");
    game
}

impl App<Lone> {
    /// The text, with `|` for the caret or with brackets round the selection.
    fn marked(&self) -> String {
        let (text, range) = (self.state.field.text(), self.state.field.selection());
        let middle = if range.is_empty() { "|".into() } else { format!("[{}]", &text[range.clone()]) };
        format!("{}{middle}{}", &text[..range.start], &text[range.end..])
    }
}

fn key(key: Key, modifiers: Modifiers, text: &str) -> Event {
    Event::KeyDown(KeyPress { modifiers, text: text.into(), ..KeyPress::new(key) })
}

/// Presses and releases each key, in a frame of its own.
fn press<G: Game>(game: &mut Harness<G>, modifiers: Modifiers, keys: &[Key]) {
    for &each in keys {
        frame_with(game, [key(each, modifiers, ""), Event::KeyUp(each)]);
    }
}

fn frame_with<G: Game>(game: &mut Harness<G>, events: impl IntoIterator<Item = Event>) {
    events.into_iter().for_each(|event| game.send(event));
    game.frame().expect("a frame");
}

fn drag<G: Game>(game: &mut Harness<G>, from: Vec2, to: Vec2) {
    frame_with(game, [Event::MouseMoved(from), Event::MouseDown(MouseButton::Left)]);
    frame_with(game, [Event::MouseMoved(to)]);
    frame_with(game, [Event::MouseUp(MouseButton::Left)]);
}

#[track_caller]
fn place_of<G: Game>(game: &Harness<G>, text: &str) -> Rect {
    game.find_text(text).unwrap_or_else(|| panic!("{text:?} is not among {:?}", game.texts()))
}
