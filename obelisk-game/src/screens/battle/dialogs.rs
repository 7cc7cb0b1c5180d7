//! The dialogs: a new game, the result, and help.

use super::model::{Battle, Verdict};
use crate::{
    record::{Setup, listed_players},
    screens::style::Capitalised,
};
use crate::{rules::Side, scenario};
use creator_engine::prelude::*;
use std::path::PathBuf;

const GENERATED: &str = "generated";
const KEYS: [(&str, &str); 9] = [
    ("Click", "select, move, attack"),
    ("Right click, Esc", "put a deed or a unit away"),
    ("Tab, Space", "next unit"),
    ("1 to 5", "choose a deed"),
    ("Wheel", "zoom"),
    ("Arrows, middle drag", "scroll"),
    ("Shift", "hurry the animation"),
    ("Alt+Enter", "fullscreen"),
    ("The key left of 1", "console"),
];

pub(crate) enum Dialog {
    /// Red's player, blue's, and the map.
    NewGame([Choice; 3]),
    Verdict(Verdict),
    Help,
}

pub(crate) struct Choice {
    options: Vec<String>,
    chosen: usize,
}

pub(crate) enum Answer {
    Close,
    Open(Dialog),
    Start(Setup),
}

impl Dialog {
    pub fn new_game(setup: &Setup) -> Self {
        let map = setup.scenario.as_ref().map_or(GENERATED.into(), |path| path.to_string_lossy());
        Self::NewGame([
            Choice::new(listed_players(), setup.player(Side::Red)),
            Choice::new(listed_players(), setup.player(Side::Blue)),
            Choice::new([GENERATED].into_iter().chain(scenario::names()).map(String::from).collect(), &map),
        ])
    }

    pub fn show(&mut self, battle: &Battle, ctx: &mut Context) -> Option<Answer> {
        match self {
            Self::NewGame(choices) => show_new_game(choices, battle.setup(), ctx),
            Self::Verdict(verdict) => show_verdict(verdict, battle.setup(), ctx),
            Self::Help => show_help(battle, ctx),
        }
    }
}

impl Choice {
    /// These options, and the `current` one too if it is not among them.
    fn new(mut options: Vec<String>, current: &str) -> Self {
        let chosen = options.iter().position(|option| option == current).unwrap_or_else(|| {
            options.push(current.into());
            options.len() - 1
        });
        Self { options, chosen }
    }
}

fn show_new_game(choices: &mut [Choice; 3], setup: &Setup, ctx: &mut Context) -> Option<Answer> {
    Group::dialog("New game").width(420.0).show(ctx, |ctx| {
        for (label, choice) in ["Red, who moves first", "Blue", "Map"].into_iter().zip(&mut *choices) {
            ctx.ui.choice(label, &mut choice.chosen, &choice.options);
        }
        ctx.ui.label("Choose human twice for two people at one screen.").dim();
        Group::row().show(ctx, |ctx| {
            ctx.ui.spacer();
            let starts = ctx.ui.button("Start").selected(true).clicked();
            if ctx.ui.button("Cancel").shortcut(Key::Escape).clicked() {
                return Some(Answer::Close);
            }
            starts.then(|| {
                let [red, blue, map] = choices.each_ref().map(|choice| choice.options[choice.chosen].clone());
                let scenario = (map != GENERATED).then(|| PathBuf::from(map));
                Answer::Start(Setup { players: [red, blue], scenario, ..again(setup, ctx) })
            })
        })
    })
}

fn show_verdict(verdict: &Verdict, setup: &Setup, ctx: &mut Context) -> Option<Answer> {
    let people = [Side::Red, Side::Blue].map(|side| setup.is_human(side));
    let title = match verdict.winner {
        None => "A draw".into(),
        Some(winner) if people[0] == people[1] => format!("{} wins", Capitalised(winner.name())),
        Some(winner) if setup.is_human(winner) => "You win".into(),
        Some(_) => "You lose".into(),
    };
    Group::dialog(&title).width(460.0).show(ctx, |ctx| {
        ctx.ui.label(&verdict.reason);
        Group::row().show(ctx, |ctx| {
            let plays_again = ctx.ui.button("Play again").selected(true).clicked();
            let changes = ctx.ui.button("New game…").shortcut(Key::N).clicked();
            let closes = ctx.ui.button("See the board").shortcut(Key::Escape).clicked();
            match (plays_again, changes) {
                (true, _) => Some(Answer::Start(again(setup, ctx))),
                (_, true) => Some(Answer::Open(Dialog::new_game(setup))),
                _ => closes.then_some(Answer::Close),
            }
        })
    })
}

fn show_help(battle: &Battle, ctx: &mut Context) -> Option<Answer> {
    let victory = &battle.state().rules().victory;
    Group::dialog("How to play").width(640.0).show(ctx, |ctx| {
        ctx.ui.label("In your turn each of your units can move and do one deed, in either order. There are no dice: the numbers under the pointer are what will happen.");
        ctx.ui.label("End a turn beside an obelisk, with no enemy or dragon beside it, and it is yours until the enemy takes it. Dragons and demons never move, but strike the nearest unit in range whenever its side ends a turn.");
        ctx.ui.label(format_args!(
            "Your obelisks score at the start of your turn. Win with {} points, by destroying the enemy, or by leading after round {}.",
            victory.points, victory.last_round
        ));
        ctx.ui.separator();
        Group::column().gap(3.0).show(ctx, |ctx| {
            for (keys, effect) in KEYS {
                Group::row().show(ctx, |ctx| {
                    ctx.ui.label(keys).color(Color::GOLD).width(190.0);
                    ctx.ui.label(effect);
                });
            }
        });
        ctx.ui.label(format_args!("This game's seed is {}.", battle.setup().seed)).dim();
        let closes = ctx.ui.button("Close").selected(true).shortcut(Key::Escape).clicked();
        closes.then_some(Answer::Close)
    })
}

/// The same game with a fresh seed.
fn again(setup: &Setup, ctx: &mut Context) -> Setup {
    Setup { seed: Setup::random_seed(&mut ctx.random), ..setup.clone() }
}
