//! The renderer's short cuts give the picture that the long way does.

use super::*;

const SIDE: u32 = 96;

#[track_caller]
fn assert_alike(found: &Image, expected: &Image, within: u8) {
    let channels = |color: &Color| [color.r, color.g, color.b, color.a];
    for (index, (found, expected)) in found.pixels().iter().zip(expected.pixels()).enumerate() {
        let is_near = channels(found).iter().zip(channels(expected)).all(|(a, b)| a.abs_diff(b) <= within);
        assert!(is_near, "pixel {index} is {found:?}, not {expected:?}");
    }
}

/// A hard-edged disc whose colours tell its sides apart. One faint pixel, on a part that is never drawn,
/// makes the image count as soft, and so it is always drawn from back to front.
fn disc(game: &mut Harness<Sketch>, is_soft: bool) -> Result<Sprite> {
    let image = Image::from_fn(17, 16, |x, y| match (vec2(x as f32, y as f32) - 7.5).length() {
        _ if x == 16 => Color::WHITE.alpha(if is_soft { 0.5 } else { 0.0 }),
        ..8.0 => Color::rgb(16 * x as u8, 16 * y as u8, 200),
        _ => Color::TRANSPARENT,
    })?;
    Ok(game.ctx().assets.add_image(image)?.filter(Filter::Nearest).region(0, 0, 16, 16)?)
}

