//! Blends and layers.

use super::*;

const UNDER: Color = Color::rgb(100, 200, 40);
const OVER: Color = Color::rgb(60, 100, 255);

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn every_kind_of_thing_takes_every_blend_and_leaves_the_next_alone() -> Result<()> {
    let mut game = screen(60, 40)?;
    let sprite = sprite_of(&mut game, 40, 40, Color::WHITE)?;
    let cases = [
        (Blend::Add, 1.0, Color::rgb(160, 255, 255)),
        (Blend::Add, 0.5, Color::rgb(130, 250, 168)),
        (Blend::Multiply, 1.0, Color::rgb(24, 78, 40)),
        (Blend::Multiply, 0.5, Color::rgb(62, 139, 40)),
        (Blend::Erase, 0.5, Color::rgb(50, 100, 20)),
    ];
    for ((blend, opacity, expected), kind) in
        cases.into_iter().flat_map(|case| (0..7).map(move |kind| (case, kind)))
    {
        let (color, area) = (OVER.alpha(opacity), rect(0.0, 0.0, 40.0, 40.0));
        let picture = picture(&mut game, move |canvas| {
            canvas.clear(UNDER);
            match kind {
                0 => _ = canvas.sprite(sprite, Vec2::ZERO).tint(color).blend(blend),
                1 => _ = canvas.rect(area, color).blend(blend),
                2 => _ = canvas.line(area.min(), area.max(), color).width(9.0).blend(blend),
                3 => _ = canvas.polygon(&[Vec2::ZERO, vec2(50.0, 0.0), vec2(10.0, 60.0)], color).blend(blend),
                4 => _ = canvas.text("█", area.center()).size(30.0).centered().color(color).blend(blend),
                5 => _ = canvas.layer(|canvas| _ = canvas.rect(area, color)).blend(blend),
                _ => canvas.with_blend(blend, |canvas| _ = canvas.circle(area.center(), 9.0, color)),
            }
            canvas.rect(rect(50.0, 0.0, 10.0, 40.0), OVER);
        })?;
        assert_near(picture.pixel(20, 20), expected);
        assert_eq!((picture.pixel(47, 30), picture.pixel(55, 20)), (UNDER, OVER), "{blend:?} {kind}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_faded_layer_does_not_show_through_itself_and_keeps_the_camera_and_the_clip() -> Result<()> {
    let mut game = screen(40, 20)?;
    game.resize(120, 40, 1.0);
    game.ctx().camera.center.x += 100.0;
    let picture = picture(&mut game, |canvas| {
        canvas.clipped(rect(100.0, 0.0, 25.0, 20.0), |canvas| {
            let both = |canvas: &mut Canvas| {
                canvas.rect(rect(100.0, 0.0, 20.0, 10.0), Color::RED);
                canvas.rect(rect(110.0, 0.0, 20.0, 10.0), Color::BLUE);
            };
            canvas.layer(both).tint(Color::WHITE.alpha(0.5));
        });
    })?;
    assert_eq!(bounds(&picture, Color::rgb(128, 0, 0)), rect(20.0, 0.0, 20.0, 20.0));
    assert_eq!(bounds(&picture, Color::rgb(0, 0, 128)), rect(40.0, 0.0, 30.0, 20.0));
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn light_added_in_a_layer_is_still_added_outside_and_erasing_opens_a_hole() -> Result<()> {
    let picture = picture(&mut screen(3, 1)?, |canvas| {
        canvas.clear(UNDER);
        canvas.layer(|canvas| {
            canvas.rect(rect(0.0, 0.0, 1.0, 1.0), Color::rgb(50, 0, 0)).blend(Blend::Add);
            canvas.rect(rect(1.0, 0.0, 2.0, 1.0), OVER);
            canvas.rect(rect(2.0, 0.0, 1.0, 1.0), Color::WHITE).blend(Blend::Erase);
        });
    })?;
    assert_eq!(picture.pixels(), [Color::rgb(150, 200, 40), OVER, UNDER]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_pixelated_layer_is_the_small_picture_enlarged() -> Result<()> {
    let scene = |canvas: &mut Canvas| {
        canvas.rect(rect(4.0, 4.0, 20.0, 9.0), Color::GOLD).rotation(0.4);
        canvas.text("Ж", vec2(10.0, 2.0)).size(14.0);
    };
    let small = picture(&mut screen(32, 20)?, scene)?;
    let config = Config::new("Pixels").size(32, 20).background(Color::BLACK).pixel_art();
    let mut game = Harness::new(config, |_| Ok(Sketch(Box::new(|_| {}))))?;
    game.resize(110, 70, 1.0);
    let large = picture(&mut game, move |canvas| _ = canvas.pixelated(scene))?;
    for (x, y) in (0..96).flat_map(|x| (0..60).map(move |y| (x, y))) {
        assert_near(large.pixel(7 + x, 5 + y), small.pixel(x / 3, y / 3));
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_screenshot_of_a_transparent_screen_keeps_its_opacity() -> Result<()> {
    let picture = picture(&mut screen(2, 1)?, |canvas| {
        canvas.clear(Color::TRANSPARENT);
        canvas.rect(rect(0.0, 0.0, 1.0, 1.0), Color::RED.alpha(0.5));
    })?;
    assert_eq!(picture.pixels(), [Color::RED.alpha(0.5), Color::TRANSPARENT]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn particles_pass_through_their_colours_and_sizes() -> Result<()> {
    let mut game = screen(40, 40)?;
    let still =
        Particles::new().sprite(sprite_of(&mut game, 8, 4, Color::WHITE)?).life(2.0..2.0).speed(0.0..0.0);
    let mut particles = still.colors([Color::RED, Color::BLUE]).sizes([4.0, 28.0]).blend(Blend::Add);
    particles.burst(vec2(20.0, 20.0), 2).tint(Color::rgb(128, 0, 64));
    particles.update(1.0);
    let picture = picture(&mut game, move |canvas| canvas.particles(&particles))?;
    assert_near(picture.pixel(20, 20), Color::rgb(128, 0, 64));
    assert_eq!(bounds(&picture, picture.pixel(20, 20)), rect(12.0, 16.0, 16.0, 8.0));
    Ok(())
}
