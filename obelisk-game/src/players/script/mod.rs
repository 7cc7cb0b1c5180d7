//! The `script:` players: a Helmsman script gives each unit its action.

mod ground;
mod orders;
mod senses;
mod turn;

use crate::rules::{Action, Hits, State, UnitId};
use creator_ai::{
    Forfeit, Limits, Plan, Player,
    helmsman::{self, Scripted, Vocabulary},
    units_of,
};
use creator_engine::{
    did_you_mean,
    files::{self, Watcher},
};
use std::{collections::HashMap, path::Path};
use turn::Turn;

/// The scripts that ship with the game, by name.
pub const SHIPPED: [(&str, &str); 3] = [
    ("tactician", include_str!("../../../assets/scripts/tactician.rhai")),
    ("duelist", include_str!("../../../assets/scripts/duelist.rhai")),
    ("warband", include_str!("../../../assets/scripts/warband.rhai")),
];

/// Enough to go through the largest army several times.
const STEPS_PER_WAKE: usize = 100_000;

/// Why there is no script to play with.
#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    /// It is neither a shipped script nor a file.
    #[error(
        "there is no script `{0}`. Give the path of a file, or one of: {names}.{hint}",
        names = SHIPPED.map(|(name, _)| name).join(", "),
        hint = near_script(.0)
    )]
    Unknown(String),
    /// The file cannot be read.
    #[error(transparent)]
    File(#[from] creator_engine::Error),
    /// The script has a mistake.
    #[error(transparent)]
    Mistake(#[from] helmsman::Error),
}

/// Plays by a script. One from a file follows the file as it is saved.
///
/// A broken edit, a failed line, a refused order and a suspension are told in [`Plan::mistakes`].
///
/// ```
/// use creator_ai::{Limits, Player};
/// use obelisk_game::{players::script::ScriptPlayer, scenario};
///
/// let mut player = ScriptPlayer::from_text("rush.rhai", "fn think() { advance_on(obelisks[1]) }")?;
/// assert_eq!(player.plan(&scenario::generate(1), &Limits::default())?.actions.len(), 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ScriptPlayer {
    script: Scripted<State>,
    /// The script's path, or a name like one.
    file: String,
    watcher: Watcher,
    /// The hits of each unit when it last played.
    hits: HashMap<UnitId, Hits>,
}

impl ScriptPlayer {
    /// One of the [`SHIPPED`] scripts, in any letter case, or else the script in that file.
    pub fn new(name_or_file: &str) -> Result<Self, ScriptError> {
        let wanted = name_or_file.trim();
        if let Some((name, text)) = SHIPPED.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)) {
            return Self::from_text(&format!("{name}.rhai"), text);
        }
        if !Path::new(wanted).exists() {
            return Err(ScriptError::Unknown(wanted.into()));
        }
        let mut watcher = Watcher::default();
        if let Err(error) = watcher.watch(wanted) {
            log::warn!("{error}. The script will not reload when it is saved.");
        }
        Ok(Self { watcher, ..Self::from_text(wanted, &files::read_text(wanted)?)? })
    }

    /// The script `text`, which messages call `file`.
    pub fn from_text(file: &str, text: &str) -> Result<Self, ScriptError> {
        let mut script = Scripted::new(vocabulary(), file, text)?;
        script.helm.sandbox.steps_per_wake = STEPS_PER_WAKE;
        script.print = |notice| log::info!("{notice}");
        Ok(Self { script, file: file.into(), watcher: Watcher::default(), hits: HashMap::new() })
    }

    fn reload_if_saved(&mut self) -> Result<(), ScriptError> {
        if !self.watcher.changed().is_empty() {
            self.script.reload(&files::read_text(&self.file)?)?;
        }
        Ok(())
    }

    /// Tells the units what has happened to them since they last played.
    fn raise_events(&mut self, state: &State, units: &[UnitId]) -> Result<(), helmsman::Error> {
        for unit in units.iter().filter_map(|&id| state.unit(id)) {
            if self.hits.insert(unit.id, unit.hits).is_some_and(|before| before > unit.hits) {
                self.script.raise(unit.id, "hurt", &[])?;
            }
            if state.army(unit.side.other()).any(|enemy| ground::can_reach(state, unit, enemy)) {
                self.script.raise(unit.id, "enemy_in_reach", &[])?;
            }
        }
        Ok(())
    }
}

impl Player<State> for ScriptPlayer {
    fn plan(&mut self, state: &State, limits: &Limits) -> Result<Plan<Action>, Forfeit> {
        self.plan_for(state, &units_of(state), limits)
    }

    fn plan_for(
        &mut self,
        state: &State,
        units: &[UnitId],
        limits: &Limits,
    ) -> Result<Plan<Action>, Forfeit> {
        let broken_edit = self.reload_if_saved().err();
        self.raise_events(state, units).map_err(|error| Forfeit(error.to_string()))?;
        let mut plan = self.script.plan_for(state, units, limits)?;
        if let Some(error) = broken_edit {
            plan.mistakes.insert(0, format!("{error} The last good version plays on."));
        }
        Ok(plan)
    }

    fn task_of(&self, unit: UnitId) -> Option<String> {
        let (task, status) = (self.script.task_of(unit)?, self.script.helm.status(unit.into())?);
        let Some(group) = status.group else { return Some(task) };
        let rank = if group.members[0] == unit.into() { "leader" } else { status.role.unwrap_or("member") };
        Some(format!("{task} ({rank} of {})", group.name))
    }
}

/// The page of every word that Obelisk's scripts may use, as Markdown.
pub fn reference() -> String {
    format!(
        "# Obelisk's script vocabulary\n\n\
         `obelisk vocabulary` prints this page. [Writing scripts](scripts.md) explains the language.\n\n\
         In a turn a unit makes one move and one deed, in either order; `wait(1)` passes on to its next turn. \
         A cell is a point, and units are things.\n\n{}",
        vocabulary().reference()
    )
}

fn vocabulary() -> Vocabulary<Turn> {
    let mut words = Vocabulary::new(|turn: &Turn, id| turn.has_thing(id));
    senses::add(&mut words);
    orders::add(&mut words);
    words
        .event("hurt()", "The unit has lost hits since its last turn.")
        .event("enemy_in_reach()", "At the start of its turn, the unit could attack an enemy.");
    words
}

/// Offers a shipped script, or a file in the same folder.
fn near_script(wanted: &str) -> String {
    let folder = Path::new(wanted).parent().unwrap_or(Path::new(""));
    let beside = files::list(&Path::new(".").join(folder));
    let beside = beside.filter_map(|path| Some(folder.join(path.file_name()?).display().to_string()));
    let known: Vec<_> = SHIPPED.iter().map(|(name, _)| name.to_string()).chain(beside).collect();
    let with_ending = format!("{wanted}.rhai");
    did_you_mean(if known.contains(&with_ending) { &with_ending } else { wanted }, known.iter())
}
