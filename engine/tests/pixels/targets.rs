//! Render targets.

use super::*;
use creator_engine::testing::GpuFault;

const STEP: Color = Color::rgb(10, 0, 0);

fn dot(canvas: &mut Canvas, x: f32, color: Color) {
    canvas.rect(rect(x, 0.0, 1.0, 1.0), color);
}

fn brighten(canvas: &mut Canvas) {
    canvas.rect(canvas.screen(), STEP).blend(Blend::Add);
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_target_starts_clear_keeps_what_it_is_given_and_reads_back_as_plain_colours() -> Result<()> {
    let mut game = screen(4, 2)?;
    let stamp = sprite_of(&mut game, 1, 1, Color::GREEN)?;
    let assets = &mut game.ctx().assets;
    let target = assets.render_target(3, 2)?;
    assert_eq!(assets.read_target(target)?.pixels(), [Color::TRANSPARENT; 6]);
    assets.draw_to(target, |canvas| _ = canvas.sprite(stamp, Vec2::ZERO))?;
    assets.unload(stamp);
    assets.draw_to(target, |canvas| dot(canvas, 1.0, Color::RED.alpha(0.5)))?;
    assert_eq!(
        assets.read_target(target)?.pixels()[..3],
        [Color::GREEN, Color::RED.alpha(0.5), Color::TRANSPARENT]
    );

    let picture = picture(&mut game, move |canvas| {
        canvas.clear(Color::BLUE);
        canvas.sprite(target.sprite(), vec2(1.0, 0.0));
    })?;
    assert_eq!(picture.pixels()[..4], [Color::BLUE, Color::GREEN, Color::rgb(128, 0, 127), Color::BLUE]);
    assert_eq!(picture.pixels()[4..], [Color::BLUE; 4]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn every_frame_counts_once_whether_or_not_it_is_photographed() -> Result<()> {
    let mut game = screen(1, 1)?;
    let target = game.ctx().assets.render_target(1, 1)?;
    game.0 = Box::new(move |canvas| {
        canvas.draw_to(target, brighten);
        canvas.sprite(target.sprite(), Vec2::ZERO);
    });
    for expected in [50, 100] {
        game.frames(5)?;
        assert_eq!([game.screenshot()?.pixel(0, 0).r, game.screenshot()?.pixel(0, 0).r], [expected; 2]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn two_targets_that_feed_each_other_move_on_although_every_frame_draws_the_same() -> Result<()> {
    let mut game = screen(1, 1)?;
    let [a, b] = [game.ctx().assets.render_target(1, 1)?, game.ctx().assets.render_target(1, 1)?];
    game.0 = Box::new(move |canvas| {
        for (from, to) in [(a, b), (b, a)] {
            canvas.draw_to(to, |canvas| {
                canvas.clear(Color::BLACK);
                canvas.sprite(from.sprite(), Vec2::ZERO);
                brighten(canvas);
            });
        }
    });
    game.frames(4)?;
    assert_eq!(game.ctx().assets.read_target(a)?.pixel(0, 0).r, 80);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn the_screen_shows_a_target_as_it_was_at_each_call() -> Result<()> {
    let mut game = screen(3, 1)?;
    let target = game.ctx().assets.render_target(1, 1)?;
    let colors = [Color::RED, Color::GREEN, Color::BLUE];
    let picture = picture(&mut game, move |canvas| {
        for (x, color) in colors.into_iter().enumerate() {
            canvas.draw_to(target, |canvas| {
                canvas.clear(Color::GRAY);
                canvas.circle(Vec2::ZERO, 9.0, color);
            });
            canvas.sprite(target.sprite(), vec2(x as f32, 0.0));
        }
    })?;
    assert_eq!(picture.pixels(), colors);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_target_can_be_drawn_on_itself_and_shaded_in_place() -> Result<()> {
    let mut game = screen(1, 1)?;
    let assets = &mut game.ctx().assets;
    let (target, swap) = (
        assets.render_target(4, 1)?,
        assets.add_shader("fn shade(p: Pixel) -> vec4f { return p.color.bgra; }")?,
    );
    assets.draw_to(target, |canvas| dot(canvas, 0.0, Color::RED))?;
    assets.draw_to(target, |canvas| _ = canvas.sprite(target.sprite(), vec2(1.0, 0.0)))?;
    assets.draw_to(target, |canvas| {
        dot(canvas, 0.0, Color::BLUE);
        canvas.post_process(swap);
        dot(canvas, 2.0, Color::RED);
    })?;
    assert_eq!(
        assets.read_target(target)?.pixels(),
        [Color::RED, Color::BLUE, Color::RED, Color::TRANSPARENT]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_still_frame_follows_a_change_made_between_frames() -> Result<()> {
    let mut game = screen(1, 1)?;
    let target = game.ctx().assets.render_target(1, 1)?;
    game.0 =
        Box::new(move |canvas| _ = canvas.layer(|canvas| _ = canvas.sprite(target.sprite(), Vec2::ZERO)));
    for color in [Color::RED, Color::GREEN] {
        game.frames(2)?;
        game.ctx().assets.draw_to(target, |canvas| canvas.clear(color))?;
        game.frame()?;
        assert_eq!(game.screenshot()?.pixels(), [color]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_new_target_does_not_inherit_from_an_unloaded_one() -> Result<()> {
    let mut game = screen(1, 1)?;
    let assets = &mut game.ctx().assets;
    let old = assets.render_target(1, 1)?;
    assets.draw_to(old, |canvas| canvas.clear(Color::RED))?;
    assets.unload(old.sprite());
    let new = assets.render_target(1, 1)?;
    assert_eq!(assets.read_target(new)?.pixels(), [Color::TRANSPARENT]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn after_the_device_is_lost_a_target_is_as_it_was_when_last_left_alone() -> Result<()> {
    let mut game = screen(3, 1)?;
    let target = game.ctx().assets.render_target(3, 1)?;
    let copy = game.ctx().assets.add_shader("fn shade(p: Pixel) -> vec4f { return p.color; }")?;
    game.0 = Box::new(move |canvas| _ = canvas.sprite(target.sprite(), Vec2::ZERO).shader(copy));
    game.ctx().assets.draw_to(target, |canvas| dot(canvas, 0.0, Color::RED.alpha(0.5)))?;
    game.frames(35)?;
    game.ctx().assets.draw_to(target, |canvas| dot(canvas, 1.0, Color::GREEN))?;
    game.ctx().window.inject_fault(GpuFault::DeviceLost);
    game.frame()?;
    game.ctx().assets.draw_to(target, |canvas| dot(canvas, 2.0, Color::BLUE))?;
    game.frame()?;
    assert_eq!(game.screenshot()?.pixels(), [Color::rgb(128, 0, 0), Color::BLACK, Color::BLUE]);
    Ok(())
}
