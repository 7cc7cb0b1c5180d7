//! Effects with pan and pitch, a loop that changes as it plays, music, and volume groups.

use creator_engine::prelude::*;
use std::f32::consts::TAU;

const STAGE: Rect = rect(60.0, 60.0, 1160.0, 470.0);
const GROUPS: [(SoundGroup, Key, Key, &str); 2] = [
    (SoundGroup::MUSIC, Key::Down, Key::Up, "↓ ↑  music"),
    (SoundGroup::EFFECTS, Key::Left, Key::Right, "← →  effects"),
];
const LABEL: TextStyle = TextStyle::new().color(Color::LIGHT_GRAY).centered();

struct Player {
    chime: Sound,
    hum: Sound,
    tunes: [Sound; 2],
    humming: Voice,
    mouse: Vec2,
    ripples: Particles,
    volumes: [f32; 2],
}

impl Player {
    fn load(ctx: &mut Context) -> Result<Self> {
        // A sound can also be computed. This is one cycle of 220 Hz.
        let wave = (0..200).map(|index| index as f32 / 200.0 * TAU);
        let samples: Vec<_> = wave.map(|phase| 0.2 * phase.sin() + 0.05 * (3.0 * phase).sin()).collect();
        Ok(Self {
            chime: ctx.assets.sound("arcade/gem.wav")?,
            hum: ctx.assets.add_sound("hum", 44_000, &samples)?,
            tunes: [ctx.assets.music("arcade/title.ogg")?, ctx.assets.music("arcade/battle.ogg")?],
            humming: Voice::default(),
            mouse: STAGE.center(),
            ripples: Particles::new().life(0.7..0.7).speed(0.0..0.0).sizes([20.0, 150.0, 200.0]),
            volumes: [1.0; 2],
        })
    }

    fn pan(&self) -> f32 {
        2.0 * (self.mouse.x - STAGE.center().x) / STAGE.w
    }

    fn pitch(&self) -> f32 {
        (2.0 * (STAGE.center().y - self.mouse.y) / STAGE.h).exp2()
    }
}

impl Game for Player {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if STAGE.contains(ctx.input.mouse()) {
            self.mouse = ctx.input.mouse();
        }
        if ctx.input.pressed(MouseButton::Left) {
            ctx.audio.play(self.chime).pan(self.pan()).pitch(self.pitch());
            self.ripples.burst(self.mouse, 1).tint(Color::GOLD);
        }

        if ctx.input.pressed(Key::Space) {
            self.humming = ctx.audio.play(self.hum).looped().fade_in(0.1).voice();
        }
        if ctx.input.released(Key::Space) {
            ctx.audio.voice(self.humming).fade_out(0.4);
        }
        ctx.audio.voice(self.humming).pan(self.pan()).pitch(self.pitch());
        if ctx.audio.is_playing(self.humming) && ctx.frame().is_multiple_of(8) {
            self.ripples.burst(self.mouse, 1).tint(Color::SKY.alpha(0.4));
        }

        for (key, tune) in [Key::Digit1, Key::Digit2].into_iter().zip(self.tunes) {
            if ctx.input.pressed(key) {
                ctx.audio.play_music(tune, 1.5);
            }
        }
        if ctx.input.pressed(Key::Digit0) {
            ctx.audio.stop_music(1.5);
        }

        for ((group, down, up, _), volume) in GROUPS.into_iter().zip(&mut self.volumes) {
            *volume = (*volume + ctx.input.axis(down, up) * ctx.dt()).clamp(0.0, 1.0);
            ctx.audio.set_volume(group, *volume);
        }
        self.ripples.update(ctx.dt());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (middle, faint) = (STAGE.center(), Color::WHITE.alpha(0.1));
        canvas.rect(STAGE, Color::hex(0x232a3d)).rounded(16.0);
        canvas.line(vec2(STAGE.x + 90.0, middle.y), vec2(STAGE.right() - 90.0, middle.y), faint);
        canvas.line(vec2(middle.x, STAGE.y + 50.0), vec2(middle.x, STAGE.bottom() - 50.0), faint);
        for (word, way) in [("left", -Vec2::X), ("right", Vec2::X), ("high", -Vec2::Y), ("low", Vec2::Y)] {
            canvas.text(word, middle + way * (STAGE.size() / 2.0 - vec2(46.0, 26.0))).style(LABEL);
        }
        canvas.clipped(STAGE, |canvas| canvas.particles(&self.ripples));
        canvas.circle(self.mouse, 9.0, Color::GOLD);
        let figures = format_args!("pan {:+.2}   pitch {:.2}", self.pan(), self.pitch());
        canvas.text(figures, STAGE.min() + vec2(20.0, 14.0)).font(Font::MONO).color(Color::GOLD);

        for (index, ((.., keys), volume)) in GROUPS.into_iter().zip(self.volumes).enumerate() {
            let bar = rect(330.0 + 480.0 * index as f32, 580.0, 280.0, 12.0);
            canvas.text(keys, bar.min() + vec2(-85.0, 5.0)).style(LABEL);
            canvas.rect(bar, faint).rounded(6.0);
            canvas.rect(Rect { w: bar.w * volume, ..bar }, Color::SKY).rounded(6.0);
        }
        let keys = "Click  chime        Hold Space  hum        1, 2  cross-fade to a tune        0  fade out";
        canvas.text(keys, vec2(middle.x, 660.0)).centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Sound"), Player::load)
}
