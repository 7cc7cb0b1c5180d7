//! A platformer on a map from the Tiled editor. Open `assets/platformer/level.tmx` in Tiled and save
//! it while the game runs: the level changes under your feet.

use creator_engine::{collision::Solid, prelude::*};

const LEVEL: &str = "platformer/level.tmx";
const INK: Color = Color::hex(0x24506b);

const FOX_SIZE: Vec2 = vec2(26.0, 44.0);
const RUN_SPEED: f32 = 390.0;
const GROUND_GRIP: f32 = 3600.0;
const AIR_GRIP: f32 = 2400.0;
const GRAVITY: f32 = 2500.0;
const JUMP_SPEED: f32 = 910.0;
const SPRING_SPEED: f32 = 1400.0;
const FASTEST_FALL: f32 = 1200.0;
/// A jump still counts this long after running off a ledge, or this long before landing.
const FORGIVENESS: f32 = 0.1;

#[derive(Default)]
pub(crate) struct Fox {
    pub(crate) body: Rect,
    pub(crate) on_floor: bool,
    velocity: Vec2,
    faces_left: bool,
    /// The seconds left in which it may jump, and in which it wants to.
    may_jump: f32,
    wants_jump: f32,
    /// Whether letting go of the key cuts the rise short.
    is_jumping: bool,
    /// Positive when it is stretched tall, and negative when it is squashed.
    stretch: f32,
}

impl Fox {
    fn standing_at(feet: Vec2) -> Self {
        Self { body: Rect::new(feet - FOX_SIZE * vec2(0.5, 1.0), FOX_SIZE), ..Self::default() }
    }

    fn feet(&self) -> Vec2 {
        vec2(self.body.center().x, self.body.bottom())
    }

    fn steer(&mut self, ctx: &Context, map: &TileMap) {
        let (dt, direction) = (ctx.dt(), ctx.input.direction().round());
        let grip = if self.on_floor { GROUND_GRIP } else { AIR_GRIP } * dt;
        self.velocity.x += (direction.x * RUN_SPEED - self.velocity.x).clamp(-grip, grip);
        if direction.x != 0.0 {
            self.faces_left = direction.x < 0.0;
        }

        self.may_jump = if self.on_floor { FORGIVENESS } else { self.may_jump - dt };
        self.wants_jump = if ctx.input.pressed("jump") { FORGIVENESS } else { self.wants_jump - dt };
        if self.may_jump > 0.0 && self.wants_jump > 0.0 {
            self.launch(JUMP_SPEED);
            self.is_jumping = true;
        }

        let let_go = self.is_jumping && !ctx.input.held("jump");
        let weight = match self.velocity.y {
            0.0.. => 1.3,
            _ if let_go => 3.0,
            _ => 1.0,
        };
        self.velocity.y = (self.velocity.y + GRAVITY * weight * dt).min(FASTEST_FALL);

        let below = [self.body.x, self.body.right() - 0.1].map(|x| vec2(x, self.body.bottom() + 1.0));
        let is_firm = |point: &Vec2| map.solid_at(map.layout().cell_at(*point)) == Solid::Full;
        if direction.y > 0.0 && self.on_floor && !below.iter().any(is_firm) {
            // Once it is inside a plank, the plank no longer holds it.
            self.body.y += 1.0;
        }
    }

    fn launch(&mut self, speed: f32) {
        (self.velocity.y, self.stretch) = (-speed, 0.3);
        (self.may_jump, self.wants_jump, self.is_jumping, self.on_floor) = (0.0, 0.0, false, false);
    }

    fn advance(&mut self, map: &TileMap, dt: f32) {
        let slide = map.move_and_slide(self.body, self.velocity * dt);
        if slide.on_floor() && !self.on_floor {
            self.stretch = -0.35 * self.velocity.y / FASTEST_FALL;
        }
        (self.body, self.on_floor) = (slide.body, slide.on_floor());
        self.velocity = slide.velocity(self.velocity);
        self.stretch *= (-12.0 * dt).exp();
    }
}

