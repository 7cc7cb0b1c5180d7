//! Choosing the display mode.

use crate::{
    screens::{options::Options, parts::page::ask, style::GOLD},
    tr,
};
use creator_engine::{
    display::{Fallback, FallbackCause},
    prelude::*,
};

const COMMON_SIZES: [(u32, u32); 7] =
    [(3840, 2160), (2560, 1440), (1920, 1080), (1600, 900), (1366, 768), (1280, 720), (1024, 768)];
const SECONDS_TO_CONFIRM: f32 = 15.0;
const WINDOWED: usize = 0;
const BORDERLESS: usize = 1;
const EXCLUSIVE: usize = 2;

pub(super) struct DisplayChoice {
    kind: usize,
    size: Resolution,
    /// The mode that the choices were last set from. Alt+Enter and a fallback change it too.
    seen: DisplayMode,
    trial: Option<Trial>,
}

/// A monitor may show nothing in a mode that it lists, so an exclusive mode is undone unless it is confirmed.
struct Trial {
    before: DisplayMode,
    seconds_left: f32,
}

impl DisplayChoice {
    pub fn new(ctx: &Context) -> Self {
        let seen = ctx.window.mode();
        let kind = match seen {
            DisplayMode::Windowed(_) => WINDOWED,
            DisplayMode::Borderless => BORDERLESS,
            DisplayMode::Exclusive(_) => EXCLUSIVE,
        };
        Self { kind, size: seen.resolution().unwrap_or(ctx.window.pixel_size()), seen, trial: None }
    }

    pub fn show(&mut self, options: &mut Options, ctx: &mut Context) {
        if self.seen != ctx.window.mode() {
            *self = Self { trial: self.trial.take(), ..Self::new(ctx) };
        }
        let kinds = [
            tr!("options.display.windowed"),
            tr!("options.display.borderless"),
            tr!("options.display.exclusive"),
        ];
        ctx.ui.choice(tr!("options.display.mode"), &mut self.kind, &kinds);
        let sizes = self.sizes(ctx);
        let distance = |index: &usize| sizes[*index].as_vec2().distance(self.size.as_vec2()) as u32;
        let mut chosen = (0..sizes.len()).min_by_key(distance).unwrap_or(0);
        if ctx
            .ui
            .choice(tr!("options.display.size"), &mut chosen, &sizes)
            .disabled(self.kind == BORDERLESS)
            .changed()
        {
            self.size = sizes[chosen];
        }
        let mode = [
            DisplayMode::Windowed(sizes[chosen]),
            DisplayMode::Borderless,
            DisplayMode::Exclusive(sizes[chosen]),
        ][self.kind];
        let applies = Group::row().show(ctx, |ctx| {
            // The notice of a fallback fades, and this stays.
            if let Some(message) = ctx.window.fallback().map(fallback_in_words) {
                ctx.ui.label(message).color(GOLD).text_size(12.0).width(350.0);
            }
            ctx.ui.spacer();
            ctx.ui.button(tr!("options.display.apply")).selected(mode != self.seen).clicked()
        });
        if applies {
            ctx.window.set_mode(mode);
            match mode {
                DisplayMode::Exclusive(_) => {
                    self.trial = Some(Trial { before: self.seen, seconds_left: SECONDS_TO_CONFIRM })
                }
                _ => options.set_display_mode(mode, ctx.storage.folder()),
            }
        }
    }

    pub fn confirm(&mut self, options: &mut Options, ctx: &mut Context) {
        let Some(trial) = &mut self.trial else { return };
        trial.seconds_left -= ctx.real_dt();
        // For a moment, a fallback may still be that of the request before.
        let has_fallen_back =
            ctx.window.fallback().is_some() && trial.seconds_left < SECONDS_TO_CONFIRM - 0.2;
        let text = tr!("options.display.keep_text", seconds = trial.seconds_left.ceil());
        match ask(ctx, tr!("options.display.keep"), &text, tr!("options.display.keep_it")) {
            _ if has_fallen_back => {}
            Some(true) => options.set_display_mode(ctx.window.mode(), ctx.storage.folder()),
            None if trial.seconds_left > 0.0 => return,
            _ => ctx.window.set_mode(trial.before),
        }
        self.trial = None;
    }

    /// Largest first, and never empty.
    fn sizes(&self, ctx: &Context) -> Vec<Resolution> {
        let monitor = ctx.window.monitor();
        match (self.kind, monitor) {
            (BORDERLESS, Some(monitor)) => return vec![monitor.desktop.size],
            (EXCLUSIVE, Some(monitor)) if !monitor.modes.is_empty() => return monitor.resolutions(),
            _ => {}
        }
        let fits = |size: &Resolution| {
            monitor.is_none_or(|monitor| size.as_vec2().cmple(monitor.desktop.size.as_vec2()).all())
        };
        let common = COMMON_SIZES.into_iter().map(|(width, height)| Resolution::new(width, height));
        let mut sizes: Vec<_> =
            common.filter(fits).chain([self.seen.resolution().unwrap_or(self.size)]).collect();
        sizes.sort_by(|a, b| b.cmp(a));
        sizes.dedup();
        sizes
    }
}

/// Why exclusive fullscreen gave a window, in the current language.
pub(crate) fn fallback_in_words(fallback: &Fallback) -> String {
    let cause = match fallback.cause {
        FallbackCause::NoSuchMode => tr!("options.fallback.no_such_mode"),
        FallbackCause::Refused => tr!("options.fallback.refused"),
        FallbackCause::CannotSwitch => tr!("options.fallback.cannot_switch"),
        FallbackCause::NoModes => tr!("options.fallback.no_modes"),
    };
    let sizes: Vec<_> = fallback.nearest.iter().map(Resolution::to_string).collect();
    let advice = if sizes.is_empty() {
        tr!("options.fallback.borderless").into()
    } else {
        tr!("options.fallback.nearest", sizes = sizes.join(", "))
    };
    tr!("options.fallback.message", size = fallback.requested, cause = cause, advice = advice)
}
