//! The pictures and sounds. `cargo xtask art` and `cargo xtask sounds` make their files.

use crate::FIELD;
use creator_engine::prelude::*;

/// Ships and pick-ups are drawn smaller than their files, so that they stay sharp on a large screen.
pub const SCALE: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Art {
    pub ship: Sprite,
    pub dart: Sprite,
    pub swift: Sprite,
    pub diver: Sprite,
    pub gunner: Sprite,
    pub mine: Sprite,
    pub rock: Sprite,
    pub cruiser: Sprite,
    pub pod: Sprite,
    pub boss: Sprite,
    pub turret: Sprite,
    pub bolt: Sprite,
    pub orb: Sprite,
    pub gem: Sprite,
    pub power: Sprite,
    pub shield: Sprite,
    pub bomb: Sprite,
    pub life: Sprite,
    pub glow: Sprite,
    pub ring: Sprite,
    pub nebula: Sprite,
    pub planet: Sprite,
    pub logo: Sprite,
}

impl Art {
    pub fn load(ctx: &mut Context) -> Result<Self> {
        let mut sprite = |name| ctx.assets.sprite(&format!("arcade/{name}.png"));
        Ok(Self {
            ship: sprite("ship")?,
            dart: sprite("dart")?,
            swift: sprite("swift")?,
            diver: sprite("diver")?,
            gunner: sprite("gunner")?,
            mine: sprite("mine")?,
            rock: sprite("rock")?,
            cruiser: sprite("cruiser")?,
            pod: sprite("pod")?,
            boss: sprite("boss")?,
            turret: sprite("turret")?,
            bolt: sprite("bolt")?,
            orb: sprite("orb")?,
            gem: sprite("gem")?,
            power: sprite("power")?,
            shield: sprite("shield")?,
            bomb: sprite("bomb")?,
            life: sprite("life")?,
            glow: sprite("glow")?,
            ring: sprite("ring")?,
            nebula: sprite("nebula")?,
            planet: sprite("planet")?,
            logo: sprite("logo")?,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Sounds {
    pub shot: Sound,
    pub enemy_shot: Sound,
    pub hit: Sound,
    pub gem: Sound,
    pub select: Sound,
    pub pop: Sound,
    pub boom: Sound,
    pub crash: Sound,
    pub bomb: Sound,
    pub shield: Sound,
    pub power: Sound,
    pub clear: Sound,
    pub over: Sound,
    pub alarm: Sound,
    pub title_music: Sound,
    pub battle_music: Sound,
    pub boss_music: Sound,
}

impl Sounds {
    pub fn load(ctx: &mut Context) -> Result<Self> {
        let assets = &mut ctx.assets;
        Ok(Self {
            shot: assets.sound("arcade/shot.wav")?,
            enemy_shot: assets.sound("arcade/enemy_shot.wav")?,
            hit: assets.sound("arcade/hit.wav")?,
            gem: assets.sound("arcade/gem.wav")?,
            select: assets.sound("arcade/select.wav")?,
            pop: assets.sound("arcade/pop.ogg")?,
            boom: assets.sound("arcade/boom.ogg")?,
            crash: assets.sound("arcade/crash.ogg")?,
            bomb: assets.sound("arcade/bomb.ogg")?,
            shield: assets.sound("arcade/shield.ogg")?,
            power: assets.sound("arcade/power.ogg")?,
            clear: assets.sound("arcade/clear.ogg")?,
            over: assets.sound("arcade/over.ogg")?,
            alarm: assets.sound("arcade/alarm.ogg")?,
            title_music: assets.music("arcade/title.ogg")?,
            battle_music: assets.music("arcade/battle.ogg")?,
            boss_music: assets.music("arcade/boss.ogg")?,
        })
    }
}

/// Plays a sound from the side on which it happened, and never quite the same twice.
pub fn play_at(ctx: &mut Context, sound: Sound, at: Vec2) {
    let pitch = ctx.random.range(0.92..1.08);
    ctx.audio.play(sound).pan(at.x / FIELD.w - 0.5).pitch(pitch);
}
