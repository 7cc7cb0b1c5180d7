//! Scripted behaviour: nomads live by `nomad.rhai`, beside this file. Edit it while the example runs.
//!
//! The world and the words that the script uses are in `src/desert/`.

use creator_ai::helmsman::{Helmsman, Id, NoticeKind};
use creator_engine::prelude::*;
use creator_examples::desert::{Desert, Kind, SCRIPT, Thing, vocabulary};

const NOMADS: usize = 9;
const SAND: Color = Color::hex(0xe9cf98);
const INK: Color = Color::hex(0x3d2b1a);
const ROBE: Color = Color::hex(0x27589c);
const BANDIT: Color = Color::hex(0x8f1f1f);
const CAMEL: Color = Color::hex(0xa9713a);

pub(crate) struct Nomads {
    desert: Desert,
    helm: Helmsman<Desert>,
    /// Why the script as last saved does not run.
    trouble: Option<String>,
}

impl Nomads {
    pub(crate) fn new(ctx: &mut Context) -> Result<Self> {
        let helm = Helmsman::new(vocabulary(), ctx.random.seed())?;
        let mut game = Self { desert: Desert::default(), helm, trouble: None };
        let source = ctx.assets.text(SCRIPT)?;
        game.trouble = game.helm.load(SCRIPT, &source).err().map(|error| error.to_string());
        for place in 0..NOMADS {
            let home = vec2((place as f32 - 4.0) * 170.0, if place % 2 == 0 { -40.0 } else { 60.0 });
            game.desert.add_nomad(&mut game.helm, home)?;
        }
        (ctx.camera.center, ctx.camera.zoom) = (Vec2::ZERO, 0.5);
        Ok(game)
    }

    fn reload(&mut self, ctx: &mut Context) -> Result<()> {
        Ok(self.helm.load(SCRIPT, &ctx.assets.text(SCRIPT)?)?)
    }

    fn nomads(&self) -> impl Iterator<Item = (Id, &Thing)> {
        self.desert.things().filter(|(_, thing)| thing.kind == Kind::Nomad)
    }
}

