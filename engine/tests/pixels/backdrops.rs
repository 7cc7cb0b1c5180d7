//! Endless backgrounds, and sprites seen from far away.

use super::*;

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_backdrop_covers_each_pixel_once_under_any_camera() -> Result<()> {
    let (mut game, mut random) = (screen(120, 90)?, Random::new(8));
    let tile = sprite_of(&mut game, 13, 17, Color::RED.alpha(0.5))?;
    for round in 0..40 {
        let camera = &mut game.ctx().camera;
        camera.center = random.direction() * random.range(0.0..20_000.0);
        (camera.zoom, camera.rotation) = (random.range(0.2..5.0), if round % 4 == 0 { 0.7 } else { 0.0 });
        let (position, scale) = (random.direction() * 999.0, random.range(0.5..3.0));
        let picture =
            picture(&mut game, move |canvas| _ = canvas.backdrop(tile, position).scale(scale).parallax(0.7))?;
        assert_eq!(count(&picture, Color::rgb(128, 0, 0)), 120 * 90, "round {round}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_row_scrolls_by_its_parallax_and_repeats_only_sideways() -> Result<()> {
    let mut game = screen(20, 10)?;
    let stripe = Image::from_fn(20, 2, |x, _| if x == 0 { Color::RED } else { Color::BLUE })?;
    let stripe = game.ctx().assets.add_image(stripe)?;
    game.ctx().camera.center.x += 2012.0;
    let picture =
        picture(&mut game, move |canvas| _ = canvas.backdrop(stripe, vec2(0.0, 4.0)).row().parallax(0.25))?;
    assert_eq!(bounds(&picture, Color::RED), rect(17.0, 4.0, 1.0, 2.0));
    assert_eq!(bounds(&picture, Color::BLUE), rect(0.0, 4.0, 20.0, 2.0));
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_shrunk_sprite_stays_even_as_it_moves_and_takes_nothing_from_its_neighbours() -> Result<()> {
    let mut game = screen(30, 30)?;
    let sheet = |line: Color| {
        Image::from_fn(400, 400, |x, y| match (x, y) {
            (..3 | 387.., _) | (_, ..3 | 387..) => Color::MAGENTA,
            _ if x % 4 == 0 => line,
            _ => Color::rgba(255, 0, 255, 0),
        })
    };
    let whole = game.ctx().assets.add_image(sheet(Color::GREEN)?)?;
    let frame = whole.region(3, 3, 384, 384)?;
    for (line, expected) in [(Color::GREEN, Color::rgb(0, 64, 0)), (Color::BLUE, Color::rgb(0, 0, 64))] {
        for step in 0..10 {
            // By its own scale in even steps, and by the camera's in odd ones.
            let shrink = 0.1 + step as f32 * 0.013;
            let (scale, zoom) = if step % 2 == 0 { (shrink, 1.0) } else { (1.0, shrink) };
            (game.ctx().camera.center, game.ctx().camera.zoom) = (Vec2::splat(step as f32 * 0.3), zoom);
            let picture = picture(&mut game, move |canvas| {
                _ = canvas.sprite(frame, Vec2::ZERO).centered().scale(scale)
            })?;
            picture.pixels().iter().for_each(|&pixel| assert_near(pixel, expected));
        }
        let other = if line == Color::GREEN { Color::BLUE } else { Color::GREEN };
        game.ctx().assets.replace_image(whole, sheet(other)?)?;
    }
    game.ctx().assets.edit_image(whole)?.pixels_mut().fill(Color::RED);
    game.frame()?;
    assert_eq!(count(&game.screenshot()?, Color::RED), 30 * 30);
    Ok(())
}
