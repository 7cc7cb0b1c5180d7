//! Times collision through the ordinary interface. Each figure is the median of many frames.

use creator_engine::{
    collision::{Shape, TileWalls},
    prelude::*,
};
use std::{hint::black_box, time::Instant};

const DT: f32 = 1.0 / 60.0;

/// Prints the median time of `frame`, and the count that it returned last.
fn time(name: &str, counted: &str, mut frame: impl FnMut() -> usize) {
    let (began, mut times, mut count) = (Instant::now(), Vec::new(), 0);
    while times.len() < 5 || (times.len() < 300 && began.elapsed().as_secs_f32() < 1.0) {
        let start = Instant::now();
        count = black_box(frame());
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    println!("{name:56} {:8.3} ms {count:8} {counted}", times[times.len() / 2]);
}

/// A frame moves every body, finds the overlapping pairs, and works out the contact of each.
fn crowd<S: Collider>(name: &str, count: usize, world: Rect, shape: impl Fn(usize, Vec2, f32) -> S) {
    let mut random = Random::new(1);
    let mut body =
        |index| (shape(index, random.point_in(world), random.range(4.0..12.0)), random.direction() * 120.0);
    let mut bodies: Vec<_> = (0..count).map(&mut body).collect();
    let mut field = BroadPhase::new();
    time(name, "contacts", || {
        for (shape, velocity) in &mut bodies {
            *shape = shape.moved(*velocity * DT);
            if !world.contains(shape.bounds().center()) {
                *velocity = -*velocity;
            }
        }
        field.rebuild(bodies.iter().map(|(shape, _)| *shape));
        field.pairs().filter_map(|(a, b)| black_box(bodies[a].0.contact(bodies[b].0))).count()
    });
}

fn main() -> Result<()> {
    let square = |side| rect(0.0, 0.0, side, side);
    let ball = |_, at, radius| circle(at, radius);
    let block = |_, at, radius| Rect::centered(at, Vec2::splat(2.0 * radius));
    let mixed = |index: usize, at: Vec2, radius: f32| -> Shape {
        match index % 3 {
            _ if index.is_multiple_of(1000) => block(index, at, 40.0 * radius).into(),
            0 => ball(index, at, radius).into(),
            1 => block(index, at, radius).into(),
            _ => segment(at, at + Vec2::from_angle(index as f32) * 3.0 * radius).into(),
        }
    };
    crowd("10,000 circles in 4,000x4,000", 10_000, square(4000.0), ball);
    crowd("10,000 boxes in 4,000x4,000", 10_000, square(4000.0), block);
    crowd("10,000 mixed shapes, ten of them huge, in 4,000x4,000", 10_000, square(4000.0), mixed);
    crowd("10,000 circles in 40,000x400", 10_000, rect(0.0, 0.0, 40_000.0, 400.0), ball);
    crowd("10,000 circles packed in 1,280x720", 10_000, rect(0.0, 0.0, 1280.0, 720.0), ball);
    crowd("100,000 circles in 12,650x12,650", 100_000, square(12_650.0), ball);

    let mut random = Random::new(2);
    let maze = TileWalls::new(Vec2::splat(32.0), |cell| (cell.x * 7 + cell.y * 13) % 5 == 0);
    let mut walker =
        |_| (Rect::new(random.point_in(square(4000.0)), vec2(20.0, 28.0)), random.direction() * 400.0);
    let mut walkers: Vec<_> = (0..10_000).map(&mut walker).collect();
    time("10,000 boxes sliding among tiles", "blocked", || {
        let step = |(body, velocity): &mut (Rect, Vec2)| {
            let slide = maze.move_and_slide(*body, *velocity * DT);
            *body = slide.body;
            slide.normals().iter().for_each(|&normal| *velocity = velocity.reflect(normal));
            slide.normals().len()
        };
        walkers.iter_mut().map(step).sum()
    });

    let disc = Mask::from_fn(64, 64, |x, y| vec2(x as f32, y as f32).distance(Vec2::splat(32.0)) < 24.0)?;
    let places: Vec<_> = (0..10_000).map(|_| random.point_in(square(120.0)) - 60.0).collect();
    time("10,000 tests of 64x64 masks whose boxes overlap", "hits", || {
        places.iter().filter(|&&at| disc.collides(Vec2::ZERO, &disc, at)).count()
    });
    Ok(())
}
