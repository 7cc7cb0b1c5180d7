//! What each event of the rules looks and sounds like.

use super::{
    effect::{Effect, Look},
    layout::{CELL, board_area, cell_center},
    stage::Stage,
};
use crate::{
    rules::{Cell, Deed, Event, Kind, Side, Unit},
    screens::{
        sound::Cue,
        style::{HEALING, MAGIC, MUTED, Shape, TEXT, WOUND, side_color},
    },
    tr,
};
use creator_engine::prelude::*;
use std::f32::consts::TAU;

const SECONDS_A_STEP: f32 = 0.09;
/// From the start of a strike to the moment at which it lands or lets fly.
pub(super) const WIND_UP: f32 = 0.17;
pub(super) const STRIKE_SECONDS: f32 = 0.42;
const FLAME: Color = Color::hex(0xff8a2b);
const EMBER: Color = Color::hex(0xffe07a);
const SMOKE: Color = Color::hex(0x4a4458);
const DUST: Color = Color::hex(0xe6dcc0);
const ABYSS: Color = Color::hex(0xc07bff);
/// From the centre of a cell to the tip of an obelisk on it.
const TIP: Vec2 = vec2(0.0, -58.0);

/// The effects of one event, and how long the next event waits. Effects may go on after that.
#[derive(Default)]
pub(super) struct Beat {
    pub seconds: f32,
    pub effects: Vec<Effect>,
}

/// Adds effects to a beat at one place and time.
struct Moment<'a> {
    effects: &'a mut Vec<Effect>,
    at: Vec2,
    delay: f32,
}

impl Beat {
    /// The beat of `event`, on a stage that has yet to show it.
    pub fn of(event: &Event, stage: &Stage) -> Self {
        let mut beat = Self::default();
        match *event {
            Event::Moved { unit, ref path } => beat.walk(stage.unit(unit).map(|unit| unit.kind), path),
            Event::Did { unit, deed, .. } => {
                if let Some(actor) = stage.unit(unit) {
                    beat.deed(actor, deed, stage);
                }
            }
            Event::Harmed { at, harm, .. } if harm.0 == 0 => {
                beat.now(at).sound(Cue::Block).sparks(TEXT, 5).words(tr!("board.blocked"), MUTED, 22.0);
            }
            Event::Harmed { unit, at, harm, left } => {
                let lost = stage.unit(unit).map_or(0, |unit| unit.hits.0 - left.0);
                let mut now = beat.now(at);
                now.sound(Cue::Hit).add(0.45, Look::Flinch { unit, lost });
                now.flash(Shape::Impact, TEXT, [30.0, 66.0], 0.16).sparks(EMBER, 7);
                now.words(format!("−{harm}"), WOUND, 36.0);
            }
            Event::Healed { at, gain, .. } => {
                let mut now = beat.now(at);
                now.sound(Cue::Heal).add(0.6, Look::Beam(HEALING)).rising(Shape::Plus, HEALING, 7, 17.0);
                now.words(format!("+{gain}"), HEALING, 36.0);
            }
            Event::Caged { at, .. } => {
                let mut now = beat.now(at);
                now.sound(Cue::Cage).flash(Shape::Cage, Color::WHITE, [130.0, 70.0], 0.25).sparks(MAGIC, 8);
                now.words(tr!("board.caged"), MAGIC, 22.0);
            }
            Event::Freed { at, .. } => {
                beat.now(at).sound(Cue::Free).flash(Shape::Cage, Color::WHITE, [70.0, 110.0], 0.35);
            }
            Event::Summoned { unit } => {
                let mut now = beat.now(unit.at);
                now.sound(Cue::Summon).add(0.45, Look::Rise { unit: unit.id }).add(0.7, Look::Beam(ABYSS));
                now.rising(Shape::Flame, ABYSS, 10, 22.0).add(0.0, Look::Shake(3.0));
            }
            Event::Died { unit } => {
                let cue = if unit.kind.is_neutral() { Cue::Roar } else { Cue::Death };
                beat.now(unit.at).sound(cue).add(0.75, Look::Fall(unit)).add(0.0, Look::Shake(2.5));
                beat.after(0.3, cell_center(unit.at) + vec2(0.0, 14.0)).puffs(DUST, 7, 30.0);
            }
            Event::Vanished { unit } => {
                let mut now = beat.now(unit.at);
                now.sound(Cue::Vanish).add(0.5, Look::Sink(unit)).rising(Shape::Flame, ABYSS, 8, 18.0);
            }
            Event::Captured { at, side } => beat.capture(at, side),
            Event::TurnBegan { .. } if stage.is_about_to_end() => {}
            Event::TurnBegan { side, round } => {
                let cue = if side == Side::Red { Cue::RedTurn } else { Cue::BlueTurn };
                // The pause lets the last blow of a turn be seen before the next turn's first.
                let is_busy = stage.effects.iter().any(|effect| matches!(effect.look, Look::Words { .. }));
                beat.seconds = if is_busy { 0.55 } else { 0.15 };
                let middle = board_area(&stage.position).center();
                beat.after(beat.seconds, middle).sound(cue).add(1.15, Look::Banner { side, round });
            }
            Event::Scored { side, .. } => {
                beat.seconds = 0.3;
                let text = tr!("board.scored", points = stage.position.rules().victory.points_per_obelisk);
                for obelisk in stage.obelisks.iter().filter(|obelisk| obelisk.owner == Some(side)) {
                    let mut tip = beat.after(0.25, cell_center(obelisk.at) + TIP);
                    tip.sound(Cue::Score).flash(Shape::Spark, TEXT, [90.0, 20.0], 0.5);
                    beat.after(0.25, cell_center(obelisk.at)).words(&text, TEXT, 24.0);
                }
            }
            Event::Ended(_) => {
                beat.seconds = 0.9;
                beat.after(0.1, board_area(&stage.position).center()).sound(Cue::End);
            }
        }
        beat
    }

