//! The text field and the text area.

mod boundaries;
mod editor;
mod keys;
mod mouse;
mod options;
mod page;
mod update;
mod view;

pub(crate) use editor::MOST_AREA_BYTES;
pub use options::Activation;
pub use update::FieldResponse;
pub(super) use view::View;

use super::{
    Theme, Ui,
    router::{Id, Signal, TextRole},
};
use crate::{Canvas, Rect, text::Typesetter};
use editor::{EditKind, Editor, Rules};
use std::{
    cell::RefCell,
    collections::VecDeque,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
};
use view::Looks;

/// A place to type: one line, or with [`TextField::area`] many. While it has the focus, the game sees no keys.
///
/// Keep it in the game, and show it among other widgets with `ctx.ui.text_field`, or place it yourself:
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Chat {
///     line: TextField,
///     said: Vec<String>,
/// }
///
/// impl Game for Chat {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         if self.line.update(ctx, rect(20.0, 400.0, 500.0, 42.0)).submitted() {
///             self.said.push(self.line.take_text());
///         }
///         Ok(())
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         self.line.draw(canvas);
///     }
/// }
///
/// let line = TextField::new().activation(Activation::Plain, Key::T).hidden_until_opened();
/// let mut game = Harness::new(Config::new("Chat"), |_| Ok(Chat { line, said: Vec::new() }))?;
/// game.tap(Key::T)?;
/// game.type_text("привет\n")?;
/// assert_eq!(game.said, ["привет"]);
/// # Result::<()>::Ok(())
/// ```
///
/// Offsets are in bytes. One that is past the end or inside a grapheme is moved back to the nearest
/// boundary. A line holds up to 16 KiB and an area 16 MiB; of a longer text the end is left out,
/// with a notice on the screen. Control characters other than line breaks and tabs are dropped.
pub struct TextField {
    id: Id,
    editor: Editor,
    role: TextRole,
    looks: Looks,
    masked: bool,
    read_only: bool,
    focused: bool,
    /// Set by the first update.
    place: Option<Place>,
    scroll: page::Scroll,
    reveals_caret: bool,
    /// The x that Up and Down aim for, so that a short line on the way does not pull the caret aside.
    goal_x: Option<f32>,
    /// An input method's draft, and the caret's offset in it.
    preedit: (String, usize),
    drag: Option<mouse::Drag>,
    scrollbar_grip: Option<f32>,
    /// Input that waits while the game answers a submit or an intercepted key.
    waiting: VecDeque<Signal>,
    /// Seconds since the last input, for the blink.
    idle: f32,
    disguise: RefCell<Option<update::Disguise>>,
}

#[derive(Clone)]
struct Place {
    area: Rect,
    theme: Theme,
    typesetter: Typesetter,
}

impl Place {
    fn new(ui: &Ui, area: Rect) -> Self {
        Self { area, theme: ui.theme, typesetter: ui.typesetter.clone() }
    }
}

impl TextField {
    /// An empty field of one line. Enter submits it and Escape cancels; both give up the focus.
    pub fn new() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            id: Id::default().with(("field", MADE.fetch_add(1, Ordering::Relaxed))),
            editor: Editor::default(),
            role: TextRole::default(),
            looks: Looks { style: None, framed: true, rows: None, placeholder: "".into() },
            masked: false,
            read_only: false,
            focused: false,
            place: None,
            scroll: page::Scroll::default(),
            reveals_caret: false,
            goal_x: None,
            preedit: Default::default(),
            drag: None,
            scrollbar_grip: None,
            waiting: VecDeque::new(),
            idle: 0.0,
            disguise: RefCell::default(),
        }
    }

    /// An empty text area, `rows` high among other widgets, that wraps and scrolls. Enter starts a
    /// new line, and Ctrl+Enter submits.
    pub fn area(rows: usize) -> Self {
        let mut area = Self::new();
        area.editor.rules = Rules { multiline: true, ..Rules::default() };
        (area.role.multiline, area.looks.rows) = (true, Some(rows.max(1)));
        area
    }

    /// The text. Its line breaks are `\n`.
    pub fn text(&self) -> &str {
        self.editor.text()
    }

    /// Replaces the text and forgets what could be undone. The caret goes to the end of a line, or the start of an area.
    pub fn set_text(&mut self, text: &str) {
        self.editor.reset(text);
        self.set_caret(if self.role.multiline { 0 } else { usize::MAX });
    }

    /// Empties the field.
    pub fn clear(&mut self) {
        self.set_text("");
    }

    /// Empties the field and returns what it held.
    pub fn take_text(&mut self) -> String {
        let text = self.text().to_owned();
        self.clear();
        text
    }

    /// Replaces a part of the text as one step that can be undone, and puts the caret after it.
    pub fn replace(&mut self, bytes: Range<usize>, text: &str) {
        self.editor.replace(bytes, text, EditKind::Single);
        self.caret_moved();
    }

    /// Adds to the end, as for a log. A view that showed the end goes on showing it.
    pub fn append(&mut self, text: &str) {
        let follows = self.place.as_ref().is_none_or(|place| {
            let page = self.page(place);
            page.bytes_in_view(self.scroll.top).end >= page.text.len() as f32
        });
        self.editor.append(text);
        if follows {
            (self.scroll.top, self.reveals_caret) = (page::Height { block: usize::MAX, y: f32::MAX }, false);
        }
    }

    /// The caret's offset.
    pub fn caret(&self) -> usize {
        self.editor.selection().caret
    }

    /// Moves the caret, selects nothing, and scrolls to it.
    pub fn set_caret(&mut self, offset: usize) {
        self.select(offset..offset);
    }

    /// The selected bytes; an empty range at the caret if there are none.
    pub fn selection(&self) -> Range<usize> {
        self.editor.selected()
    }

    /// Selects these bytes, with the caret at their end.
    pub fn select(&mut self, bytes: Range<usize>) {
        self.editor.select(bytes.start, bytes.end);
        self.caret_moved();
    }

    /// Whether the field has the keys.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    pub(crate) fn take_focus(&mut self, ui: &mut Ui) {
        ui.router.start_typing(self.id, self.role);
        ui.requests.forget_dead_key = true;
        self.focused = true;
    }

    pub(crate) fn give_up_focus(&mut self, ui: &mut Ui) {
        if ui.router.is_typing_in(self.id) {
            ui.router.stop_typing();
        }
        self.focused = false;
    }

    /// Draws a field where [`update`](Self::update) last placed it on the screen, whatever the camera.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(place) = self.place.as_ref().filter(|_| self.focused || !self.role.hides) {
            canvas.on_screen(|canvas| {
                self.view(place).draw(canvas, place.area, &place.theme, 1.0, self.focused)
            });
        }
    }

    fn caret_moved(&mut self) {
        (self.reveals_caret, self.goal_x, self.idle) = (true, None, 0.0);
    }
}

impl Default for TextField {
    fn default() -> Self {
        Self::new()
    }
}
