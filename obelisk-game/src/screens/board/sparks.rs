//! Draws the effects that are not units: missiles, fire, light, words and the turn's banner.

use super::{
    effect::{Effect, Look},
    layout::{CELL, cell_at},
    scenery::luck,
};
use crate::{
    rules::Side,
    screens::style::{Art, GOLD, INK, MUTED, Shape, side_color},
    tr,
};
use creator_engine::prelude::*;
use std::f32::consts::{PI, TAU};

/// The style of all words and numbers on the board.
pub(super) const LABEL: TextStyle = TextStyle::new().font(Font::BOLD).outline(3.5, INK).centered();

/// How large numbers and signs are drawn. Close up they grow less than the cells do, and so hide less.
pub(super) fn sign_scale(canvas: &Canvas) -> f32 {
    // Both matter: how large a cell is to the eye, and how many pixels there are to write with.
    let cell = (canvas.camera().zoom * canvas.pixels_per_unit()).sqrt() * CELL;
    (38.0 / cell).clamp(0.75, 1.05)
}

/// Stays at 1, and falls to 0 over the last `share` of the time.
pub(super) fn fading(progress: f32, share: f32) -> f32 {
    ((1.0 - progress) / share).min(1.0)
}

pub(super) fn draw_effect(canvas: &mut Canvas, art: &Art, effect: &Effect) {
    let Some(t) = effect.progress() else { return };
    let at = effect.at;
    let square = |center, size| Rect::centered(center, Vec2::splat(size));
    match effect.look {
        Look::Missile { shape, color, size, to, arc } => {
            let place = |t: f32| at.lerp(to, t) - vec2(0.0, arc * (t * PI).sin());
            if shape != Shape::Arrow {
                for behind in (1..9).rev().map(|step| step as f32 / 9.0).filter(|behind| behind * 0.3 < t) {
                    let tail = square(place(t - behind * 0.3), size * (1.0 - 0.8 * behind));
                    canvas.sprite_in(art.shape(shape), tail).tint(color.alpha(1.0 - behind));
                }
                canvas
                    .sprite_in(art.shape(Shape::Glow), square(place(t), size * 3.0))
                    .tint(color)
                    .blend(Blend::Add);
            }
            let heading = (place(t + 0.01) - place(t)).to_angle();
            let core = color.lerp(Color::WHITE, 0.6);
            canvas.sprite_in(art.shape(shape), square(place(t), size)).rotation(heading).tint(core);
        }
        Look::Breath { to } => {
            for number in 0..26 {
                // Each tongue of flame sets out a little after the last, and spreads as it goes.
                let way = t * 2.3 - number as f32 * 0.05;
                if (0.0..1.0).contains(&way) {
                    let aside =
                        (to - at).normalize_or_zero().perp() * (luck(cell_at(to), number) - 0.5) * 44.0;
                    let color = Color::hex(0xfff0a0).lerp(Color::hex(0xff5a22), way).alpha(fading(way, 0.2));
                    let tongue = square(at.lerp(to + aside, way * 1.1), 12.0 + 38.0 * way);
                    canvas.sprite_in(art.shape(Shape::Puff), tongue).rotation(number as f32).tint(color);
                }
            }
        }
        Look::Flash { shape, color, sizes: [small, large], angles: [first, last] } => {
            let eased = Ease::OutQuad.apply(t);
            canvas
                .sprite_in(art.shape(shape), square(at, small + (large - small) * eased))
                .rotation(first + (last - first) * eased)
                .tint(color.alpha(fading(t, 0.5)));
        }
        Look::Burst { shape, color, count, size, reach, lift } => {
            for number in 0..count {
                let luck = |salt| luck(cell_at(at), 3 * number + salt + count);
                let heading = Vec2::from_angle((number as f32 + luck(0)) / count as f32 * TAU);
                let out = heading * reach * (0.35 + 0.65 * luck(1)) * Ease::OutCubic.apply(t);
                let size = size * (0.6 + 0.6 * luck(2)) * (t * 8.0 + 0.4).min(1.0) * fading(t, 0.7).sqrt();
                let speck = square(at + out - vec2(0.0, lift * t), size);
                canvas.sprite_in(art.shape(shape), speck).tint(color.alpha(fading(t, 0.3)));
            }
        }
        Look::Beam(color) => {
            let strength = (t * PI).sin();
            for (width, height) in [(110.0, 170.0), (36.0, 280.0)] {
                let column = Rect::centered(at - vec2(0.0, 0.2 * height), vec2(width * strength, height));
                canvas
                    .sprite_in(art.shape(Shape::Glow), column)
                    .tint(color.alpha(strength))
                    .blend(Blend::Add);
            }
        }
        _ => {}
    }
}

