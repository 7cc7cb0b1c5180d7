//! A menu, a game and a pause screen, as scenes on a stack that share the best score.

use creator_engine::prelude::*;

const ROUND_SECONDS: f32 = 15.0;
const BIG: TextStyle = TextStyle::new().font(Font::BOLD).size(72.0).centered();
const KEYS: TextStyle = TextStyle::new().size(24.0).color(Color::LIGHT_GRAY).centered();

#[derive(Default)]
struct Shared {
    best: u32,
}

struct Menu;

impl Scene<Shared> for Menu {
    fn update(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<Transition<Shared>> {
        Ok(if ctx.input.pressed(Key::Enter) {
            Transition::push(Round::new(ctx)).fade(0.5)
        } else if ctx.input.pressed(Key::Escape) {
            Transition::quit().fade(0.5)
        } else {
            Transition::stay()
        })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        for index in -2..=2 {
            let hop = (canvas.time() * 3.0 + index as f32 * 0.5).sin().abs();
            coin(canvas, vec2(640.0 + index as f32 * 80.0, 210.0 - 50.0 * hop));
        }
        canvas.text("Coin Dash", vec2(640.0, 320.0)).style(BIG).color(Color::GOLD);
        canvas.text(format_args!("Best: {}", shared.best), vec2(640.0, 400.0)).size(32.0).centered();
        canvas.text("Enter  play        Esc  quit", vec2(640.0, 520.0)).style(KEYS);
    }
}

struct Round {
    hero: Vec2,
    coin: Vec2,
    score: u32,
    clock: Timer,
}

impl Round {
    fn new(ctx: &Context) -> Self {
        let hero = ctx.screen().center();
        Self { hero, coin: hero + vec2(250.0, -100.0), score: 0, clock: Timer::once(ROUND_SECONDS) }
    }
}

impl Scene<Shared> for Round {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Transition<Shared>> {
        let room = ctx.screen().grown(-80.0);
        self.hero = room.clamp(self.hero + ctx.input.direction() * 600.0 * ctx.dt());
        if self.hero.distance(self.coin) < 56.0 {
            self.coin = ctx.random.point_in(room);
            self.score += 1;
            shared.best = shared.best.max(self.score);
        }
        Ok(if self.clock.tick(ctx.dt()) {
            Transition::pop().fade_through(Color::WHITE, 1.0)
        } else if ctx.input.pressed(Key::Escape) {
            Transition::push(Pause)
        } else {
            Transition::stay()
        })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.clear(Color::hex(0x1d3b38));
        canvas
            .text(self.score, canvas.screen().center())
            .style(BIG)
            .size(260.0)
            .color(Color::WHITE.alpha(0.08));
        canvas.rect(rect(0.0, 0.0, canvas.size().x * (1.0 - self.clock.progress()), 10.0), Color::GOLD);
        coin(canvas, self.coin);
        canvas.rect(Rect::centered(self.hero, vec2(60.0, 60.0)), Color::SKY).rounded(18.0);
        for side in [-11.0, 11.0] {
            let glance = (self.coin - self.hero).normalize_or_zero() * 7.0;
            canvas.circle(self.hero + vec2(side, -4.0) + glance, 6.0, Color::NIGHT);
        }
        canvas.text("Arrows  run        Esc  pause", vec2(640.0, 690.0)).style(KEYS);
    }
}

struct Pause;

impl Scene<Shared> for Pause {
    fn update(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<Transition<Shared>> {
        Ok(if ctx.input.pressed(Key::Escape) {
            Transition::pop()
        } else if ctx.input.pressed(Key::M) {
            Transition::replace_all(Menu).fade(0.5)
        } else {
            Transition::stay()
        })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.rect(canvas.screen(), Color::BLACK.alpha(0.5));
        let panel = Rect::centered(vec2(640.0, 350.0), vec2(520.0, 240.0));
        canvas.rect(panel, Color::NIGHT).rounded(20.0);
        canvas.rect(panel, Color::GOLD).rounded(20.0).outline(2.0);
        canvas.text("Paused", vec2(640.0, 320.0)).style(BIG);
        canvas.text("Esc  go on        M  menu", vec2(640.0, 410.0)).style(KEYS);
    }

    fn is_see_through(&self) -> bool {
        true
    }
}

fn coin(canvas: &mut Canvas, at: Vec2) {
    canvas.circle(at, 26.0, Color::GOLD);
    canvas.circle(at, 18.0, Color::ORANGE).outline(4.0);
}

fn main() -> Result<()> {
    run(Config::new("Scenes"), |_| Ok(Scenes::new(Shared::default(), Menu)))
}
