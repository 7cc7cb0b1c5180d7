//! The flat part of the map. `assets/ground.wgsl` paints it, and this tells it what lies where.

use super::layout::{CELL, cell_at, cell_center};
use crate::{
    rules::{Board, Cell, Grid, Terrain},
    screens::style::{Art, Shape},
};
use creator_engine::prelude::*;

/// What the shader paints under a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Soil {
    Grass = 1,
    Forest,
    Rock,
    Water,
    /// The ground from which an obelisk is captured.
    Paved,
}

pub(super) struct Ground(Grid<Soil>);

impl Ground {
    pub fn of(board: &Board) -> Self {
        let terrain = board.terrain();
        let mut soil = Grid::from_fn(terrain.width(), terrain.height(), |cell| match terrain[cell] {
            Terrain::Grass | Terrain::Obelisk => Soil::Grass,
            Terrain::Forest => Soil::Forest,
            Terrain::Rock => Soil::Rock,
            Terrain::Water => Soil::Water,
        });
        for cell in board.obelisks().iter().flat_map(|obelisk| obelisk.within(1)) {
            if soil.get(cell) == Some(&Soil::Grass) {
                soil[cell] = Soil::Paved;
            }
        }
        Self(soil)
    }

    /// Off the map it is grass, so that lakes have a shore all round.
    pub fn soil(&self, cell: Cell) -> Soil {
        self.0.get(cell).copied().unwrap_or(Soil::Grass)
    }

    /// Draws the part under `area`, which lies within the map.
    pub fn draw(&self, canvas: &mut Canvas, art: &Art, area: Rect) {
        let shader = art
            .ground
            .with("cells", vec2(self.0.width() as f32, self.0.height() as f32))
            .with("cell", CELL)
            .with("pixel", 1.0 / (canvas.pixels_per_unit() * CELL));
        // A tile has a cell's centre at each corner, so there is one more each way than there are cells.
        let (first, last) = (cell_at(area.min() - CELL / 2.0), cell_at(area.max() - CELL / 2.0));
        let corners =
            |x, y| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| self.soil(Cell::new(x + dx, y + dy)));
        canvas.with_shader(shader, |canvas| {
            for y in first.y..=last.y {
                let mut x = first.x;
                while x <= last.x {
                    let soils = corners(x, y);
                    // A stretch of one soil is one tile, which spares a large map most of them.
                    let mut width = 1;
                    while soils == [soils[0]; 4] && x + width <= last.x && corners(x + width, y) == soils {
                        width += 1;
                    }
                    let tile = Rect::new(cell_center(Cell::new(x, y)), vec2(width as f32, 1.0) * CELL);
                    canvas.sprite_in(art.shape(Shape::Disc), tile).tint(soils.map(|soil| soil as u8).into());
                    x += width;
                }
            }
        });
    }
}
