use crate::{point, seeded};
use creator_engine::{
    collision::{Shape, Solid, TileWalls, move_and_slide},
    prelude::*,
};
use proptest::{collection::vec, prelude::*};

const TILE: Vec2 = vec2(16.0, 16.0);

#[test]
fn a_body_walks_along_a_floor_without_catching_on_the_joints() {
    let grid = TileWalls::new(TILE, |cell| cell.y == 1);
    let blocks: Vec<_> = (0..400).rev().map(|x| rect(x as f32 * 16.0, 16.0, 16.0, 16.0)).collect();
    let start = rect(0.0, 0.0, 16.0, 16.0);
    let (mut on_grid, mut on_blocks) = (start, start);
    for _ in 0..1000 {
        let a = grid.move_and_slide(on_grid, vec2(4.0, 0.3));
        let b = move_and_slide(on_blocks, vec2(4.0, 0.3), blocks.iter().copied());
        assert!(a.on_floor() && !a.on_wall() && b.on_floor() && !b.on_wall());
        assert_eq!(a.velocity(vec2(4.0, 0.3)), vec2(4.0, 0.0));
        (on_grid, on_blocks) = (a.body, b.body);
    }
    assert_eq!((on_grid.min(), on_blocks.min()), (vec2(4000.0, 0.0), vec2(4000.0, 0.0)));
}

#[test]
fn a_body_as_wide_as_a_shaft_falls_down_it() {
    let shaft = TileWalls::new(TILE, |cell| cell.x != 2 || cell.y == 1000);
    let slide = shaft.move_and_slide(rect(32.0, 0.0, 16.0, 16.0), vec2(50.0, 1e30));
    assert_eq!(slide.body, rect(32.0, 999.0 * 16.0, 16.0, 16.0));
}

#[test]
fn a_platform_stops_only_what_comes_from_above() {
    let ledge = TileWalls::new(TILE, |cell| if cell.y == 0 { Solid::Platform } else { Solid::No });
    let jumped = ledge.move_and_slide(rect(0.0, 50.0, 10.0, 10.0), vec2(40.0, -100.0));
    assert_eq!((jumped.body.y, jumped.on_ceiling()), (-50.0, false));
    let landed = ledge.move_and_slide(jumped.body, vec2(0.0, 100.0));
    assert_eq!((landed.body.bottom(), landed.on_floor()), (0.0, true));
    assert!(!ledge.move_and_slide(landed.body.moved(Vec2::Y), vec2(0.0, 5.0)).on_floor());
}

#[test]
fn the_path_is_a_straight_line_not_a_corner() {
    let off_the_diagonal = TileWalls::new(TILE, |cell| cell == ivec2(9, 0) || cell == ivec2(0, 9));
    let slide = off_the_diagonal.move_and_slide(rect(0.0, 0.0, 8.0, 8.0), vec2(200.0, 200.0));
    assert_eq!(slide.body.min(), vec2(200.0, 200.0));
}

#[test]
fn a_cast_finds_the_first_solid_cell() {
    let posts = TileWalls::new(TILE, |cell| cell.x == -3 || cell.x == -5);
    let (cell, hit) = posts.cast(vec2(8.0, 8.0), vec2(-152.0, 88.0)).unwrap();
    assert_eq!(
        (cell, hit.center, hit.normal, hit.fraction),
        (ivec2(-3, 1), vec2(-32.0, 28.0), Vec2::X, 0.25)
    );
    assert_eq!(posts.cast(vec2(8.0, 8.0), vec2(-31.0, 500.0)), None);
}

#[test]
fn senseless_numbers_move_nothing() {
    let body = rect(1.0, 1.0, 5.0, 5.0);
    for (tile, motion) in [(TILE, Vec2::NAN), (TILE, Vec2::INFINITY), (Vec2::ZERO, Vec2::ONE)] {
        assert_eq!(TileWalls::new(tile, |_| false).move_and_slide(body, motion).body, body);
    }
    assert_eq!(move_and_slide(body, Vec2::NAN, [Vec2::ZERO]).body, body);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The room is a diamond, whose wall is of cells that meet only at their corners.
    #[test]
    fn nothing_leaves_a_room_of_tiles_or_sinks_into_one(
        size in point(16.0), tile in 7.0f32..30.0, far in 0i32..2, seed in any::<i32>(),
        motions in vec((point(40.0), 0i32..5), 60),
    ) {
        let (middle, tile) = (ivec2(3000, -2000) * far, if seed % 2 == 0 { 16.0 } else { tile });
        let ring = |cell: IVec2| (cell - middle).abs().element_sum();
        let pillar = |cell: IVec2| (cell.x.wrapping_mul(7919) ^ cell.y.wrapping_mul(104_729) ^ seed) % 7 == 0;
        let solid = |cell| ring(cell) == 12 || (ring(cell) > 5 && pillar(cell));
        let walls = TileWalls::new(Vec2::splat(tile), solid);
        let mut body = Rect::new(middle.as_vec2() * tile, size.abs());
        for (motion, power) in motions {
            body = walls.move_and_slide(body, motion * 10f32.powi(power - 1)).body;
            let inner = body.grown(-0.02);
            for corner in [inner.min(), inner.center(), inner.max()] {
                let cell = (corner / tile).floor().as_ivec2();
                let is_thin = body.size().min_element() < 0.1;
                prop_assert!(ring(cell) <= 12 && (is_thin || !solid(cell)), "{:?} is in {}", body, cell);
            }
        }
    }

    #[test]
    fn nothing_leaves_a_room_of_segments(
        sides in 3usize..9, round in any::<bool>(), size in 0.5f32..20.0,
        motions in vec((point(40.0), 0i32..4), 60),
    ) {
        let corner = |index: usize| Vec2::from_angle((index % sides) as f32 * std::f32::consts::TAU / sides as f32) * 200.0;
        let walls: Vec<_> = (0..sides).map(|index| segment(corner(index), corner(index + 1))).collect();
        let mut body: Shape = if round { circle(Vec2::ZERO, size).into() } else { rect(0.0, 0.0, size, size).into() };
        for (motion, power) in motions {
            body = move_and_slide(body, motion * 10f32.powi(power - 1), walls.iter().copied()).body;
            for &wall in &walls {
                prop_assert!((wall.to - wall.from).perp_dot(body.bounds().center() - wall.from) > 0.0);
                prop_assert!(body.contact(wall).is_none_or(|contact| contact.depth < 0.02));
            }
        }
    }
}
