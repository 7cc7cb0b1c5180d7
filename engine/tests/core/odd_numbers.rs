//! Whatever numbers a game passes to widgets, animations, cameras and collisions, none panics or hangs.
//! `PROPTEST_CASES=100000` makes it a long run.

use super::*;
use creator_engine::{
    collision::{Shape, TileWalls, move_and_slide},
    input::Event,
    testing::RandomInput,
};
use proptest::prelude::*;
use std::hint::black_box;

const ODD: [f32; 12] =
    [f32::NAN, f32::INFINITY, -f32::INFINITY, f32::MAX, f32::MIN, 0.0, -1.0, -500.0, 1e-40, 1e-6, 1e9, 1e20];

/// Numbers of which some are odd, since one bad number among good ones gets furthest.
#[derive(Clone)]
struct Odd {
    random: Random,
    share: f32,
}

impl Odd {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self { share: random.range(0.05..0.6), random }
    }

    fn number(&mut self) -> f32 {
        let odd = self.random.pick(&ODD).copied().filter(|_| self.random.chance(self.share));
        odd.unwrap_or_else(|| self.random.range(0.0..7.0f32).powi(3))
    }

    fn count(&mut self) -> usize {
        self.number() as usize
    }

    fn point(&mut self) -> Vec2 {
        vec2(self.number(), self.number())
    }

    fn rect(&mut self) -> Rect {
        Rect::new(self.point(), self.point())
    }

    fn shape(&mut self) -> Shape {
        match self.random.range(0..4) {
            0 => self.rect().into(),
            1 => circle(self.point(), self.number()).into(),
            2 => segment(self.point(), self.point()).into(),
            _ => self.point().into(),
        }
    }

    fn repeat(&mut self) -> Repeat {
        [Repeat::Once, Repeat::Loop, Repeat::PingPong][self.random.range(0..3)]
    }
}

fn collide(odd: &mut Odd) -> Result<()> {
    let walls: Vec<_> = (0..6).map(|_| odd.shape()).collect();
    let (body, motion) = (odd.shape(), odd.point());
    let mut field = BroadPhase::new();
    field.rebuild(walls.iter().copied());
    black_box((field.pairs().count(), field.query(body).count(), field.sweep(body, motion)));
    black_box((body.contact(walls[0]), body.sweep(motion, walls[1])));
    black_box(move_and_slide(body, motion, walls).velocity(odd.point()));

    let floor = odd.number() as i32;
    let tiles = TileWalls::new(odd.point(), |cell| cell.y == floor);
    _ = black_box((tiles.move_and_slide(odd.rect(), motion), tiles.cast(odd.point(), odd.point())));

    let mut mask = Mask::from_fn(3, 2, |x, y| x != y)?;
    mask.set(odd.point().as_ivec2(), true);
    black_box((mask.overlap(odd.point(), &mask, odd.point()), mask.collides_shape(odd.point(), body)));
    _ = black_box(mask.transformed(odd.point() / 20.0, odd.number()));
    Ok(())
}

fn animate(odd: &mut Odd, sprite: Sprite) -> Particles {
    let ease = Ease::ALL[odd.random.range(0..Ease::ALL.len())];
    let tween = Tween::new(odd.rect(), odd.rect(), odd.number()).ease(ease).then(odd.rect(), odd.number());
    let mut tween = tween.wait(odd.number()).delay(odd.number()).repeat(odd.repeat());
    let mut timers = [Timer::once, Timer::every, Timer::cooldown].map(|timer| timer(odd.number()));
    let timed = Clip::timed((0..odd.random.range(0..4)).map(|_| (sprite, odd.number())));
    let clip = timed.or(Clip::new([sprite; 3], odd.number())).map(|clip| clip.repeat(odd.repeat()));
    let mut particles = Particles::new().limit(20).sizes([odd.number(), odd.number()]).drag(odd.number());
    particles =
        particles.life(odd.number()..odd.number()).spin(odd.number()..odd.number()).gravity(odd.point());
    if let Ok(clip) = &clip {
        let mut animation = Animation::new(clip);
        for _ in 0..3 {
            animation.update(odd.number());
            black_box((clip.at(odd.number()), animation.sprite(), animation.reached(odd.count())));
        }
        particles = particles.clip(clip).aligned();
    }
    for _ in 0..3 {
        black_box((tween.update(odd.number()), ease.apply(odd.number())));
        tween.go_to(odd.rect(), odd.number());
        black_box(timers.each_mut().map(|timer| (timer.tick_count(odd.number()), timer.left())));
        particles.update(odd.number());
        particles.stream(odd.point(), odd.number(), odd.number()).toward(odd.point(), odd.number());
        particles.burst(odd.point(), odd.number() as u32).radius(odd.number()).scale(odd.number());
    }
    particles
}

