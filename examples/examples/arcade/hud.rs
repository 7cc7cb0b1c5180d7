//! The figures and banners over the game.

use crate::{FIELD, Shared, controls, ship::MOST_POWER, waves::LULL, world::World};
use creator_engine::prelude::*;

const LABEL: TextStyle = TextStyle::new().font(Font::BOLD).size(14.0).color(Color::hex(0x9fb2dd));
const GEM_GREEN: Color = Color::hex(0x3df0a0);

pub fn draw(canvas: &mut Canvas, world: &World, shared: &Shared) {
    let (score, ship, art) = (world.score, &world.ship, &shared.art);
    canvas.text(format_args!("{:07}", score.points), vec2(24.0, 12.0)).font(Font::BOLD).size(32.0);
    canvas.sprite(art.gem, vec2(32.0, 66.0)).centered().scale(0.4);
    bar(canvas, rect(48.0, 62.0, 96.0, 8.0), score.progress(), GEM_GREEN);
    let multiplier = format_args!("×{}", score.multiplier());
    canvas.text(multiplier, vec2(152.0, 54.0)).font(Font::BOLD).color(GEM_GREEN);

    let best = shared.scores.best().max(score.points);
    canvas.text(format_args!("BEST {best}"), vec2(FIELD.w - 24.0, 20.0)).style(LABEL).origin(Vec2::X);
    let place = format_args!("SECTOR {}  WAVE {}", world.wave.sector(), world.wave.number());
    canvas.text(place, vec2(FIELD.w - 24.0, 42.0)).style(LABEL).origin(Vec2::X);

    let stocks = [
        (art.life, ship.lives, 5),
        (art.bomb, ship.bombs, 5),
        (art.power, ship.power as u32, MOST_POWER as u32),
    ];
    for (row, (sprite, count, most)) in stocks.into_iter().enumerate() {
        for index in 0..most {
            let at = vec2(36.0 + 156.0 * row as f32 + 26.0 * index as f32, FIELD.h - 28.0);
            let opacity = if index < count { 1.0 } else { 0.15 };
            canvas.sprite(sprite, at).centered().scale(0.3).tint(Color::WHITE.alpha(opacity));
        }
    }
    if let Some(boss) = world.boss() {
        canvas.text("THE WARDEN", vec2(FIELD.center().x, 22.0)).style(LABEL).centered();
        bar(canvas, rect(340.0, 38.0, 600.0, 12.0), boss.health.min(boss.age / 2.0), Color::CORAL);
    }
    if (world.wave.sector(), world.wave.number()) == (1, 1) {
        canvas.text(controls::HELP, FIELD.max() - vec2(24.0, 20.0)).style(LABEL).origin(Vec2::ONE);
    }
    if world.wave.time < 0.0 {
        banner(canvas, world);
    }
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    canvas.rect(area, color.alpha(0.22)).rounded(area.h / 2.0);
    canvas.rect(Rect { w: area.w * share.clamp(0.0, 1.0), ..area }, color).rounded(area.h / 2.0);
}

/// Slides in at the start of a lull, and fades at its end.
fn banner(canvas: &mut Canvas, world: &World) {
    let wave = world.wave;
    let opacity = ((wave.time + LULL).min(-wave.time) * 3.0).min(1.0);
    let at = vec2(FIELD.center().x + 300.0 * (1.0 - Ease::OutBack.apply((wave.time + LULL) * 2.0)), 220.0);
    let color = if wave.is_boss() { Color::CORAL } else { Color::SKY };
    canvas.rect(rect(0.0, 176.0, FIELD.w, 118.0), color.alpha(0.13 * opacity));
    let heading = match wave.number() {
        _ if wave.is_boss() => "WARNING".into(),
        1 => format!("SECTOR {}", wave.sector()),
        number => format!("WAVE {number}"),
    };
    canvas.text(heading, at).font(Font::BOLD).size(52.0).centered().color(color.alpha(opacity));
    canvas.text(wave.name(), at + vec2(0.0, 48.0)).size(24.0).centered().color(Color::WHITE.alpha(opacity));
}
