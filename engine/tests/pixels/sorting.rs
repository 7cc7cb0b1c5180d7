//! Sorting by depth gives the picture that drawing in that order would.

use super::*;
use std::rc::Rc;

#[derive(Clone, Copy)]
struct Thing {
    area: Rect,
    color: Color,
    depth: f32,
    kind: u8,
}

fn things(seed: u64, count: usize) -> Vec<Thing> {
    let mut random = Random::new(seed);
    let thing = |_| Thing {
        area: Rect::centered(random.point_in(rect(0.0, 0.0, 64.0, 64.0)).round(), vec2(12.0, 12.0)),
        color: Color::hsv(random.range(0.0..360.0), 0.8, 0.9).alpha(0.8),
        depth: if random.chance(0.5) { random.range(-3..3) as f32 } else { random.range(-1e3..1e3) },
        kind: random.range(0..10),
    };
    (0..count).map(thing).collect()
}

/// One of everything that starts a new batch.
fn draw(canvas: &mut Canvas, Thing { area, color, kind, .. }: Thing, sprites: [Sprite; 2], shader: Shader) {
    match kind {
        0 | 1 => _ = canvas.sprite_in(sprites[usize::from(kind)], area).tint(color),
        2 => _ = canvas.circle(area.center(), 6.0, color).blend(Blend::Add),
        3 => _ = canvas.rect(area, color).blend(Blend::Multiply),
        4 => _ = canvas.rect(area, color).shader(shader),
        5 => _ = canvas.text("ab", area.min()).color(color),
        6 => canvas.clipped(area.grown(-3.0), |canvas| _ = canvas.rect(area, color)),
        7 => canvas.clipped(Rect::default(), |canvas| _ = canvas.rect(area, color)),
        8 => _ = canvas.layer(|canvas| _ = canvas.rect(area, color)),
        _ => canvas.sorted(|canvas| {
            canvas.rect(area.grown(-2.0), color).depth(1e9);
            canvas.rect(area, Color::GRAY).depth(-1e9);
        }),
    }
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn any_mixture_is_stacked_as_if_it_were_drawn_in_order_of_depth() -> Result<()> {
    let mut game = screen(64, 64)?;
    let on_own_page = sprite_of(&mut game, 2100, 1, Color::WHITE)?.filter(Filter::Nearest);
    let sprites = [sprite_of(&mut game, 4, 4, Color::WHITE)?, on_own_page];
    let shader = game.ctx().assets.add_shader("fn shade(p: Pixel) -> vec4f { return p.color.bgra; }")?;
    for seed in 0..12 {
        let all = things(seed, 60);
        let mut in_order = all.clone();
        in_order[5..55].sort_by(|a, b| a.depth.total_cmp(&b.depth));
        let each = move |canvas: &mut Canvas, things: &[Thing]| {
            things.iter().for_each(|&thing| draw(canvas, thing, sprites, shader));
        };
        let expected = picture(&mut game, move |canvas| each(canvas, &in_order))?;
        let sorted = picture(&mut game, move |canvas| {
            each(canvas, &all[..5]);
            canvas.sorted(|canvas| {
                all[5..55]
                    .iter()
                    .for_each(|&thing| canvas.at_depth(thing.depth, |canvas| each(canvas, &[thing])));
            });
            each(canvas, &all[55..]);
        })?;
        assert!(sorted == expected, "seed {seed}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_list_too_long_to_send_at_once_is_sorted_as_a_whole() -> Result<()> {
    let mut game = screen(64, 64)?;
    let small = |thing: Thing| Thing { area: thing.area.grown(-5.0), ..thing };
    let all: Rc<[_]> = things(1, 30_000).into_iter().map(small).collect();
    let mut in_order = all.to_vec();
    in_order[10_000..].sort_by(|a, b| a.depth.total_cmp(&b.depth));
    let expected = picture(&mut game, move |canvas| {
        in_order.iter().for_each(|thing| _ = canvas.rect(thing.area, thing.color))
    })?;
    let sorted = picture(&mut game, move |canvas| {
        all[..10_000].iter().for_each(|thing| _ = canvas.rect(thing.area, thing.color));
        canvas.sorted(|canvas| {
            all[10_000..]
                .iter()
                .for_each(|thing| _ = canvas.rect(thing.area, thing.color).depth(thing.depth));
        });
    })?;
    assert!(sorted == expected);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_depth_holds_for_one_thing_and_clearing_drops_what_came_before() -> Result<()> {
    let picture = picture(&mut screen(3, 1)?, |canvas| {
        canvas.rect(canvas.screen(), Color::GRAY);
        canvas.sorted(|canvas| {
            canvas.rect(canvas.screen(), Color::GRAY).depth(9.0);
            canvas.clear(Color::BLUE);
            canvas.rect(rect(0.0, 0.0, 1.0, 1.0), Color::RED).depth(1.0);
            canvas.rect(rect(0.0, 0.0, 2.0, 1.0), Color::WHITE);
            canvas.rect(rect(0.0, 0.0, 2.0, 1.0), Color::GREEN).depth(-0.0);
        });
    })?;
    assert_eq!(picture.pixels(), [Color::RED, Color::GREEN, Color::BLUE]);
    Ok(())
}
