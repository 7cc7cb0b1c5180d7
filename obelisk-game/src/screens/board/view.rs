//! The camera over the board: it shows the whole map until the player zooms in.

use super::layout::{CELL, Panels};
use creator_engine::prelude::*;

const ZOOM_A_NOTCH: f32 = 1.2;
const CLOSEST_ZOOM: f32 = 1.5;
const PAN_SPEED: f32 = 700.0;

#[derive(Default)]
pub(crate) struct View {
    zoomed_in: bool,
}

impl View {
    /// Aims `ctx.camera` at `board`, and lets the player move it if it is `steerable`.
    pub fn update(&mut self, board: Rect, steerable: bool, ctx: &mut Context) {
        let bounds = board.grown(CELL / 8.0);
        let mut whole = Camera::new(Panels::of(ctx.screen()).board);
        whole.fit(bounds);
        whole.zoom = whole.zoom.min(CLOSEST_ZOOM);
        if !self.zoomed_in {
            ctx.camera = whole;
        }
        let (pan, input, camera) = (PAN_SPEED * ctx.real_dt(), &ctx.input, &mut ctx.camera);
        camera.viewport = whole.viewport;
        if steerable {
            let zoom = camera.zoom * ZOOM_A_NOTCH.powf(input.wheel().y);
            camera.zoom_at(input.mouse(), zoom.clamp(whole.zoom, CLOSEST_ZOOM));
            let dragged = if input.held(MouseButton::Middle) { input.mouse_delta() } else { Vec2::ZERO };
            camera.drag(dragged - input.direction() * pan);
        }
        camera.keep_inside(bounds);
        self.zoomed_in = camera.zoom > whole.zoom;
    }
}
