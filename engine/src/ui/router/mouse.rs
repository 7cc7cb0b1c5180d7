//! Routing the mouse.

use super::{Role, Router, Signal, Target};
use crate::input::MouseButton;
use glam::Vec2;

const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const DOUBLE_CLICK_DISTANCE: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Click {
    at: Vec2,
    time: f64,
    count: u32,
}

impl Router {
    /// The topmost widget under the mouse. While one is held, no other counts.
    pub fn hovered(&self) -> Option<&Target> {
        self.under_mouse().next().filter(|target| self.pressed.is_none_or(|id| id == target.id))
    }

    pub fn has_mouse(&self) -> bool {
        self.is_modal() || self.pressed.is_some() || self.solid_under_mouse().is_some()
    }

    pub(super) fn mouse_moved(&mut self, to: Vec2) {
        // A window that opens under a resting mouse hears of it too, and Enter must not then mean Quit.
        let has_moved = self.mouse.is_some_and(|from| from != to);
        (self.mouse, self.steered_by_keys) = (Some(to), false);
        if let Some(id) = self.pressed {
            self.inbox.push((id, Signal::Drag(to)));
        } else if let Some(target) = self.solid_under_mouse()
            && (has_moved && target.in_menu && target.takes_focus())
            && (self.typing.is_none() && target.text_role().is_none())
        {
            // So that a menu marks one entry, not one for the mouse and another for Enter.
            self.set_focus(Some(target));
        }
    }

    pub(super) fn mouse_down(&mut self, button: MouseButton) -> bool {
        let taken = self.has_mouse();
        let target = self.solid_under_mouse().filter(|target| !target.disabled);
        if button != MouseButton::Left {
            return taken;
        }
        if !self.is_modal() {
            // A player who has turned to the mouse does not expect a button to take the keys back.
            self.parked.clear();
        }
        let stays = target.is_some_and(|target| self.is_typing_in(target.id))
            || self.typing.is_some_and(|role| role.modal);
        // A click leaves no focus on a button over the game, or Space would press that button again.
        let keeps_focus = |target: &Target| target.in_menu || target.text_role().is_some();
        match target.filter(|target| target.takes_focus() && keeps_focus(target)) {
            _ if stays => {}
            None => self.stop_typing(),
            target => self.set_focus(target),
        }
        if let (Some(target), Some(at)) = (target, self.mouse) {
            let repeated = self.last_click.filter(|last| {
                self.time - last.time <= DOUBLE_CLICK_SECONDS && last.at.distance(at) <= DOUBLE_CLICK_DISTANCE
            });
            let clicks = repeated.map_or(1, |last| last.count + 1);
            self.last_click = Some(Click { at, time: self.time, count: clicks });
            self.pressed = Some(target.id);
            self.inbox.push((target.id, Signal::Press { at, clicks, shift: self.modifiers.shift }));
        }
        taken
    }

    pub(super) fn mouse_up(&mut self, button: MouseButton) {
        if let (Some(id), Some(at)) = (self.pressed.take_if(|_| button == MouseButton::Left), self.mouse) {
            self.inbox.push((id, Signal::Release(at)));
            if self.solid_under_mouse().is_some_and(|target| target.id == id && !target.disabled) {
                self.inbox.push((id, Signal::Activate));
            }
        }
    }

    pub(super) fn wheel(&mut self, notches: f32) -> bool {
        let receiver = self.under_mouse().find(|target| target.wants_wheel()).map(|target| target.id);
        self.inbox.extend(receiver.filter(|_| notches.is_finite()).map(|id| (id, Signal::Wheel(notches))));
        self.has_mouse()
    }

    fn under_mouse(&self) -> impl Iterator<Item = &Target> {
        self.live().iter().rev().filter(|target| {
            let hidden = target.text_role().is_some_and(|role| role.hides) && !self.is_typing_in(target.id);
            !hidden && self.mouse.is_some_and(|mouse| target.visible.contains(mouse))
        })
    }

    fn solid_under_mouse(&self) -> Option<Target> {
        self.under_mouse().find(|target| !matches!(target.role, Role::Passive)).copied()
    }
}
