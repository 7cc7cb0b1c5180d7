//! What a frame costs: draw calls and allocations.

use super::*;

fn sixty_four_images(game: &mut Harness<Sketch>, side: u32) -> Vec<Sprite> {
    let image = |shade| Image::filled(side, side, Color::rgb(shade, 0, 0)).unwrap();
    (0..64).map(|shade| game.ctx().assets.add_image(image(shade)).unwrap()).collect()
}

fn units(sprites: Vec<Sprite>) -> impl Fn(&mut Canvas) {
    move |canvas| {
        for (number, &sprite) in sprites.iter().cycle().take(2000).enumerate() {
            let at = vec2(number as f32 % 1200.0 + canvas.time(), number as f32 % 700.0);
            canvas.sprite(sprite, at).rotation(0.3);
            canvas.rect(Rect::new(at, vec2(20.0, 3.0)), Color::GREEN);
            canvas.circle(at, 5.0, Color::RED).outline(1.0);
            canvas.line(at, at + 9.0, Color::BLUE);
            canvas.text(format_args!("unit {}", number % 50), at).outline(1.0, Color::BLACK);
        }
    }
}

#[test]
fn sprites_from_64_interleaved_images_take_one_draw_call() {
    for side in [16, 256] {
        let mut game = blank();
        let sprites = sixty_four_images(&mut game, side);
        let stats = draw(&mut game, move |canvas| {
            sprites.iter().cycle().take(20_000).for_each(|&sprite| _ = canvas.sprite(sprite, Vec2::ZERO));
        });
        assert_eq!((stats.draw_calls, stats.quads), (1, 20_000));
    }
}

#[test]
fn shapes_and_text_share_the_batch_of_the_sprites_between_them() {
    let mut game = blank();
    let sprites = sixty_four_images(&mut game, 16);
    assert_eq!(draw(&mut game, units(sprites)).draw_calls, 1);
}

#[test]
fn a_steady_frame_allocates_nothing() -> Result<()> {
    let mut game = blank();
    let sprites = sixty_four_images(&mut game, 16);
    draw(&mut game, units(sprites));
    let play = |game: &mut Harness<Sketch>| {
        for step in 0..10 {
            game.click(vec2(step as f32, 5.0)).unwrap();
            game.tap(Key::Space).unwrap();
        }
    };
    play(&mut game);
    assert_eq!(allocation_counter::measure(|| play(&mut game)).count_total, 0);
    assert!(game.shows("unit 49"));
    Ok(())
}

#[test]
fn nonsense_numbers_do_not_stop_the_frame() {
    let mut game = blank();
    let sprite = sixty_four_images(&mut game, 4)[0];
    draw(&mut game, move |canvas| {
        for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0, 1e-30] {
            let (at, area) = (Vec2::splat(odd), rect(odd, odd, odd, odd));
            let everything = |canvas: &mut Canvas| {
                canvas.sprite(sprite, at).rotation(odd).scale(odd).origin(at);
                canvas.rect(area, Color::RED).outline(odd).rounded(odd);
                canvas.circle(at, odd, Color::RED);
                canvas.line(at, Vec2::ZERO, Color::RED).width(odd).round_ends();
                canvas.text("odd one", at).wrap(odd).line_height(odd).outline(odd, Color::RED).scale(odd);
                canvas.text("odd", Vec2::ZERO).size(odd);
            };
            everything(canvas);
            canvas.clipped(area, everything);
            let mut camera = Camera::new(area);
            (camera.center, camera.zoom, camera.rotation) = (at, odd, odd);
            canvas.with_camera(camera, everything);
        }
        canvas.text("still here", vec2(10.0, 10.0));
    });
    assert!(game.shows("still here"));
}

#[test]
fn things_out_of_view_before_a_sort_do_not_disturb_it() {
    let stats = draw(&mut blank(), |canvas| {
        (0..500).for_each(|_| _ = canvas.rect(rect(-900.0, 0.0, 9.0, 9.0), Color::RED));
        canvas.sorted(|canvas| _ = canvas.rect(rect(0.0, 0.0, 9.0, 9.0), Color::GREEN).depth(1.0));
    });
    assert_eq!(stats.draw_calls, 1);
}

#[test]
fn a_shrunk_region_that_moves_over_its_image_takes_bounded_memory() -> Result<()> {
    let mut game = blank();
    let map = game.ctx().assets.add_image(Image::filled(1100, 500, Color::LEAF)?)?;
    let mut pixels = Vec::new();
    for x in 0..600 {
        let region = map.region(x, 0, 500, 500)?;
        pixels.push(
            draw(&mut game, move |canvas| _ = canvas.sprite(region, Vec2::ZERO).scale(0.3)).texture_pixels,
        );
    }
    assert_eq!(pixels[599], pixels[150]);
    Ok(())
}
