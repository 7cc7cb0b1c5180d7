//! Routing the keyboard: opening fields, typing, shortcuts, and moving the focus.

use super::{Role, Router, Signal, Target, TextRole};
use crate::input::{Key, KeyPress, Modifiers};
use glam::Vec2;

/// Who got a key's first press. Nobody else gets its repeats.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Game,
    Widgets,
    /// The press opened, closed or clicked something, which holding the key must not do again.
    Spent,
}

impl Router {
    /// Whether the game is to see no keys at all.
    pub fn has_keyboard(&self) -> bool {
        self.typing.is_some() || self.is_modal()
    }

    /// The field that this press opens or closes.
    pub fn switched_by(&self, press: &KeyPress) -> Option<Target> {
        let is_live = |target: &Target| self.live().iter().any(|live| live.id == target.id);
        // A key that toggles is reserved everywhere. Any other gives way to typing and to dialogs.
        let is_free = self.typing.is_none()
            || press.modifiers.ctrl
            || press.modifiers.alt
            || (Key::F1..=Key::F12).contains(&press.key);
        // A player called Пётр must be able to type his name.
        let spells =
            self.typing.is_some_and(|role| !role.toggles) && press.text.contains(char::is_alphabetic);
        self.targets.iter().copied().find(|target| {
            target.text_role().is_some_and(|role| {
                role.opens_by(press)
                    && (is_free || !spells)
                    && !target.disabled
                    && (role.toggles || (is_free && is_live(target) && !self.is_typing_in(target.id)))
            })
        })
    }

    pub(super) fn key_down(&mut self, press: &KeyPress) -> bool {
        let earlier = self.keys_down.iter().find(|(key, _)| *key == press.key).map(|(_, owner)| *owner);
        match earlier.filter(|_| press.repeat) {
            Some(Owner::Game) => self.has_keyboard(),
            Some(Owner::Spent) => true,
            Some(Owner::Widgets) => {
                self.offer(press);
                true
            }
            None => {
                let owner = self.offer(press);
                self.keys_down.retain(|(key, _)| *key != press.key);
                self.keys_down.push((press.key, owner));
                owner != Owner::Game
            }
        }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        let was_seen_down = self.keys_down.iter().any(|(down, _)| *down == key);
        self.keys_down.retain(|(down, _)| *down != key);
        // An input method swallows the press of a dead key, or of any key, and only the release tells of it.
        let closes = |role: TextRole| role.toggles && role.opener == Some((self.modifiers, key));
        let symbol = self.committed_symbol.take();
        if !was_seen_down && self.composing <= 1 && self.typing.is_some_and(closes) {
            if let Some(symbol) = symbol {
                self.send_to_field(Signal::Retract(symbol));
            }
            self.stop_typing();
        }
    }

    fn offer(&mut self, press: &KeyPress) -> Owner {
        if let Some(field) = self.switched_by(press).filter(|_| self.composing <= 1) {
            match field.text_role().filter(|_| !self.is_typing_in(field.id)) {
                Some(role) => self.start_typing(field.id, role),
                None => self.stop_typing(),
            }
            return Owner::Spent;
        }
        if let Some(role) = self.typing {
            return self.type_key(press, role);
        }
        let is_plain = Modifiers { shift: false, ..press.modifiers } == Modifiers::default();
        let owner =
            if is_plain { self.navigate(press).or_else(|| self.use_shortcut(press.key)) } else { None };
        owner.unwrap_or(if self.is_modal() { Owner::Spent } else { Owner::Game })
    }

    fn type_key(&mut self, press: &KeyPress, role: TextRole) -> Owner {
        let is_listed = self.focused().is_some_and(|target| target.takes_focus());
        let in_menu = self.focused().is_some_and(|target| target.in_menu);
        match press.key {
            // The input method is using the keys.
            _ if self.composing > 0 => {}
            key if role.intercepted.contains(&key) => _ = self.send_to_field(Signal::Key(press.clone())),
            Key::Escape => {
                self.send_to_field(Signal::Cancel);
                self.stop_typing();
                if in_menu && self.is_modal() {
                    self.use_shortcut(Key::Escape);
                }
                return Owner::Spent;
            }
            Key::Enter | Key::NumpadEnter if !role.multiline || press.modifiers.command() => {
                self.send_to_field(Signal::Submit);
                if !role.keeps_focus {
                    self.stop_typing();
                }
                return Owner::Spent;
            }
            Key::Tab if is_listed => self.step_focus(press.modifiers.shift),
            Key::Up | Key::Down if in_menu && !role.multiline => self.move_focus(press.key),
            _ => _ = self.send_to_field(Signal::Key(press.clone())),
        }
        Owner::Widgets
    }

