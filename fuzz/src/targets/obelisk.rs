//! Obelisk's files, and the names and answers of its players.

use super::{Seeds, file, found, listings, stage::scratch_file, texts, without_paths};
use anyhow::Result;
use creator_ai::{Budget, Dice, Limits, Player, Weights, play_turn};
use obelisk_game::{
    language::{self, Language},
    players::{self, script::ScriptPlayer},
    record::{Record, Timeline},
    rules::{Rules, State},
    scenario::{self, Draft},
};
use std::{fmt::Display, hint::black_box};

// The command line is a part of the program and not of the library, so its reader of players is compiled here.
#[allow(dead_code)]
#[path = "../../../obelisk-game/src/cli/entry.rs"]
mod entry;

pub const FIXTURES: &str = "obelisk-game/tests/screens/fixtures";

/// Lets `player` make the next `turns` turns, for both sides.
fn play(mut state: State, player: &mut dyn Player<State>, turns: u32) -> Result<()> {
    for _ in 0..turns {
        if state.ending().is_none() {
            play_turn(&mut state, player, &Limits::new(Budget::Work(300)), &mut Dice::new(1))?;
        }
    }
    Ok(())
}

/// Lets a few kinds of player loose on a position.
fn play_all(state: &State, weights: &Weights) -> Result<()> {
    let turns = [("random", 2), ("classic", 10), ("champion", 2)];
    turns
        .into_iter()
        .try_for_each(|(name, turns)| play(state.clone(), &mut *players::create(name, weights)?, turns))
}

/// Opens it as the editor does and as the game does. Both must be able to write what they have read.
pub fn scenario(input: &[u8]) -> Result<()> {
    let text = str::from_utf8(input)?;
    match Draft::parse("input", text, Rules::default()) {
        Ok(draft) => {
            let again = Draft::parse("written", &draft.to_toml(), Rules::default());
            assert!(
                again.expect("the editor opens what it wrote").check() == draft.check(),
                "the draft has changed"
            );
        }
        Err(rejection) => _ = black_box(language::rejection(&rejection)),
    }
    let state = scenario::parse("input", text)?;
    let again = scenario::parse("written", &scenario::to_toml(&state)).expect("the game opens what it wrote");
    assert!(again == state, "the position has changed");
    black_box(scenario::doubts(&state));
    play_all(&state, &Weights::of::<State>())
}

pub fn scenarios() -> Seeds {
    let mut seeds = found(&["obelisk-game/assets/scenarios"], "toml")?;
    seeds.push(file("obelisk-game/assets/campaign/lair.toml")?);
    seeds.extend(listings("scenarios.md", "toml")?);
    seeds.push(file(&format!("{FIXTURES}/map-v1.toml"))?);
    // The largest ones take a hundred times as long to play.
    seeds.retain(|seed| seed.len() < 1500);
    Ok(seeds)
}

pub fn rules(input: &[u8]) -> Result<()> {
    let (_folder, path) = scratch_file("rules.toml", input)?;
    let rules = scenario::load_rules(path)?;
    black_box(scenario::generate_with(rules, 1).is_ok());
    play_all(&scenario::load_with("skirmish", rules)?, &Weights::of::<State>())
}

pub fn weights(input: &[u8]) -> Result<()> {
    let weights = Weights::of::<State>().with_toml("input", str::from_utf8(input)?)?;
    let again = Weights::of::<State>().with_toml("written", &weights.to_string());
    assert_eq!(again.expect("what was written can be read"), weights);
    play(scenario::load("skirmish")?, &mut *players::create("champion", &weights)?, 2)
}

pub fn script(input: &[u8]) -> Result<()> {
    let mut player = ScriptPlayer::from_text("input", str::from_utf8(input)?)?;
    play(scenario::load("skirmish")?, &mut player, 3)
}

/// Opens a game, goes through it, saves it again and plays on.
pub fn save(input: &[u8]) -> Result<()> {
    // A changed first position would never match the last. So a file of two lines gets its last one here.
    let whole = match str::from_utf8(input).map(|text| text.lines().collect::<Vec<_>>()).as_deref() {
        Ok([header, start]) => format!("{header}\n{start}\n{}", start.replacen("start", "last", 1)).into(),
        _ => input.to_vec(),
    };
    let (_folder, path) = scratch_file("game.obelisk", whole)?;
    let (header, record) = Record::open(&path).inspect_err(|problem| _ = black_box(problem.in_words()))?;
    record.save(&path, header.name.as_deref()).expect("what was opened can be saved");
    let (_, again) = Record::open(&path).expect("what was saved can be opened");
    assert!(again.position() == record.position(), "the position has changed");
    let timeline = Timeline::new(record);
    play_all(&timeline.position(again.steps().len() / 2), &Weights::of::<State>())
}

pub fn saves() -> Seeds {
    let game = String::from_utf8(file(&format!("{FIXTURES}/game-v1.obelisk"))?)?;
    texts(&[&game, &game.split_inclusive('\n').take(2).collect::<String>()])
}

/// The player is made but never asked for a turn, so a bot's program does not start.
pub fn player(input: &[u8]) -> Result<()> {
    entry::Entry::parse(without_paths(input)?).map(|entry| _ = black_box(entry.entrant()))
}

pub fn players() -> Seeds {
    let weight = format!("Champion+{}=-1.5+threads=2", players::weights().names()[0]);
    texts(&["beam+budget=0.5x", "script:duelist", "easy", "bot:cargo 'a b' \"c\"+budget=2x", &weight])
}

/// The bot is always the same shell command, which answers with the input's first line.
#[cfg(unix)]
pub fn bot_answer(input: &[u8]) -> Result<()> {
    let line = input.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let (_folder, path) = scratch_file("answer", [line, b"\n"].concat())?;
    let bot = format!(r#"bot:sh -c 'while read -r turn; do cat "$0"; done' '{}'"#, path.display());
    play(scenario::load("skirmish")?, &mut *players::create(&bot, &Weights::of::<State>())?, 1)
}

/// The patterns ship with the game. What comes from outside is the system's language, and the arguments.
pub fn language(input: &[u8]) -> Result<()> {
    let text = str::from_utf8(input)?;
    black_box((Language::from_tag(text), language::player_label(text)));
    for language in Language::ALL {
        language.choose();
        for (key, pattern) in language.texts() {
            let names = pattern.split('{').skip(1).filter_map(|slot| slot.split(['|', '}']).next());
            black_box(language::fill(
                key,
                &names.map(|name| (name, &text as &dyn Display)).collect::<Vec<_>>(),
            ));
        }
    }
    Ok(())
}
