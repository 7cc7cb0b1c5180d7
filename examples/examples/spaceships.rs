//! A duel of spaceships on a field without cells. `MoveFan` turns free flight into a short list of moves,
//! and the searches that play Obelisk play this too.

use creator_ai::{Champion, Forfeit, MoveFan, prelude::*};
use creator_engine::prelude::*;

const FIELD: Rect = rect(30.0, 80.0, 1220.0, 570.0);
const ROCKS: [(Vec2, f32); 3] =
    [(vec2(640.0, 365.0), 62.0), (vec2(470.0, 190.0), 42.0), (vec2(810.0, 540.0), 42.0)];
const COLORS: [Color; 2] = [Color::hex(0x4fd6ff), Color::hex(0xff8a3d)];
const HULL: i32 = 6;
const RANGE: f32 = 230.0;
/// How far to either side of its nose a ship can fire, in radians.
const ARC: f32 = 0.5;
const LAST_TURN: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ship {
    /// 0 to 2 for the first side, 3 to 5 for the second.
    id: usize,
    at: Vec2,
    heading: f32,
    hull: i32,
}

#[derive(Clone)]
pub(crate) struct Space {
    ships: [Ship; 6],
    turn: usize,
}

fn is_clear(from: Vec2, to: Vec2, margin: f32) -> bool {
    !ROCKS.iter().any(|&(rock, radius)| circle(rock, radius + margin).collides(segment(from, to)))
}

impl Space {
    pub(crate) fn new() -> Self {
        let ship = |id: usize| {
            let (x, heading) = [(150.0, 0.0), (1130.0, std::f32::consts::PI)][id / 3];
            Ship { id, at: vec2(x, 215.0 + 150.0 * (id % 3) as f32), heading, hull: HULL }
        };
        Self { ships: std::array::from_fn(ship), turn: 0 }
    }

    fn fleet(&self, side: usize) -> impl Iterator<Item = &Ship> {
        self.ships[3 * side..][..3].iter().filter(|ship| ship.hull > 0)
    }

    fn hull(&self, side: usize) -> i32 {
        self.fleet(side).map(|ship| ship.hull).sum()
    }

    /// The weakest enemy in the sights of `ship`, and the damage to it: 2, or 3 from behind.
    fn shot(&self, ship: &Ship) -> Option<(Ship, i32)> {
        let in_sights = |enemy: &&Ship| {
            let way = enemy.at - ship.at;
            let is_ahead = || way.dot(Vec2::from_angle(ship.heading)) >= way.length() * ARC.cos();
            way.length() <= RANGE && is_ahead() && is_clear(ship.at, enemy.at, 0.0)
        };
        let enemy = self.fleet(1 - ship.id / 3).filter(in_sights).min_by_key(|enemy| enemy.hull)?;
        Some((*enemy, if (enemy.at - ship.at).dot(Vec2::from_angle(enemy.heading)) > 0.0 { 3 } else { 2 }))
    }
}

impl TurnBased for Space {
    type Unit = usize;
    /// A ship as it will be after its flight. It then fires by itself.
    type Action = Ship;
    const WEIGHTS: &'static [(&'static str, f32)] =
        &[("hull", 10.0), ("ships", 15.0), ("closeness", 0.01), ("aim", 1.0)];

    fn to_move(&self) -> Seat {
        [Seat::First, Seat::Second][self.turn % 2]
    }

    fn units(&self, ids: &mut Vec<usize>) {
        ids.extend(self.fleet(self.turn % 2).map(|ship| ship.id));
    }

    fn actions(&self, id: usize, flights: &mut Vec<Ship>) {
        let ship = self.ships[id];
        let fan = MoveFan::new(7, 120.0).step(40.0).facing(ship.heading).turning_at_most(1.2);
        let ahead =
            fan.moves().map(|it| Ship { at: ship.at + Vec2::from(it.offset()), heading: it.heading, ..ship });
        // Turning on the spot keeps a ship from being stuck with its nose to a rock.
        let turns = [-1.2, 1.2].map(|turn| Ship { heading: ship.heading + turn, ..ship });
        flights.extend(ahead.chain(turns).filter(|flight| {
            let bumps =
                |other: &Ship| other.id != id && other.hull > 0 && other.at.distance(flight.at) < 44.0;
            FIELD.contains(flight.at) && is_clear(ship.at, flight.at, 18.0) && !self.ships.iter().any(bumps)
        }));
    }

    fn apply(&mut self, flight: &Ship, _: &mut Dice) {
        self.ships[flight.id] = *flight;
        if let Some((enemy, damage)) = self.shot(flight) {
            self.ships[enemy.id].hull -= damage;
        }
    }

    fn end_turn(&mut self, _: &mut Dice) {
        self.turn += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        let (first, second) = (self.hull(0), self.hull(1));
        (first == 0 || second == 0 || self.turn == LAST_TURN).then_some(match first - second {
            0 => Outcome::Draw,
            1.. => Outcome::Win(Seat::First),
            _ => Outcome::Win(Seat::Second),
        })
    }

    fn score(&self, seat: Seat, score: &mut Score) {
        let (us, them) = (seat.index(), seat.other().index());
        score.add("hull", (self.hull(us) - self.hull(them)) as f32);
        score.add("ships", self.fleet(us).count() as f32 - self.fleet(them).count() as f32);
        for ship in self.fleet(us) {
            let ways = self.fleet(them).map(|enemy| enemy.at - ship.at);
            let way = ways.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
            score.add("closeness", -way.length());
            score.add("aim", way.normalize_or_zero().dot(Vec2::from_angle(ship.heading)));
        }
    }
}

