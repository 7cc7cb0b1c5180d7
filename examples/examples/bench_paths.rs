//! Times the grid tools on a small and a large map with rocks and swamps.

use creator_ai::{Dice, grid::*};
use std::{
    hint::black_box,
    time::{Duration, Instant},
};

fn time<R>(name: &str, size: i32, mut job: impl FnMut(Cell) -> R) {
    let (started, mut dice, mut runs) = (Instant::now(), Dice::new(2), 0);
    while started.elapsed() < Duration::from_millis(300) {
        // Doubling keeps the clock out of the timing of a short job.
        for _ in 0..=runs {
            black_box(job(Cell::new(dice.below(size as usize) as i32, dice.below(size as usize) as i32)));
        }
        runs = 2 * runs + 1;
    }
    println!("{name}, {size}x{size}: {:.2} µs", started.elapsed().as_secs_f64() * 1e6 / f64::from(runs));
}

fn main() {
    for size in [100, 1000] {
        let (mut dice, centre) = (Dice::new(1), Cell::new(size / 2, size / 2));
        let mut costs = Grid::from_fn(size, size, |_| match dice.below(10) {
            0 => None,
            1 | 2 => Some(2),
            _ => Some(1),
        });
        costs[centre] = Some(1);
        let paths = Paths::new(size, size, Neighbours::Eight, |cell| costs[cell]);
        let [open, slow] =
            [1, 2].map(|least| BitGrid::from_fn(size, size, |cell| costs[cell] >= Some(least)));

        let speed = Radius::new(4).expect("a patch reaches that far");
        time("reach of 4 with a Patch", size, |at| {
            open.patch(at, speed).reach(Neighbours::Eight, &slow.patch(at, speed), 2)
        });
        time("reach of 4 with Paths", size, |at| paths.reach(at, 4));
        time("shortest path to the centre", size, |at| paths.shortest(at, centre));
        time("distance field", size, |at| paths.distances([at]));
    }
}
