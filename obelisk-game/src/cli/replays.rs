//! `obelisk match --replays`.

use anyhow::{Result, anyhow};
use creator_ai::{
    Seat,
    arena::{Arena, Duel, Entrant, Verdict},
};
use obelisk_game::{
    record::{Problem, Record, Setup, Step, fresh_path},
    rules::State,
};
use std::{fs, path::PathBuf, sync::OnceLock};

/// Writes each game of a match as it ends, so that a match which is stopped keeps what it has played.
pub struct Replays {
    folder: PathBuf,
    scenario: Option<PathBuf>,
    first_failure: OnceLock<Problem>,
}

impl Replays {
    /// Makes the folder now, so that a wrong one is told before a long match.
    pub fn new(folder: PathBuf, scenario: Option<PathBuf>) -> Result<Self> {
        fs::create_dir_all(&folder).map_err(|cause| {
            anyhow!("cannot keep replays in {}: {cause}. Choose another folder.", folder.display())
        })?;
        Ok(Self { folder, scenario, first_failure: OnceLock::new() })
    }

    pub fn duel(&self, arena: &Arena<State>, a: &Entrant<State>, b: &Entrant<State>) -> Duel {
        arena.duel_keeping(a, b, |index, game, turns| {
            let players =
                if game.seat == Seat::First { [a, b] } else { [b, a] }.map(|player| player.name().to_owned());
            let label = format!("game {} {}", index + 1, players.join(" "));
            let setup =
                Setup { players, scenario: self.scenario.clone(), seed: game.seed, budget: arena.budget };
            let mut record = Record::new(setup, (arena.new_game)(game.seed));
            for actions in turns {
                actions.into_iter().map(Step::Act).chain([Step::EndTurn]).for_each(|step| record.push(step));
            }
            if let Some(reason) = &game.forfeit {
                let loser = if game.verdict == Verdict::Loss { game.seat } else { game.seat.other() };
                record.push(Step::Forfeit(loser.into(), reason.to_string()));
            }
            if let Err(problem) = record.save(&fresh_path(&self.folder, &label), None) {
                self.first_failure.get_or_init(|| problem);
            }
        })
    }

    /// Fails if a game could not be written.
    pub fn finish(self) -> Result<()> {
        self.first_failure.into_inner().map_or(Ok(()), |problem| Err(problem.into()))
    }
}
