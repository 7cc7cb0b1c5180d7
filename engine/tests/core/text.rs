//! Measuring and laying out text.

use super::*;
use proptest::prelude::*;

const PLAIN: TextStyle = TextStyle::new();

#[test]
fn measuring_follows_size_lines_and_wrap() {
    let mut game = blank();
    let ctx = game.ctx();
    let one = ctx.measure_text("Привет, world", PLAIN);
    assert_eq!(one.y, 25.0);
    assert!(ctx.measure_text("Привет, world", PLAIN.size(40.0)).distance(one * 2.0) < 0.01);
    for text in ["Привет, world\nhi", "Привет, world\r\nhi"] {
        assert_eq!(ctx.measure_text(text, PLAIN), vec2(one.x, 50.0));
    }
    let wrapped = ctx.measure_text("Привет, world", PLAIN.wrap(one.x - 1.0));
    assert_eq!(wrapped, vec2(ctx.measure_text("Привет,", PLAIN).x, 50.0));
    assert_eq!(
        ctx.measure_text("Привет, world", PLAIN.wrap(one.x)),
        one,
        "text fits the width that it measured"
    );
    assert_eq!(
        ctx.measure_text("iii", PLAIN.font(Font::MONO)),
        ctx.measure_text("ЖЖЖ", PLAIN.font(Font::MONO))
    );
    assert!(ctx.measure_text("Привет, world", PLAIN.font(Font::BOLD)).x > one.x);
    assert_eq!(ctx.measure_text("anything", PLAIN.size(0.0)), Vec2::ZERO);
}

#[test]
fn alignment_places_text_against_its_position_or_within_its_box() {
    let mut game = blank();
    let at = vec2(400.0, 300.0);
    draw(&mut game, move |canvas| {
        canvas.text("left", at);
        canvas.text("right", at).align(Align::Right);
        canvas.text("middle", at).centered();
        canvas.text("boxed", at).wrap(200.0).align(Align::Right);
        canvas.text("over the edge", vec2(1250.0, 0.0));
        canvas.text("outside", vec2(-500.0, 0.0));
    });
    let area = |text| game.find_text(text).unwrap();
    assert!(area("left").min().distance(at) < 0.01 && area("middle").center().distance(at) < 0.01);
    assert!((area("right").right() - 400.0).abs() < 0.01 && (area("boxed").right() - 600.0).abs() < 0.01);
    let clipped: Vec<_> = game.texts().iter().map(|text| text.clipped).collect();
    assert_eq!(clipped, [false, false, false, false, true]);
}

#[test]
fn a_font_with_the_name_of_a_bundled_one_is_still_itself() -> Result<()> {
    let mut game = blank();
    let ctx = game.ctx();
    let light = ctx.assets.add_font(dejavu::sans_condensed::regular())?;
    assert!(ctx.measure_text("Hello", PLAIN.font(light)).x < ctx.measure_text("Hello", PLAIN).x * 0.95);
    Ok(())
}

#[test]
fn paragraph_separators_between_two_directions_start_a_new_line() {
    let mut game = blank();
    for separator in ['\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}', '\r'] {
        assert_eq!(
            draw(&mut game, move |canvas| _ = canvas.text(format_args!("A{separator}א"), Vec2::ZERO)).quads,
            2
        );
        assert_eq!(game.texts()[0].area.h, 50.0);
    }
}

#[test]
fn ten_thousand_sizes_and_an_enormous_one_take_bounded_memory() {
    let mut game = blank();
    let sizes = (0..10_000).map(|step| step as f32 * 0.07).chain([1e9, 20.0]);
    let held = allocation_counter::measure(|| {
        for size in sizes {
            let stats = draw(&mut game, move |canvas| _ = canvas.text("Size", Vec2::ZERO).size(size));
            assert!(stats.texture_pixels <= 4096 * 4096, "{} pixels at size {size}", stats.texture_pixels);
        }
    });
    assert!(held.bytes_max < 32 << 20, "{} bytes", held.bytes_max);
    assert_eq!(game.ctx().stats().quads, 4);
}

#[test]
fn a_long_text_that_changes_in_every_frame_takes_the_memory_of_a_few() {
    let mut game = blank();
    let mut show = |frame: u32| {
        let page = "word ".repeat(8000) + &frame.to_string();
        draw(&mut game, move |canvas| _ = canvas.text(&page, Vec2::ZERO).wrap(600.0));
    };
    let one = allocation_counter::measure(|| show(0)).bytes_max;
    let many = allocation_counter::measure(|| (1..24).for_each(show)).bytes_max;
    assert!(many < 4 * one, "{many} bytes against {one}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn wrapped_text_stays_within_its_width(
        texts in prop::collection::vec("([a-zа-я\u{301}.,]{1,9}[ \n]){0,12}x|([א-תا-غ]{1,9},?[ \n]){0,12}א", 40),
        width in 40.0..300f32,
    ) {
        let mut game = blank();
        for text in texts {
            let size = game.ctx().measure_text(&text, PLAIN.wrap(width));
            prop_assert!(size.x <= width + 0.01 && size.y >= 25.0, "{text:?} is {size}");
        }
    }

    #[test]
    fn any_mixture_of_directions_and_controls_draws_its_letters(
        texts in prop::collection::vec("[a-zа-яא-תا-غ \u{0}-\u{1f}\u{301}\u{85}\u{200d}\u{202a}-\u{202e}\u{2066}-\u{2069}.,]{0,60}", 40),
        width in 0.0..300f32,
    ) {
        let mut game = blank();
        for text in texts {
            let cyrillic = text.matches(|letter| ('а'..='я').contains(&letter)).count();
            let stats = draw(&mut game, move |canvas| _ = canvas.text(&text, Vec2::ZERO).wrap(width));
            prop_assert!(stats.quads >= cyrillic);
        }
    }
}
