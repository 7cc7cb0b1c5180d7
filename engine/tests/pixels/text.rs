//! Text, and how it stacks with sprites.

use super::*;

/// A letter that is one solid block.
const BLOCK: &str = "█";

fn shades(picture: &Image) -> usize {
    picture.pixels().iter().collect::<std::collections::HashSet<_>>().len()
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn gray_reads_back_as_128_from_the_background_a_sprite_a_shape_and_text() -> Result<()> {
    let mut game = screen(40, 40)?;
    let sprite = game.ctx().assets.add_image(Image::filled(40, 40, Color::GRAY)?)?;
    for way in 0..4 {
        let picture = picture(&mut game, move |canvas| match way {
            0 => canvas.clear(Color::GRAY),
            1 => _ = canvas.sprite(sprite, Vec2::ZERO),
            2 => _ = canvas.circle(vec2(20.0, 20.0), 9.0, Color::GRAY),
            _ => _ = canvas.text(BLOCK, vec2(20.0, 20.0)).color(Color::GRAY).centered(),
        })?;
        assert_eq!(picture.pixel(20, 20), Color::rgb(128, 128, 128), "way {way}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn sprites_and_text_stack_in_call_order() -> Result<()> {
    let mut game = screen(100, 60)?;
    let sprite = game.ctx().assets.add_image(Image::filled(40, 60, Color::WHITE)?)?;
    let picture = picture(&mut game, move |canvas| {
        canvas.sprite(sprite, vec2(0.0, 0.0)).tint(Color::RED);
        canvas.text(BLOCK, vec2(10.0, 0.0)).size(50.0).color(Color::GREEN);
        canvas.sprite(sprite, vec2(20.0, 0.0)).tint(Color::BLUE);
        canvas.text(BLOCK, vec2(30.0, 0.0)).size(50.0).color(Color::YELLOW);
    })?;
    assert_eq!(
        [5, 15, 25, 35].map(|x| picture.pixel(x, 30)),
        [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn scaled_text_is_as_sharp_as_text_of_that_size() -> Result<()> {
    let mut scaled = screen(160, 40)?;
    for factor in [1.0, 1.25, 2.0] {
        let (width, height) = ((160.0 * factor) as u32, (40.0 * factor) as u32);
        scaled.resize(width, height, factor);
        let text = |scale: f32| {
            move |canvas: &mut Canvas| {
                _ = canvas.text("Sharp Шрифт", vec2(4.1, 8.1) * scale).size(16.0 * scale)
            }
        };
        assert_eq!(
            picture(&mut scaled, text(1.0))?,
            picture(&mut screen(width, height)?, text(factor))?,
            "{factor}"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn an_outline_surrounds_the_letter_and_a_shadow_lies_behind_it() -> Result<()> {
    let mut game = screen(100, 100)?;
    let style = TextStyle::new().size(40.0).centered();
    let middle = vec2(50.0, 50.0);
    let outlined =
        picture(&mut game, move |canvas| _ = canvas.text("L", middle).style(style).outline(4.0, Color::RED))?;
    let (letter, outline) = (bounds(&outlined, Color::WHITE).grown(4.0), bounds(&outlined, Color::RED));
    assert!(
        outline.min().distance(letter.min()) < 1.5 && outline.max().distance(letter.max()) < 1.5,
        "{letter:?} {outline:?}"
    );

    let offset = vec2(5.0, 7.0);
    let shaded = picture(&mut game, move |canvas| {
        _ = canvas.text("L", middle).style(style).shadow(offset, Color::BLUE)
    })?;
    assert_eq!(bounds(&shaded, Color::BLUE), bounds(&shaded, Color::WHITE).moved(offset));
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_pixel_font_has_only_whole_enlarged_pixels() -> Result<()> {
    let mut game = screen(240, 60)?;
    let font = Font::MONO.pixelated(12);
    let text = |size: f32| {
        move |canvas: &mut Canvas| _ = canvas.text("Pixel Щит", vec2(2.4, 3.7)).font(font).size(size)
    };
    let (small, large) = (picture(&mut game, text(12.0))?, picture(&mut game, text(36.0))?);
    assert_eq!((shades(&small), shades(&large)), (2, 2));
    assert_eq!(count(&large, Color::WHITE), 9 * count(&small, Color::WHITE));
    Ok(())
}

#[test]
#[ignore = "needs a GPU and a system font for Devanagari; run `cargo xtask test`"]
fn a_script_that_the_bundled_font_lacks_comes_from_the_system() -> Result<()> {
    let mut game = screen(60, 60)?;
    let mut letter = |text: &'static str| {
        picture(&mut game, move |canvas| _ = canvas.text(text, vec2(9.0, 9.0)).size(32.0))
    };
    // Missing letters would both be the same empty box.
    assert_ne!(letter("क")?, letter("ह")?);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn the_frame_after_a_flood_of_sizes_is_right() -> Result<()> {
    let mut game = screen(120, 40)?;
    let steady = |canvas: &mut Canvas| _ = canvas.text("Steady", vec2(5.0, 5.0));
    let first = picture(&mut game, steady)?;
    for size in (0..150).map(|step| step as f32 * 4.1).chain([1e9]) {
        game.0 = Box::new(move |canvas| {
            steady(canvas);
            canvas.text("Flood", Vec2::ZERO).size(size);
        });
        game.frame()?;
    }
    assert!(shades(&first) > 2);
    assert_eq!(picture(&mut game, steady)?, first);
    Ok(())
}
