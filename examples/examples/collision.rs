//! Each kind of collision at once: balls in a broad phase, a box that slides, a ray, and a pixel mask.

use creator_engine::{
    collision::{Shape, move_and_slide},
    prelude::*,
};

const ROOM: Rect = rect(20.0, 20.0, 1240.0, 640.0);
const FLOWER_AT: Vec2 = vec2(850.0, 90.0);
const WALL: Color = Color::hex(0x55617d);

struct Ball {
    shape: Circle,
    velocity: Vec2,
    /// 1 just after a collision, and then fading.
    glow: f32,
}

impl Ball {
    fn bounce(&mut self, normal: Vec2) {
        if self.velocity.dot(normal) < 0.0 {
            (self.velocity, self.glow) = (self.velocity.reflect(normal), 1.0);
        }
    }
}

struct Room {
    walls: Vec<Shape>,
    balls: Vec<Ball>,
    field: BroadPhase,
    player: Rect,
    ray_end: Vec2,
    flower: Sprite,
    flower_mask: Mask,
}

impl Room {
    fn new(ctx: &mut Context) -> Result<Self> {
        let corners = [ROOM.min(), vec2(ROOM.right(), ROOM.y), ROOM.max(), vec2(ROOM.x, ROOM.bottom())];
        let mut walls: Vec<Shape> =
            (0..4).map(|side| segment(corners[side], corners[(side + 1) % 4]).into()).collect();
        walls.extend([rect(180.0, 130.0, 240.0, 60.0), rect(940.0, 460.0, 70.0, 120.0)].map(Shape::from));
        walls.push(circle(vec2(620.0, 190.0), 70.0).into());
        walls.push(segment(vec2(160.0, 400.0), vec2(400.0, 570.0)).into());
        walls.push(segment(vec2(400.0, 570.0), vec2(740.0, 490.0)).into());

        let mut balls = Vec::new();
        while balls.len() < 200 {
            let shape = circle(ctx.random.point_in(ROOM), ctx.random.range(4.0..9.0));
            if !walls.iter().any(|&wall| shape.collides(wall)) {
                balls.push(Ball { shape, velocity: ctx.random.direction() * 90.0, glow: 0.0 });
            }
        }
        let flower = ctx.assets.add_image(Image::from_fn(260, 260, |x, y| {
            let point = vec2(x as f32, y as f32) - 130.0;
            let petals = 85.0 + 43.0 * (5.0 * point.to_angle()).sin();
            Color::WHITE.alpha((petals - point.length()).clamp(0.0, 1.0))
        })?)?;
        let (player, flower_mask) = (rect(600.0, 340.0, 36.0, 36.0), ctx.assets.mask(flower)?);
        Ok(Self { walls, balls, field: BroadPhase::new(), player, ray_end: Vec2::ZERO, flower, flower_mask })
    }

    fn move_balls(&mut self, dt: f32) {
        for ball in &mut self.balls {
            let slide = move_and_slide(ball.shape, ball.velocity * dt, self.walls.iter().copied());
            (ball.shape, ball.glow) = (slide.body, ball.glow - 3.0 * dt);
            slide.normals().iter().for_each(|&normal| ball.bounce(normal));
        }
        self.field.rebuild(self.balls.iter().map(|ball| ball.shape));
        for (a, b) in self.field.pairs() {
            if let Some(contact) = self.balls[a].shape.contact(self.balls[b].shape) {
                self.balls[a].bounce(contact.normal);
                self.balls[b].bounce(-contact.normal);
            }
        }
        for index in self.field.query(self.player) {
            if let Some(contact) = self.balls[index].shape.contact(self.player) {
                self.balls[index].bounce(contact.normal);
            }
        }
    }
}

impl Game for Room {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        // Even a dash of 2,000 units in one frame does not get through a wall with no thickness.
        let distance = if ctx.input.pressed(Key::Space) { 2000.0 } else { 320.0 * ctx.dt() };
        self.player =
            move_and_slide(self.player, ctx.input.direction() * distance, self.walls.iter().copied()).body;
        self.move_balls(ctx.dt());

        let eye = self.player.center();
        let ray = (ctx.input.mouse() - eye).normalize_or(Vec2::X) * 2000.0;
        let on_walls = self.walls.iter().filter_map(|&wall| eye.sweep(ray, wall));
        let on_balls = self.field.sweep(eye, ray).map(|(_, hit)| hit);
        let first = on_walls.chain(on_balls).min_by(|a, b| a.fraction.total_cmp(&b.fraction));
        self.ray_end = first.map_or(eye + ray, |hit| hit.center);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let touched = self.flower_mask.collides_shape(FLOWER_AT, self.player);
        canvas.sprite(self.flower, FLOWER_AT).tint(if touched { Color::PINK } else { Color::hex(0x3d3257) });
        for &wall in &self.walls {
            match wall {
                Shape::Rect(area) => drop(canvas.rect(area, WALL)),
                Shape::Circle(round) => drop(canvas.circle(round.center, round.radius, WALL)),
                Shape::Segment(line) => drop(canvas.line(line.from, line.to, WALL).width(4.0).round_ends()),
            }
        }
        for ball in &self.balls {
            canvas.circle(
                ball.shape.center,
                ball.shape.radius,
                Color::hex(0x3f86c9).lerp(Color::WHITE, ball.glow),
            );
        }
        canvas.line(self.player.center(), self.ray_end, Color::CORAL).width(2.0);
        canvas.circle(self.ray_end, 5.0, Color::CORAL);
        canvas.rect(self.player, Color::GOLD);
        let keys = "Arrows: move    Space while moving: dash    Mouse: aim the ray    Touch the flower's pixels to light it";
        canvas.text(keys, vec2(640.0, 690.0)).size(18.0).centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Collision"), Room::new)
}
