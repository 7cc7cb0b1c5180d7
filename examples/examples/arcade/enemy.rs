//! The enemies: how each kind flies, fires and looks.

use crate::{
    FIELD,
    assets::{Art, SCALE},
    boss,
    pickup::Prize,
    world::Shot,
};
use creator_engine::prelude::*;
use std::f32::consts::{PI, TAU};

/// The ages between which a diver hangs still and shows where it will go.
const DIVER_AIMS: std::ops::Range<f32> = 0.9..1.8;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Weaves across in a chain, and fires once if the ship is near its height.
    Dart,
    /// Rushes in, turns back, and fires as it turns.
    Swift,
    /// Takes aim, and rams.
    Diver,
    /// Hovers, and fires bursts at the ship.
    Gunner,
    /// Creeps after the ship, and bursts into a ring of shots.
    Mine,
    /// Breaks into pebbles.
    Rock,
    Pebble,
    /// Slow and tough, with fans of shots.
    Cruiser,
    /// Harmless, and carries a prize.
    Pod(Prize),
    Boss,
    /// Rides on the boss, this far from its middle.
    Turret(Vec2),
    /// What is left of the boss. It burns for a moment, and then blows up.
    Wreck,
}

pub struct Stats {
    pub health: f32,
    pub radius: f32,
    pub points: u32,
    pub gems: u32,
    pub color: Color,
}

impl Kind {
    pub fn stats(self) -> Stats {
        let (health, radius, points, gems, color) = match self {
            Self::Dart => (2.0, 25.0, 50, 1, Color::PINK),
            Self::Swift => (3.0, 24.0, 80, 1, Color::CYAN),
            Self::Diver => (5.0, 24.0, 120, 1, Color::ORANGE),
            Self::Gunner => (16.0, 34.0, 250, 3, Color::LEAF),
            Self::Mine => (7.0, 26.0, 100, 2, Color::CORAL),
            Self::Rock => (16.0, 54.0, 100, 1, Color::BROWN),
            Self::Pebble => (3.0, 24.0, 30, 0, Color::BROWN),
            Self::Cruiser => (150.0, 62.0, 1500, 10, Color::PURPLE),
            Self::Pod(_) => (3.0, 28.0, 100, 0, Color::GOLD),
            Self::Boss => (800.0, 84.0, 20_000, 0, Color::CORAL),
            Self::Wreck => (800.0, 110.0, 5000, 40, Color::GOLD),
            Self::Turret(_) => (70.0, 26.0, 1000, 5, Color::ORANGE),
        };
        Stats { health, radius, points, gems, color }
    }
}

pub struct Enemy {
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    /// From 1 down to 0.
    pub health: f32,
    pub age: f32,
    /// The seconds for which it still glows from a hit.
    glow: f32,
    /// The angle at which it faces.
    facing: f32,
    /// The height at which it came in.
    lane: f32,
    last_age: f32,
}

impl Enemy {
    /// An enemy just off the right edge of the screen.
    pub fn new(kind: Kind, lane: f32) -> Self {
        Self::at(kind, vec2(FIELD.w + 2.0 * kind.stats().radius, lane))
    }

    pub fn at(kind: Kind, at: Vec2) -> Self {
        let (velocity, lane) = (Vec2::ZERO, at.y);
        Self { kind, at, velocity, health: 1.0, age: 0.0, glow: 0.0, facing: PI, lane, last_age: 0.0 }
    }

    pub fn body(&self) -> Circle {
        circle(self.at, self.kind.stats().radius)
    }

    pub fn is_harmful(&self) -> bool {
        !matches!(self.kind, Kind::Pod(_) | Kind::Wreck)
    }

    /// Nothing is shot before it can be seen.
    pub fn is_target(&self) -> bool {
        self.health > 0.0 && self.at.x < FIELD.w - 20.0 && self.kind != Kind::Wreck
    }

    pub fn has_escaped(&self) -> bool {
        self.age > 2.0 && !self.is_boss_part() && !FIELD.grown(125.0).contains(self.at)
    }

    fn is_boss_part(&self) -> bool {
        matches!(self.kind, Kind::Boss | Kind::Turret(_))
    }

    pub fn hurt(&mut self, damage: f32) {
        if !self.is_boss_part() || self.age > boss::ARRIVAL {
            // A hair extra, so that rounding never asks for one more hit.
            self.health -= 1.001 * damage / self.kind.stats().health;
            self.glow = 0.06;
        }
    }

    /// Whether its age has just passed `first`, or a multiple of `period` after that.
    pub fn on_beat(&self, first: f32, period: f32) -> bool {
        let beats = |age: f32| ((age - first) / period).floor().max(-1.0);
        beats(self.age) > beats(self.last_age)
    }

    /// Fires `count` shots that are `gap` radians apart, around `angle`.
    pub fn fire(&self, shots: &mut Vec<Shot>, angle: f32, count: u32, gap: f32, speed: f32) {
        shots.extend((0..count).map(|index| {
            let direction = Vec2::from_angle(angle + (index as f32 - (count - 1) as f32 / 2.0) * gap);
            Shot { at: self.at + direction * self.kind.stats().radius, velocity: direction * speed }
        }));
    }

    pub fn fire_ring(&self, shots: &mut Vec<Shot>, count: u32, speed: f32) {
        self.fire(shots, self.age, count, TAU / count as f32, speed);
    }

