//! What effects cost: draw calls, allocations and memory.

use super::*;

const ARROW: [Vec2; 4] = [vec2(20.0, 0.0), vec2(-14.0, 12.0), vec2(-6.0, 0.0), vec2(-14.0, -12.0)];
const TINTED: &str = "struct P { by: f32 } fn shade(p: Pixel, v: P) -> vec4f { return p.color * v.by; }";

fn dot(game: &mut Harness<Sketch>) -> Sprite {
    game.ctx().assets.add_image(Image::filled(16, 16, Color::RED).unwrap()).unwrap()
}

fn crowd(canvas: &mut Canvas, sprite: Sprite) {
    canvas.rect(canvas.screen(), Color::LEAF);
    canvas.sorted(|canvas| {
        for number in 0..1000 {
            let at = vec2(number as f32, (number * 37 % 700) as f32 + canvas.time());
            canvas.sprite(sprite, at).depth(at.y).scale(0.25);
            canvas.sprite(sprite, at).blend(Blend::Add).depth(at.y + 1.0);
            canvas.at_depth(at.y, |canvas| {
                canvas.polygon(&ARROW, Color::SKY).at(at);
                canvas.text("name", at);
            });
        }
    });
    canvas.text("score", Vec2::ZERO);
}

#[test]
fn sorted_sprites_glows_polygons_and_text_are_one_draw_call() {
    let mut game = blank();
    let sprite = dot(&mut game);
    assert_eq!(draw(&mut game, move |canvas| crowd(canvas, sprite)).draw_calls, 1);
}

#[test]
fn neighbours_with_the_same_shader_values_or_blend_share_a_draw_call() -> Result<()> {
    let mut game = blank();
    let (sprite, shader) = (dot(&mut game), game.ctx().assets.add_shader(TINTED)?);
    let stats = draw(&mut game, move |canvas| {
        (0..100)
            .for_each(|number| _ = canvas.sprite(sprite, Vec2::ZERO).shader(shader.with("by", number / 50)));
        (0..100).for_each(|_| _ = canvas.sprite(sprite, Vec2::ZERO).blend(Blend::Multiply));
    });
    assert_eq!(stats.draw_calls, 3);
    Ok(())
}

#[test]
fn a_steady_frame_with_every_effect_allocates_nothing() -> Result<()> {
    let mut game = blank();
    let (sprite, shader) = (dot(&mut game), game.ctx().assets.add_shader(TINTED)?.with("by", 0.5));
    let (scratchpad, mut sparks) = (dot(&mut game), Particles::new().sprite(sprite).blend(Blend::Add));
    sparks.burst(Vec2::ZERO, 100);
    let star: Vec<_> =
        (0..300).map(|n| Vec2::from_angle(n as f32 * 0.0209) * (200 + n % 2 * 50) as f32).collect();
    draw(&mut game, move |canvas| {
        canvas.backdrop(sprite, Vec2::ZERO).scale(8.0);
        canvas.layer(|canvas| crowd(canvas, sprite)).shader(shader);
        canvas.pixelated(|canvas| canvas.particles(&sparks));
        canvas.polygon(&star, Color::GOLD);
        canvas.post_process(shader);
    });
    let mut play = || {
        for step in 0..5 {
            game.ctx().assets.edit_image(scratchpad).unwrap().set_pixel(step, step, Color::BLUE);
            game.frame().unwrap();
        }
    };
    (0..4).for_each(|_| play());
    assert_eq!(allocation_counter::measure(play).count_total, 0);
    Ok(())
}

#[test]
fn layers_take_turns_with_their_memory_and_give_it_back() -> Result<()> {
    let mut game = start(Config::new("Layers").size(100, 100));
    let shader = game.ctx().assets.add_shader(TINTED)?;
    let plain = draw(&mut game, |_| {}).texture_pixels;
    let chain = draw(&mut game, move |canvas| (0..20).for_each(|_| canvas.post_process(shader)));
    assert_eq!(chain.texture_pixels - plain, 2 * 100 * 100);
    assert_eq!(draw(&mut game, |_| {}).texture_pixels, plain);
    Ok(())
}

#[test]
fn a_layer_for_each_of_thousands_of_things_stays_within_a_gigabyte() {
    let layers = |canvas: &mut Canvas| (0..2000).for_each(|_| _ = canvas.layer(|_| {}));
    assert!(draw(&mut blank(), layers).texture_pixels <= 257 << 20);
}

#[test]
fn text_in_a_layer_is_still_seen_by_a_test() {
    let mut game = start(Config::new("Layers").size(320, 180));
    game.resize(1000, 600, 1.0);
    draw(&mut game, |canvas| {
        canvas.text("under", Vec2::ZERO);
        canvas.pixelated(|canvas| {
            canvas.clear(Color::TRANSPARENT);
            canvas.text("inside", vec2(40.0, 50.0));
        });
    });
    assert!(game.shows("under"));
    assert_eq!(game.find_text("inside").map(Rect::min), Some(vec2(40.0, 50.0)));
}

#[test]
fn nonsense_numbers_do_not_stop_an_effect() {
    let mut game = blank();
    let sprite = dot(&mut game);
    let stats = draw(&mut game, move |canvas| {
        for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0, 1e-30] {
            let at = Vec2::splat(odd);
            let everything = |canvas: &mut Canvas| {
                canvas.sorted(|canvas| _ = canvas.sprite(sprite, at).depth(odd).scale(odd));
                canvas.polygon(&[Vec2::ZERO, ARROW[0], at, ARROW[1], ARROW[3]], Color::RED);
                canvas.polygon(&ARROW, Color::RED).scale(odd);
                canvas.polygon(&ARROW, Color::RED).outline(odd);
                canvas.backdrop(sprite, at);
                canvas.backdrop(sprite, Vec2::ZERO).scale(odd).row();
                canvas.backdrop(sprite, Vec2::ZERO).parallax(odd).column();
            };
            everything(canvas);
            canvas.with_camera(Camera { zoom: odd, ..canvas.camera() }, everything);
        }
        (0..3).for_each(|corners| _ = canvas.polygon(&ARROW[..corners], Color::RED));
    });
    assert!(stats.quads < 2_000_000, "{}", stats.quads);
}

#[test]
fn a_target_or_an_edit_that_cannot_work_is_refused_with_the_reason() -> Result<()> {
    let mut game = blank();
    let assets = &mut game.ctx().assets;
    assert_mentions(assets.render_target(0, 9000).unwrap_err(), &["0x9000", "8192"]);
    let target = assets.render_target(8, 8)?;
    assert_mentions(assets.edit_image(target.sprite()).err().unwrap(), &["render target", "draw_to"]);
    assets.unload(target.sprite());
    assert_mentions(assets.draw_to(target, |_| {}).unwrap_err(), &["unloaded"]);
    assert_mentions(assets.read_target(target).unwrap_err(), &["unloaded"]);
    Ok(())
}