pub(crate) struct Duel {
    space: Space,
    /// The ships that have yet to fly in this turn.
    waiting: Vec<usize>,
    /// The flights that are decided, and how many seconds the first has been under way.
    flights: Vec<Ship>,
    clock: f32,
    thinking: Option<Job<Result<Plan<Ship>, Forfeit>>>,
    /// Where the player's ship can fly, the choice nearest to the mouse first.
    choices: Vec<Ship>,
    stars: Vec<Vec2>,
}

impl Duel {
    pub(crate) fn new(ctx: &mut Context) -> Self {
        let stars = (0..160).map(|_| ctx.random.point_in(rect(0.0, 0.0, 1280.0, 720.0))).collect();
        let (space, waiting) = (Space::new(), vec![0, 1, 2]);
        Self { space, waiting, flights: Vec::new(), clock: 0.0, thinking: None, choices: Vec::new(), stars }
    }

    fn fly(&mut self, seconds: f32) {
        let flight = self.flights[0];
        self.clock += seconds;
        if self.clock > if self.space.shot(&flight).is_some() { 0.75 } else { 0.4 } {
            self.space.apply(&self.flights.remove(0), &mut Dice::new(0));
            self.waiting.retain(|&id| id != flight.id);
            self.clock = 0.0;
        }
    }
}

