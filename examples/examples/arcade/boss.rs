//! The Warden, which guards the end of each sector. Its attacks change as it is worn down.

use crate::{
    assets::Art,
    enemy::{Enemy, Kind},
    world::Shot,
};
use creator_engine::prelude::*;
use std::f32::consts::PI;

pub const SCALE: f32 = 0.5;
/// The seconds that it takes to come in, during which it cannot be hurt.
pub const ARRIVAL: f32 = 3.5;
/// In each round it shoots, then charges its beam, and then sweeps with it.
pub const ROUND: f32 = 9.0;
pub const CHARGING: f32 = 6.0;
pub const SWEEPING: f32 = 7.3;
const TURRETS: [Vec2; 4] = [vec2(-4.0, -148.0), vec2(-58.0, -76.0), vec2(-58.0, 76.0), vec2(-4.0, 148.0)];

pub fn parts() -> impl Iterator<Item = Enemy> {
    [Kind::Boss].into_iter().chain(TURRETS.map(Kind::Turret)).map(|kind| Enemy::new(kind, 0.0))
}

pub fn position(age: f32) -> Vec2 {
    let still_to_come = 1.0 - Ease::OutSine.apply(age / ARRIVAL);
    vec2(1060.0 + 420.0 * still_to_come + 30.0 * (age * 0.9).sin(), 360.0 + 160.0 * (age * 0.55).sin())
}

fn time_in_round(boss: &Enemy) -> f32 {
    (boss.age - ARRIVAL).max(0.0) % ROUND
}

pub fn update(boss: &mut Enemy, aim: f32, shots: &mut Vec<Shot>) {
    boss.at = position(boss.age);
    if time_in_round(boss) > CHARGING {
        return;
    }
    let every = |period| boss.on_beat(ARRIVAL, period);
    if boss.health > 0.66 {
        if every(1.1) {
            boss.fire(shots, aim, 7, 0.2, 260.0);
        }
    } else if boss.health > 0.33 {
        if every(0.13) {
            boss.fire(shots, boss.age * 1.5, 4, PI / 2.0, 230.0);
        }
    } else {
        if every(0.75) {
            boss.fire_ring(shots, 26, 210.0);
        }
        if every(1.5) {
            boss.fire(shots, aim, 3, 0.09, 400.0);
        }
    }
}

/// Where the beam burns, if it is on.
pub fn beam(boss: &Enemy) -> Option<Rect> {
    (time_in_round(boss) > SWEEPING).then(|| beam_area(boss))
}

fn beam_area(boss: &Enemy) -> Rect {
    Rect::between(vec2(-50.0, boss.at.y - 22.0), boss.at + vec2(-96.0, 22.0))
}

pub fn draw_beam(boss: &Enemy, canvas: &mut Canvas, art: &Art) {
    let charge = (time_in_round(boss) - CHARGING) / (SWEEPING - CHARGING);
    if charge <= 0.0 {
        return;
    }
    let (area, red) = (beam_area(boss), Color::hex(0xff3d5e));
    canvas.with_blend(Blend::Add, |canvas| {
        if charge < 1.0 {
            canvas.rect(area, red.alpha(0.08 + 0.17 * charge));
            canvas.rect(area, red.alpha(0.6)).outline(1.0);
        } else {
            let throb = 2.0 * (boss.age * 50.0).sin();
            for (margin, color) in
                [(16.0, red.alpha(0.2)), (3.0, red), (-7.0, Color::ORANGE), (-13.0, Color::WHITE)]
            {
                canvas.rect(area.grown(margin + throb), color).rounded(22.0 + margin);
            }
        }
        let muzzle = vec2(area.right(), boss.at.y);
        canvas.sprite(art.glow, muzzle).centered().scale(2.6 * charge.min(1.0)).tint(Color::hex(0xffb0a0));
    });
}