    pub fn update(&mut self, ship: Vec2, shots: &mut Vec<Shot>, dt: f32) {
        (self.last_age, self.age, self.glow) = (self.age, self.age + dt, self.glow - dt);
        let (age, aim) = (self.age, (ship - self.at).to_angle());
        // Glides to a halt at `x`, and flies on at the age `until`.
        let hover =
            |x: f32, until: f32| if age < until { (x - self.at.x) * 1.8 } else { (until - age) * 130.0 };
        let inwards = (FIELD.center().y - self.lane).signum();
        match self.kind {
            Kind::Dart => {
                self.velocity = vec2(-270.0, inwards * 190.0 * (age * 2.8).cos());
                self.facing = self.velocity.to_angle();

                if self.on_beat(1.2, 99.0) && (ship.y - self.at.y).abs() < 160.0 {
                    self.fire(shots, aim, 1, 0.0, 300.0);
                }
            }
            Kind::Swift => {
                self.facing = PI - inwards * PI * ((age - 1.7) / 0.9).clamp(0.0, 1.0);
                self.velocity = Vec2::from_angle(self.facing) * 450.0;
                if self.on_beat(1.6, 99.0) {
                    self.fire(shots, aim, 1, 0.0, 270.0);
                }
            }
            Kind::Diver if age < DIVER_AIMS.start + 0.4 => {
                (self.velocity, self.facing) = (vec2((1130.0 - self.at.x) * 4.0, 0.0), aim);
            }
            Kind::Diver => {
                self.velocity =
                    Vec2::from_angle(self.facing) * if age < DIVER_AIMS.end { -40.0 } else { 900.0 };
            }
            Kind::Gunner => {
                (self.velocity, self.facing) = (vec2(hover(1060.0, 9.0), inwards * 55.0 * age.cos()), aim);
                if age < 10.0 && [1.3, 1.45, 1.6].iter().any(|&first| self.on_beat(first, 1.9)) {
                    self.fire(shots, aim, 1, 0.0, 330.0);
                }
            }
            Kind::Mine => {
                self.velocity = vec2(-135.0, (ship.y - self.at.y).clamp(-40.0, 40.0));
                self.facing += 1.5 * dt;
            }
            Kind::Rock | Kind::Pebble => {
                self.velocity.x = self.velocity.x.min(-150.0 - self.lane % 70.0);
                self.facing += (self.lane % 3.0 - 1.2) * dt;
            }
            Kind::Cruiser => {
                self.velocity = vec2(hover(1080.0, 17.0), inwards * 45.0 * (age * 0.6).cos());
                if self.on_beat(1.6, 2.4) {
                    self.fire(shots, PI, 9, 0.2, 220.0);
                } else if self.on_beat(2.8, 2.4) {
                    self.fire(shots, aim, 3, 0.12, 340.0);
                }
            }
            Kind::Pod(_) => self.velocity = vec2(-140.0, 60.0 * (age * 2.0).cos()),
            Kind::Boss => boss::update(self, aim, shots),
            Kind::Wreck => {
                (self.velocity, self.facing) = (vec2(-50.0, 25.0), PI - 0.12 * age);
                self.health = 1.0 - age / 2.0;
            }
            Kind::Turret(offset) => {
                (self.at, self.facing) = (boss::position(age) + offset, aim);
                if self.on_beat(boss::ARRIVAL + 1.5 + offset.y / 120.0, 3.1) {
                    self.fire(shots, aim, 1, 0.0, 320.0);
                }
            }
        }
        self.at += self.velocity * dt;
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let (sprite, scale) = match self.kind {
            Kind::Dart => (art.dart, SCALE),
            Kind::Swift => (art.swift, SCALE),
            Kind::Diver => (art.diver, SCALE),
            Kind::Gunner => (art.gunner, SCALE),
            Kind::Mine => (art.mine, SCALE),
            Kind::Rock => (art.rock, SCALE),
            Kind::Pebble => (art.rock, 0.45 * SCALE),
            Kind::Cruiser => (art.cruiser, SCALE),
            Kind::Pod(_) => (art.pod, SCALE),
            Kind::Boss | Kind::Wreck => (art.boss, boss::SCALE),
            Kind::Turret(_) => (art.turret, boss::SCALE),
        };
        if self.kind == Kind::Diver && DIVER_AIMS.contains(&self.age) {
            let far = self.at + Vec2::from_angle(self.facing) * 1500.0;
            canvas.line(self.at, far, Color::ORANGE.alpha(0.5 * (self.age - DIVER_AIMS.start))).width(2.0);
        }
        // The pictures face left.
        let turn = self.facing - PI;
        if matches!(self.kind, Kind::Dart | Kind::Swift | Kind::Diver | Kind::Gunner | Kind::Pod(_)) {
            let Stats { radius, color, .. } = self.kind.stats();
            let (tail, length) =
                (self.at - Vec2::from_angle(self.facing) * radius, 0.9 + 0.1 * (self.age * 40.0).sin());
            canvas.sprite(art.glow, tail).centered().stretch(vec2(length, 0.4)).rotation(turn).tint(color);
        }
        canvas.sprite(sprite, self.at).centered().scale(scale).rotation(turn);
        if self.glow > 0.0 {
            // Something that is hit all the time would only flicker.
            let tint = Color::WHITE.alpha(if self.kind.stats().health > 100.0 { 0.25 } else { 1.0 });
            canvas
                .sprite(sprite, self.at)
                .centered()
                .scale(scale)
                .rotation(turn)
                .tint(tint)
                .blend(Blend::Add);
        }
        if self.kind == Kind::Boss {
            boss::draw_beam(self, canvas, art);
        }
    }
}
