//! Input written as text, for a test or for the variable `CREATOR_INPUT`.

use super::{Harness, RandomInput};
use crate::{
    Game, did_you_mean,
    input::{Button, Key, MouseButton},
};
use anyhow::{Context as _, Result, bail, ensure};
use glam::{Vec2, vec2};

const VERBS: [&str; 10] =
    ["wait", "tap", "hold", "release", "move", "click", "type", "until", "expect", "random"];
/// Ten minutes of the game's time.
const MOST_FRAMES_UNTIL: u32 = 36_000;

impl<G: Game> Harness<G> {
    /// Plays steps that are separated by `;` or line breaks, such as `click Play; hold Space; wait 60`.
    ///
    /// | Step | Effect |
    /// |---|---|
    /// | `wait N` | Runs N frames |
    /// | `tap KEY`, `hold KEY`, `release KEY` | A [`Key`] by its name, or `MouseLeft`, `MouseRight` or `MouseMiddle` |
    /// | `move X Y`, `click X Y`, `click TEXT` | Points or clicks on the screen |
    /// | `type TEXT` | Types it |
    /// | `until TEXT` | Runs until the screen shows it, and fails after 36,000 frames |
    /// | `expect TEXT` | Fails unless the screen shows it |
    /// | `random N`, `random N SEED`, `random N SEED PER_FRAME` | Plays N events of [`RandomInput`], or fewer if the game quits. Add `without KEY KEY` to leave keys out |
    ///
    /// An error names the step. Steps that are left when the game quits are an error too.
    pub fn play_script(&mut self, script: &str) -> Result<()> {
        let steps = script
            .trim_start_matches('\u{feff}')
            .split([';', '\n', '\r'])
            .map(str::trim)
            .filter(|step| !step.is_empty());
        for (index, step) in steps.enumerate() {
            self.step(step).with_context(|| format!("step {} of the input, `{step}`, failed", index + 1))?;
        }
        Ok(())
    }

    fn step(&mut self, step: &str) -> Result<()> {
        ensure!(!self.has_quit(), "the game has quit");
        let (verb, rest) = step.split_once(char::is_whitespace).unwrap_or((step, ""));
        match (verb.to_lowercase().as_str(), rest.trim()) {
            (verb, "") if VERBS.contains(&verb) => bail!("something must follow `{verb}`"),
            ("wait", count) => {
                for _ in 0..count.parse::<u32>().ok().context("give a whole number of frames")? {
                    if self.has_quit() {
                        break;
                    }
                    self.frame()?;
                }
            }
            ("tap", name) => self.tap(button(name)?)?,
            ("hold", name) => self.hold(button(name)?),
            ("release", name) => self.release(button(name)?),
            ("move", place) => self.move_mouse(position(place).context("give two numbers, X and Y")?),
            ("click", target) => match position(target) {
                Some(position) => self.click(position)?,
                None => self.click_text(target)?,
            },
            ("type", text) => self.type_text(text)?,
            ("until", text) => self.run_until(MOST_FRAMES_UNTIL, |game| game.shows(text))?,
            ("expect", text) => {
                self.show_something()?;
                ensure!(self.shows(text), "the screen shows {:?}", self.text_list());
            }
            ("random", options) => self.random_step(&options.to_lowercase())?,
            (verb, _) => bail!("the steps are {}.{}", VERBS.join(", "), did_you_mean(verb, VERBS)),
        }
        Ok(())
    }

    fn random_step(&mut self, options: &str) -> Result<()> {
        let (numbers, keys) = options.split_once("without").unwrap_or((options, ""));
        let numbers: Result<Vec<u64>, _> = numbers.split_whitespace().map(str::parse).collect();
        let (events, input) = match numbers.unwrap_or_default()[..] {
            [events] => (events, RandomInput::new(0)),
            [events, seed] => (events, RandomInput::new(seed)),
            [events, seed, most] => (events, RandomInput::new(seed).events_per_frame(most.try_into()?)),
            _ => bail!("give whole numbers: the events, then perhaps a seed and the most events in a frame"),
        };
        let keys: Result<Vec<Key>, _> = keys.split_whitespace().map(str::parse).collect();
        let mut input = input.avoid_keys(keys?);
        let has_other_folder = std::env::var_os("CREATOR_DATA_DIR").is_some_and(|folder| !folder.is_empty());
        ensure!(
            self.temporary_folder.is_some() || has_other_folder,
            "random input could overwrite your saved games. Set CREATOR_DATA_DIR to a folder that it may use"
        );
        self.play_random(&mut input, events)?;
        let ending = if self.has_quit() { ", and the game quit" } else { "" };
        log::info!("played {} random events{ending}", input.events());
        Ok(())
    }
}

fn button(name: &str) -> Result<Button> {
    Ok(match name.to_lowercase().as_str() {
        "mouseleft" => MouseButton::Left.into(),
        "mouseright" => MouseButton::Right.into(),
        "mousemiddle" => MouseButton::Middle.into(),
        _ => name.parse::<Key>()?.into(),
    })
}

fn position(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(char::is_whitespace)?;
    Some(vec2(x.parse().ok()?, y.trim().parse().ok()?)).filter(|position| position.is_finite())
}