impl Game for Duel {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.choices.clear();
        if ctx.input.pressed(Key::R) {
            *self = Self::new(ctx);
        } else if !self.flights.is_empty() {
            self.fly(ctx.dt());
        } else if let Some(job) = &mut self.thinking {
            if let Some(plan) = job.take() {
                (self.flights, self.thinking) = (plan?.actions, None);
                self.waiting.clear();
            }
        } else if self.space.outcome().is_some() {
            return Ok(());
        } else if self.waiting.is_empty() {
            self.space.end_turn(&mut Dice::new(0));
            self.space.units(&mut self.waiting);
        } else if self.space.to_move() == Seat::Second
            || ctx.input.held(Key::Space)
            || ctx.input.pressed(Key::Space)
        {
            let (space, ships) = (self.space.clone(), self.waiting.clone());
            let limits = Limits { seed: ctx.random.range(0..u64::MAX), ..Limits::new(Budget::millis(150)) };
            self.thinking =
                Some(ctx.jobs.spawn(move || Champion::default().plan_for(&space, &ships, &limits)));
        } else {
            self.waiting.rotate_left(ctx.input.pressed(Key::Tab).into());
            self.space.actions(self.waiting[0], &mut self.choices);
            let miss = |flight: &Ship| nose(flight).distance(ctx.input.mouse());
            self.choices.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
            self.flights.extend(self.choices.first().filter(|_| ctx.input.pressed(MouseButton::Left)));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (index, &star) in self.stars.iter().enumerate() {
            let twinkle = 0.45 + 0.25 * (canvas.time() + index as f32).sin();
            canvas.circle(star, 0.7 + (index % 3) as f32 * 0.4, Color::WHITE.alpha(twinkle));
        }
        canvas.rect(FIELD.grown(20.0), Color::hex(0x232c4d)).rounded(20.0).outline(2.0);
        for (rock, radius) in ROCKS {
            canvas.circle(rock, radius, Color::hex(0x666078));
            for (x, y, size) in [(-0.35, -0.3, 0.28), (0.4, 0.1, 0.2), (-0.1, 0.5, 0.15)] {
                canvas.circle(rock + vec2(x, y) * radius, size * radius, Color::hex(0x4c475c));
            }
        }
        for choice in &self.choices {
            let hits = self.space.shot(choice).is_some();
            canvas.circle(
                nose(choice),
                if hits { 5.0 } else { 3.0 },
                if hits { Color::GOLD } else { COLORS[0] },
            );
        }
        if let Some(choice) = self.choices.first() {
            let edge =
                |step: i32| choice.at + Vec2::from_angle(choice.heading + ARC * step as f32 / 8.0) * RANGE;
            for (from, to) in
                (-8..8).map(|n| (edge(n), edge(n + 1))).chain([-8, 8].map(|n| (choice.at, edge(n))))
            {
                canvas.line(from, to, COLORS[0].alpha(0.35)).width(1.5);
            }
            canvas.circle(self.space.ships[choice.id].at, 29.0, COLORS[0].alpha(0.2));
            draw_ship(canvas, choice, 0.4);
            if let Some((enemy, damage)) = self.space.shot(choice) {
                canvas.circle(enemy.at, 32.0, Color::GOLD).outline(2.0);
                canvas.text(-damage, enemy.at - Vec2::Y * 46.0).size(22.0).color(Color::GOLD).centered();
            }
        }
        for ship in self.space.ships.iter().filter(|ship| ship.hull > 0) {
            let flight = self.flights.first().filter(|flight| flight.id == ship.id).unwrap_or(ship);
            let done = (self.clock / 0.4).min(1.0);
            let heading = ship.heading + (flight.heading - ship.heading) * (3.0 * done).min(1.0);
            let at = ship.at.lerp(flight.at, Ease::InOutSine.apply(done));
            draw_ship(canvas, &Ship { at, heading, ..*ship }, 1.0);
            for pip in 0..HULL {
                let color = COLORS[ship.id / 3].alpha(if pip < ship.hull { 1.0 } else { 0.2 });
                canvas.rect(rect(at.x - 20.0 + 7.0 * pip as f32, at.y + 30.0, 5.0, 5.0), color);
            }
        }
        if let Some(flight) = self.flights.first().filter(|_| self.clock > 0.4)
            && let Some((enemy, _)) = self.space.shot(flight)
        {
            let age = (self.clock - 0.4) / 0.35;
            canvas
                .line(nose(flight), enemy.at, COLORS[flight.id / 3].alpha(1.0 - age))
                .width(5.0)
                .round_ends();
            canvas.circle(enemy.at, 10.0 + 35.0 * age, Color::hex(0xfff2c0).alpha(1.0 - age));
        }
        let (status, side) = match self.space.outcome() {
            Some(Outcome::Draw) => ("A draw".into(), 0),
            Some(Outcome::Win(seat)) => {
                (["You win!", "The computer wins"][seat.index()].into(), seat.index())
            }
            None => (format!("Round {} of {}", self.space.turn / 2 + 1, LAST_TURN / 2), self.space.turn % 2),
        };
        canvas.text(status, vec2(640.0, 30.0)).font(Font::BOLD).size(28.0).color(COLORS[side]).centered();
        let keys = "Click: fly there, then fire (harder from behind)      Tab: next ship      Space: autopilot      R: new duel";
        canvas.text(keys, vec2(640.0, 696.0)).size(18.0).centered();
    }
}

fn nose(ship: &Ship) -> Vec2 {
    ship.at + Vec2::from_angle(ship.heading) * 22.0
}

fn draw_ship(canvas: &mut Canvas, ship: &Ship, opacity: f32) {
    let point = |x: f32, y: f32| ship.at + Vec2::from_angle(ship.heading).rotate(vec2(x, y));
    // The second fleet's wings sweep forward, so that the sides differ in more than colour.
    let (color, (root, tip)) =
        (COLORS[ship.id / 3].alpha(opacity), [(6.0, -16.0), (-12.0, 8.0)][ship.id / 3]);
    let flame = 23.0 + 3.0 * (canvas.time() * 30.0).sin();
    canvas.line(point(-12.0, 0.0), point(-flame, 0.0), Color::GOLD.alpha(opacity)).width(5.0).round_ends();
    for side in [-17.0, 17.0] {
        canvas.line(point(root, 0.0), point(tip, side), color).width(7.0).round_ends();
    }
    canvas
        .line(point(-11.0, 0.0), point(16.0, 0.0), Color::hex(0xe8edf7).alpha(opacity))
        .width(12.0)
        .round_ends();
    canvas.circle(point(10.0, 0.0), 3.5, Color::hex(0x1b2440).alpha(opacity));
}

fn main() -> Result<()> {
    run(Config::new("Spaceships").background(Color::hex(0x0a0e1f)), |ctx| Ok(Duel::new(ctx)))
}
