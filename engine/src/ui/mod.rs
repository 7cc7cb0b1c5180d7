//! Widgets and text fields.
//!
//! A widget call adds a node to this frame's tree, and answers from what the router has kept for it.
//! After `update` the tree is laid out, and after `draw` it is painted.

mod basic;
mod field;
mod group;
mod layout;
mod list;
mod metrics;
mod paint;
mod router;
mod scrollbar;
mod slider;
mod theme;
mod tooltip;
mod tree;
mod widget;

pub(crate) use field::MOST_AREA_BYTES;
pub use field::{Activation, FieldResponse, TextField};
pub use group::{Anchor, Group};
pub use slider::Number;
pub use theme::{Skin, Theme};
pub use widget::Widget;

use crate::{
    Rect,
    input::{Button, Event, Input, Key, KeyPress, Pad},
    text::Typesetter,
};
use router::{Id, Router, Target};
use rustc_hash::FxHashMap;
use std::mem;
use tree::Tree;

/// On a screen that is fewer units high, the default theme shrinks in proportion.
const SMALL_SCREEN: f32 = 540.0;

/// The widgets of this frame. Call them in `update`, in every frame in which they are to be seen.
/// They are drawn over whatever `draw` paints, and what they take of the input does not reach `ctx.input`.
///
/// Widgets outside a [`Group`] form a column in the middle of the screen.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Counter(u32);
///
/// impl Game for Counter {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         if ctx.ui.button("One more").clicked() {
///             self.0 += 1;
///         }
///         ctx.ui.label(format_args!("{} so far", self.0));
///         Ok(())
///     }
///
///     fn draw(&self, _: &mut Canvas) {}
/// }
///
/// let mut game = Harness::new(Config::new("Counter"), |_| Ok(Counter(0)))?;
/// game.frame()?;
/// game.click_text("One more")?;
/// assert!(game.shows("1 so far"));
/// # Result::<()>::Ok(())
/// ```
pub struct Ui {
    /// How the widgets that are called from now on look.
    pub theme: Theme,
    pub(crate) requests: Requests,
    router: Router,
    tree: Tree,
    /// Whether the tree is still that of the last frame.
    tree_is_old: bool,
    keeps_tree: bool,
    memory: FxHashMap<Id, Memory>,
    attention: tooltip::Attention,
    /// This frame's fields that the game places and draws itself.
    loose_fields: Vec<Target>,
    taken: Vec<Event>,
    typesetter: Typesetter,
    screen: Rect,
    /// How long this frame lasts in real time.
    seconds: f32,
}

/// What a widget carries from frame to frame, for as long as it is shown.
#[derive(Default)]
struct Memory {
    scroll: f64,
    /// Where the mouse holds its scroll bar or knob.
    grip: Option<f32>,
    selected: Option<usize>,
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
    /// Turns the id of a dialog or popup into that of the barrier under it.
    const BARRIER: &str = "barrier";

    /// Whether the mouse is over a widget, is dragging one, or is shut in by a dialog. Its buttons
    /// are kept from the game anyway; ask this before you highlight what lies under it.
    pub fn has_mouse(&self) -> bool {
        self.router.has_mouse()
    }

    /// Whether the player has clicked any widget in this frame, by mouse or key: the moment for a click's sound.
    pub fn any_clicked(&self) -> bool {
        self.router.has_activated()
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
    /// They do nothing, and give way if any widget is called after all.
    pub fn keep_widgets(&mut self) {
        self.keeps_tree = true;
    }

    pub(crate) fn new(typesetter: Typesetter, screen: Rect) -> Self {
        Self {
            theme: Theme::default().scaled((screen.h / SMALL_SCREEN).min(1.0)),
            requests: Requests::default(),
            router: Router::default(),
            tree: Tree::default(),
            tree_is_old: true,
            keeps_tree: false,
            memory: FxHashMap::default(),
            attention: Default::default(),
            loose_fields: Vec::new(),
            taken: Vec::new(),
            typesetter,
            screen,
            seconds: 0.0,
        }
    }

    pub(crate) fn begin_frame(&mut self, screen: Rect, seconds: f32) {
        (self.screen, self.seconds, self.requests.caret) = (screen, seconds, None);
        (self.tree_is_old, self.keeps_tree) = (true, false);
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

    /// Lets a gamepad work the widgets as the arrows, Enter and Escape do. Returns whether one took the press.
    pub(crate) fn takes_pad(&mut self, button: Pad) -> bool {
        let key = match button {
            Pad::Up | Pad::StickUp => Key::Up,
            Pad::Down | Pad::StickDown => Key::Down,
            Pad::Left | Pad::StickLeft => Key::Left,
            Pad::Right | Pad::StickRight => Key::Right,
            Pad::South => Key::Enter,
            Pad::East => Key::Escape,
            _ => return self.router.is_modal(),
        };
        let taken = self.router.route(&Event::KeyDown(KeyPress::new(key)));
        self.router.route(&Event::KeyUp(key));
        taken
    }

    pub(crate) fn end_frame(&mut self, input: &mut Input) {
        if !self.keeps_tree || self.tree.nodes.is_empty() {
            self.start_tree();
        }
        self.lay_out();
        self.publish_targets();
        self.router.settle_focus();
        self.memory.retain(|id, _| self.router.target(*id).is_some());
        self.follow_attention();
        self.release_captured(input);
    }

    pub(crate) fn is_mouse_over_text(&self) -> bool {
        self.router.hovered().is_some_and(|target| !target.disabled && target.text_role().is_some())
    }

    /// Where the widgets are that input can reach.
    pub(crate) fn reachable_areas(&self) -> Vec<Rect> {
        self.router.focusable().map(|target| target.visible).filter(|area| area.h > 0.0).collect()
    }

    /// Whether this press would open or close a field.
    pub(crate) fn is_activation(&self, press: &KeyPress) -> bool {
        self.router.switched_by(press).is_some()
    }

    fn start_tree(&mut self) {
        if mem::take(&mut self.tree_is_old) {
            self.tree.clear(&self.theme);
        }
    }

    /// Otherwise a hero would walk on while the player types.
    fn release_captured(&self, input: &mut Input) {
        let (keys, all) = (self.router.has_keyboard(), self.router.is_modal());
        input.release_where(|button| if matches!(button, Button::Key(_)) { keys } else { all });
        input.sticks_are_taken = all;
    }
}
