//! One frame of a text field: its signals in, a response and a view out.

use super::{
    Place, TextField, View,
    boundaries::snap_back,
    editor::{EditKind, clean},
    page::Page,
};
use crate::{
    Rect,
    input::{Event, Input, KeyPress},
    ui::{
        Ui,
        router::{Role, Signal, Target, TextRole},
    },
};
use glam::vec2;
use std::{mem, rc::Rc};
use unicode_segmentation::UnicodeSegmentation;

const DOT: &str = "•";
const BLINK_SECONDS: f32 = 1.06;
const MOST_PREEDIT_CHARACTERS: usize = 1000;

/// What happened to a [`TextField`] in one frame.
///
/// A frame reports at most one submit, cancel or intercepted key. What was typed after it waits for
/// the next frame, so the game always answers the text as it was at that key.
#[derive(Clone, Debug, Default)]
pub struct FieldResponse {
    pub(in crate::ui) changed: bool,
    submitted: bool,
    cancelled: bool,
    opened: bool,
    closed: bool,
    key: Option<KeyPress>,
}

impl FieldResponse {
    /// Whether the player changed the text.
    pub fn changed(&self) -> bool {
        self.changed
    }

    /// Whether the player pressed Enter, or Ctrl+Enter in a text area.
    pub fn submitted(&self) -> bool {
        self.submitted
    }

    /// Whether the player pressed Escape. The text stays as it is.
    pub fn cancelled(&self) -> bool {
        self.cancelled
    }

    /// Whether the player gave the field the focus.
    pub fn opened(&self) -> bool {
        self.opened
    }

    /// Whether the player took the focus from the field, in any way.
    pub fn closed(&self) -> bool {
        self.closed
    }

    /// A press or repeat of a key that the field [intercepts](TextField::intercept).
    pub fn key(&self) -> Option<KeyPress> {
        self.key.clone()
    }
}

/// The text with its dots or its draft, as it was at one revision and place of the caret.
pub(super) struct Disguise {
    made_for: (u64, usize),
    text: Rc<String>,
}

impl TextField {
    /// Runs a field that the game places itself.
    pub(crate) fn run_loose(&mut self, ui: &mut Ui, input: &mut Input, area: Rect) -> FieldResponse {
        let target = Target::new(self.id, Role::Text(self.role), area);
        ui.loose_fields.push(target);
        // The router has not heard of a new field, and has let its key through to the game.
        let opens = |event: &Event| matches!(event, Event::KeyDown(press) if self.role.opens_by(press) && !press.repeat);
        if let Some(index) = input.events().iter().position(opens)
            && ui.router.target(self.id).is_none()
        {
            ui.router.targets.insert(0, target);
            for event in input.withdraw_keys(index) {
                ui.deliver(event, input);
            }
        }
        self.run(ui, area)
    }

    /// Runs a field in the area that layout last gave it.
    pub(in crate::ui) fn run_as_widget(&mut self, ui: &mut Ui) -> (Target, View, FieldResponse) {
        let area = ui.router.target(self.id).map_or(ui.screen, |target| target.area);
        let response = self.run(ui, area);
        // Among widgets a field is always seen, so it can always be clicked.
        let role = Role::Text(TextRole { hides: false, ..self.role });
        (Target::new(self.id, role, area), self.view(&Place::new(ui, area)), response)
    }

    fn run(&mut self, ui: &mut Ui, area: Rect) -> FieldResponse {
        let place = Place::new(ui, area);
        let (revision, focused) = (self.editor.revision(), ui.router.is_typing_in(self.id));
        let was_focused = mem::replace(&mut self.focused, focused);
        let mut response = FieldResponse {
            opened: focused && !was_focused,
            closed: was_focused && !focused,
            ..Default::default()
        };
        self.idle = if response.opened { 0.0 } else { self.idle + ui.seconds };
        self.waiting.extend(ui.router.signals(self.id).cloned());
        while !(response.submitted || response.cancelled || response.key.is_some())
            && let Some(signal) = self.waiting.pop_front()
        {
            self.obey(signal, &place, ui, &mut response);
        }
        if !focused {
            self.preedit.0.clear();
        }
        if mem::take(&mut self.editor.has_cut) {
            ui.requests.notice = Some("The text is too long for its field, so its end was left out.");
        }
        response.changed = self.editor.revision() != revision;

        let view = self.view(&place);
        let (page, inner) = view.page(area, &place.theme);
        // A widget's first area is a guess, and the caret must still come into view in the real one.
        if ui.router.target(self.id).is_some() {
            (self.scroll, self.reveals_caret) = (view.settled(&page), false);
        }
        if focused && !self.masked && !self.read_only {
            let caret = page.caret_in_box(self.scroll, view.caret).unwrap_or_default();
            ui.requests.caret = Some(Rect::new(inner.min() + caret, vec2(1.0, page.row_height())));
        }
        self.place = Some(place);
        response
    }

