//! What enemies leave behind.

use crate::assets::{Art, SCALE};
use creator_engine::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Prize {
    /// Raises the score's multiplier.
    Gem,
    Power,
    Shield,
    Bomb,
    Life,
}

impl Prize {
    pub fn sprite(self, art: &Art) -> Sprite {
        match self {
            Self::Gem => art.gem,
            Self::Power => art.power,
            Self::Shield => art.shield,
            Self::Bomb => art.bomb,
            Self::Life => art.life,
        }
    }
}

pub struct Pickup {
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
}

impl Pickup {
    /// Drifts to the left, unless the `magnet` is near enough to pull it in.
    pub fn update(&mut self, magnet: Option<Circle>, dt: f32) {
        let (wanted, grip) = match magnet.filter(|magnet| magnet.collides(self.at)) {
            Some(magnet) => ((magnet.center - self.at).normalize_or_zero() * 900.0, 9.0),
            // It keeps away from the top and the bottom, where it would be out of reach.
            None => (vec2(-150.0, self.at.y.clamp(70.0, 650.0) - self.at.y), 2.5),
        };
        self.velocity = wanted.lerp(self.velocity, (-grip * dt).exp());
        self.at += self.velocity * dt;
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let pulse = (canvas.time() * 6.0 + self.at.y).sin();
        let stretch = if self.prize == Prize::Gem {
            vec2(0.75 + 0.25 * pulse, 1.0)
        } else {
            canvas.sprite(art.glow, self.at).centered().scale(1.7).tint(Color::WHITE.alpha(0.5));
            Vec2::splat(1.1 + 0.08 * pulse)
        };
        canvas.sprite(self.prize.sprite(art), self.at).centered().stretch(stretch * SCALE);
    }
}
