//! The options screen. What it changes is applied and stored by the options' keeper.

mod display;
mod keys;

pub(crate) use display::fallback_in_words;

use crate::{
    language::Language,
    screens::{
        Next, Shared,
        options::{ANIMATION_SPEEDS, Options},
        parts::page::{Page, back, section},
        sound::Cue,
    },
    tr,
};
use creator_engine::prelude::*;
use display::DisplayChoice;
use keys::KeyList;

const LEFT_WIDTH: f32 = 500.0;

pub(crate) struct OptionsPage {
    display: DisplayChoice,
    keys: KeyList,
    /// When the last sample of a new volume was played.
    sampled_at: f32,
}

impl OptionsPage {
    pub fn new(ctx: &Context) -> Self {
        Self { display: DisplayChoice::new(ctx), keys: KeyList::default(), sampled_at: f32::MIN }
    }

    fn volumes(&mut self, ctx: &mut Context, shared: &mut Shared) {
        let Options { volume, effects, music, .. } = &mut shared.options;
        let changed = [
            (tr!("options.volume"), volume),
            (tr!("options.effects"), effects),
            (tr!("options.music"), music),
        ]
        .map(|(label, percent)| {
            ctx.ui.slider(label, percent, 0..=100).caption(format_args!("{percent}%")).changed()
        });
        // The music is its own sample.
        if (changed[0] || changed[1]) && ctx.time() - self.sampled_at > 0.15 {
            self.sampled_at = ctx.time();
            shared.sounds.play(ctx, Cue::Select);
        }
    }
}

impl Scene<Shared> for OptionsPage {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let page = Page::on(ctx.screen());
        let [left, right] = page.columns(LEFT_WIDTH);
        Group::column().at(left).takes_keys().show(ctx, |ctx| {
            section(ctx, tr!("options.game"));
            language_and_speed(&mut shared.options, ctx);
            ctx.ui.spacer();
            section(ctx, tr!("options.sound"));
            self.volumes(ctx, shared);
            ctx.ui.spacer();
            section(ctx, tr!("options.display.title"));
            self.display.show(&mut shared.options, ctx);
        });
        self.keys.list(right, ctx);
        let leaves = page.buttons().show(ctx, |ctx| {
            let leaves = back(ctx);
            ctx.ui.spacer();
            self.keys.buttons(ctx);
            leaves
        });
        self.keys.listen(ctx);
        self.display.confirm(&mut shared.options, ctx);
        Ok(if leaves { Next::pop() } else { Next::stay() })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        Page::on(canvas.screen()).draw(canvas, shared, tr!("options.title"));
    }
}

fn language_and_speed(options: &mut Options, ctx: &mut Context) {
    let mut language = Language::current() as usize;
    if ctx.ui.choice(tr!("options.language"), &mut language, &Language::ALL.map(Language::own_name)).changed()
    {
        options.language = Some(Language::ALL[language]);
    }
    let labels = ANIMATION_SPEEDS.map(|speed| format!("×{speed}"));
    let mut speed = ANIMATION_SPEEDS.iter().position(|&speed| speed >= options.animation_speed).unwrap_or(0);
    if ctx.ui.choice(tr!("options.speed"), &mut speed, &labels).changed() {
        options.animation_speed = ANIMATION_SPEEDS[speed];
    }
}
