//! Widgets and text fields.

#![expect(dead_code, reason = "the widgets that use the rest follow")]

mod field;
mod router;
mod scrollbar;
mod theme;

pub(crate) use field::MOST_AREA_BYTES;
pub use field::{Activation, FieldResponse, TextField};
pub use theme::{Skin, Theme};

use crate::{
    Rect,
    input::{Button, Event, Input, KeyPress},
    text::Typesetter,
};
use router::{Router, Target};

/// On a screen that is fewer units high, the default theme shrinks in proportion.
const SMALL_SCREEN: f32 = 540.0;

/// The widgets of this frame. Call them in `update`, in every frame in which they are to be seen.
pub struct Ui {
    /// How the widgets that are called from now on look.
    pub theme: Theme,
    pub(crate) requests: Requests,
    router: Router,
    /// This frame's fields that the game places and draws itself.
    loose_fields: Vec<Target>,
    taken: Vec<Event>,
    typesetter: Typesetter,
    screen: Rect,
    /// How long this frame lasts in real time.
    seconds: f32,
}

/// What the widgets want of the window.
#[derive(Default)]
pub(crate) struct Requests {
    pub copied: Option<String>,
    /// Where an input method should put its candidates. Without a caret it is turned off.
    pub caret: Option<Rect>,
    pub forget_dead_key: bool,
    pub notice: Option<&'static str>,
}

impl Ui {
    /// Whether the mouse is over a widget, is dragging one, or is shut in by a dialog. Its buttons
    /// are kept from the game anyway; ask this before you highlight what lies under it.
    pub fn has_mouse(&self) -> bool {
        self.router.has_mouse()
    }

    /// Whether a text field has the focus.
    pub fn is_typing(&self) -> bool {
        self.router.typing.is_some()
    }

    /// The events of this frame that were kept from `ctx.input`, in order.
    pub fn taken(&self) -> &[Event] {
        &self.taken
    }

    /// Puts text on the system's clipboard. With no window, the system's clipboard is left alone.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.requests.copied = Some(text.into());
    }

    /// Leaves Tab to the game, which otherwise moves the focus to the first widget. Inside menus and dialogs it still does.
    pub fn leave_tab_to_game(&mut self, leave: bool) {
        self.router.game_keeps_tab = leave;
    }

    /// Shows the last frame's widgets again, for a frame in which the code that calls them is paused.
    pub fn keep_widgets(&mut self) {}

    pub(crate) fn new(typesetter: Typesetter, screen: Rect) -> Self {
        Self {
            theme: Theme::default().scaled((screen.h / SMALL_SCREEN).min(1.0)),
            requests: Requests::default(),
            router: Router::default(),
            loose_fields: Vec::new(),
            taken: Vec::new(),
            typesetter,
            screen,
            seconds: 0.0,
        }
    }

    pub(crate) fn begin_frame(&mut self, screen: Rect, seconds: f32) {
        (self.screen, self.seconds, self.requests.caret) = (screen, seconds, None);
        self.router.begin_frame(seconds);
        self.loose_fields.clear();
        self.taken.clear();
    }

    /// Gives an event to a widget, or else to the game.
    pub(crate) fn deliver(&mut self, event: Event, input: &mut Input) {
        if self.router.route(&event) {
            self.taken.push(event);
            self.release_captured(input);
        } else {
            input.apply(event);
        }
    }

    pub(crate) fn end_frame(&mut self, input: &mut Input) {
        self.router.targets.clone_from(&self.loose_fields);
        self.router.settle_focus();
        self.release_captured(input);
    }

    /// Whether this press would open or close a field.
    pub(crate) fn is_activation(&self, press: &KeyPress) -> bool {
        self.router.switched_by(press).is_some()
    }

    /// Otherwise a hero would walk on while the player types.
    fn release_captured(&self, input: &mut Input) {
        let (keys, mouse) = (self.router.has_keyboard(), self.router.is_modal());
        input.release_where(|button| if matches!(button, Button::Key(_)) { keys } else { mouse });
    }
}