    fn walk(&mut self, kind: Option<Kind>, path: &[Cell]) {
        self.seconds = (path.len() as f32 - 0.5) * SECONDS_A_STEP;
        let cue = if kind == Some(Kind::Knight) { Cue::Hoof } else { Cue::Step };
        for (step, &cell) in path.iter().enumerate().rev().skip(1) {
            let feet = cell_center(cell) + vec2(0.0, 18.0);
            self.after(step as f32 * SECONDS_A_STEP, feet).sound(cue).puffs(DUST.alpha(0.6), 2, 12.0);
        }
    }

    /// The beat ends as the deed lands, since the next events are its results.
    fn deed(&mut self, actor: &Unit, deed: Deed, stage: &Stage) {
        let aim = stage.aim(deed).unwrap_or(actor.at);
        let (from, to) = (cell_center(actor.at), cell_center(aim));
        let heading = (to - from).normalize_or_zero();
        let is_melee = matches!(deed, Deed::Attack { .. })
            && matches!(actor.kind, Kind::Swordsman | Kind::Knight | Kind::Demon);
        if deed != Deed::Sweep {
            let lunge = heading * if is_melee { 26.0 } else { 6.0 };
            self.now(actor.at).add(STRIKE_SECONDS, Look::Strike { unit: actor.id, lunge });
        }
        let hand = from + vec2(20.0f32.copysign(heading.x), -20.0);
        let flight = 0.1 + 0.05 * from.distance(to) / CELL;
        let missile = |shape, color, size, arc| Look::Missile { shape, color, size, to, arc };
        self.seconds = WIND_UP + flight;
        match (deed, actor.kind) {
            (Deed::Sweep, _) => {
                self.seconds = 0.26;
                let mut now = self.now(actor.at);
                now.sound(Cue::Sweep).add(0.4, Look::Whirl { unit: actor.id });
                for start in [0.0, TAU / 2.0] {
                    let angles = [start, start + 1.2 * TAU];
                    now.add(
                        0.45,
                        Look::Flash { shape: Shape::Slash, color: TEXT, sizes: [130.0, 230.0], angles },
                    );
                }
            }
            (Deed::Attack { .. }, Kind::Archer) => {
                let arrow = missile(Shape::Arrow, Color::WHITE, 56.0, 0.16 * from.distance(to));
                self.after(WIND_UP, from - vec2(0.0, 6.0)).sound(Cue::Bow).add(flight, arrow);
            }
            (Deed::Attack { .. }, Kind::Mage) => {
                self.after(WIND_UP, hand)
                    .sound(Cue::Bolt)
                    .add(flight, missile(Shape::Spark, MAGIC, 34.0, 0.0));
            }
            (Deed::Attack { .. }, Kind::Dragon) => {
                self.seconds = WIND_UP + 0.3;
                self.after(WIND_UP, hand + heading * 8.0).sound(Cue::Breath).add(0.6, Look::Breath { to });
                self.after(WIND_UP + 0.25, to).rising(Shape::Flame, FLAME, 7, 24.0);
            }
            (Deed::Attack { .. }, _) => {
                self.seconds = WIND_UP + 0.04;
                let color = if actor.kind == Kind::Demon { ABYSS } else { Color::WHITE };
                let angles = [heading.to_angle() - 0.7, heading.to_angle() + 0.6];
                self.after(0.06, from).sound(Cue::Swing);
                self.after(WIND_UP - 0.03, from.lerp(to, 0.62))
                    .add(0.22, Look::Flash { shape: Shape::Slash, color, sizes: [76.0, 96.0], angles });
            }
            (Deed::Fireball { .. }, _) => {
                self.seconds += 0.12;
                let ball = missile(Shape::Disc, FLAME, 30.0, 0.22 * from.distance(to));
                self.after(WIND_UP, hand).sound(Cue::Fireball).add(flight + 0.12, ball);
                let reach = (stage.position.rules().deeds.fireball.radius as f32 + 0.5) * CELL;
                self.after(self.seconds, to).blast(reach);
            }
            (Deed::Heal { .. }, _) => self.spell(hand, to, HEALING),
            (Deed::Cage { .. }, _) => self.spell(hand, to, MAGIC),
            (Deed::Summon { .. }, _) => self.spell(hand, to, ABYSS),
        }
    }

