//! Labels, pictures, buttons, checkboxes, bars and spacing.

use super::{
    TextField, Ui, Widget,
    router::{Id, Role, Signal},
    tree::Kind,
};
use crate::Sprite;
use std::fmt::Display;

impl Ui {
    /// Text, which wraps if it is long.
    #[track_caller]
    pub fn label(&mut self, text: impl Display) -> Widget<'_> {
        self.add_new(Kind::Label, Role::Passive, text)
    }

    /// Large, bold text.
    #[track_caller]
    pub fn heading(&mut self, text: impl Display) -> Widget<'_> {
        self.add_new(Kind::Heading, Role::Passive, text)
    }

    /// A picture at its own size. Given a width or a height, it keeps its shape.
    #[track_caller]
    pub fn picture(&mut self, picture: Sprite) -> Widget<'_> {
        self.add_new(Kind::Picture, Role::Passive, "").icon(picture)
    }

    /// A button with text. Ask it [`clicked`](Widget::clicked).
    #[track_caller]
    pub fn button(&mut self, text: impl Display) -> Widget<'_> {
        self.add_new(Kind::Button, Role::Control(&[]), text)
    }

    /// A button with only a picture.
    #[track_caller]
    pub fn picture_button(&mut self, picture: Sprite) -> Widget<'_> {
        self.button("").icon(picture)
    }

    /// A box that the player ticks and unticks.
    #[track_caller]
    pub fn checkbox(&mut self, label: impl Display, ticked: &mut bool) -> Widget<'_> {
        let id = self.next_id();
        let flips = self.router.signals(id).filter(|signal| **signal == Signal::Activate).count() % 2 == 1;
        *ticked ^= flips;
        self.add(id, Kind::Checkbox(*ticked), Role::Control(&[]), label).reporting_change(flips)
    }

    /// A bar that is filled from 0 to 1. It can have a [`caption`](Widget::caption).
    #[track_caller]
    pub fn progress(&mut self, fraction: f32) -> Widget<'_> {
        let fraction = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
        self.add_new(Kind::Progress(fraction), Role::Passive, "")
    }

    /// A text field or text area. Ask it [`changed`](Widget::changed) or [`submitted`](Widget::submitted).
    pub fn text_field(&mut self, field: &mut TextField) -> Widget<'_> {
        self.start_tree();
        let (target, view, response) = field.run_as_widget(self);
        let kind = Kind::Field(self.tree.views.len());
        self.tree.views.push(view);
        Widget { response, ..self.add(target.id, kind, target.role, "") }
    }

    /// A thin line between two widgets.
    #[track_caller]
    pub fn separator(&mut self) {
        self.add_new(Kind::Separator, Role::Passive, "");
    }

    /// Empty space of this length, along the row or column.
    #[track_caller]
    pub fn space(&mut self, length: f32) {
        self.add_new(Kind::Space(length.max(0.0)), Role::Passive, "");
    }

    /// Takes up all spare space, which pushes what follows to the far end of the row or column.
    #[track_caller]
    pub fn spacer(&mut self) {
        self.add_new(Kind::Spacer, Role::Passive, "");
    }

    #[track_caller]
    pub(super) fn next_id(&mut self) -> Id {
        self.start_tree();
        self.tree.next_id()
    }

    pub(super) fn add(&mut self, id: Id, kind: Kind, role: Role, text: impl Display) -> Widget<'_> {
        let (index, text) = (self.tree.nodes.len(), self.tree.store(text));
        self.tree.push(id, kind, role, &self.theme).text = text;
        let clicked = self.router.signals(id).any(|signal| *signal == Signal::Activate);
        Widget { ui: self, index, clicked, response: Default::default() }
    }

    #[track_caller]
    fn add_new(&mut self, kind: Kind, role: Role, text: impl Display) -> Widget<'_> {
        let id = self.next_id();
        self.add(id, kind, role, text)
    }
}