impl Game for Nomads {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if ctx.assets.changed(SCRIPT) {
            self.trouble = self.reload(ctx).err().map(|error| error.to_string());
        }
        let mouse = ctx.mouse_world();
        if ctx.input.pressed(MouseButton::Left) {
            let nearest = self.nomads().min_by_key(|(_, nomad)| nomad.at.distance(mouse) as u32);
            if let Some((prey, nomad)) = nearest {
                // From the side of the click, and near enough to see him.
                let at = nomad.at + (mouse - nomad.at).try_normalize().unwrap_or(Vec2::X) * 55.0;
                self.desert.add_bandit(at, prey);
            }
        }
        if ctx.input.pressed(MouseButton::Right) {
            self.desert.add_camel(mouse);
        }
        if ctx.input.pressed(Key::Space) {
            self.desert.add_nomad(&mut self.helm, mouse)?;
        }
        self.desert.tick(&mut self.helm, ctx.dt())?;
        for notice in self.helm.take_notices() {
            if notice.kind == NoticeKind::Suspended {
                self.trouble = Some(notice.to_string());
            } else {
                ctx.notify(notice);
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_dunes(canvas);
        self.nomads().for_each(|(_, nomad)| draw_tent(canvas, nomad.home));
        let mut things: Vec<_> = self.desert.things().map(|(_, thing)| thing).collect();
        things.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        things.into_iter().for_each(|thing| draw_thing(canvas, thing));

        let camera = canvas.camera();
        canvas.on_screen(|canvas| {
            for (id, nomad) in self.nomads() {
                let Some(status) = self.helm.status(id) else { continue };
                draw_label(canvas, &status.to_string(), camera.to_screen(nomad.at) + vec2(0.0, 16.0));
            }
            canvas.rect(rect(0.0, 686.0, 1280.0, 34.0), INK);
            let help = "Left click: attack a nomad     Right click: drop a camel     Space: add a nomad     \
                        Edit and save examples/examples/nomad.rhai";
            canvas.text(help, vec2(640.0, 703.0)).size(17.0).color(SAND).centered();
            if let Some(trouble) = &self.trouble {
                canvas.rect(rect(0.0, 630.0, 1280.0, 56.0), BANDIT);
                canvas.text(trouble, vec2(16.0, 658.0)).size(17.0).wrap(1248.0).origin(vec2(0.0, 0.5));
            }
        });
    }
}

fn draw_label(canvas: &mut Canvas, text: &str, center: Vec2) {
    let style = TextStyle::new().size(13.0).color(INK).centered();
    let plate = Rect::centered(center, canvas.measure_text(text, style) + vec2(12.0, 2.0));
    canvas.rect(plate, Color::hex(0xfff6e0).alpha(0.92)).rounded(8.0);
    canvas.text(text, center).style(style);
}

fn draw_dunes(canvas: &mut Canvas) {
    let mut random = Random::new(4);
    for _ in 0..70 {
        let (start, length) = (random.point_in(canvas.camera().visible()), random.range(60.0..160.0));
        let crest = start + vec2(length * 0.6, -14.0);
        for (from, to) in [(start, crest), (crest, start + vec2(length, 0.0))] {
            canvas.line(from, to, Color::hex(0xddbf82)).width(6.0).round_ends();
        }
    }
}

fn draw_tent(canvas: &mut Canvas, at: Vec2) {
    let triangle = [vec2(-1.0, 0.0), vec2(0.0, -1.0), vec2(1.0, 0.0)];
    canvas.polygon(&triangle, Color::hex(0xfaf0d8)).at(at).scale(54.0);
    canvas.polygon(&triangle, Color::hex(0xb08d57)).at(at).scale(21.0);
}

fn draw_thing(canvas: &mut Canvas, thing: &Thing) {
    let ahead = if thing.faces_left { -1.0 } else { 1.0 };
    let mut feet = thing.at;
    canvas.rect(Rect::centered(feet, vec2(46.0, 12.0)), INK.alpha(0.15)).rounded(6.0);
    if thing.kind == Kind::Camel || thing.mounted {
        draw_camel(canvas, feet, ahead);
        feet.y -= 44.0;
    }
    if thing.kind == Kind::Camel {
        return;
    }
    let height = if thing.sitting || thing.mounted { 28.0 } else { 46.0 };
    let (head, robe) =
        (feet - vec2(0.0, height + 8.0), if thing.kind == Kind::Nomad { ROBE } else { BANDIT });
    canvas.rect(rect(feet.x - 14.0, feet.y - height, 28.0, height), robe).rounded(10.0);
    canvas.circle(head, 13.0, robe.lerp(Color::WHITE, 0.2));
    canvas.circle(head + vec2(ahead * 4.0, 2.0), 8.0, Color::hex(0xd9a06b));
    if thing.next_blow > 0.0 {
        let hand = feet + vec2(ahead * 14.0, -height * 0.6);
        let blade = Vec2::from_angle(thing.next_blow * 2.5 - 1.5) * vec2(ahead, 1.0) * 34.0;
        canvas.line(hand, hand + blade, Color::hex(0x596066)).width(5.0).round_ends();
    }
    let share = thing.hits / thing.kind.max_hits();
    if share < 1.0 {
        canvas.rect(rect(head.x - 24.0, head.y - 28.0, 48.0, 8.0), INK);
        let color = Color::hsv(share * 120.0, 0.8, 0.85);
        canvas.rect(rect(head.x - 24.0, head.y - 28.0, 48.0 * share, 8.0), color);
    }
}

fn draw_camel(canvas: &mut Canvas, feet: Vec2, ahead: f32) {
    let at = |x: f32, y: f32| feet + vec2(x * ahead, y);
    let legs = [-22.0, -12.0, 12.0, 22.0].map(|x| (at(x * 0.8, -34.0), at(x, 0.0), 6.0));
    let body = [
        (at(-16.0, -40.0), at(16.0, -40.0), 26.0),
        (at(-4.0, -52.0), at(0.0, -52.0), 22.0),
        (at(26.0, -40.0), at(38.0, -64.0), 11.0),
        (at(38.0, -66.0), at(50.0, -64.0), 12.0),
    ];
    for (from, to, width) in legs.into_iter().chain(body) {
        canvas.line(from, to, CAMEL).width(width).round_ends();
    }
}

fn main() -> Result<()> {
    let beside_this_file = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
    run(Config::new("Nomad").background(SAND).assets_dir(beside_this_file), Nomads::new)
}
