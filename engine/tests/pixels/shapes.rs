//! Rectangles, circles and lines.

use super::*;
use std::f32::consts::PI;

/// How many pixels' worth of white there is, and how many pixels are only partly covered.
pub fn coverage(picture: &Image) -> (f32, usize) {
    let shades = || picture.pixels().iter().map(|pixel| pixel.r);
    (shades().map(f32::from).sum::<f32>() / 255.0, shades().filter(|shade| (1..255).contains(shade)).count())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn each_shape_covers_its_area_with_a_soft_edge() -> Result<()> {
    const AT: Vec2 = vec2(50.3, 50.6);
    const BOX: Rect = rect(20.0, 30.0, 60.0, 40.0);
    const WHITE: Color = Color::WHITE;
    type Drawing = fn(&mut Canvas);
    let cases: [(Drawing, f32); 8] = [
        (|canvas| _ = canvas.circle(AT, 30.0, WHITE), PI * 900.0),
        (|canvas| _ = canvas.circle(AT, 30.0, WHITE).outline(4.0), PI * (900.0 - 676.0)),
        (|canvas| _ = canvas.circle(AT, 30.0, WHITE).outline(0.5), PI * (900.0 - 870.25)),
        (|canvas| _ = canvas.rect(BOX, WHITE).rotation(0.4), 2400.0),
        (|canvas| _ = canvas.rect(BOX, WHITE).rounded(10.0), 2400.0 - (4.0 - PI) * 100.0),
        (|canvas| _ = canvas.line(AT, AT + vec2(40.0, 30.0), WHITE).width(3.0), 150.0),
        (|canvas| _ = canvas.line(AT, AT + vec2(40.0, 30.0), WHITE).width(0.4), 20.0),
        (
            |canvas| _ = canvas.line(AT, AT - vec2(24.0, 18.0), WHITE).width(10.0).round_ends(),
            300.0 + PI * 25.0,
        ),
    ];
    let mut game = screen(100, 100)?;
    for scale in [1, 2] {
        game.resize(100 * scale, 100 * scale, 1.0);
        for (number, (drawing, area)) in cases.into_iter().enumerate() {
            let (covered, soft) = coverage(&picture(&mut game, drawing)?);
            let wanted = area * (scale * scale) as f32;
            assert!(
                (covered / wanted - 1.0).abs() < 0.03 && soft > 20,
                "case {number}: {covered} of {wanted}, {soft} soft"
            );
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn upright_rectangles_are_crisp_and_meet_without_a_seam() -> Result<()> {
    let mut game = screen(100, 100)?;
    let frame = picture(&mut game, |canvas| {
        _ = canvas.rect(rect(10.3, 10.3, 30.0, 20.0), Color::WHITE).outline(2.0)
    })?;
    assert_eq!(coverage(&frame), (600.0 - 26.0 * 16.0, 0));

    game.resize(137, 137, 1.0);
    let grid = picture(&mut game, |canvas| {
        for cell in 0..100 {
            canvas.rect(
                rect((cell % 10 * 10) as f32, (cell / 10 * 10) as f32, 10.0, 10.0),
                Color::WHITE.alpha(0.5),
            );
        }
    })?;
    assert_eq!(count(&grid, Color::GRAY), 137 * 137);
    Ok(())
}