fn heap(canvas: &mut Canvas, sprite: Sprite, random: &mut Random, count: usize) {
    for _ in 0..count {
        let at = vec2(random.range(0.0..80.0), random.range(0.0..80.0));
        let tint = Color::rgb(random.range(0..=255), 255, random.range(0..=255));
        canvas.sprite(sprite, at).rotation(random.range(0.0..6.0)).tint(tint);
    }
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_deep_pile_of_hard_sprites_is_stacked_in_order() -> Result<()> {
    let mut game = screen(SIDE, SIDE)?;
    let drawings: [fn(&mut Canvas, Sprite, &mut Random); 5] = [
        |canvas, sprite, random| heap(canvas, sprite, random, 200),
        // More than one draw call holds, and more than is kept in memory.
        |canvas, sprite, random| {
            heap(canvas, sprite, random, 17_000);
            canvas.sprite(sprite, vec2(40.0, 40.0)).tint(Color::RED);
        },
        |canvas, sprite, random| {
            canvas.circle(vec2(90.0, 90.0), 20.0, Color::SKY);
            heap(canvas, sprite, random, 2500);
            canvas.rect(rect(10.0, 10.0, 50.0, 50.0), Color::GOLD.alpha(0.5));
            canvas.clipped(rect(30.0, 30.0, 20.0, 20.0), |canvas| heap(canvas, sprite, random, 600));
            canvas.sprite(sprite, vec2(5.0, 60.0)).tint(Color::WHITE.alpha(0.4));
            canvas.sprite(sprite, vec2(60.0, 5.0)).blend(Blend::Add);
        },
        |canvas, sprite, random| {
            canvas.with_blend(Blend::Add, |canvas| heap(canvas, sprite, random, 70));
            canvas.clipped(rect(0.0, 0.0, 30.0, 96.0), |canvas| {
                canvas.with_blend(Blend::Multiply, |canvas| heap(canvas, sprite, random, 30));
            });
        },
        |canvas, sprite, random| {
            let sorted = |canvas: &mut Canvas| {
                (0..300).for_each(|step| {
                    canvas.at_depth((step % 7) as f32, |canvas| heap(canvas, sprite, random, 1))
                });
            };
            canvas.layer(|canvas| canvas.sorted(sorted)).tint(Color::WHITE.alpha(0.7));
        },
    ];
    let (hard, soft) = (disc(&mut game, false)?, disc(&mut game, true)?);
    for drawing in drawings {
        let expected = picture(&mut game, move |canvas| drawing(canvas, soft, &mut Random::new(1)))?;
        let found = picture(&mut game, move |canvas| drawing(canvas, hard, &mut Random::new(1)))?;
        assert!(count(&found, Color::BLACK) < found.pixels().len() / 2);
        assert_alike(&found, &expected, 1);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_pile_follows_an_edit_that_softens_its_image() -> Result<()> {
    let mut game = screen(16, 16)?;
    let sprite = sprite_of(&mut game, 16, 16, Color::WHITE)?.filter(Filter::Nearest);
    let pile = move |canvas: &mut Canvas| (0..3).for_each(|_| drop(canvas.sprite(sprite, Vec2::ZERO)));
    assert_eq!(picture(&mut game, pile)?.pixel(3, 3), Color::WHITE);
    game.ctx().assets.edit_image(sprite)?.set_pixel(3, 3, Color::WHITE.alpha(0.5));
    assert_near(picture(&mut game, pile)?.pixel(3, 3), Color::rgb(223, 223, 223));
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_text_that_stays_takes_fewer_quads_and_looks_the_same() -> Result<()> {
    let mut game = screen(640, 160)?;
    let first = picture(&mut game, |canvas| {
        canvas.clear(Color::rgb(40, 80, 120));
        canvas.text("AVATAR's Ёжик, fjord", vec2(3.3, 2.0)).color(Color::GOLD);
        canvas.text("A wrapped text of many words. ".repeat(6), vec2(3.0, 30.0)).size(13.0).wrap(620.0);
        canvas
            .text("Outlined", vec2(3.0, 80.0))
            .outline(3.0, Color::RED)
            .shadow(vec2(2.0, 2.0), Color::BLACK);
        canvas.text("Faded", vec2(200.0, 80.0)).outline(4.0, Color::RED).color(Color::WHITE.alpha(0.5));
        canvas.text("Added", vec2(300.0, 80.0)).outline(4.0, Color::DARK_GRAY).blend(Blend::Add);
        canvas.text("Turned", vec2(400.0, 80.0)).rotation(0.3);
    })?;
    let letters = game.ctx().stats().quads;
    for _ in 0..20 {
        game.frame()?;
    }
    assert!(game.ctx().stats().quads < letters / 3, "{letters}, then {}", game.ctx().stats().quads);
    assert_alike(&game.screenshot()?, &first, 2);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn numbers_that_have_changed_often_look_as_in_a_new_game() -> Result<()> {
    let texts = [
        "Score 1234567890",
        "hp 73/120, 5.25% (-17)",
        "12:05\nx7 7A 11 очков",
        "אב 91 גד 1/2",
        "1\u{301} 47",
    ];
    let sample = move |canvas: &mut Canvas| {
        for (column, font) in [Font::REGULAR, Font::BOLD, Font::MONO.pixelated(8)].into_iter().enumerate() {
            for (row, text) in texts.into_iter().enumerate() {
                let at = vec2(column as f32 * 210.0, row as f32 * 50.0);
                canvas.text(text, at).font(font).size(16.0).wrap(160.0).align(Align::Right);
            }
        }
    };
    let expected = picture(&mut screen(640, 260)?, sample)?;
    let mut game = screen(640, 260)?;
    picture(&mut game, |canvas| {
        for font in [Font::REGULAR, Font::BOLD, Font::MONO.pixelated(8)] {
            (0..200).for_each(|number| drop(canvas.text(number, Vec2::ZERO).font(font)));
        }
    })?;
    assert_alike(&picture(&mut game, sample)?, &expected, 0);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn what_is_out_of_sight_is_dropped_and_nothing_else() -> Result<()> {
    let mut game = screen(SIDE, SIDE)?;
    let sprite = disc(&mut game, true)?;
    let world = move |canvas: &mut Canvas, in_short_runs: bool| {
        let mut random = Random::new(2);
        for index in 0..3000 {
            let at = vec2(random.range(-300.0..400.0), random.range(-300.0..400.0));
            let color = Color::rgb(random.range(0..=255), 128, 255).alpha(0.5);
            // A change of blend ends a run, and short runs are drawn whole.
            canvas.with_blend(if in_short_runs { Blend::Multiply } else { Blend::Normal }, |_| {});
            match index % 5 {
                0 => drop(canvas.sprite(sprite, at).stretch(vec2(-5.0, 0.5)).rotation(at.x)),
                1 => drop(canvas.circle(at, 9.0, color)),
                2 => drop(canvas.line(at, at + vec2(70.0, -40.0), color).width(0.3)),
                3 => drop(canvas.polygon(&[at, at + vec2(90.0, 0.0), at + vec2(90.0, 5.0)], color)),
                _ => drop(canvas.text("Ж", at)),
            }
        }
    };
    (game.ctx().camera.rotation, game.ctx().camera.zoom) = (0.6, 0.7);
    let expected = picture(&mut game, move |canvas| world(canvas, true))?;
    let all = game.ctx().stats().quads;
    assert_alike(&picture(&mut game, move |canvas| world(canvas, false))?, &expected, 1);
    assert!(game.ctx().stats().quads < all);
    assert_alike(
        &picture(&mut game, move |canvas| canvas.sorted(|canvas| world(canvas, false)))?,
        &expected,
        1,
    );
    Ok(())
}

/// Crowds of sprites, near and far, inside sorts, layers, clips and blends, nested at random.
fn jumble(canvas: &mut Canvas, sprite: Sprite, random: &mut Random, depth: u32, in_short_runs: bool) {
    for _ in 0..3 {
        let (choice, spread) = (random.range(0..8), [80.0, 600.0][random.range(0..2)]);
        let crowd = [3, 90, 1500][random.range(0..3)];
        let mut inner = |canvas: &mut Canvas| jumble(canvas, sprite, random, depth - 1, in_short_runs);
        match if depth == 0 { 7 } else { choice } {
            0 | 1 => canvas.sorted(inner),
            2 => drop(canvas.layer(inner)),
            3 => canvas.clipped(rect(10.0, 20.0, 70.0, 50.0), inner),
            4 => canvas.sorted(|canvas| canvas.at_depth(-1.0, &mut inner)),
            _ => (0..crowd).for_each(|_| {
                canvas.with_blend(if in_short_runs { Blend::Multiply } else { Blend::Normal }, |_| {});
                let at = vec2(random.range(0.0..spread), random.range(0.0..spread));
                canvas.sprite(sprite, at).tint(Color::rgb(random.range(0..=255), 255, 255));
            }),
        }
    }
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn short_cuts_hold_however_drawing_is_nested() -> Result<()> {
    let mut game = screen(SIDE, SIDE)?;
    let (hard, soft) = (disc(&mut game, false)?, disc(&mut game, true)?);
    for seed in 0..20 {
        let expected =
            picture(&mut game, move |canvas| jumble(canvas, soft, &mut Random::new(seed), 3, true))?;
        let found = picture(&mut game, move |canvas| jumble(canvas, hard, &mut Random::new(seed), 3, false))?;
        assert_alike(&found, &expected, 1);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn many_tiles_look_as_a_few_do_on_and_off_the_pixels() -> Result<()> {
    let mut game = screen(SIDE, SIDE)?;
    let inner = |x: u32, y: u32| (1..4).contains(&x) && (1..4).contains(&y);
    let pixel =
        |x, y| if inner(x, y) { Color::rgb(0, 60 * x as u8, 60 * y as u8) } else { Color::rgb(255, 0, 255) };
    let tile = game.ctx().assets.add_image(Image::from_fn(5, 5, pixel)?)?.region(1, 1, 3, 3)?;
    for filter in [Filter::Smooth, Filter::Nearest] {
        for (zoom, shift) in [(1.0, 0.0), (1.0, 0.5), (2.0, 0.0), (3.0, 1.0), (1.0 / 3.0, 0.0), (1.3, 0.0)] {
            (game.ctx().camera.zoom, game.ctx().camera.center) = (zoom, Vec2::splat(48.0 + shift));
            let tiles = move |canvas: &mut Canvas, in_short_runs: bool| {
                for cell in 0..1024 {
                    canvas.with_blend(if in_short_runs { Blend::Multiply } else { Blend::Normal }, |_| {});
                    let at = vec2((cell % 32) as f32, (cell / 32) as f32) * 3.0;
                    // All of them stay in view, so that the run stays long.
                    canvas.sprite(tile.filter(filter), at % 30.0 + 33.0).flip_x(cell % 3 == 0);
                }
            };
            let expected = picture(&mut game, move |canvas| tiles(canvas, true))?;
            assert_alike(&picture(&mut game, move |canvas| tiles(canvas, false))?, &expected, 1);
        }
    }
    Ok(())
}