    /// A circle of runes closes on the target.
    fn spell(&mut self, hand: Vec2, to: Vec2, color: Color) {
        self.seconds = 0.45;
        self.after(0.0, hand).sound(Cue::Cast).flash(Shape::Spark, color, [20.0, 70.0], 0.35);
        self.after(WIND_UP, hand)
            .add(0.28, Look::Missile { shape: Shape::Spark, color, size: 26.0, to, arc: 30.0 });
        let runes = Look::Flash { shape: Shape::Runes, color, sizes: [150.0, 70.0], angles: [0.0, 2.0] };
        self.after(0.1, to).add(0.75, runes);
    }

    fn capture(&mut self, at: Cell, side: Side) {
        self.seconds = 0.4;
        let (center, color) = (cell_center(at), side_color(side).lerp(Color::WHITE, 0.3));
        self.now(at).sound(Cue::Capture).flash(Shape::Runes, color, [3.0 * CELL, CELL], 0.6);
        self.after(0.2, center).add(0.9, Look::Beam(color));
        let mut done = self.after(0.4, center);
        done.flash(Shape::Ring, color, [CELL, 4.2 * CELL], 0.6).words(tr!("board.captured"), TEXT, 26.0);
        self.after(0.4, center + TIP).sparks(color, 12).flash(Shape::Glow, Color::WHITE, [190.0, 60.0], 0.5);
    }

    fn now(&mut self, cell: Cell) -> Moment<'_> {
        self.after(0.0, cell_center(cell))
    }

    fn after(&mut self, delay: f32, at: Vec2) -> Moment<'_> {
        Moment { effects: &mut self.effects, at, delay }
    }
}

impl Moment<'_> {
    fn add(&mut self, seconds: f32, look: Look) -> &mut Self {
        self.effects.push(Effect { look, at: self.at, age: -self.delay, seconds });
        self
    }

    fn sound(&mut self, cue: Cue) -> &mut Self {
        self.add(0.0, Look::Sound(cue))
    }

    fn words(&mut self, text: impl Into<String>, color: Color, size: f32) -> &mut Self {
        self.add(1.15, Look::Words { text: text.into(), color, size })
    }

    fn flash(&mut self, shape: Shape, color: Color, sizes: [f32; 2], seconds: f32) -> &mut Self {
        self.add(seconds, Look::Flash { shape, color, sizes, angles: [0.0; 2] })
    }

    fn sparks(&mut self, color: Color, count: u32) -> &mut Self {
        self.add(0.4, Look::Burst { shape: Shape::Spark, color, count, size: 20.0, reach: 48.0, lift: 0.0 })
    }

    fn puffs(&mut self, color: Color, count: u32, reach: f32) -> &mut Self {
        let size = 8.0 + 0.7 * reach;
        self.add(0.55, Look::Burst { shape: Shape::Puff, color, count, size, reach, lift: 0.4 * reach })
    }

    fn rising(&mut self, shape: Shape, color: Color, count: u32, size: f32) -> &mut Self {
        self.add(0.8, Look::Burst { shape, color, count, size, reach: 28.0, lift: 44.0 })
    }

    fn blast(&mut self, reach: f32) {
        self.sound(Cue::Blast).add(0.0, Look::Shake(8.0));
        let cloud = |color, count, share: f32, lift| Look::Burst {
            shape: Shape::Puff,
            color,
            count,
            size: 0.75 * reach,
            reach: share * reach,
            lift,
        };
        self.add(0.85, cloud(SMOKE, 12, 0.9, 30.0)).add(0.6, cloud(FLAME, 14, 0.85, 10.0));
        self.add(0.42, cloud(EMBER, 8, 0.5, 6.0)).flash(Shape::Ring, EMBER, [reach, 2.5 * reach], 0.3);
        self.flash(Shape::Glow, EMBER, [3.0 * reach, 4.0 * reach], 0.3);
    }
}