pub(crate) struct Slime {
    pub(crate) body: Rect,
    speed: f32,
}

impl Slime {
    fn crawl(&mut self, map: &TileMap, dt: f32) {
        let slide = map.move_and_slide(self.body, vec2(self.speed, 300.0) * dt);
        self.body = slide.body;
        let ahead = self.body.center() + self.body.size() * vec2(0.5 * self.speed.signum(), 0.6);
        let ground = map.layout().cell_at(ahead);
        // The fox comes back to life at a flag, so slimes keep away from them.
        let fears = map.kinds_at(ground - IVec2::Y).any(|kind| kind.class == "flag");
        if slide.on_wall() || fears || map.solid_at(ground) == Solid::No {
            self.speed = -self.speed;
        }
    }
}

pub(crate) struct Platformer {
    pub(crate) map: TileMap,
    pub(crate) fox: Fox,
    pub(crate) slimes: Vec<Slime>,
    checkpoint: Vec2,
    coins: usize,
    all_coins: usize,
    seconds: f32,
    won: bool,
    sparks: Particles,
    fox_frames: SpriteSheet,
    slime_tile: Tile,
}

impl Platformer {
    pub(crate) fn new(ctx: &mut Context) -> Result<Self> {
        ctx.input
            .bind("jump", Key::Space)
            .bind("jump", Key::Up)
            .bind("jump", Key::W)
            .bind("jump", Pad::South);
        let mut map = ctx.assets.map(LEVEL)?;
        let checkpoint = map.object("start")?.position;
        // The slimes are tile objects in the map. From here on they move, so the game takes them over.
        let slimes = map.layer_mut("actors")?.objects_mut().extract_if(.., |object| object.class == "slime");
        let slimes = slimes.map(|object| Slime {
            body: object.bounds().grown(-8.0).moved(vec2(0.0, 8.0)),
            speed: -object.properties.number("speed").unwrap_or(70.0),
        });
        let slimes = slimes.collect();
        let coin = map.tile_of_class("coin")?;
        Ok(Self {
            fox: Fox::standing_at(checkpoint),
            slimes,
            checkpoint,
            coins: 0,
            all_coins: map.layer("things")?.tiles().filter(|(_, tile)| tile.is(coin)).count(),
            seconds: 0.0,
            won: false,
            sparks: Particles::new().life(0.3..0.6).speed(80.0..260.0).sizes([10.0, 0.0]),
            fox_frames: ctx.assets.sprite("platformer/fox.png")?.sheet(56, 56)?,
            slime_tile: map.tile_of_class("slime")?,
            map,
        })
    }

