//! The rules: what happens when things meet.

use crate::{
    FIELD, Shared,
    assets::{Art, SCALE, Sounds, play_at},
    boss,
    controls::Controls,
    effects::Effects,
    enemy::{Enemy, Kind},
    pickup::{Pickup, Prize},
    scores::Score,
    ship::{MOST_POWER, Ship},
    waves::Wave,
};
use creator_engine::prelude::*;

const BOMB_DAMAGE: f32 = 45.0;
const SHOT_RADIUS: f32 = 7.0;
const BOLT_COLOR: Color = Color::hex(0x8fe8ff);

/// One of the ship's bolts, or of the enemies' shots.
pub struct Shot {
    pub at: Vec2,
    pub velocity: Vec2,
}

pub struct World {
    pub ship: Ship,
    pub score: Score,
    pub wave: Wave,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    bolts: Vec<Shot>,
    effects: Effects,
    sounds: Sounds,
    /// Whether the ship has not been hit in this wave.
    untouched: bool,
    /// The seconds of slow motion that are left.
    slow_motion: f32,
}

impl World {
    pub fn new(shared: &Shared) -> Self {
        Self {
            ship: Ship::new(),
            score: Score::default(),
            wave: Wave::FIRST,
            enemies: Vec::new(),
            shots: Vec::new(),
            pickups: Vec::new(),
            bolts: Vec::new(),
            effects: Effects::new(&shared.art),
            sounds: shared.sounds,
            untouched: true,
            slow_motion: 0.0,
        }
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind == Kind::Boss)
    }

    pub fn update(&mut self, ctx: &mut Context, controls: &Controls) {
        self.slow_motion -= ctx.dt();
        let dt = ctx.dt() * if self.slow_motion > 0.0 { 0.3 } else { 1.0 };
        self.fly_ship(ctx, controls, dt);
        // In later sectors, time runs faster for the enemy.
        self.move_enemies(ctx, dt * self.wave.threat());
        self.move_bolts(ctx, dt);
        if self.ship.is_flying() && self.ship.safe <= 0.0 && self.ship_is_hit() {
            self.hurt_ship(ctx);
        }
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health <= 0.0) {
            let enemy = self.enemies.remove(index);
            self.destroy(ctx, &enemy);
        }
        self.move_pickups(ctx, dt);
        self.effects.update(dt);
    }

    fn fly_ship(&mut self, ctx: &mut Context, controls: &Controls, dt: f32) {
        if self.ship.update(controls, &mut self.bolts, dt) {
            play_at(ctx, self.sounds.shot, self.ship.at);
        }
        if !self.ship.is_flying() {
            return;
        }
        self.effects.thrust(self.ship.at - vec2(42.0, 0.0), dt);
        if controls.bomb && self.ship.bombs > 0 {
            self.ship.bombs -= 1;
            self.ship.safe = self.ship.safe.max(1.5);
            self.enemies.iter_mut().for_each(|enemy| enemy.hurt(BOMB_DAMAGE / self.wave.threat()));
            self.clear_shots();
            self.effects.ring(self.ship.at, 16.0, Color::ORANGE);
            self.effects.flash = 0.6;
            ctx.camera.shake(20.0, 0.8);
            ctx.audio.play(self.sounds.bomb);
        }
    }

    fn move_enemies(&mut self, ctx: &mut Context, dt: f32) {
        let more_to_come = self.wave.update(&mut self.enemies, dt);
        if !more_to_come && self.enemies.is_empty() && self.ship.is_flying() {
            self.finish_wave(ctx);
        }
        for enemy in &mut self.enemies {
            let before = self.shots.len();
            enemy.update(self.ship.at, &mut self.shots, dt);
            if self.shots.len() > before {
                play_at(ctx, self.sounds.enemy_shot, enemy.at);
            }
            if enemy.kind == Kind::Wreck && enemy.on_beat(0.0, 0.13) {
                let spot = ctx.random.point_in(Rect::centered(enemy.at, vec2(260.0, 340.0)));
                self.effects.explode(spot, 2.2, Color::GOLD);
                ctx.camera.shake(10.0, 0.4);
                play_at(ctx, self.sounds.pop, spot);
            }
        }
        self.enemies.retain(|enemy| !enemy.has_escaped());
        self.shots.retain_mut(|shot| {
            shot.at += shot.velocity * dt;
            FIELD.grown(20.0).contains(shot.at)
        });
        if let Some(boss) =
            self.boss().filter(|boss| boss.on_beat(boss::ARRIVAL + boss::SWEEPING, boss::ROUND))
        {
            ctx.audio.play(self.sounds.shield).pitch(0.2).pan(boss.at.x / FIELD.w - 0.5);
            ctx.camera.shake(7.0, 2.5);
        }
    }

    fn finish_wave(&mut self, ctx: &mut Context) {
        if self.untouched {
            let bonus = self.score.add(500);
            self.effects.say(format_args!("UNTOUCHED +{bonus}"), self.ship.at, Color::GOLD);
        }
        (self.wave, self.untouched) = (self.wave.next(), true);
        self.clear_shots();
        ctx.audio.play(if self.wave.is_boss() { self.sounds.alarm } else { self.sounds.clear });
    }

    fn move_bolts(&mut self, ctx: &mut Context, dt: f32) {
        let mut last_hit = None;
        self.bolts.retain_mut(|bolt| {
            // The whole way is tested, or in a slow frame a bolt could leap over its target.
            let way = segment(bolt.at, bolt.at + bolt.velocity * dt);
            bolt.at += bolt.velocity * dt;
            let Some(enemy) = self.enemies.iter_mut().find(|it| it.is_target() && it.body().collides(way))
            else {
                return FIELD.contains(bolt.at);
            };
            enemy.hurt(1.0 / self.wave.threat());
            self.effects.spark(bolt.at, BOLT_COLOR);
            last_hit = Some(bolt.at);
            false
        });
        if let Some(at) = last_hit {
            play_at(ctx, self.sounds.hit, at);
        }
    }

    fn ship_is_hit(&self) -> bool {
        let ship = self.ship.body();
        self.shots.iter().any(|shot| ship.collides(circle(shot.at, SHOT_RADIUS)))
            || self.enemies.iter().any(|it| it.is_harmful() && ship.collides(it.body()))
            || self.boss().and_then(boss::beam).is_some_and(|beam| ship.collides(beam))
    }

    fn hurt_ship(&mut self, ctx: &mut Context) {
        let at = self.ship.at;
        self.untouched = false;
        if self.ship.shield {
            (self.ship.shield, self.ship.safe) = (false, 1.5);
            self.effects.ring(at, 2.5, Color::SKY);
            ctx.camera.shake(10.0, 0.4);
            return play_at(ctx, self.sounds.shield, at);
        }
        // The power that is lost can be won back.
        if self.ship.power > 1 {
            self.pickups.push(Pickup { prize: Prize::Power, at, velocity: vec2(1700.0 - at.x, 0.0) });
        }
        self.ship.wreck();
        self.score.gems /= 2;
        self.clear_shots();
        self.effects.explode(at, 4.0, Color::SKY);
        self.slow_motion = 0.7;
        ctx.camera.shake(26.0, 0.9);
        play_at(ctx, self.sounds.crash, at);
    }

    fn destroy(&mut self, ctx: &mut Context, enemy: &Enemy) {
        let (stats, at) = (enemy.kind.stats(), enemy.at);
        let size = stats.radius / 24.0;
        self.effects.explode(at, size, stats.color);
        self.effects.say(self.score.add(stats.points), at, Color::WHITE);
        ctx.camera.shake(2.0 * size * size, 0.25 * size);
        play_at(ctx, if stats.health > 50.0 { self.sounds.boom } else { self.sounds.pop }, at);

        let mut drop = |prize| {
            let velocity = ctx.random.direction() * ctx.random.range(40.0..130.0) * size;
            self.pickups.push(Pickup { prize, at, velocity });
        };
        (0..stats.gems).for_each(|_| drop(Prize::Gem));
        match enemy.kind {
            Kind::Pod(prize) => drop(prize),
            Kind::Mine => enemy.fire_ring(&mut self.shots, 8, 190.0),
            Kind::Rock => self.enemies.extend([-110.0, 10.0, 120.0].map(|sideways| {
                let mut pebble = Enemy::at(Kind::Pebble, at + vec2(0.0, sideways / 5.0));
                pebble.velocity.y = sideways;
                pebble
            })),
            Kind::Boss => {
                self.enemies.iter_mut().for_each(|turret| turret.health = 0.0);
                self.enemies.push(Enemy::at(Kind::Wreck, at));
                self.clear_shots();
            }
            Kind::Wreck => {
                drop(Prize::Life);
                self.effects.ring(at, 18.0, Color::GOLD);
                (self.effects.flash, self.slow_motion) = (0.8, 1.2);
                ctx.audio.play(self.sounds.bomb).pitch(0.7);
            }
            _ => {}
        }
    }

    fn move_pickups(&mut self, ctx: &mut Context, dt: f32) {
        // Between waves, everything that is left flies to the ship.
        let reach = if self.wave.time < 0.0 { 2000.0 } else { 150.0 };
        let magnet = self.ship.is_flying().then(|| circle(self.ship.at, reach));
        self.pickups.retain_mut(|pickup| {
            pickup.update(magnet, dt);
            pickup.at.x > -40.0
        });
        let ship = self.ship.at;
        while let Some(index) =
            self.pickups.iter().position(|it| magnet.is_some() && it.at.distance(ship) < 40.0)
        {
            let prize = self.pickups.swap_remove(index).prize;
            self.collect(ctx, prize);
        }
    }

    fn collect(&mut self, ctx: &mut Context, prize: Prize) {
        let ship = &mut self.ship;
        let word = match prize {
            Prize::Gem => {
                self.score.add_gem();
                // The pitch climbs on the way to the next multiplier.
                ctx.audio.play(self.sounds.gem).pitch(0.8 + 0.6 * self.score.progress());
                return;
            }
            Prize::Power if ship.power < MOST_POWER => {
                ship.power += 1;
                "POWER UP".into()
            }
            Prize::Shield if !ship.shield => {
                ship.shield = true;
                "SHIELD".into()
            }
            Prize::Bomb if ship.bombs < 5 => {
                ship.bombs += 1;
                "BOMB".into()
            }
            Prize::Life if ship.lives < 5 => {
                ship.lives += 1;
                "EXTRA SHIP".into()
            }
            _ => format!("BONUS +{}", self.score.add(500)),
        };
        self.effects.say(word, ship.at, Color::GOLD);
        self.effects.ring(ship.at, 1.2, Color::GOLD);
        ctx.audio.play(self.sounds.power);
    }

    fn clear_shots(&mut self) {
        self.shots.drain(..).for_each(|shot| self.effects.spark(shot.at, Color::PINK));
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        self.enemies.iter().for_each(|enemy| enemy.draw(canvas, art));
        self.pickups.iter().for_each(|pickup| pickup.draw(canvas, art));
        for bolt in &self.bolts {
            let angle = bolt.velocity.to_angle();
            canvas.sprite(art.bolt, bolt.at).centered().scale(SCALE).rotation(angle).tint(BOLT_COLOR);
        }
        self.ship.draw(canvas, art);
        self.effects.draw(canvas);
        // What can kill is never hidden.
        for shot in &self.shots {
            canvas.sprite(art.orb, shot.at).centered().scale(SCALE);
        }
    }
}