    fn obey(&mut self, signal: Signal, place: &Place, ui: &mut Ui, response: &mut FieldResponse) {
        match signal {
            Signal::Submit => response.submitted = true,
            Signal::Cancel => response.cancelled = true,
            Signal::Key(press) if self.role.intercepted.contains(&press.key) => response.key = Some(press),
            Signal::Key(press) => self.press_key(&press, place, ui),
            Signal::Text(text) => {
                self.preedit.0.clear();
                self.insert(&text, EditKind::Typing);
            }
            Signal::Retract(symbol) if !self.read_only && self.text()[..self.caret()].ends_with(symbol) => {
                self.replace(self.caret() - symbol.len_utf8()..self.caret(), "");
            }
            Signal::Paste(text) => self.insert(&text, EditKind::Single),
            Signal::Preedit(draft, caret) if !self.read_only && !self.masked => {
                let draft: String = clean(&draft, false).take(MOST_PREEDIT_CHARACTERS).collect();
                if !draft.is_empty() {
                    self.insert("", EditKind::Single);
                }
                self.preedit.1 = snap_back(&draft, caret);
                self.preedit.0 = draft;
                self.disguise.take();
            }
            signal => self.use_mouse(&signal, place),
        }
    }

    /// Types over the selection.
    pub(super) fn insert(&mut self, text: &str, kind: EditKind) {
        self.caret_moved();
        if !self.read_only {
            self.editor.replace(self.editor.selected(), text, kind);
        }
    }

    pub(super) fn view(&self, place: &Place) -> View {
        let (caret, selected) = (self.to_shown(self.caret()), self.selection());
        let (draft, draft_caret) = &self.preedit;
        let is_plain = draft.is_empty();
        View {
            text: self.shown_text(),
            typesetter: place.typesetter.clone(),
            looks: self.looks.clone(),
            scroll: self.scroll,
            caret: if is_plain { caret } else { caret + draft_caret },
            reveals_caret: self.reveals_caret,
            caret_is_lit: self.focused && self.idle % BLINK_SECONDS < BLINK_SECONDS * 0.6,
            selected: match self.focused && is_plain {
                true => self.to_shown(selected.start)..self.to_shown(selected.end),
                false => 0..0,
            },
            composed: caret..caret + draft.len(),
        }
    }

    pub(super) fn page(&self, place: &Place) -> Page {
        self.view(place).page(place.area, &place.theme).0
    }

    pub(super) fn to_shown(&self, offset: usize) -> usize {
        if self.masked { self.text()[..offset].graphemes(true).count() * DOT.len() } else { offset }
    }

    pub(super) fn to_real(&self, shown: usize) -> usize {
        let text = self.text();
        match self.masked {
            true => text.grapheme_indices(true).nth(shown / DOT.len()).map_or(text.len(), |(index, _)| index),
            false => snap_back(text, shown),
        }
    }

    fn shown_text(&self) -> Rc<String> {
        let (text, draft, caret) = (self.editor.text(), &self.preedit.0, self.caret());
        if !self.masked && draft.is_empty() {
            return text.clone();
        }
        let (mut kept, key) = (self.disguise.borrow_mut(), (self.editor.revision(), caret));
        kept.take_if(|disguise| disguise.made_for != key);
        let make = || match self.masked {
            true => DOT.repeat(text.graphemes(true).count()),
            false => [&text[..caret], draft, &text[caret..]].concat(),
        };
        kept.get_or_insert_with(|| Disguise { made_for: key, text: Rc::new(make()) }).text.clone()
    }
}