/// Words go over everything else, so they have a pass of their own.
pub(super) fn draw_words(canvas: &mut Canvas, effects: &[Effect]) {
    let view = canvas.camera().visible();
    // Newer words push older ones from the same place up out of their way.
    let mut drawn: Vec<(Vec2, f32)> = Vec::new();
    for effect in effects.iter().rev().filter(|effect| view.contains(effect.at)) {
        let (Look::Words { text, color, size }, Some(t)) = (&effect.look, effect.progress()) else {
            continue;
        };
        let newer = drawn.iter().rfind(|(at, _)| *at == effect.at).map_or(0.0, |(_, height)| height + 30.0);
        let height = (16.0 + 34.0 * Ease::OutCubic.apply(t)).max(newer);
        drawn.push((effect.at, height));
        // At the edge of the view they stop, and are not cut off.
        let style = LABEL.size(size * sign_scale(canvas).sqrt()).color(color.alpha(fading(t, 0.25)));
        let half = canvas.measure_text(text, style) * 0.6;
        let place = (effect.at - vec2(0.0, height)).max(view.min() + half).min(view.max() - half);
        canvas.text(text, place).style(style).scale(Ease::OutBack.apply((t * 7.0).min(1.0)));
    }
}

/// Announces a turn near the top of `area`, a part of the screen.
pub(super) fn draw_banner(canvas: &mut Canvas, art: &Art, area: Rect, side: Side, round: i32, t: f32) {
    let (arrived, opacity) = (Ease::OutCubic.apply((t * 5.0).min(1.0)), (t * 8.0).min(fading(t, 0.22)));
    let middle = vec2(area.center().x, area.y + area.h * 0.13);
    let strip = Rect::centered(middle, vec2(area.w.min(700.0) * (0.6 + 0.4 * arrived), 76.0));
    art.ribbon(canvas, strip, INK.lerp(side_color(side), 0.2).alpha(0.92 * opacity));
    for y in [strip.y, strip.bottom() - 2.0] {
        art.ribbon(canvas, Rect { y, h: 2.0, ..strip }, GOLD.alpha(opacity));
    }
    // Each side's name comes in from its own end of the field.
    let middle = middle + vec2(if side == Side::Red { -40.0 } else { 40.0 } * (1.0 - arrived), 0.0);
    let name = if side == Side::Red { tr!("board.turn.red") } else { tr!("board.turn.blue") };
    let style = art.title(32.0).centered().color(Color::WHITE.alpha(opacity));
    canvas.text(name, middle - vec2(0.0, 9.0)).style(style);
    let round = tr!("board.round", round = round);
    canvas.text(round, middle + vec2(0.0, 21.0)).size(15.0).centered().color(MUTED.alpha(opacity));
    let to_emblem = vec2(canvas.measure_text(name, style).x / 2.0 + 38.0, 0.0);
    for place in [middle - to_emblem, middle + to_emblem] {
        canvas
            .sprite_in(art.emblem(side), Rect::centered(place, Vec2::splat(44.0)))
            .tint(Color::WHITE.alpha(opacity));
    }
}
