//! The 2D camera.

use crate::Rect;
use glam::Vec2;

/// A view of the world, shown in a part of the screen.
///
/// `ctx.camera` fills the screen, and `draw` starts with it. Until the game moves it, world and
/// screen positions are the same.
///
/// ```
/// # use creator_engine::prelude::*;
/// let mut camera = Camera::new(rect(0.0, 0.0, 800.0, 600.0));
/// camera.center = vec2(1000.0, 0.0);
/// camera.zoom = 2.0;
/// assert_eq!(camera.to_screen(vec2(1010.0, 0.0)), vec2(420.0, 300.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The world position that is shown in the middle of the viewport.
    pub center: Vec2,
    /// Screen units for one world unit: 2 makes everything twice as large.
    pub zoom: f32,
    /// How far the camera is turned clockwise. The world appears to turn the other way.
    pub rotation: f32,
    /// The part of the screen that shows this view. Nothing is drawn outside it.
    pub viewport: Rect,
}

impl Camera {
    /// A camera for that part of the screen, under which world and screen positions are the same.
    pub fn new(viewport: Rect) -> Self {
        Self { center: viewport.center(), zoom: 1.0, rotation: 0.0, viewport }
    }

    /// Where on the screen a world position is shown.
    pub fn to_screen(&self, world: Vec2) -> Vec2 {
        self.viewport.center() + Vec2::from_angle(-self.rotation).rotate(world - self.center) * self.zoom
    }

    /// The world position that is shown at a screen position.
    pub fn to_world(&self, screen: Vec2) -> Vec2 {
        self.center + Vec2::from_angle(self.rotation).rotate(screen - self.viewport.center()) / self.zoom
    }

    /// The smallest upright rectangle of the world that holds everything in view.
    pub fn visible(&self) -> Rect {
        self.viewport.bounds_after(|corner| self.to_world(corner))
    }

    /// Follows a change in the screen's size. A camera that was never moved keeps matching the screen.
    pub(crate) fn resize_screen(&mut self, old: Rect, new: Rect) {
        if *self == Self::new(old) {
            *self = Self::new(new);
        } else if self.viewport == old {
            self.viewport = new;
        }
    }
}
