//! A game whose best weights are known: each side names a point, and the one nearer a blurred target wins.

use creator_ai::{Forfeit, arena::Entrant, prelude::*};

pub const BEST: [f32; 3] = [3.0, 200.0, 0.4];

#[derive(Clone)]
pub struct Guessing {
    target: [f32; 3],
    misses: Vec<f32>,
    turn: usize,
}

impl Guessing {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self { target: BEST.map(|best| best * (0.7 + 0.6 * dice.fraction())), misses: vec![9e9; 2], turn: 0 }
    }

    pub fn margin(&self, seat: Seat) -> f32 {
        self.misses[seat.other().index()] - self.misses[seat.index()]
    }
}

impl TurnBased for Guessing {
    type Unit = ();
    type Action = Vec<f32>;
    const WEIGHTS: &'static [(&'static str, f32)] = &[("small", 1.0), ("large", 500.0), ("zero", 0.0)];

    fn to_move(&self) -> Seat {
        [Seat::First, Seat::Second][self.turn % 2]
    }

    fn units(&self, units: &mut Vec<()>) {
        units.push(());
    }

    fn actions(&self, _: (), actions: &mut Vec<Vec<f32>>) {
        actions.extend((0..50).map(|tenths| BEST.map(|best| best * tenths as f32 / 10.0).to_vec()));
    }

    fn is_legal(&self, _: (), point: &Vec<f32>) -> bool {
        point.len() == 3
    }

    fn why_illegal(&self, point: &Vec<f32>) -> String {
        format!("a point has 3 numbers, not {}", point.len())
    }

    fn apply(&mut self, point: &Vec<f32>, _: &mut Dice) {
        let misses = point.iter().zip(self.target).zip(BEST).map(|((a, b), size)| (a - b).abs() / size);
        self.misses[self.turn] = misses.sum();
    }

    fn end_turn(&mut self, _: &mut Dice) {
        self.turn += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.turn == 2).then(|| match self.margin(Seat::First) {
            0.0 => Outcome::Draw,
            lead => Outcome::Win(if lead > 0.0 { Seat::First } else { Seat::Second }),
        })
    }

    fn score(&self, _: Seat, _: &mut Score) {}
}

/// A player made of one function.
pub struct Answers<F>(pub F);

impl<F: FnMut(&Limits) -> Result<Plan<Vec<f32>>, Forfeit> + Send> Player<Guessing> for Answers<F> {
    fn plan(&mut self, _: &Guessing, limits: &Limits) -> Result<Plan<Vec<f32>>, Forfeit> {
        self.0(limits)
    }
}

pub fn always(name: &str, point: &[f32]) -> Entrant<Guessing> {
    let point = point.to_vec();
    Entrant::new(name, move || {
        let point = point.clone();
        Answers(move |_: &Limits| Ok(vec![point.clone()].into()))
    })
}
