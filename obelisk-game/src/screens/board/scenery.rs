//! What grows and lies on the ground. It varies from cell to cell, and never from frame to frame.

use super::{
    ground::{Ground, Soil},
    layout::{CELL, cell_center, cells_in},
};
use crate::{rules::Cell, screens::style::Art};
use creator_engine::prelude::*;

/// With fewer pixels than this to a cell, small things would only be noise.
const DETAILED: f32 = 16.0;
const ROOTS: Vec2 = vec2(0.5, 70.0 / 80.0);

/// A number from 0 to 1 that looks random, and is always the same for the same arguments.
pub(super) fn luck(cell: Cell, salt: u32) -> f32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b)
        ^ salt.wrapping_mul(0xc2b2_ae35);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

fn pick(cell: Cell, salt: u32, count: usize) -> usize {
    (luck(cell, salt) * count as f32) as usize
}

/// An offset of up to `most` each way.
fn jitter(cell: Cell, salt: u32, most: f32) -> Vec2 {
    (vec2(luck(cell, salt + 100), luck(cell, salt + 200)) * 2.0 - 1.0) * most
}

fn is_detailed(canvas: &Canvas) -> bool {
    canvas.pixels_per_unit() * CELL >= DETAILED
}

/// Tufts, flowers and ripples.
pub(super) fn draw_litter(canvas: &mut Canvas, art: &Art, ground: &Ground, area: Rect) {
    if !is_detailed(canvas) {
        return;
    }
    for cell in cells_in(area) {
        let (frame, spread) = match ground.soil(cell) {
            Soil::Grass if luck(cell, 0) < 0.3 => (pick(cell, 1, 4), 17.0),
            Soil::Grass if luck(cell, 0) < 0.39 => (4 + pick(cell, 1, 4), 17.0),
            Soil::Water if luck(cell, 0) < 0.7 => (8 + pick(cell, 1, 4), 7.0),
            _ => continue,
        };
        let place = cell_center(cell) + jitter(cell, 0, spread);
        canvas.sprite(art.litter.frame(frame), place).centered().size(Vec2::splat(32.0));
    }
}

/// Trees and rocks, from the back to the front.
pub(super) fn draw_standing(canvas: &mut Canvas, art: &Art, ground: &Ground, area: Rect) {
    let detailed = is_detailed(canvas);
    for cell in cells_in(area) {
        match ground.soil(cell) {
            Soil::Forest if detailed => {
                // Two behind and one in front, where a unit takes its place.
                for (number, place) in (0..).zip([vec2(-18.0, 4.0), vec2(18.0, 7.0), vec2(-1.0, 25.0)]) {
                    draw_tree(canvas, art, cell, number, place, 55.0);
                }
            }
            Soil::Forest => draw_tree(canvas, art, cell, 0, vec2(0.0, 26.0), 90.0),
            Soil::Rock => draw_rock(canvas, art, ground, cell, detailed),
            _ => {}
        }
    }
}

fn draw_tree(canvas: &mut Canvas, art: &Art, cell: Cell, number: u32, place: Vec2, size: f32) {
    // Each part of the map is mostly firs or mostly leafy.
    let leafy_share = if luck(Cell::new(cell.x / 6, cell.y / 6), 9) < 0.45 { 0.85 } else { 0.12 };
    let frame = pick(cell, 10 + number, 4) + if luck(cell, 20 + number) < leafy_share { 4 } else { 0 };
    canvas
        .sprite(art.trees.frame(frame), cell_center(cell) + place + jitter(cell, number, 3.5))
        .origin(ROOTS)
        .size(Vec2::splat(size * (0.9 + 0.22 * luck(cell, 30 + number))));
}

fn draw_rock(canvas: &mut Canvas, art: &Art, ground: &Ground, cell: Cell, detailed: bool) {
    let mut crag = |frame, place: Vec2, size: f32| {
        canvas
            .sprite(art.rocks.frame(frame), cell_center(cell) + place)
            .origin(Art::FEET)
            .size(Vec2::splat(size));
    };
    // Deep in a range, fewer and higher peaks rise above the rest.
    let is_rock = |(dx, dy)| ground.soil(cell.offset(dx, dy)) == Soil::Rock;
    if [(0, -1), (-1, 0), (1, 0), (-1, -1), (1, -1)].into_iter().all(is_rock) && luck(cell, 4) < 0.5 {
        let frame = [0, 1, 3][pick(cell, 0, 3)];
        return crag(frame, vec2(0.0, 30.0) + jitter(cell, 0, 4.0), 125.0 + 30.0 * luck(cell, 3));
    }
    // A crag between two neighbours joins them into one mass.
    for (salt, (dx, dy), place) in [(1, (0, -1), vec2(3.0, 4.0)), (2, (1, 0), vec2(32.0, 22.0))] {
        if detailed && is_rock((dx, dy)) {
            crag(4 + pick(cell, salt, 2), place + jitter(cell, salt, 3.0), 86.0);
        }
    }
    crag(pick(cell, 0, 4), vec2(0.0, 26.0) + jitter(cell, 0, 2.0), 82.0 + 8.0 * luck(cell, 3));
}
