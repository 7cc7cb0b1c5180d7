//! Images that change while the game runs.

use super::*;

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn the_screen_follows_any_run_of_edits() -> Result<()> {
    let (mut game, mut random) = (screen(90, 100)?, Random::new(5));
    let sprite = sprite_of(&mut game, 90, 100, Color::GRAY)?;
    let mut expected = Image::filled(90, 100, Color::GRAY)?;
    for _ in 0..40 {
        let mut image = game.ctx().assets.edit_image(sprite)?;
        for _ in 0..random.range(0..4) {
            let corner = ivec2(random.range(-30..110), random.range(-30..110));
            let size =
                if random.chance(0.3) { IVec2::ONE } else { ivec2(random.range(1..70), random.range(1..70)) };
            let (red, way) = (random.range(0..=255), random.range(0..3));
            let color = |at: IVec2| {
                if way == 0 { Color::rgb(red, 0, 0) } else { Color::rgb(red, at.x as u8, at.y as u8) }
            };
            match way {
                _ if size == IVec2::ONE => image.set_pixel(corner.x as u32, corner.y as u32, color(corner)),
                0 => image.fill(corner, size, color(corner)),
                1 => image.change(corner, size, |at, _| color(at)),
                _ => {
                    let patch = |x, y| color(corner + ivec2(x as i32, y as i32));
                    image.paste(corner, &Image::from_fn(size.x as u32, size.y as u32, patch)?);
                }
            }
            for at in (0..size.x).flat_map(|x| (0..size.y).map(move |y| corner + ivec2(x, y))) {
                expected.set_pixel(at.x as u32, at.y as u32, color(at));
            }
        }
        assert!(picture(&mut game, move |canvas| _ = canvas.sprite(sprite, Vec2::ZERO))? == expected);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn only_what_changed_is_sent() -> Result<()> {
    let mut game = screen(8, 8)?;
    let sprite = sprite_of(&mut game, 1000, 1000, Color::GRAY)?;
    picture(&mut game, move |canvas| _ = canvas.sprite(sprite, Vec2::ZERO))?;
    game.frame()?;
    let mut sent_after = |edit: fn(&mut creator_engine::ImageEdit)| -> Result<u64> {
        edit(&mut game.ctx().assets.edit_image(sprite)?);
        game.frame()?;
        Ok(game.ctx().stats().uploaded_pixels)
    };
    assert_eq!(
        sent_after(|image| [0, 999].into_iter().for_each(|at| image.set_pixel(at, at, Color::RED)))?,
        2
    );
    assert_eq!(sent_after(|image| image.fill(ivec2(990, 20), ivec2(50, 100), Color::RED))?, 1000);
    assert_eq!(sent_after(|image| assert_eq!(image.pixel(0, 0), Color::RED))?, 0);
    assert_eq!(sent_after(|image| image.pixels_mut().reverse())?, 1_000_000);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn every_shade_at_every_opacity_reaches_the_gpu_rounded_to_the_nearest() -> Result<()> {
    let mut game = screen(256, 256)?;
    let color = |x: u32, y: u32| Color::rgba(x as u8, !x as u8, (x * 7) as u8, y as u8);
    let old = sprite_of(&mut game, 1, 1, Color::RED)?.filter(Filter::Nearest);
    assert_eq!(
        game.ctx().assets.replace_image(old, Image::from_fn(256, 256, color)?)?.size(),
        vec2(256.0, 256.0)
    );
    let over_black = Image::from_fn(256, 256, |x, y| {
        let scale = |channel: u8| (f32::from(channel) * y as f32 / 255.0).round() as u8;
        Color::rgb(scale(color(x, y).r), scale(color(x, y).g), scale(color(x, y).b))
    })?;
    assert!(picture(&mut game, move |canvas| _ = canvas.sprite(old, Vec2::ZERO))? == over_black);
    Ok(())
}
