//! Matches and tournaments that show which player is stronger, and how sure that is.

mod duel;
mod entrant;
mod game;
mod ratings;
mod tally;
mod tournament;

pub use duel::{Conduct, Duel};
pub use entrant::Entrant;
pub use game::GameRecord;
pub use tally::{Tally, Verdict};
pub use tournament::{Standing, Tournament};

pub(crate) use game::Fixture;

use crate::{Budget, Dice, TurnBased};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    panic,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

/// A game and the conditions under which players meet in it.
///
/// Each starting position is played twice, with the sides swapped and the same dice, so that a lucky
/// deal favours nobody. With a [work budget](Budget::Work), all but the turn times comes out the same on
/// any number of threads.
///
/// ```
/// use creator_ai::{IdlePlayer, RandomPlayer, TurnBased, arena::{Arena, Entrant}};
///
/// fn compare<G: TurnBased>(new_game: fn(u64) -> G) {
///     let arena = Arena { games: 200, ..Arena::new(&new_game) };
///     let duel = arena.duel(&Entrant::new("random", || RandomPlayer), &Entrant::new("idle", || IdlePlayer));
///     println!("{duel}");
/// }
/// ```
pub struct Arena<'a, G> {
    /// Makes a starting position from a seed.
    pub new_game: &'a (dyn Fn(u64) -> G + Sync),
    /// Games for each two players. An odd number leaves the last position without its return game.
    pub games: u32,
    /// Decides the positions, the dice and the players' chance. Two seeds give unrelated games.
    pub seed: u64,
    /// What a player may spend on a turn, unless its [`Entrant`] says otherwise.
    pub budget: Budget,
    /// Games played at once. With `None`, as many as there are cores for.
    pub threads: Option<usize>,
    /// Threads that a player thinks on, unless its [`Entrant`] says otherwise.
    pub search_threads: usize,
    /// A game that is still going after this many turns, counting both sides', is a draw.
    pub max_turns: u32,
    /// Whether to draw a progress bar on standard error, if that is a terminal.
    pub progress: bool,
}

impl<'a, G: TurnBased> Arena<'a, G> {
    /// 100 games from seed 1, at 100 ms a turn on one thread, of up to 10,000 turns, with a progress bar.
    pub fn new(new_game: &'a (dyn Fn(u64) -> G + Sync)) -> Self {
        Self {
            new_game,
            games: 100,
            seed: 1,
            budget: Budget::default(),
            threads: None,
            search_threads: 1,
            max_turns: 10_000,
            progress: true,
        }
    }

    /// Plays `a` against `b`. `a` moves first in the first game of each pair.
    pub fn duel(&self, a: &Entrant<G>, b: &Entrant<G>) -> Duel {
        self.duels(&[[a, b]]).remove(0)
    }

    /// Like [`duel`](Self::duel), for keeping replays. As each game ends, `keep` gets its index, its
    /// record, and the accepted actions of each turn, on the thread that played it.
    pub fn duel_keeping(
        &self,
        a: &Entrant<G>,
        b: &Entrant<G>,
        keep: impl Fn(usize, &GameRecord, Vec<Vec<G::Action>>) + Sync,
    ) -> Duel {
        let (threads, bar) = (self.games_at_once([a, b].into_iter()), self.progress_bar(self.games.into()));
        let records = in_parallel(self.games as usize, threads, &bar, |index| {
            let mut turns = Vec::new();
            let (record, _) = self.play_watched([a, b], self.fixture(index), &mut |turn| turns.push(turn));
            keep(index, &record, turns);
            record
        });
        Duel::new([a.name(), b.name()], records)
    }

    /// Plays every entrant against every other, all on the same positions, and rates them.
    pub fn tournament(&self, entrants: &[Entrant<G>]) -> Tournament {
        let pairings: Vec<[usize; 2]> =
            (0..entrants.len()).flat_map(|a| (a + 1..entrants.len()).map(move |b| [a, b])).collect();
        let players: Vec<_> = pairings.iter().map(|pairing| pairing.map(|index| &entrants[index])).collect();
        Tournament::new(entrants.iter().map(Entrant::name), &pairings, self.duels(&players))
    }

    fn duels(&self, pairings: &[[&Entrant<G>; 2]]) -> Vec<Duel> {
        let games = self.games as usize;
        let threads = self.games_at_once(pairings.iter().flatten().copied());
        let bar = self.progress_bar(pairings.len() as u64 * u64::from(self.games));
        let records = in_parallel(pairings.len() * games, threads, &bar, |index| {
            self.play(pairings[index / games], self.fixture(index % games)).0
        });
        let mut records = records.into_iter();
        let duel = |players: &[&Entrant<G>; 2]| {
            Duel::new(players.map(Entrant::name), records.by_ref().take(games).collect())
        };
        pairings.iter().map(duel).collect()
    }

    pub(crate) fn fixture(&self, game: usize) -> Fixture {
        // 32 bits are short enough to type, and leave the larger seeds to the tuner.
        Fixture { seed: Dice::stream(self.seed, game as u64 / 2).seed() >> 32, swapped: game % 2 == 1 }
    }

    pub(crate) fn games_at_once<'e>(&self, entrants: impl Iterator<Item = &'e Entrant<G>>) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let widest = entrants.map(|entrant| entrant.threads(self)).max().unwrap_or(1);
        self.threads.unwrap_or(cores / widest.max(1)).max(1)
    }

    /// A bar that vanishes when dropped.
    pub(crate) fn progress_bar(&self, games: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        match style {
            Ok(style) if self.progress => ProgressBar::new(games).with_style(style),
            _ => ProgressBar::hidden(),
        }
    }
}

/// The results of `job(0..count)`, in order.
///
/// These are plain threads, since a work-stealing pool could start a new game inside another's timed turn.
pub(crate) fn in_parallel<T: Send>(
    count: usize,
    threads: usize,
    bar: &ProgressBar,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let jobs = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let results = jobs.take_while(|&index| index < count).map(|index| (index, job(index)));
        let results = panic::AssertUnwindSafe(results.inspect(|_| bar.inc(1)));
        // A bug in one game should show now, not after the other threads have played the rest.
        panic::catch_unwind(move || { results }.0.collect::<Vec<_>>())
            .inspect_err(|_| next.store(count, Ordering::Relaxed))
    };
    let mut results: Vec<(usize, T)> = thread::scope(|scope| {
        // This thread works too, so the games are played even if the system grants no other.
        let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let workers: Vec<_> = (1..threads.min(count)).map_while(start).collect();
        let finished = [work()].into_iter().chain(workers.into_iter().map(|worker| worker.join().flatten()));
        finished.flat_map(|results| results.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    });
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
