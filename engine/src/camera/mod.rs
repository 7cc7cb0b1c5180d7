//! The 2D camera.

mod shake;

pub use shake::Shake;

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
    /// The tremble that [`shake`](Self::shake) started.
    pub shaking: Shake,
}

impl Camera {
    /// A camera for that part of the screen, under which world and screen positions are the same.
    pub fn new(viewport: Rect) -> Self {
        Self { center: viewport.center(), zoom: 1.0, rotation: 0.0, viewport, shaking: Shake::default() }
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

    /// Glides towards `target`, and trails one that moves steadily by about `lag` seconds, at any frame rate.
    /// With a `lag` of 0 it jumps there.
    pub fn follow(&mut self, target: Vec2, lag: f32, dt: f32) {
        self.follow_loosely(target, Vec2::ZERO, lag, dt);
    }

    /// Like [`follow`](Self::follow), but stays put while the target is within `slack` world units of
    /// the centre, along x and along y. Small steps and jumps then leave the picture calm.
    pub fn follow_loosely(&mut self, target: Vec2, slack: Vec2, lag: f32, dt: f32) {
        let goal = self.center.max(target - slack.abs()).min(target + slack.abs());
        let rest = if lag > 0.0 { (self.center - goal) * (-dt.max(0.0) / lag).exp() } else { Vec2::ZERO };
        // It must arrive at last, or the picture would never be still.
        self.center = if rest.length() * self.zoom < 0.01 { goal } else { goal + rest };
    }

    /// Moves as little as it can so that nothing outside `bounds` is in view. Where the view is the
    /// larger, `bounds` is shown in the middle. Call it after moving and zooming.
    pub fn keep_inside(&mut self, bounds: Rect) {
        let play = ((bounds.size() - self.extent()) / 2.0).max(Vec2::ZERO);
        self.center = self.center.max(bounds.center() - play).min(bounds.center() + play);
    }

    /// Sets the zoom, and moves so that what is shown at the screen position `pivot` stays there.
    /// A zoom that is not above 0 is ignored.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// # fn update(ctx: &mut Context) {
    /// let zoom = ctx.camera.zoom * 1.2_f32.powf(ctx.input.wheel().y);
    /// ctx.camera.zoom_at(ctx.input.mouse(), zoom.clamp(0.25, 4.0));
    /// # }
    /// ```
    pub fn zoom_at(&mut self, pivot: Vec2, zoom: f32) {
        if zoom > 0.0 && zoom.is_normal() && zoom != self.zoom {
            let before = self.to_world(pivot);
            self.zoom = zoom;
            self.center += before - self.to_world(pivot);
        }
    }

    /// Pulls the world along by `delta` screen units, as a hand would: `drag(ctx.input.mouse_delta())`.
    pub fn drag(&mut self, delta: Vec2) {
        self.center -= Vec2::from_angle(self.rotation).rotate(delta) / self.zoom;
    }

    /// Centres on `area`, and zooms so that all of it is just in view.
    pub fn fit(&mut self, area: Rect) {
        let turned =
            area.bounds_after(|corner| Vec2::from_angle(-self.rotation).rotate(corner - area.center()));
        self.zoom_at(self.viewport.center(), (self.viewport.size() / turned.size()).min_element());
        self.center = area.center();
    }

    /// Shakes the picture by up to `strength` screen units, dying away over `seconds`. A weaker shake
    /// does not cut a stronger one short. Only drawing shakes: `center` and the mouse's aim stay as they are.
    pub fn shake(&mut self, strength: f32, seconds: f32) {
        self.shaking.start(strength, seconds);
    }

    /// The camera for a layer that moves `factor` as far as the world, along x and along y. The layer
    /// and the world line up while the view is centred on half the viewport's size, as `ctx.camera` is at first.
    #[must_use]
    pub fn parallax(&self, factor: Vec2) -> Self {
        let home = self.viewport.size() / 2.0;
        Self { center: self.center * factor + home * (1.0 - factor), ..*self }
    }

    /// The camera to draw with: moved by its shake, which is thereby used up.
    pub(crate) fn shaken(mut self) -> Self {
        if self.shaking != Shake::default() {
            self.drag(self.shaking.offset());
        }
        Self { shaking: Shake::default(), ..self }
    }

    /// The size of [`visible`](Self::visible), free of the rounding that a far-off centre brings.
    fn extent(&self) -> Vec2 {
        Self { center: Vec2::ZERO, ..*self }.visible().size()
    }

    /// Follows a change in the screen's size. A camera that was never moved keeps matching the screen.
    pub(crate) fn resize_screen(&mut self, old: Rect, new: Rect) {
        let shaking = self.shaking;
        if *self == (Self { shaking, ..Self::new(old) }) {
            *self = Self { shaking, ..Self::new(new) };
        } else if self.viewport == old {
            self.viewport = new;
        }
    }
}
