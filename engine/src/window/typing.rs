//! What typing needs from the system: the clipboard, input methods and dead keys.

use crate::{Context, Rect, input::Event, ui::MOST_AREA_BYTES};
use std::{collections::VecDeque, mem};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::Window,
};

#[derive(Default)]
pub(super) struct Typing {
    /// Opened at first use and then kept, since on Linux what was copied lasts only as long as it does.
    clipboard: Option<arboard::Clipboard>,
    /// Where the input method was last told that the caret is, in pixels. It is off while there is none.
    caret: Option<Rect>,
    events: VecDeque<Event>,
}

impl Typing {
    pub fn receive(&mut self, event: Event, window: &Window, ctx: &Context) {
        // At once, for the next key may come before the next frame, and must not get this one's accent.
        if matches!(&event, Event::KeyDown(press) if ctx.ui.is_activation(press)) {
            window.reset_dead_keys();
        }
        self.events.push_back(event);
    }

    /// Hands over the events for a frame, with the clipboard's text after a key that pastes.
    pub fn deliver(&mut self, events: &mut Vec<Event>, ctx: &mut Context) {
        while let Some(event) = self.events.pop_front() {
            let pastes = matches!(&event, Event::KeyDown(press) if press.is_paste());
            // What came before may copy something or open a field, so it gets a frame first.
            if pastes && !events.is_empty() {
                return self.events.push_front(event);
            }
            events.push(event);
            if pastes && ctx.ui.is_typing() {
                events.extend(self.with_clipboard(ctx, arboard::Clipboard::get_text).map(|mut text| {
                    // Just over what any field takes, so that the field still says that it cut the text.
                    text.truncate(text.ceil_char_boundary(MOST_AREA_BYTES + 1));
                    Event::Paste(text)
                }));
            }
        }
    }

    /// Does what the frame that has just run asked for.
    pub fn serve(&mut self, window: &Window, ctx: &mut Context) {
        if let Some(text) = ctx.ui.requests.copied.take() {
            self.with_clipboard(ctx, |clipboard| clipboard.set_text(text));
        }
        if mem::take(&mut ctx.ui.requests.forget_dead_key) {
            window.reset_dead_keys();
        }
        let to_pixel = |corner| ctx.window.viewport.logical_to_pixel(corner).round();
        let caret = ctx.ui.requests.caret.map(|caret| caret.bounds_after(to_pixel));
        if caret.is_some() != self.caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(area) = caret.filter(|_| caret != self.caret) {
            window.set_ime_cursor_area(
                PhysicalPosition::new(area.x, area.y),
                PhysicalSize::new(area.w, area.h),
            );
        }
        self.caret = caret;
    }

    fn with_clipboard<T>(
        &mut self,
        ctx: &mut Context,
        action: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Option<T> {
        let opened = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok);
        match opened.and_then(|clipboard| action(self.clipboard.insert(clipboard))) {
            Ok(value) => return Some(value),
            // It is empty, or holds a picture.
            Err(arboard::Error::ContentNotAvailable) => {}
            Err(error) => ctx.notify(format_args!("The clipboard cannot be used: {error}")),
        }
        None
    }
}
