//! The strip under the board: what a click would do or what to do next, and what the end of the turn will bring.

use super::sidebar::SMALL;
use crate::{
    language::{self, Named},
    rules::{Action, Deed},
    screens::{
        battle::{Battle, Hint, Intent, Line, Preview, Why},
        keys::{self, name},
        style::{Art, GOLD, HARM, TEXT, WOUND, fit::fit_line},
    },
    tr,
};
use creator_engine::{input::Input, prelude::*};

/// A fireball can have many victims, and the board shows the numbers of them all.
const MOST_LINES: usize = 3;

/// The strip's two lines.
#[derive(Default)]
pub(super) struct Advice {
    main: String,
    tone: Tone,
    aftermath: String,
}

#[derive(Clone, Copy, Default)]
enum Tone {
    #[default]
    Plain,
    Notable,
    Refusing,
}

impl Advice {
    /// `refusal` is that of a click or a key a moment ago, and `guidance` is a companion's word on what to do next.
    pub fn new(
        battle: &Battle,
        preview: &Preview,
        refusal: Option<Why>,
        is_warned: bool,
        guidance: Option<String>,
        input: &Input,
    ) -> Self {
        let (main, tone) = match (refusal, preview.intent, battle.hint) {
            (Some(why), ..) => (why.words(), Tone::Refusing),
            _ if is_warned => {
                let idle = battle.idle_units().count();
                (tr!("battle.advice.idle", units = idle, key = name(input, keys::END_TURN)), Tone::Notable)
            }
            _ if battle.wish().is_some() => (tr!("battle.advice.thinking").into(), Tone::Notable),
            (_, Some(Intent::Begin(action) | Intent::Complete(action)), _)
                if !preview.forecast.is_empty() =>
            {
                (forecast(battle, action, &preview.forecast, input), Tone::Plain)
            }
            (.., Some(hint)) => (hint_words(battle, hint, &preview.hint, input), Tone::Notable),
            (_, Some(Intent::Refused(why)), _) if !why.is_about_walking() => (why.words(), Tone::Plain),
            _ => (guidance.unwrap_or_else(|| next_step(battle, input)), Tone::Plain),
        };
        let aftermath = match preview.aftermath[..] {
            [] => String::new(),
            _ => tr!("battle.advice.aftermath", events = sentence(&preview.aftermath)),
        };
        Self { main, tone, aftermath }
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art, area: Rect) {
        art.panel(canvas, area);
        let color = match self.tone {
            Tone::Plain => TEXT,
            Tone::Notable => GOLD,
            Tone::Refusing => HARM.lerp(TEXT, 0.3),
        };
        let (inside, middle) =
            (rect(area.x + 14.0, area.y + 4.0, area.w - 28.0, area.h - 8.0), Vec2::splat(0.5));
        let first = Rect { h: if self.aftermath.is_empty() { inside.h } else { inside.h * 0.55 }, ..inside };
        fit_line(canvas, &self.main, first, SMALL.size(16.0).color(color), middle);
        let second = rect(inside.x, first.bottom(), inside.w, inside.h - first.h);
        fit_line(canvas, &self.aftermath, second, SMALL.color(WOUND), middle);
    }
}

fn forecast(battle: &Battle, action: Action, lines: &[Line], input: &Input) -> String {
    let chooses_place = battle.orders.half().is_none() && matches!(action.deed, Some(Deed::Attack { .. }));
    if chooses_place {
        tr!("battle.advice.strike", events = sentence(lines), key = name(input, keys::OTHER_SIDE))
    } else {
        sentence(lines)
    }
}

fn hint_words(battle: &Battle, hint: Hint, lines: &[Line], input: &Input) -> String {
    let key = name(input, keys::HINT);
    match hint {
        Hint::EndTurn => tr!("battle.advice.hint_end").into(),
        Hint::Act(action) if lines.is_empty() => {
            let unit = battle.state().unit(action.unit).map_or("", |unit| unit.kind.label());
            tr!("battle.advice.hint_move", unit = unit, key = key)
        }
        Hint::Act(_) => tr!("battle.advice.hint_deed", events = sentence(lines), key = key),
    }
}

fn next_step(battle: &Battle, input: &Input) -> String {
    let (orders, key) = (&battle.orders, |action| name(input, action));
    match orders.aim {
        _ if battle.has_shown_its_end() => tr!("battle.advice.over", key = key(keys::MENU)),
        _ if !battle.awaits_person() && battle.stage.is_idle() => tr!("battle.advice.computer_thinks").into(),
        _ if !battle.awaits_person() => tr!("battle.advice.watching", key = key(keys::SKIP)),
        Some(deed) => {
            let aim = language::text(&format!("battle.aim.{}", deed.name()));
            tr!("battle.advice.aiming", aim = aim, key = key(keys::CANCEL))
        }
        _ if battle.has_no_enemy_left() => tr!("battle.advice.no_enemy", key = key(keys::END_TURN)),
        _ if orders.has_moved() => tr!("battle.advice.moved").into(),
        _ if orders.has_done_deed() => tr!("battle.advice.struck").into(),
        _ if orders.actor(battle.state()).is_some() => tr!("battle.advice.selected").into(),
        _ if battle.idle_units().next().is_none() => {
            tr!("battle.advice.all_acted", key = key(keys::END_TURN))
        }
        _ => tr!("battle.advice.select", key = key(keys::NEXT_UNIT)),
    }
}

fn sentence(lines: &[Line]) -> String {
    let mut parts: Vec<_> = lines.iter().take(MOST_LINES).map(Line::words).collect();
    if lines.len() > MOST_LINES {
        parts.push(tr!("battle.advice.more", count = lines.len() - MOST_LINES));
    }
    parts.join("  ·  ")
}
