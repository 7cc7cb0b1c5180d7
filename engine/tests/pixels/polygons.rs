//! Polygons.

use super::{shapes::coverage, *};
use std::f32::consts::TAU;

/// A random star, which is concave and never crosses itself.
fn star(random: &mut Random) -> Vec<Vec2> {
    let (count, way) = (random.range(5..24), if random.chance(0.5) { TAU } else { -TAU });
    (0..count)
        .map(|n| Vec2::from_angle(n as f32 / count as f32 * way) * random.range(22.0..46.0) + 50.0)
        .collect()
}

fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// How far a point is inside the polygon; negative outside.
fn depth_inside(corners: &[Vec2], point: Vec2) -> f32 {
    let to_edge = |(a, b): (Vec2, Vec2)| {
        point.distance(a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
    };
    let winding: f32 = edges(corners).map(|(a, b)| (a - point).angle_to(b - point)).sum();
    edges(corners).map(to_edge).fold(f32::MAX, f32::min) * if winding.abs() > 3.0 { 1.0 } else { -1.0 }
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_translucent_concave_polygon_is_even_inside_soft_at_its_edge_and_absent_outside() -> Result<()> {
    let (mut game, mut random) = (screen(100, 100)?, Random::new(3));
    for _ in 0..25 {
        let corners = star(&mut random);
        let drawn = corners.clone();
        let picture = picture(&mut game, move |canvas| _ = canvas.polygon(&drawn, Color::WHITE.alpha(0.5)))?;
        for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
            let point = vec2(x as f32, y as f32) + 0.5;
            let expected = 128.0 * (0.5 + depth_inside(&corners, point)).clamp(0.0, 1.0);
            let slack = if corners.iter().any(|corner| corner.distance(point) < 3.0) { 64.0 } else { 10.0 };
            let found = picture.pixel(x, y).r;
            assert!(
                (f32::from(found) - expected).abs() <= slack && found <= 128,
                "{found} at {point} of {corners:?}"
            );
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn outlines_slivers_and_moved_polygons_cover_their_area() -> Result<()> {
    const ELL: [Vec2; 7] = [
        vec2(0.0, 0.0),
        vec2(20.0, 0.0),
        vec2(20.0, 20.0),
        vec2(40.0, 20.0),
        vec2(40.0, 40.0),
        vec2(0.0, 40.0),
        vec2(0.0, 0.0),
    ];
    const SLIVER: [Vec2; 4] = [vec2(0.0, 0.0), vec2(60.0, 0.0), vec2(60.0, 0.4), vec2(0.0, 0.4)];
    let mut game = screen(100, 100)?;
    let cases: [(&[Vec2], f32, f32, f32); 6] = [
        (&ELL, 1.0, 99.0, 1200.0),
        (&ELL, 0.5, 99.0, 300.0),
        (&ELL, 1.0, 3.0, 160.0 * 3.0 - 36.0),
        (&ELL, 1.0, 9.0, 160.0 * 9.0 - 4.0 * 81.0),
        (&ELL, 1.0, 0.5, 79.0),
        (&SLIVER, 1.0, 99.0, 24.0),
    ];
    for (corners, scale, outline, area) in cases {
        let picture = picture(&mut game, move |canvas| {
            canvas
                .polygon(corners, Color::WHITE)
                .at(vec2(30.3, 20.6))
                .rotation(0.3)
                .scale(scale)
                .outline(outline);
        })?;
        let covered = coverage(&picture).0;
        assert!((covered / area - 1.0).abs() < 0.03, "{covered} instead of {area}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn hard_edged_neighbours_cover_each_pixel_once() -> Result<()> {
    let mut game = screen(60, 60)?;
    (game.ctx().camera.zoom, game.ctx().camera.rotation) = (1.37, 0.2);
    let picture = picture(&mut game, |canvas| {
        let spoke = |n: u32| Vec2::from_angle((n % 17) as f32 / 17.0 * TAU) * 99.0;
        for n in 0..17 {
            canvas
                .polygon(&[Vec2::ZERO, spoke(n), spoke(n + 1)], Color::RED.alpha(0.5))
                .at(vec2(28.0, 31.0))
                .hard_edges();
        }
    })?;
    assert_eq!(count(&picture, Color::rgb(128, 0, 0)), 60 * 60);
    Ok(())
}
