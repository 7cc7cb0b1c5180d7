//! Making a map fair by giving each cell a twin.

use crate::{rules::Cell, scenario::Draft, tr};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::Off, Self::LeftRight, Self::TopBottom, Self::HalfTurn];

    pub fn label(self) -> &'static str {
        match self {
            Self::Off => tr!("editor.symmetry.off"),
            Self::LeftRight => tr!("editor.symmetry.left_right"),
            Self::TopBottom => tr!("editor.symmetry.top_bottom"),
            Self::HalfTurn => tr!("editor.symmetry.half_turn"),
        }
    }

    /// The cell that mirrors `cell`. One on the axis has none.
    pub fn twin(self, draft: &Draft, cell: Cell) -> Option<Cell> {
        draft.terrain.get(cell)?;
        let far = Cell::new(draft.terrain.width() - 1 - cell.x, draft.terrain.height() - 1 - cell.y);
        let twin = match self {
            Self::Off => cell,
            Self::LeftRight => Cell::new(far.x, cell.y),
            Self::TopBottom => Cell::new(cell.x, far.y),
            Self::HalfTurn => far,
        };
        (twin != cell).then_some(twin)
    }

    /// Replaces the right or bottom half with the image of the other, in which red and blue change places.
    pub fn mirror(self, draft: &mut Draft) {
        let old = draft.clone();
        let image = |cell| self.twin(&old, cell).filter(|&twin| twin > cell);
        let is_replaced = |cell| self.twin(&old, cell).is_some_and(|twin| twin < cell);
        for cell in old.terrain.cells() {
            if let Some(twin) = image(cell) {
                draft.terrain[twin] = old.terrain[cell];
            }
        }
        draft.units.retain(|unit| !is_replaced(unit.at));
        draft
            .units
            .extend(old.units.iter().filter_map(|unit| Some(unit.twin(unit.side.other(), image(unit.at)?))));
        draft.units.sort_by_key(|unit| unit.side as usize);
        draft.owners.retain(|&(at, _)| !is_replaced(at));
        draft.owners.extend(old.owners.iter().filter_map(|&(at, owner)| Some((image(at)?, owner.other()))));
    }
}
