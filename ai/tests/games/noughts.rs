//! Noughts and crosses, which is small enough to check a search against plain minimax.

use creator_ai::prelude::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Debug, Default)]
pub struct Noughts {
    cells: [Option<Seat>; 9],
    to_move: Seat,
}

impl Noughts {
    pub fn after(&self, cells: &[usize]) -> Self {
        let (mut next, mut dice) = (self.clone(), Dice::new(0));
        for cell in cells {
            next.apply(cell, &mut dice);
            next.end_turn(&mut dice);
        }
        next
    }

    pub fn free_cells(&self) -> Vec<usize> {
        (0..9).filter(|&cell| self.cells[cell].is_none()).collect()
    }
}

impl TurnBased for Noughts {
    type Unit = ();
    type Action = usize;

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn units(&self, units: &mut Vec<()>) {
        units.push(());
    }

    fn actions(&self, _: (), cells: &mut Vec<usize>) {
        cells.extend(self.free_cells());
    }

    fn apply(&mut self, &cell: &usize, _: &mut Dice) {
        self.cells[cell] = Some(self.to_move);
    }

    fn end_turn(&mut self, _: &mut Dice) {
        self.to_move = self.to_move.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        let full = |[a, b, c]: [Option<Seat>; 3]| a.filter(|_| a == b && b == c);
        let winner = LINES.iter().find_map(|line| full(line.map(|cell| self.cells[cell])));
        winner.map(Outcome::Win).or(self.cells.iter().all(Option::is_some).then_some(Outcome::Draw))
    }

    /// Every cell is worth something different, so that a wrong cut-off shows in the score.
    fn score(&self, seat: Seat, score: &mut Score) {
        for (owner, worth) in self.cells.iter().zip([31.0, 17.0, 29.0, 13.0, 47.0, 11.0, 37.0, 7.0, 23.0]) {
            match owner {
                Some(owner) if *owner == seat => score.add("own cells", worth),
                Some(_) => score.add("their cells", -1.5 * worth),
                None => {}
            }
        }
    }
}