    fn navigate(&mut self, press: &KeyPress) -> Option<Owner> {
        let Some(focused) = self.focused() else {
            if let Some(owner) = self.use_shortcut(press.key) {
                return Some(owner);
            }
            let enters = press.key == Key::Tab && !self.game_keeps_tab && self.focusable().next().is_some();
            return enters.then(|| {
                self.step_focus(press.modifiers.shift);
                Owner::Widgets
            });
        };
        let own_keys = if let Role::Control(keys) | Role::List(keys) = focused.role { keys } else { &[] };
        match press.key {
            key if own_keys.contains(&key) => self.inbox.push((focused.id, Signal::Key(press.clone()))),
            Key::Tab => self.step_focus(press.modifiers.shift),
            // A held key stops at the end of a list.
            Key::Up | Key::Down if press.repeat && matches!(focused.role, Role::List(_)) => {}
            Key::Up | Key::Down | Key::Left | Key::Right => self.move_focus(press.key),
            Key::Enter | Key::NumpadEnter | Key::Space => {
                self.set_focus(Some(focused));
                self.inbox.push((focused.id, Signal::Activate));
                return Some(Owner::Spent);
            }
            Key::Escape if !focused.in_menu => {
                self.set_focus(None);
                return Some(Owner::Spent);
            }
            _ => return None,
        }
        Some(Owner::Widgets)
    }

    fn use_shortcut(&mut self, key: Key) -> Option<Owner> {
        let target = self.live().iter().rfind(|target| target.shortcut == Some(key) && !target.disabled)?;
        self.inbox.push((target.id, Signal::Activate));
        Some(Owner::Spent)
    }

    /// To the next widget in the order of the calls, or the one before, round and round.
    fn step_focus(&mut self, backwards: bool) {
        fn after<'a>(mut all: impl Iterator<Item = &'a Target> + Clone, router: &Router) -> Option<Target> {
            all.clone()
                .skip_while(|target| Some(target.id) != router.focus.or(router.last_field))
                .nth(1)
                .or(all.next())
                .copied()
        }
        let next =
            if backwards { after(self.focusable().rev(), self) } else { after(self.focusable(), self) };
        self.steer_to(next);
    }

    /// To the nearest widget in an arrow's direction. Past the last one it comes in from the other side.
    fn move_focus(&mut self, arrow: Key) {
        let Some(from) = self.focused() else { return };
        let way = match arrow {
            Key::Left => Vec2::NEG_X,
            Key::Right => Vec2::X,
            Key::Up => Vec2::NEG_Y,
            _ => Vec2::Y,
        };
        let cost = |target: &Target| {
            let apart = target.area.center() - from.area.center();
            let gaps = apart.abs() - (target.area.size() + from.area.size()) / 2.0;
            let (along, aside) = (gaps.dot(way.abs()), gaps.dot(way.perp().abs()));
            let is_ahead = apart.dot(way) > 0.0;
            let is_candidate = along > -1.0 && (is_ahead || aside < 0.0) && target.in_menu == from.in_menu;
            let distance = if is_ahead { along + 4.0 * aside.max(0.0) } else { -along };
            (is_candidate && target.id != from.id).then_some((!is_ahead, distance.round() as i64))
        };
        let best = self
            .focusable()
            .filter_map(|target| Some((cost(target)?, *target)))
            .min_by_key(|(cost, _)| *cost);
        self.steer_to(best.map(|(_, target)| target));
    }

    fn steer_to(&mut self, target: Option<Target>) {
        if target.is_some() {
            self.set_focus(target);
            (self.steered_by_keys, self.focus_just_moved) = (true, true);
        }
    }
}
