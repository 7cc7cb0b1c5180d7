//! Who takes part.

use super::Arena;
use crate::{Forfeit, Limits, Player, TurnBased};
use std::fmt::Display;

type NewPlayer<G> = Box<dyn Fn() -> Result<Box<dyn Player<G>>, Forfeit> + Send + Sync>;

/// A name, and a way to make a fresh player for each game.
///
/// ```
/// use creator_ai::{RandomPlayer, TurnBased, arena::Entrant};
///
/// fn with_more_time<G: TurnBased>() -> Entrant<G> {
///     Entrant::new("random x4", || RandomPlayer).with_budget_times(4.0)
/// }
/// ```
pub struct Entrant<G> {
    name: String,
    new_player: NewPlayer<G>,
    budget_factor: f64,
    search_threads: Option<usize>,
}

impl<G: TurnBased> Entrant<G> {
    /// An entrant whose players come from `new_player`.
    pub fn new<P: Player<G> + 'static>(
        name: impl Into<String>,
        new_player: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self::fallible(name, move || Ok::<_, Forfeit>(new_player()))
    }

    /// An entrant that forfeits each game for which `new_player` fails.
    pub fn fallible<P: Player<G> + 'static, E: Display>(
        name: impl Into<String>,
        new_player: impl Fn() -> Result<P, E> + Send + Sync + 'static,
    ) -> Self {
        let new_player: NewPlayer<G> = Box::new(move || match new_player() {
            Ok(player) => Ok(Box::new(player)),
            Err(error) => Err(Forfeit(error.to_string())),
        });
        Self { name: name.into(), new_player, budget_factor: 1.0, search_threads: None }
    }

    /// Gives this entrant `factor` times the arena's budget.
    pub fn with_budget_times(self, factor: f64) -> Self {
        Self { budget_factor: factor, ..self }
    }

    /// Lets this entrant think on `threads`, whatever the arena gives the others.
    pub fn with_search_threads(self, threads: usize) -> Self {
        Self { search_threads: Some(threads), ..self }
    }

    /// The name shown in results.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn new_player(&self) -> Result<Box<dyn Player<G>>, Forfeit> {
        (self.new_player)()
    }

    pub(super) fn threads(&self, arena: &Arena<G>) -> usize {
        self.search_threads.unwrap_or(arena.search_threads)
    }

    pub(super) fn limits(&self, arena: &Arena<G>) -> Limits {
        Limits { threads: self.threads(arena), ..Limits::new(arena.budget.scaled(self.budget_factor)) }
    }
}