    fn touch_things(&mut self, ctx: &mut Context) -> Result<()> {
        let layout = self.map.layout();
        for cell in layout.cells_in(self.fox.body) {
            let Some(tile) = self.map.layer("things").ok().and_then(|layer| layer.get(cell)) else {
                continue;
            };
            let (center, area) = (layout.center(cell), layout.bounds(cell));
            let steps_on = self.fox.body.collides(area.grown(-12.0).moved(vec2(0.0, 16.0)));
            match self.map.kind(tile).class.as_str() {
                "spikes" if steps_on => self.lose_life(ctx),
                "spring" if steps_on => self.fox.launch(SPRING_SPEED),
                "flag" if self.checkpoint.x != center.x => {
                    self.checkpoint = vec2(center.x, area.bottom());
                    self.sparks.burst(center, 20).tint(Color::CORAL);
                }
                class @ ("coin" | "star") => {
                    if class == "star" {
                        self.won = true
                    } else {
                        self.coins += 1
                    }
                    self.sparks.burst(center, if self.won { 120 } else { 12 }).tint(Color::GOLD);
                    self.map.layer_mut("things")?.set(cell, None);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn meet_slimes(&mut self, ctx: &mut Context, was_falling: bool) {
        let Some(index) = self.slimes.iter().position(|slime| slime.body.collides(self.fox.body)) else {
            return;
        };
        if was_falling {
            self.sparks.burst(self.slimes.swap_remove(index).body.center(), 24).tint(Color::PURPLE);
            self.fox.launch(0.7 * JUMP_SPEED);
        } else {
            self.lose_life(ctx);
        }
    }

    fn lose_life(&mut self, ctx: &mut Context) {
        self.sparks.burst(self.fox.body.center(), 30).tint(Color::ORANGE);
        self.fox = Fox::standing_at(self.checkpoint);
        ctx.camera.shake(10.0, 0.3);
    }
}

impl Game for Platformer {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if ctx.input.pressed(Key::R) {
            *self = Self::new(ctx)?;
        } else if ctx.assets.changed(LEVEL) {
            // The map has reloaded itself. The slimes and the coins are made again, and the fox stays put.
            match Self::new(ctx) {
                Ok(fresh) => *self = Self { fox: std::mem::take(&mut self.fox), ..fresh },
                Err(error) => ctx.notify(error),
            }
        }
        let dt = ctx.dt();
        self.seconds += if self.won { 0.0 } else { dt };
        self.fox.steer(ctx, &self.map);
        let was_falling = !self.fox.on_floor && self.fox.velocity.y > 0.0;
        self.fox.advance(&self.map, dt);
        self.slimes.iter_mut().for_each(|slime| slime.crawl(&self.map, dt));
        self.touch_things(ctx)?;
        self.meet_slimes(ctx, was_falling);
        if self.fox.body.y > self.map.bounds().bottom() + 100.0 {
            self.lose_life(ctx);
        }
        self.sparks.update(dt);

        let ahead = self.fox.feet() + vec2(0.4 * self.fox.velocity.x, -60.0);
        ctx.camera.follow_loosely(ahead, vec2(30.0, 60.0), if ctx.frame() == 0 { 0.0 } else { 0.2 }, dt);
        ctx.camera.keep_inside(self.map.bounds());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (time, fox, feet) = (canvas.time(), &self.fox, vec2(0.5, 1.0));
        canvas.clear(self.map.background().unwrap_or(Color::SKY));
        canvas.map(&self.map);
        if let Some(sprite) = self.map.kind(self.slime_tile).sprite(time) {
            for Slime { body, speed } in &self.slimes {
                let (at, wobble) = (body.min() + body.size() * feet, 0.07 * (time * 9.0).sin());
                canvas
                    .sprite(sprite, at)
                    .origin(feet)
                    .flip_x(*speed < 0.0)
                    .stretch(1.0 + vec2(wobble, -wobble));
            }
        }
        let frame = match (fox.on_floor, fox.velocity.x.abs() > 20.0) {
            (false, _) => 3,
            (true, true) => 1 + (time * 12.0) as usize % 2,
            (true, false) => 0,
        };
        let stretch = 1.0 + vec2(-fox.stretch, fox.stretch);
        canvas
            .sprite(self.fox_frames.frame(frame), fox.feet())
            .origin(feet)
            .flip_x(fox.faces_left)
            .stretch(stretch);
        canvas.particles(&self.sparks);

        canvas.on_screen(|canvas| {
            let style = TextStyle::new().font(Font::BOLD).outline(3.0, INK);
            let Self { coins, all_coins, seconds, .. } = self;
            let score = format_args!("Coins {coins}/{all_coins}    {seconds:.1} s");
            canvas.text(score, vec2(64.0, 18.0)).style(style).size(28.0);
            let keys = "Arrows or A, D: run    Space: jump    Down: drop through a plank    R: restart";
            canvas.text(keys, vec2(640.0, 696.0)).style(style).size(18.0).centered();
            if self.won {
                canvas.text("You reached the star!", vec2(640.0, 200.0)).style(style).size(64.0).centered();
            }
        });
    }
}

fn main() -> Result<()> {
    run(Config::new("Platformer"), Platformer::new)
}
