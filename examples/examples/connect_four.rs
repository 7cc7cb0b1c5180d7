//! Connect Four against alpha-beta. The game states its rules and a score, and the search comes ready-made.

use creator_ai::{AlphaBeta, Forfeit, play_actions, prelude::*};
use creator_engine::prelude::*;

/// Each side's discs as bits: 7 to a column from the bottom up, of which the top one stays empty.
#[derive(Clone, Copy, Default)]
pub(crate) struct Board {
    discs: [u64; 2],
    to_move: Seat,
}

const NIGHT: Color = Color::hex(0x101828);
const COLUMN: u64 = 0b11_1111;
const ALL_CELLS: u64 = COLUMN * 0b1_0000001_0000001_0000001_0000001_0000001_0000001;

/// The cells that make four in a row with three of `discs`. The steps lead up, across and along the diagonals.
fn completing(discs: u64) -> u64 {
    [1, 7, 6, 8].into_iter().fold(0, |cells, step| {
        let ([a, b, c], [x, y, z]) =
            ([1, 2, 3].map(|n| discs << (n * step)), [1, 2, 3].map(|n| discs >> (n * step)));
        cells | (a & b & (c | x)) | (x & y & (z | a))
    })
}

impl Board {
    fn free(&self) -> u64 {
        ALL_CELLS & !(self.discs[0] | self.discs[1])
    }
}

impl TurnBased for Board {
    type Unit = ();
    type Action = u32; // The cell that a disc lands in.
    const WEIGHTS: &'static [(&'static str, f32)] = &[("threats", 4.0), ("centre", 1.0)];

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn units(&self, units: &mut Vec<()>) {
        units.push(());
    }

    fn actions(&self, _: (), cells: &mut Vec<u32>) {
        let free_by_column = [3, 2, 4, 1, 5, 0, 6].map(|column| self.free() & COLUMN << (7 * column));
        cells.extend(free_by_column.into_iter().filter(|&free| free != 0).map(u64::trailing_zeros));
    }

    fn apply(&mut self, cell: &u32, _: &mut Dice) {
        self.discs[self.to_move.index()] |= 1 << cell;
    }

    fn end_turn(&mut self, _: &mut Dice) {
        self.to_move = self.to_move.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        let discs = self.discs[self.to_move.other().index()];
        let win = (completing(discs) & discs != 0).then_some(Outcome::Win(self.to_move.other()));
        win.or((self.free() == 0).then_some(Outcome::Draw))
    }

    fn score(&self, seat: Seat, score: &mut Score) {
        for (discs, sign) in [(self.discs[seat.index()], 1.0), (self.discs[seat.other().index()], -1.0)] {
            score.add("threats", sign * (completing(discs) & self.free()).count_ones() as f32);
            score.add("centre", sign * (discs & COLUMN << 21).count_ones() as f32);
        }
    }
}

#[derive(Default)]
pub(crate) struct ConnectFour {
    board: Board,
    column: u32,
    /// The last disc's cell, and when it was dropped.
    last: (u32, f32),
    thinking: Option<Job<Result<Plan<u32>, Forfeit>>>,
}

impl Game for ConnectFour {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let (input, board) = (&ctx.input, self.board);
        self.column =
            (self.column + u32::from(input.repeated(Key::Right)) + 6 * u32::from(input.repeated(Key::Left)))
                % 7;
        if input.mouse_delta() != Vec2::ZERO || input.pressed(MouseButton::Left) {
            self.column = (((input.mouse().x - 50.0) / 100.0) as u32).min(6);
        }
        let answer = self.thinking.as_mut().and_then(Job::take).transpose()?;
        let drops =
            board.to_move == Seat::First && (input.pressed(MouseButton::Left) || input.pressed(Key::Space));
        let own = (board.free() & COLUMN << (7 * self.column)).trailing_zeros();
        let cell = answer.map(|plan| plan.actions[0]).or(drops.then_some(own));
        if input.pressed(Key::R) {
            *self = Self { column: self.column, ..Self::default() };
        } else if let Some(cell) = cell.filter(|cell| board.outcome().is_none() && board.is_legal((), cell)) {
            play_actions(&mut self.board, &[cell], &mut Dice::new(0))?;
            self.last = (cell, ctx.time());
            let (board, limits) = (self.board, Limits::new(Budget::millis(500)));
            let replies = board.to_move == Seat::Second && board.outcome().is_none();
            self.thinking =
                replies.then(|| ctx.jobs.spawn(move || AlphaBeta::default().plan(&board, &limits)));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let place = |cell: u32| vec2(100.0 + (cell / 7 * 100) as f32, 690.0 - (cell % 7 * 100) as f32);
        let colors = [Color::hex(0xffc93c), Color::hex(0xf2545b)];
        canvas.rect(rect(40.0, 130.0, 720.0, 620.0), Color::hex(0x2a55b8)).rounded(28.0);
        canvas
            .rect(rect(52.0 + self.column as f32 * 100.0, 140.0, 96.0, 600.0), Color::hex(0x4271dc))
            .rounded(48.0);
        for cell in (0..49).filter(|cell| cell % 7 < 6).rev() {
            canvas.circle(place(cell), 42.0, NIGHT);
            let Some(side) = self.board.discs.iter().position(|discs| discs >> cell & 1 == 1) else {
                continue;
            };
            let fallen = if cell == self.last.0 {
                90.0 + 4000.0 * (canvas.time() - self.last.1).powi(2)
            } else {
                999.0
            };
            let (at, wins) =
                (place(cell).min(vec2(999.0, fallen)), completing(self.board.discs[side]) >> cell & 1 == 1);
            canvas.circle(at, 40.0, colors[side]);
            canvas.circle(at, 28.0, if wins { Color::WHITE } else { Color::BLACK.alpha(0.15) }).outline(6.0);
        }
        let (status, color) = match self.board.outcome() {
            Some(Outcome::Draw) => ("A draw", Color::WHITE),
            Some(Outcome::Win(seat)) => {
                (["You win!", "The computer wins"][seat.index()], colors[seat.index()])
            }
            None => {
                (["Your move", "Thinking…"][self.board.to_move.index()], colors[self.board.to_move.index()])
            }
        };
        canvas.text(status, vec2(400.0, 65.0)).font(Font::BOLD).size(44.0).color(color).centered();
        canvas
            .text("Click, or ← → and Space: drop a disc      R: new game", vec2(400.0, 785.0))
            .size(20.0)
            .centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Connect Four").size(800, 820).background(NIGHT), |_| Ok(ConnectFour::default()))
}
