//! A console with typed commands and variables. Words on the command line run as commands at the start:
//! `cargo run --release --example console -- "spawn 500; stats"`.

use creator_console::{Choice, Console};
use creator_engine::{anyhow::ensure, log, prelude::*};

const MOST_BALLS: usize = 50_000;
const FLOOR: f32 = 660.0;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Ball,
    Ring,
    Box,
}

// This is all that an enum needs to be an argument or a variable, with Tab completion.
impl Choice for Shape {
    const NAMES: &[(&str, Self)] = &[("ball", Self::Ball), ("ring", Self::Ring), ("box", Self::Box)];
}

struct Ball {
    at: Vec2,
    speed: Vec2,
    radius: f32,
    color: Color,
}

struct Pit {
    balls: Vec<Ball>,
    gravity: f32,
    bounce: f32,
    shape: Shape,
    sign: String,
}

impl Pit {
    fn spawn(&mut self, random: &mut Random, count: usize, color: Option<Color>) {
        self.balls.extend((0..count).map(|_| Ball {
            at: random.point_in(rect(40.0, 100.0, 1200.0, 400.0)),
            speed: random.direction() * 200.0,
            radius: random.range(8.0..22.0),
            color: color.unwrap_or_else(|| Color::hsv(random.range(170.0..400.0), 0.55, 1.0)),
        }));
    }
}

impl Game for Pit {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        for ball in &mut self.balls {
            ball.at += (ball.speed + vec2(0.0, self.gravity * ctx.dt() / 2.0)) * ctx.dt();
            ball.speed.y += self.gravity * ctx.dt();
            let (least, most) = (Vec2::splat(ball.radius), vec2(ctx.size().x, FLOOR) - ball.radius);
            let inside = ball.at.clamp(least, most);
            ball.speed = Vec2::select(inside.cmpeq(ball.at), ball.speed, ball.speed * -self.bounce);
            ball.at = inside;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let middle = canvas.screen().center().x;
        canvas
            .text(&self.sign, vec2(middle, 500.0))
            .font(Font::BOLD)
            .size(72.0)
            .color(Color::hex(0x2c344a))
            .centered();
        for &Ball { at, radius, color, .. } in &self.balls {
            match self.shape {
                Shape::Ball => canvas.circle(at, radius, color),
                Shape::Ring => canvas.circle(at, radius, color).outline(4.0),
                Shape::Box => canvas.rect(Rect::centered(at, Vec2::splat(2.0 * radius)), color).rounded(4.0),
            };
        }
        canvas.rect(rect(0.0, FLOOR, canvas.size().x, canvas.size().y - FLOOR), Color::hex(0x232a3d));
        let keys = "The key left of 1: console (try help, spawn 200 gold, gravity -300, Tab)     Space: kick     P: pause";
        canvas.text(keys, vec2(middle, FLOOR + 30.0)).color(Color::LIGHT_GRAY).centered();
    }
}

fn add_commands(console: &mut Console<Pit>) {
    console.command("spawn COUNT COLOR", "Adds balls", |pit, ctx, (count, color): (u16, Option<Color>)| {
        ensure!(pit.balls.len() + usize::from(count) <= MOST_BALLS, "the pit holds only {MOST_BALLS} balls");
        pit.spawn(&mut ctx.random, count.into(), color);
        Ok(format!("There are {} balls.", pit.balls.len()))
    });
    console.command("kick", "Throws every ball upwards", |pit, ctx, ()| {
        pit.balls.iter_mut().for_each(|ball| ball.speed = vec2(0.0, -600.0) + ctx.random.direction() * 300.0);
        Ok(())
    });
    console.command("empty", "Removes all the balls", |pit, _, ()| {
        pit.balls.clear();
        log::warn!("the pit is empty");
        Ok(())
    });

    console.variable("gravity", "The pull downwards", |pit| &mut pit.gravity).range(-3000.0..=3000.0);
    console
        .variable("bounce", "The share of speed that a bounce keeps", |pit| &mut pit.bounce)
        .range(0.0..=1.0);
    console.variable("shape", "What the balls look like", |pit| &mut pit.shape).saved();
    console.variable("sign", "The words on the wall", |pit| &mut pit.sign).saved();
}

fn main() -> Result<()> {
    run(Config::new("Console"), |ctx| {
        let mut pit = Pit {
            balls: Vec::new(),
            gravity: 700.0,
            bounce: 1.0,
            shape: Shape::Ball,
            sign: "Ball pit".into(),
        };
        pit.spawn(&mut ctx.random, 60, None);
        log::info!("the pit starts with {} balls", pit.balls.len());

        let mut console = Console::new(pit);
        add_commands(&mut console);
        console.submit("bind space kick; bind p pause");
        console.submit(&std::env::args().skip(1).collect::<Vec<_>>().join(" "));
        Ok(console)
    })
}
