//! Poses and draws the units.

use super::{
    choreography::{STRIKE_SECONDS, WIND_UP},
    effect::Look,
    layout::cell_center,
    sparks::fading,
    stage::Stage,
};
use crate::{
    rules::{Event, Side, Unit},
    screens::style::{Art, INK, Shape},
};
use creator_engine::prelude::*;
use std::f32::consts::PI;

/// The side of a figure's frame in the world.
const FRAME: f32 = 79.0;
/// From the centre of a cell to the feet of a unit on it.
const TO_FEET: Vec2 = vec2(0.0, 20.0);

/// A unit that has had its turn is greyer, and fades a little into the ground.
const SPENT: Color = Color::hex(0xb9b7c8).alpha(0.8);

/// A unit as it is drawn at this moment.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub unit: Unit,
    /// The point of the ground that it is over.
    pub at: Vec2,
    faces_left: bool,
    pub tint: Color,
    /// Whether it has had its turn.
    pub is_spent: bool,
    offset: Vec2,
    lean: f32,
    stretch: Vec2,
    striking: bool,
    flash: f32,
    /// Hits that are still draining from its bar.
    pub draining: f32,
}

impl Figure {
    fn at_rest(unit: Unit) -> Self {
        Self {
            unit,
            at: cell_center(unit.at),
            faces_left: if unit.side == Side::Neutral { unit.id.0 % 2 == 1 } else { unit.side == Side::Blue },
            tint: Color::WHITE,
            is_spent: false,
            offset: Vec2::ZERO,
            lean: 0.0,
            stretch: Vec2::ONE,
            striking: false,
            flash: 0.0,
            draining: 0.0,
        }
    }

    /// A unit where it might be.
    pub fn ghost(unit: Unit) -> Self {
        Self { tint: Color::WHITE.alpha(0.62), ..Self::at_rest(unit) }
    }

    /// A living unit, in the middle of whatever it is doing. A selected one may have half of its action left.
    pub fn posed(unit: Unit, stage: &Stage, is_selected: bool) -> Self {
        let mut figure = Self::at_rest(unit);
        if let Some((Event::Moved { unit: id, path }, t)) = stage.current()
            && *id == unit.id
            && path.len() > 1
        {
            let steps = (t + Ease::InOutSine.apply(t)) / 2.0 * (path.len() - 1) as f32;
            let step = (steps as usize).min(path.len() - 2);
            let (from, to) = (cell_center(path[step]), cell_center(path[step + 1]));
            figure.at = from.lerp(to, steps - step as f32);
            figure.face(to - from);
            figure.offset.y = -7.0 * (steps * PI).sin().abs();
            figure.lean = 0.07 * (steps * PI).sin();
        }
        for effect in &stage.effects {
            let Some(t) = effect.progress() else { continue };
            match effect.look {
                Look::Strike { unit: id, lunge } if id == unit.id => figure.strike(lunge, t),
                Look::Whirl { unit: id } if id == unit.id => {
                    (figure.striking, figure.offset.y) = (true, -9.0 * (t * PI).sin());
                    figure.faces_left ^= (t * 5.0) as u32 % 2 == 1;
                }
                Look::Flinch { unit: id, lost } if id == unit.id => {
                    figure.offset.x += 6.0 * (t * 26.0).sin() * (1.0 - t).powi(2);
                    (figure.flash, figure.draining) =
                        ((1.0 - 2.5 * t).max(0.0), lost as f32 * fading(t, 0.5));
                }
                Look::Rise { unit: id } if id == unit.id => {
                    (figure.stretch, figure.flash) = (vec2(t.sqrt(), Ease::OutBack.apply(t)), 1.0 - t);
                }
                _ => {}
            }
        }
        let is_busy = figure.striking || figure.offset != Vec2::ZERO;
        if unit.acted && !is_selected && !is_busy {
            (figure.is_spent, figure.tint) = (true, SPENT);
        }
        figure
    }

    /// The units that have left the position and are still falling or sinking.
    pub fn departing(stage: &Stage) -> impl Iterator<Item = Self> {
        stage.effects.iter().filter_map(|effect| {
            let (Look::Fall(unit) | Look::Sink(unit)) = effect.look else { return None };
            let (t, mut figure) = (effect.progress()?, Self::at_rest(unit));
            figure.tint = Color::WHITE.lerp(Color::GRAY, t).alpha(fading(t, 0.4));
            figure.flash = (1.0 - 5.0 * t).max(0.0);
            if let Look::Fall(_) = effect.look {
                let backwards = if figure.faces_left { 1.0 } else { -1.0 };
                let fallen = Ease::OutBounce.apply((t * 1.4).min(1.0));
                (figure.lean, figure.offset) =
                    (1.45 * backwards * fallen, vec2(-22.0 * backwards, -8.0) * fallen);
            } else {
                figure.stretch = vec2(1.0 - t * t, 1.0 - t);
            }
            Some(figure)
        })
    }

    fn face(&mut self, heading: Vec2) {
        if heading.x != 0.0 {
            self.faces_left = heading.x < 0.0;
        }
    }

    /// Draws back, darts forward, and settles.
    fn strike(&mut self, lunge: Vec2, t: f32) {
        let release = (WIND_UP - 0.04) / STRIKE_SECONDS;
        let after = (t - release) / (1.0 - release);
        let forward = if after < 0.0 { -0.35 * t / release } else { (after * 6.0).min(fading(after, 0.6)) };
        self.face(lunge);
        self.offset += lunge * forward;
        self.lean = forward * if self.faces_left { -0.16 } else { 0.16 };
        self.striking = (0.0..0.8).contains(&after);
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let Unit { side, kind, caged, .. } = self.unit;
        let (feet, opacity) = (self.at + TO_FEET, f32::from(self.tint.a) / 255.0);
        let shadow = Rect::centered(feet + vec2(2.0, -1.0), vec2(54.0, 19.0) * self.stretch.x);
        canvas.sprite_in(art.shape(Shape::Disc), shadow).tint(INK.alpha(0.32 * opacity));
        let size = self.stretch * if kind.is_neutral() { 1.1 * FRAME } else { FRAME };
        let mut body = |tint, blend| {
            canvas
                .sprite(art.figure(side, kind, self.striking), feet + self.offset)
                .origin(Art::FEET)
                .size(size)
                .rotation(self.lean)
                .flip_x(self.faces_left)
                .tint(tint)
                .blend(blend);
        };
        body(self.tint, Blend::Normal);
        if self.flash > 0.0 {
            body(Color::WHITE.alpha(self.flash), Blend::Add);
        }
        if caged {
            canvas.sprite_in(
                art.shape(Shape::Cage),
                Rect::centered(self.at - vec2(0.0, 9.0), vec2(78.0, 78.0)),
            );
        }
    }
}
