//! Sprites, the atlas and the camera.

use super::*;
use creator_engine::testing::GpuFault;
use std::f32::consts::FRAC_PI_2;

/// Red, green above blue, yellow, in quarters of 4x2 pixels.
fn quarters(game: &mut Harness<Sketch>) -> Result<Sprite> {
    let colors = [[Color::RED, Color::GREEN], [Color::BLUE, Color::YELLOW]];
    let image = Image::from_fn(8, 4, |x, y| colors[y as usize / 2][x as usize / 4])?;
    Ok(game.ctx().assets.add_image(image)?.filter(Filter::Nearest))
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn each_option_puts_the_red_quarter_where_it_says() -> Result<()> {
    let mut game = screen(64, 64)?;
    let sprite = quarters(&mut game)?;
    type Option = fn(creator_engine::SpriteDraw) -> creator_engine::SpriteDraw;
    let cases: [(Option, Rect); 9] = [
        (|draw| draw, rect(20.0, 20.0, 4.0, 2.0)),
        (|draw| draw.centered(), rect(16.0, 18.0, 4.0, 2.0)),
        (|draw| draw.scale(3.0), rect(20.0, 20.0, 12.0, 6.0)),
        (|draw| draw.size(vec2(16.0, 20.0)), rect(20.0, 20.0, 8.0, 10.0)),
        (|draw| draw.flip_x(true), rect(24.0, 20.0, 4.0, 2.0)),
        (|draw| draw.flip_y(true), rect(20.0, 22.0, 4.0, 2.0)),
        (|draw| draw.rotation(FRAC_PI_2), rect(24.0, 18.0, 2.0, 4.0)),
        (|draw| draw.rotation(-7.0 * FRAC_PI_2).origin(Vec2::ZERO), rect(18.0, 20.0, 2.0, 4.0)),
        (|draw| draw.tint(Color::MAGENTA), rect(20.0, 20.0, 8.0, 4.0)),
    ];
    for (number, (option, red)) in cases.into_iter().enumerate() {
        let picture = picture(&mut game, move |canvas| _ = option(canvas.sprite(sprite, vec2(20.0, 20.0))))?;
        assert_eq!(bounds(&picture, Color::RED), red, "case {number}");
    }
    let sheet = sprite.sheet(4, 2)?;
    let frames = picture(&mut game, move |canvas| {
        (0..5).for_each(|number| _ = canvas.sprite(sheet.frame(number), vec2(number as f32 * 4.0, 0.0)));
    })?;
    let colors = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW, Color::RED];
    assert_eq!([0, 4, 8, 12, 16].map(|x| frames.pixel(x, 0)), colors);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn fractional_pans_and_zooms_show_no_seam_and_no_neighbour() -> Result<()> {
    let mut game = screen(160, 120)?;
    let assets = &mut game.ctx().assets;
    let magenta =
        |assets: &mut creator_engine::Assets| assets.add_image(Image::filled(16, 16, Color::MAGENTA)?);
    magenta(assets)?;
    let packed = assets.add_image(Image::filled(16, 16, Color::GREEN)?)?;
    (0..80).try_for_each(|_| magenta(assets).map(drop))?;
    let sheet =
        Image::from_fn(
            48,
            48,
            |x, y| if (x / 16, y / 16) == (1, 1) { Color::GREEN } else { Color::MAGENTA },
        )?;
    let tile = assets.add_image(sheet)?.sheet(16, 16)?.at(1, 1);

    let mut random = Random::new(1);
    for round in 0..90 {
        let camera = &mut game.ctx().camera;
        camera.center = random.point_in(rect(4990.0, 4990.0, 20.0, 20.0));
        camera.zoom = if round % 5 == 0 { 1.0 } else { random.range(0.6..7.0) };
        camera.rotation = if round % 7 == 0 { random.range(0.0..6.0) } else { 0.0 };
        if round % 10 == 0 {
            camera.center = camera.center.round() + 0.5;
        }
        let picture = picture(&mut game, move |canvas| {
            for (x, y) in (300..326).flat_map(|x| (300..326).map(move |y| (x, y))) {
                // Each filter alone, and then both in one batch, since each has a shader of its own.
                let smooth = [false, true, (x + y) % 3 == 0][round % 3];
                // Whole images alone have yet another.
                let sprite = [packed, tile][(x + y) % 2 * (round / 3 % 2)].filter(if smooth {
                    Filter::Smooth
                } else {
                    Filter::Nearest
                });
                canvas.sprite(sprite, vec2(x as f32, y as f32) * 16.0).flip_x(x % 3 == 0);
            }
        })?;
        assert_eq!(count(&picture, Color::GREEN), 160 * 120, "round {round}, {:?}", game.ctx().camera);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn pixel_art_between_pixels_keeps_every_column() -> Result<()> {
    let mut game = screen(64, 8)?;
    let stripes = Image::from_fn(40, 4, |x, _| if x % 2 == 0 { Color::WHITE } else { Color::RED })?;
    let sprite = game.ctx().assets.add_image(stripes)?.filter(Filter::Nearest);
    for x in [3.0, 3.25, 3.5, 3.75] {
        let picture = picture(&mut game, move |canvas| _ = canvas.sprite(sprite, vec2(x, 0.5)))?;
        assert_eq!((count(&picture, Color::WHITE), count(&picture, Color::RED)), (80, 80), "at {x}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn clear_pixels_of_any_colour_leave_no_halo() -> Result<()> {
    let mut game = screen(64, 64)?;
    for hidden in [Color::rgba(255, 255, 255, 0), Color::TRANSPARENT] {
        let image = Image::from_fn(4, 4, |x, y| if (x + y) % 3 == 0 { Color::GRAY } else { hidden })?;
        let sprite = game.ctx().assets.add_image(image)?;
        let picture = picture(&mut game, move |canvas| {
            canvas.clear(Color::GRAY);
            canvas.sprite(sprite, vec2(5.3, 7.7)).scale(11.0).rotation(0.2);
        })?;
        assert!(picture.pixels().iter().all(|pixel| pixel.r.abs_diff(128) <= 1));
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_colour_key_makes_a_bitmap_transparent() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("tank.bmp");
    image::RgbImage::from_fn(2, 1, |x, _| image::Rgb([255, 0, 255 * x as u8])).save(&path)?;
    let mut game = screen(2, 1)?;
    let tank = game.ctx().assets.keyed_sprite(&path.to_string_lossy(), Color::MAGENTA)?;
    assert_eq!(
        picture(&mut game, move |canvas| _ = canvas.sprite(tank, Vec2::ZERO))?.pixels(),
        [Color::RED, Color::BLACK]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn images_survive_a_growing_atlas_a_page_of_their_own_and_a_destroyed_device() -> Result<()> {
    let mut game = screen(64, 64)?;
    let small = quarters(&mut game)?;
    let scene = move |canvas: &mut Canvas| {
        canvas.sprite(small, Vec2::ZERO).scale(4.0);
        canvas.text("Жук", vec2(0.0, 20.0));
    };
    let first = picture(&mut game, scene)?;
    game.ctx().assets.add_image(Image::filled(900, 700, Color::MAGENTA)?)?;
    assert_eq!(picture(&mut game, scene)?, first);

    let wide = Image::from_fn(8192, 3, |x, _| if x == 8191 { Color::CYAN } else { Color::BLACK })?;
    let wide = game.ctx().assets.add_image(wide)?;
    let both = move |canvas: &mut Canvas| {
        canvas.sprite(wide, vec2(64.0 - 8192.0, 61.0));
        scene(canvas);
    };
    let second = picture(&mut game, both)?;
    assert_eq!(bounds(&second, Color::CYAN), rect(63.0, 61.0, 1.0, 3.0));

    game.ctx().window.inject_fault(GpuFault::DeviceLost);
    game.frame()?;
    assert!(game.screenshot().is_err(), "the device should be gone");
    assert_eq!(picture(&mut game, both)?, second);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_frame_too_long_to_send_at_once_arrives_whole_and_in_order() -> Result<()> {
    let mut game = screen(200, 150)?;
    let dot = game.ctx().assets.add_image(Image::filled(1, 1, Color::WHITE)?)?;
    // The first frame is drawn before there is a GPU, and the later ones stream to it.
    for shade in [10, 20, 30] {
        let color = move |x: u32, y: u32| Color::rgb(x as u8, y as u8, shade);
        let picture = picture(&mut game, move |canvas| {
            for index in 0..200 * 150 + u32::from(shade) * 1500 {
                let (x, y) = (index % 200, index / 200 % 150);
                canvas.sprite(dot, vec2(x as f32, y as f32)).tint(color(x, y));
            }
        })?;
        assert_eq!(picture, Image::from_fn(200, 150, color)?);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn letterbox_cameras_and_clipping_bound_what_is_drawn() -> Result<()> {
    let mut game = screen(40, 30)?;
    game.resize(120, 60, 1.0);
    game.ctx().camera.center += vec2(100.0, 0.0);
    let everywhere = rect(-999.0, -999.0, 2000.0, 2000.0);
    let picture = picture(&mut game, move |canvas| {
        canvas.rect(everywhere, Color::WHITE);
        canvas.clipped(rect(105.0, 5.0, 10.0, 5.0), |canvas| _ = canvas.rect(everywhere, Color::RED));
        canvas.with_camera(Camera::new(rect(30.0, 20.0, 50.0, 5.0)), |canvas| {
            _ = canvas.rect(everywhere, Color::GREEN)
        });
        canvas.on_screen(|canvas| _ = canvas.rect(rect(1.0, 20.0, 2.0, 2.0), Color::BLUE));
    })?;
    assert_eq!(bounds(&picture, Color::WHITE), rect(20.0, 0.0, 80.0, 60.0));
    assert_eq!(count(&picture, Color::BLACK), 40 * 60);
    assert_eq!(bounds(&picture, Color::RED), rect(30.0, 10.0, 20.0, 10.0));
    assert_eq!(bounds(&picture, Color::GREEN), rect(80.0, 40.0, 20.0, 10.0));
    assert_eq!(bounds(&picture, Color::BLUE), rect(22.0, 40.0, 4.0, 4.0));
    Ok(())
}
