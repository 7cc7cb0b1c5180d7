//! The camera over the board. It shows the whole map until the player zooms in, and then follows the action.

use super::{
    layout::{CELL, area_around, board_area, cell_area, cell_at, picture_area},
    stage::Stage,
};
use crate::{
    rules::{Cell, Side},
    screens::keys,
};
use creator_engine::prelude::*;

const ZOOM_A_NOTCH: f32 = 1.25;
/// How fast a held key zooms.
const NOTCHES_A_SECOND: f32 = 6.0;
const CLOSEST_ZOOM: f32 = 1.5;
/// In units of the screen a second.
const PAN_SPEED: f32 = 800.0;
/// How many seconds the camera trails behind where it is going.
const LAG: f32 = 0.11;

#[derive(Default)]
pub(crate) struct View {
    /// The zoom that the player chose, or `None` for the whole map.
    zoom: Option<f32>,
    /// The place on the screen that stays put while the zoom changes.
    pivot: Vec2,
    /// The part of the world that the camera is gliding to show.
    wanted: Option<Rect>,
    /// For red and blue, the middle of the view when that side last waited for orders.
    resting: [Option<Vec2>; 2],
    /// The side that is waiting for orders, or was last.
    waiting: Option<Side>,
    /// The map and the viewport of the last update.
    frame: Option<(Rect, Rect)>,
    /// What [`close_in`](Self::close_in) has asked for since then.
    close_up: Option<Option<Rect>>,
}

impl View {
    /// Aims `ctx.camera` at the stage through `viewport`, and lets the player move it if it is `steerable`.
    pub fn update(&mut self, stage: &Stage, viewport: Rect, steerable: bool, ctx: &mut Context) {
        let (board, bounds) = (board_area(&stage.position), picture_area(&stage.position));
        let widest = (viewport.size() / bounds.size()).min_element().clamp(0.001, CLOSEST_ZOOM);
        ctx.camera.viewport = viewport;
        let last_frame = self.frame.replace((board, viewport));
        if last_frame.is_none_or(|(last, _)| last != board) {
            (self.zoom, self.resting) = (None, [None; 2]);
        }
        if last_frame != self.frame {
            ctx.camera.zoom = self.zoom.unwrap_or(widest).max(widest);
        }
        if stage.is_idle() {
            self.return_to_own_side(stage.active, &ctx.camera);
        }
        self.wanted = stage.focus().and_then(area_around).or(self.wanted);
        if let Some(area) = self.close_up.take() {
            self.zoom = area.map(|area| (viewport.size() / area.size()).min_element().min(CLOSEST_ZOOM));
            (self.wanted, self.pivot) = (area, viewport.center());
        }
        if steerable {
            self.steer(widest, ctx);
        }
        self.zoom = self.zoom.filter(|&zoom| zoom > widest);
        self.glide(self.zoom.unwrap_or(widest), bounds, ctx.real_dt(), &mut ctx.camera);
    }

    /// The cell under the mouse, and the mouse's place in the world. Over a widget or off the map there is none.
    pub fn hovered(&self, ctx: &Context) -> Option<(Cell, Vec2)> {
        let ((board, viewport), pointer) = (self.frame?, ctx.mouse_world());
        let on_board = viewport.contains(ctx.input.mouse()) && board.contains(pointer) && !ctx.ui.has_mouse();
        on_board.then(|| (cell_at(pointer), pointer))
    }

    /// Brings a cell into view, if it is not.
    pub fn look_at(&mut self, cell: Cell) {
        self.wanted = Some(cell_area(cell));
    }

    /// Zooms to a part of the world or, with `None`, out to the whole map. The player can move on from there.
    pub fn close_in(&mut self, area: Option<Rect>) {
        self.close_up = Some(area);
    }

    /// Having followed the other side's turn, it goes back to what this side was looking at.
    fn return_to_own_side(&mut self, side: Side, camera: &Camera) {
        let has_changed = self.waiting.replace(side) != Some(side);
        match self.resting[side as usize] {
            Some(center) if has_changed => {
                self.wanted = Some(Rect::centered(center, camera.visible().size()))
            }
            _ => self.resting[side as usize] = Some(camera.center),
        }
    }

    fn steer(&mut self, widest: f32, ctx: &mut Context) {
        let (input, viewport, dt) = (&ctx.input, ctx.camera.viewport, ctx.real_dt());
        let ([zoom_in, zoom_out, zoom_fit], [up, left, down, right]) = (keys::ZOOM, keys::PAN);
        // With Ctrl the same keys are shortcuts, such as Ctrl+S.
        let held = |action| f32::from(input.held(action) && !input.modifiers().ctrl);
        let wheel = if viewport.contains(input.mouse()) { input.wheel().y } else { 0.0 };
        // A tap is worth half a notch, however short it is.
        let key = |action| held(action) * NOTCHES_A_SECOND * dt + f32::from(input.pressed(action)) * 0.5;
        let notches = wheel + key(zoom_in) - key(zoom_out);
        if notches != 0.0 {
            self.zoom = Some((self.zoom.unwrap_or(widest) * ZOOM_A_NOTCH.powf(notches)).min(CLOSEST_ZOOM));
            self.pivot = if wheel == 0.0 { viewport.center() } else { input.mouse() };
        }
        if input.pressed(zoom_fit) {
            self.zoom = None;
        }
        let heading = vec2(held(left) - held(right), held(up) - held(down));
        let dragged = if input.held(MouseButton::Middle) { input.mouse_delta() } else { Vec2::ZERO };
        let pull = dragged + heading * PAN_SPEED * dt;
        if pull != Vec2::ZERO {
            self.wanted = None;
            ctx.camera.drag(pull);
        }
    }

    fn glide(&mut self, zoom: f32, bounds: Rect, dt: f32, camera: &mut Camera) {
        // It must arrive at last, or the picture would never be still.
        let rest = (camera.zoom / zoom).powf((-2.0 * dt / LAG).exp());
        camera.zoom_at(self.pivot, if (rest - 1.0).abs() < 0.004 { zoom } else { zoom * rest });
        let before = camera.center;
        if let Some(wanted) = self.wanted {
            let slack = (camera.visible().size() - wanted.size()) / 2.0 - 1.5 * CELL;
            camera.follow_loosely(wanted.center(), slack.max(Vec2::ZERO), LAG, dt);
        }
        camera.keep_inside(bounds);
        if camera.center == before && (camera.zoom / zoom - 1.0).abs() < 0.001 {
            self.wanted = None;
        }
    }
}
