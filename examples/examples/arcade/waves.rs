//! Which enemies come when.

use crate::{
    boss,
    enemy::{Enemy, Kind, Kind::*},
    pickup::Prize::*,
};

/// The seconds of calm before each wave.
pub const LULL: f32 = 2.6;

/// The second at which a squad starts, its kind, how many there are and how many seconds apart,
/// the height of the first, and how much lower each next one is.
type Squad = (f32, Kind, u32, f32, f32, f32);

#[rustfmt::skip]
const WAVES: [(&str, &[Squad]); 8] = [
    ("First contact", &[
        (0.0, Dart, 6, 0.3, 360.0, 0.0),
        (2.5, Pod(Power), 1, 0.0, 360.0, 0.0),
        (4.0, Dart, 6, 0.3, 190.0, 0.0),
        (6.5, Dart, 6, 0.3, 530.0, 0.0),
        (9.5, Swift, 5, 0.25, 140.0, 0.0),
        (12.0, Swift, 5, 0.25, 580.0, 0.0),
    ]),
    ("Sentries", &[
        (0.0, Gunner, 2, 0.8, 200.0, 320.0),
        (3.0, Dart, 8, 0.25, 360.0, 0.0),
        (6.0, Pod(Shield), 1, 0.0, 160.0, 0.0),
        (7.0, Swift, 6, 0.22, 600.0, 0.0),
        (9.5, Gunner, 3, 0.7, 130.0, 230.0),
        (13.0, Dart, 8, 0.25, 250.0, 0.0),
    ]),
    ("The rubble belt", &[
        (0.0, Rock, 9, 1.5, 130.0, 251.0),
        (0.7, Pebble, 22, 0.65, 420.0, 367.0),
        (3.0, Pod(Power), 1, 0.0, 560.0, 0.0),
        (8.0, Rock, 5, 1.3, 500.0, 173.0),
        (10.0, Dart, 8, 0.25, 300.0, 0.0),
    ]),
    ("Hornets", &[
        (0.0, Diver, 5, 0.6, 100.0, 130.0),
        (4.0, Swift, 6, 0.22, 110.0, 0.0),
        (4.0, Swift, 6, 0.22, 610.0, 0.0),
        (7.0, Pod(Bomb), 1, 0.0, 360.0, 0.0),
        (8.0, Diver, 12, 0.55, 620.0, 350.0),
        (11.0, Dart, 10, 0.22, 480.0, 0.0),
        (15.5, Diver, 5, 0.0, 120.0, 120.0),
    ]),
    ("Heavy escort", &[
        (0.0, Cruiser, 1, 0.0, 340.0, 0.0),
        (3.0, Dart, 8, 0.25, 130.0, 0.0),
        (5.0, Pod(Power), 1, 0.0, 600.0, 0.0),
        (7.0, Dart, 8, 0.25, 590.0, 0.0),
        (10.0, Gunner, 2, 0.0, 110.0, 500.0),
        (13.0, Swift, 8, 0.2, 200.0, 0.0),
    ]),
    ("Minefield", &[
        (0.0, Mine, 14, 1.0, 150.0, 233.0),
        (3.0, Pod(Shield), 1, 0.0, 520.0, 0.0),
        (5.0, Rock, 4, 2.5, 600.0, 290.0),
        (8.0, Diver, 5, 1.4, 200.0, 310.0),
        (13.0, Dart, 12, 0.2, 360.0, 0.0),
    ]),
    ("The swarm", &[
        (0.0, Dart, 16, 0.18, 180.0, 0.0),
        (0.0, Dart, 16, 0.18, 540.0, 0.0),
        (3.5, Pod(Power), 1, 0.0, 360.0, 0.0),
        (5.0, Swift, 10, 0.18, 90.0, 14.0),
        (7.0, Swift, 10, 0.18, 630.0, -14.0),
        (10.0, Dart, 36, 0.14, 100.0, 130.0),
        (12.0, Gunner, 4, 0.5, 120.0, 160.0),
    ]),
    ("Blockade", &[
        (0.0, Cruiser, 2, 1.2, 180.0, 360.0),
        (4.0, Pod(Bomb), 1, 0.0, 360.0, 0.0),
        (6.0, Diver, 6, 1.6, 360.0, 250.0),
        (10.0, Mine, 4, 1.5, 120.0, 160.0),
        (13.0, Pod(Power), 1, 0.0, 250.0, 0.0),
        (15.0, Gunner, 3, 0.4, 140.0, 220.0),
    ]),
];

/// One wave. After the last of the list comes the boss, and then the next sector, which is faster.
#[derive(Clone, Copy)]
pub struct Wave {
    /// Counted from 0, through all sectors.
    index: usize,
    /// Starts below zero, in the lull.
    pub time: f32,
}

impl Wave {
    pub const FIRST: Self = Self { index: 0, time: -LULL };

    pub fn next(self) -> Self {
        Self { index: self.index + 1, ..Self::FIRST }
    }

    pub fn sector(self) -> usize {
        self.index / (WAVES.len() + 1) + 1
    }

    pub fn number(self) -> usize {
        self.index % (WAVES.len() + 1) + 1
    }

    pub fn is_boss(self) -> bool {
        self.number() > WAVES.len()
    }

    pub fn name(self) -> &'static str {
        WAVES.get(self.number() - 1).map_or("The Warden is coming", |wave| wave.0)
    }

    /// How much faster and tougher the enemies are than in the first sector.
    pub fn threat(self) -> f32 {
        0.65 + 0.35 * self.sector() as f32
    }

    /// Moves on, and adds the enemies that are due. Returns whether any are still to come.
    pub fn update(&mut self, enemies: &mut Vec<Enemy>, dt: f32) -> bool {
        let due = self.time..self.time + dt;
        self.time = due.end;
        if self.is_boss() && due.contains(&0.0) {
            enemies.extend(boss::parts());
        }
        let mut more = self.time <= 0.0;
        for &(start, kind, count, gap, height, step) in
            WAVES.get(self.number() - 1).map_or(&[][..], |wave| wave.1)
        {
            for index in (0..count).map(|index| index as f32) {
                more |= start + index * gap >= self.time;
                if due.contains(&(start + index * gap)) {
                    // What would be below the screen comes in at the top, which scatters a squad with a long step.
                    enemies.push(Enemy::new(kind, 60.0 + (height + index * step - 60.0).rem_euclid(600.0)));
                }
            }
        }
        more
    }
}
