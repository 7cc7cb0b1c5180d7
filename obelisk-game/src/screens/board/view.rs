//! The camera over the board: it shows the whole map until the player zooms in.

use super::{
    Stage,
    layout::{CELL, board_area, cell_at, cell_center},
};
use crate::rules::Cell;
use creator_engine::prelude::*;

const ZOOM_A_NOTCH: f32 = 1.2;
const CLOSEST_ZOOM: f32 = 1.5;
const PAN_SPEED: f32 = 700.0;

#[derive(Default)]
pub(crate) struct View {
    zoomed_in: bool,
    board: Rect,
    wanted: Option<Vec2>,
}

impl View {
    /// The cell under the mouse, and the mouse's place in the world.
    pub fn hovered(&self, ctx: &Context) -> Option<(Cell, Vec2)> {
        let pointer = ctx.mouse_world();
        let on_board = ctx.camera.viewport.contains(ctx.input.mouse()) && self.board.contains(pointer);
        on_board.then(|| (cell_at(pointer), pointer))
    }

    /// Brings a cell into view.
    pub fn look_at(&mut self, cell: Cell) {
        self.wanted = Some(cell_center(cell));
    }

    /// Aims `ctx.camera` at `board`, and lets the player move it if it is `steerable`.
    pub fn update(&mut self, stage: &Stage, viewport: Rect, steerable: bool, ctx: &mut Context) {
        self.board = board_area(&stage.after);
        let bounds = self.board.grown(CELL / 8.0);
        let mut whole = Camera::new(viewport);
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
            camera.drag(
                dragged
                    - vec2(
                        input.axis("keys.pan_left", "keys.pan_right"),
                        input.axis("keys.pan_up", "keys.pan_down"),
                    ) * pan,
            );
        }
        camera.center =
            self.wanted.take().filter(|&at| !camera.visible().contains(at)).unwrap_or(camera.center);
        camera.keep_inside(bounds);
        self.zoomed_in = camera.zoom > whole.zoom;
    }
}
