//! Changes to the window that commands have asked for.

use creator_engine::prelude::*;
use std::path::PathBuf;

/// What commands have asked for. It is done once a frame, however often a script asks.
#[derive(Default)]
pub(crate) struct Wishes {
    pub shows_stats: bool,
    pub display: Option<DisplayWish>,
    pub screenshot: Option<PathBuf>,
}

pub(crate) enum DisplayWish {
    Mode(DisplayMode),
    LastWindow,
}

impl Wishes {
    pub fn pass_on(&mut self, ctx: &mut Context) {
        match self.display.take() {
            Some(DisplayWish::Mode(mode)) => ctx.window.set_mode(mode),
            Some(DisplayWish::LastWindow) if ctx.window.mode().is_fullscreen() => {
                ctx.window.toggle_fullscreen()
            }
            _ => {}
        }
    }

    /// Asks for the screenshot of this frame, if one is wanted, and says whether it did.
    pub fn take_screenshot(&mut self, ctx: &mut Context) -> bool {
        self.screenshot.take().map(|path| ctx.screenshot(path)).is_some()
    }
}