fn aim(odd: &mut Odd) -> Camera {
    let mut camera = Camera::new(odd.rect());
    (camera.zoom, camera.rotation) = (odd.number(), odd.number());
    camera.fit(odd.rect());
    camera.zoom_at(odd.point(), odd.number());
    camera.follow_loosely(odd.point(), odd.point(), odd.number(), odd.number());
    camera.drag(odd.point());
    camera.keep_inside(odd.rect());
    camera.shake(odd.number(), odd.number());
    camera.shaking.update(odd.number());
    camera.parallax(odd.point())
}

/// Every widget, with the same odd numbers in each frame.
struct Form {
    odd: Odd,
    sprite: Sprite,
    fields: [TextField; 3],
    value: f32,
    chosen: usize,
    selected: Option<usize>,
}

impl Form {
    fn new(mut odd: Odd, ctx: &mut Context) -> Result<Self> {
        let sprite = ctx.assets.add_image(Image::filled(3, 3, Color::RED)?)?;
        let theme = &mut ctx.ui.theme;
        (theme.text_size, theme.padding, theme.gap) =
            (odd.number() / 8.0, odd.number() / 8.0, odd.number() / 8.0);
        theme.button = Skin::nine_slice(sprite, odd.number() as u32).scaled(odd.number());
        theme.well = theme.well.scaled(odd.number());
        let fields = [TextField::new(), TextField::area(odd.count()), TextField::area(2)].map(|field| {
            let style = TextStyle::new().size(odd.number() / 8.0).line_height(odd.number() / 30.0);
            field.style(style).max_length(odd.count()).with_text("one two\nאב 🙂\n")
        });
        Ok(Self {
            sprite,
            fields,
            value: odd.number(),
            chosen: odd.count(),
            selected: Some(odd.count()),
            odd,
        })
    }

    fn widgets(&mut self, odd: &mut Odd, ctx: &mut Context) {
        let ui = &mut ctx.ui;
        ui.label("a few words").width(odd.number()).text_size(odd.number() / 8.0).tooltip("tip");
        ui.button("Go").icon(self.sprite).height(odd.number()).tooltip("tip");
        ui.button("There").at(odd.rect());
        ui.picture(self.sprite).width(odd.number());
        ui.space(odd.number());
        ui.progress(odd.number()).caption("Half");
        ui.slider("Level", &mut self.value, odd.number()..=odd.number());
        ui.choice("Pick", &mut self.chosen, &["a", "b"][..odd.count() % 3]);
        ui.list_with(&mut self.selected, odd.count(), odd.count() % 20, |index| index).height(odd.number());
        ui.text_field(&mut self.fields[0]).width(odd.number());
        ui.text_field(&mut self.fields[1]);
    }
}

impl Game for Form {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let odd = &mut self.odd.clone();
        let group = match odd.random.range(0..4) {
            0 => Group::row().width(odd.number()),
            1 => Group::menu().height(odd.number()).gap(odd.number()),
            2 => Group::panel().at(odd.rect()).padding(odd.number()),
            _ => Group::column(),
        };
        group.show(ctx, |ctx| self.widgets(odd, ctx));
        self.fields[2].update(ctx, odd.rect());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.fields[2].draw(canvas);
    }
}

fn fill_in(mut odd: Odd) -> Result<()> {
    let mut game = Harness::new(Config::new("Form"), |ctx| Form::new(odd.clone(), ctx))?;
    let mut input = RandomInput::new(odd.random.seed()).events_per_frame(10);
    for _ in 0..3 {
        game.play_random(&mut input, 30)?;
        game.move_mouse(odd.point());
        game.send(Event::Wheel(odd.point()));
        game.send(Event::StickMoved(Stick::Left, odd.count(), odd.point()));
        game.send(Event::Preedit { text: "яя".into(), caret: odd.count() });
        game.fields[1].replace(odd.count()..odd.count(), "x");
        game.fields[2].select(odd.count()..odd.count());
        game.frame_after(odd.number())?;
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn in_collisions(seed: u64) {
        collide(&mut Odd::new(seed)).expect("a mask");
    }

    #[test]
    fn in_animations_and_cameras(seed: u64) {
        let (odd, mut game) = (&mut Odd::new(seed), blank());
        let sprite = game.ctx().assets.add_image(Image::filled(3, 3, Color::RED)?)?;
        let (particles, camera) = (animate(odd, sprite), aim(odd));
        draw(&mut game, move |canvas| canvas.with_camera(camera, |canvas| canvas.particles(&particles)));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn in_widgets(seed: u64) {
        fill_in(Odd::new(seed)).expect("no failure");
    }
}
