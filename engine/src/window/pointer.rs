//! Gives the real mouse pointer the look and the freedom that the game asks for.

use crate::{Context, display::Cursor};
use winit::window::{CursorGrabMode, CursorIcon, Window};

#[derive(Default)]
pub(super) struct Pointer {
    cursor: Cursor,
    grabbed: bool,
}

impl Pointer {
    pub fn is_grabbed(&self) -> bool {
        self.grabbed
    }

    pub fn serve(&mut self, window: &Window, ctx: &Context) {
        let over_text = ctx.window.cursor() != Cursor::Hidden && ctx.ui.is_mouse_over_text();
        let cursor = if over_text { Cursor::Text } else { ctx.window.cursor() };
        if self.cursor != cursor {
            self.cursor = cursor;
            window.set_cursor_visible(self.cursor != Cursor::Hidden);
            window.set_cursor(icon(self.cursor));
        }
        // X11 would go on holding the pointer after the player has switched to another window.
        let wanted = ctx.window.is_mouse_grabbed() && ctx.input.focused();
        if wanted != self.grabbed {
            // No system has both kinds. A grab also fails while another program has one, and is then tried again.
            let modes: &[_] = if wanted {
                &[CursorGrabMode::Confined, CursorGrabMode::Locked]
            } else {
                &[CursorGrabMode::None]
            };
            self.grabbed = modes.iter().any(|&mode| window.set_cursor_grab(mode).is_ok()) && wanted;
        }
    }
}

fn icon(cursor: Cursor) -> CursorIcon {
    match cursor {
        Cursor::Arrow | Cursor::Hidden => CursorIcon::Default,
        Cursor::Hand => CursorIcon::Pointer,
        Cursor::Text => CursorIcon::Text,
        Cursor::Crosshair => CursorIcon::Crosshair,
        Cursor::Move => CursorIcon::Move,
        Cursor::ResizeHorizontal => CursorIcon::EwResize,
        Cursor::ResizeVertical => CursorIcon::NsResize,
        Cursor::Wait => CursorIcon::Wait,
        Cursor::Forbidden => CursorIcon::NotAllowed,
    }
}
