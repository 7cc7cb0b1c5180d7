//! Explosions, sparks and floating words. Nothing here affects the game.

use crate::assets::Art;
use creator_engine::prelude::*;

const CLEAR: Color = Color::TRANSPARENT;

pub struct Effects {
    fire: Particles,
    sparks: Particles,
    rings: Particles,
    exhaust: Particles,
    words: Vec<Word>,
    /// How white the whole screen is, from 0 to 1.
    pub flash: f32,
}

struct Word {
    text: String,
    at: Vec2,
    color: Color,
    timer: Timer,
}

impl Effects {
    pub fn new(art: &Art) -> Self {
        let glowing = |sprite| Particles::new().sprite(sprite).blend(Blend::Add);
        let flame = [Color::WHITE, Color::GOLD, Color::hex(0xff7a1e), Color::hex(0x4a2c14), CLEAR];
        let jet = [Color::hex(0xbff0ff), Color::hex(0x2f7df0), CLEAR];
        Self {
            fire: glowing(art.glow)
                .life(0.3..0.7)
                .speed(20.0..190.0)
                .drag(3.0)
                .colors(flame)
                .sizes([30.0, 46.0]),
            sparks: glowing(art.bolt)
                .life(0.2..0.7)
                .speed(150.0..520.0)
                .drag(2.5)
                .sizes([26.0, 6.0])
                .aligned(),
            rings: glowing(art.ring).life(0.4..0.4).speed(0.0..0.0).sizes([20.0, 100.0, 135.0, 150.0]),
            exhaust: glowing(art.glow).life(0.12..0.26).speed(260.0..420.0).colors(jet).sizes([24.0, 8.0]),
            words: Vec::new(),
            flash: 0.0,
        }
    }

    /// A `size` of 1 suits a small ship.
    pub fn explode(&mut self, at: Vec2, size: f32, color: Color) {
        self.fire.burst(at, (12.0 * size) as u32).radius(10.0 * size).scale(size.sqrt());
        self.sparks.burst(at, (14.0 * size) as u32).scale(size.sqrt()).tint(color);
        self.ring(at, size, color);
    }

    pub fn ring(&mut self, at: Vec2, size: f32, color: Color) {
        self.rings.burst(at, 1).scale(size).tint(color);
    }

    pub fn spark(&mut self, at: Vec2, color: Color) {
        self.sparks.burst(at, 3).toward(Vec2::NEG_X, 2.6).scale(0.6).tint(color);
    }

    pub fn thrust(&mut self, at: Vec2, dt: f32) {
        self.exhaust.stream(at, 140.0, dt).toward(Vec2::NEG_X, 0.22);
    }

    pub fn say(&mut self, text: impl ToString, at: Vec2, color: Color) {
        self.words.push(Word { text: text.to_string(), at, color, timer: Timer::once(0.9) });
    }

    pub fn update(&mut self, dt: f32) {
        for particles in [&mut self.fire, &mut self.sparks, &mut self.rings, &mut self.exhaust] {
            particles.update(dt);
        }
        self.words.retain_mut(|word| !word.timer.tick(dt));
        self.flash = (self.flash - 1.5 * dt).max(0.0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for particles in [&self.exhaust, &self.rings, &self.fire, &self.sparks] {
            canvas.particles(particles);
        }
        for word in &self.words {
            let age = word.timer.progress();
            let (at, color) = (word.at - vec2(0.0, 36.0 + 40.0 * age), word.color.alpha(1.0 - age.powi(3)));
            canvas
                .text(&word.text, at)
                .font(Font::BOLD)
                .size(17.0)
                .centered()
                .color(color)
                .outline(2.0, Color::NIGHT);
        }
        if self.flash > 0.0 {
            canvas.rect(crate::FIELD.grown(40.0), Color::WHITE.alpha(self.flash));
        }
    }
}
