//! The mouse pointer's look and freedom.

use super::Window;

/// What the mouse pointer looks like over the window. For a picture of your own, hide it and draw a sprite at the mouse.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context, door: Rect) -> Result<()> {
/// let is_on_door = door.contains(ctx.mouse_world());
/// ctx.window.set_cursor(if is_on_door { Cursor::Hand } else { Cursor::default() });
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cursor {
    /// The usual arrow.
    #[default]
    Arrow,
    /// A pointing hand, for something to click.
    Hand,
    /// The bar that marks text.
    Text,
    /// A cross, for aiming.
    Crosshair,
    /// Four arrows, for something to drag.
    Move,
    /// Arrows to the left and right.
    ResizeHorizontal,
    /// Arrows up and down.
    ResizeVertical,
    /// A sign that the game is busy.
    Wait,
    /// A sign that nothing can be done here.
    Forbidden,
    /// No pointer.
    Hidden,
}

impl Window {
    /// The pointer's look.
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// Changes the pointer's look until it is changed again. Calling it in every frame costs nothing.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.cursor = cursor;
    }

    /// Whether the game has asked to keep the mouse.
    pub fn is_mouse_grabbed(&self) -> bool {
        self.mouse_grabbed
    }

    /// Keeps the pointer in the window while that has the keyboard, or lets it go. On macOS it holds the pointer still.
    ///
    /// While it is kept, [`mouse_delta`](crate::input::Input::mouse_delta) goes on at the window's edge.
    pub fn grab_mouse(&mut self, grab: bool) {
        self.mouse_grabbed = grab;
    }
}
