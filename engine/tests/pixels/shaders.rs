//! A game's own shaders.

use super::*;
use creator_engine::files;
use std::time::Duration;

fn returning(game: &mut Harness<Sketch>, value: &str) -> Result<Shader> {
    Ok(game.ctx().assets.add_shader(&format!("fn shade(pixel: Pixel) -> vec4f {{ return {value}; }}"))?)
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_shader_that_returns_the_colour_changes_nothing() -> Result<()> {
    let mut game = screen(90, 60)?;
    game.resize(100, 80, 1.0);
    let noise = Image::from_fn(9, 7, |x, y| Color::rgba(x as u8 * 30, y as u8 * 40, 99, (x * y * 5) as u8))?;
    let (sprite, same) = (game.ctx().assets.add_image(noise)?, returning(&mut game, "pixel.color")?);
    let scene = move |canvas: &mut Canvas| {
        canvas.rect(rect(0.0, 20.0, 90.0, 30.0), Color::BROWN);
        canvas.sprite(sprite, vec2(3.0, 3.0)).scale(4.0).rotation(0.3).tint(Color::GOLD.alpha(0.8));
        canvas
            .sprite(sprite.filter(Filter::Nearest), vec2(45.0, 0.0))
            .scale(3.0)
            .flip_x(true)
            .blend(Blend::Add);
        canvas.circle(vec2(60.0, 40.0), 12.0, Color::SKY).outline(2.0);
        canvas.line(vec2(0.0, 55.0), vec2(90.0, 50.0), Color::WHITE).width(0.5);
        canvas.polygon(&[vec2(70.0, 5.0), vec2(88.0, 9.0), vec2(80.0, 30.0)], Color::LEAF);
        canvas.text("Hi", vec2(10.0, 35.0));
    };
    let plain = picture(&mut game, scene)?;
    let each = picture(&mut game, move |canvas| canvas.with_shader(same, scene))?;
    let whole = picture(&mut game, move |canvas| {
        scene(canvas);
        canvas.post_process(same);
    })?;
    for shaded in [each, whole] {
        shaded
            .pixels()
            .iter()
            .zip(plain.pixels())
            .for_each(|(&found, &expected)| assert_near(found, expected));
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_pixel_knows_its_place_in_the_sprite_the_world_and_the_window() -> Result<()> {
    let mut game = screen(40, 40)?;
    (game.ctx().camera.center, game.ctx().camera.zoom) = (vec2(110.0, 50.0), 2.0);
    let sprite = sprite_of(&mut game, 64, 64, Color::WHITE)?.region(7, 9, 10, 5)?;
    let cases = [
        ("pixel.uv * 200.0", (55, 70)),
        ("pixel.size", (10, 5)),
        ("(pixel.position - vec2f(100.0, 40.0)) * 20.0", (55, 35)),
        ("pixel.screen * 20.0", (110, 70)),
    ];
    for (value, (r, g)) in cases {
        let shader = returning(&mut game, &format!("vec4f({value} / 255.0, 0.0, 1.0)"))?;
        let picture =
            picture(&mut game, move |canvas| _ = canvas.sprite(sprite, vec2(100.0, 40.0)).shader(shader))?;
        assert_near(picture.pixel(5, 3), Color::rgb(r, g, 0));
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn each_type_of_parameter_arrives_and_each_sprite_has_its_own_values() -> Result<()> {
    let mut game = screen(3, 1)?;
    let shader = game.ctx().assets.add_shader(
        "struct All { a: f32, b: vec2f, c: vec3f, d: vec4f, e: i32, f: u32, g: bool }
         fn shade(pixel: Pixel, all: All) -> vec4f {
             let red = all.a + all.b.y + f32(all.e) + f32(all.f) + select(0.0, 100.0, all.g);
             return vec4f(red / 255.0, all.c.b, all.d.a, 1.0);
         }",
    )?;
    let numbers =
        shader.with("a", 1.0).with("b", vec2(9.0, 2.0)).with("e", -4).with("f", 8_u32).with("g", true);
    let all = numbers.with("c", Color::rgb(0, 0, 77)).with("d", [0.0, 0.0, 0.0, 1.0]);
    let picture = picture(&mut game, move |canvas| {
        for (x, shader) in [all, all.with("a", 21.0), shader].into_iter().enumerate() {
            canvas.rect(rect(x as f32, 0.0, 1.0, 1.0), Color::WHITE).shader(shader);
        }
    })?;
    assert_eq!(picture.pixels(), [Color::rgb(107, 77, 255), Color::rgb(127, 77, 255), Color::BLACK]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn sampling_never_leaves_the_sprite_or_the_second_image() -> Result<()> {
    let mut game = screen(2, 1)?;
    let colors = [Color::MAGENTA, Color::RED, Color::GREEN, Color::MAGENTA];
    let middle =
        game.ctx().assets.add_image(Image::from_fn(4, 1, |x, _| colors[x as usize])?)?.region(1, 0, 2, 1)?;
    let far_out = "vec2f(0.5) - (pixel.uv - 0.5) * 40.0";
    let own = returning(&mut game, &format!("sample({far_out})"))?;
    let second = returning(&mut game, &format!("sample_image({far_out})"))?.with_image(middle);
    let own = picture(&mut game, move |canvas| _ = canvas.sprite(middle, Vec2::ZERO).shader(own))?;
    let second = picture(&mut game, move |canvas| canvas.post_process(second))?;
    assert_eq!(own.pixels(), [Color::GREEN, Color::RED]);
    // Exactly where a driver gets it wrong, the player is told.
    game.resize(900, 300, 1.0);
    game.frame()?;
    assert_eq!(
        second == own,
        !game.shows("cannot give the shader its second image"),
        "{:?}",
        second.pixels()
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn post_processing_covers_the_background_chains_and_spares_the_bars_and_what_follows() -> Result<()> {
    let mut game = screen(3, 1)?;
    game.resize(5, 1, 1.0);
    let invert = returning(&mut game, "vec4f(1.0 - pixel.color.rgb, 1.0)")?;
    let mirror = returning(&mut game, "sample(1.0 - pixel.uv)")?;
    let picture = picture(&mut game, move |canvas| {
        canvas.rect(rect(0.0, 0.0, 1.0, 1.0), Color::RED);
        [invert, mirror, invert, invert].into_iter().for_each(|shader| canvas.post_process(shader));
        canvas.rect(rect(0.0, 0.0, 1.0, 1.0), Color::RED);
    })?;
    assert_eq!(picture.pixels(), [Color::BLACK, Color::RED, Color::WHITE, Color::CYAN, Color::BLACK]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_saved_shader_shows_in_a_still_frame_and_a_broken_save_keeps_the_old_one() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let save = |color: &str| {
        files::write(
            folder.path().join("flat.wgsl"),
            format!("fn shade(p: Pixel) -> vec4f {{\nreturn vec4f({color}); }}"),
        )
    };
    save("1, 0, 0, 1")?;
    let mut game = Harness::new(Config::new("Reload").size(600, 300).assets_dir(folder.path()), |ctx| {
        let shader = ctx.assets.shader("flat.wgsl")?;
        Ok(Sketch(Box::new(move |canvas| canvas.post_process(shader))))
    })?;
    game.frame()?;
    assert_eq!(game.screenshot()?.pixel(0, 299), Color::RED);
    for (text, is_broken) in [("0, 0, 1, 1", false), ("0, 1, oops", true)] {
        save(text)?;
        for _ in 0..3000 {
            game.frame()?;
            if game.ctx().assets.changed("flat.wgsl") {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(
            (game.screenshot()?.pixel(0, 299), game.shows("flat.wgsl, line 2")),
            (Color::BLUE, is_broken)
        );
    }
    Ok(())
}
