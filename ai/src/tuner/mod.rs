//! Better weights by breeding: mutants play a pool of opponents, and the winners are crossed.

mod breeding;
mod checkpoint;

use crate::{
    Cancel, Dice, Seat, TurnBased, Weights, WeightsError,
    arena::{Arena, Entrant, Fixture, Tally, in_parallel},
    weights::MAX_WEIGHT,
};
use checkpoint::{Conditions, Progress};
use std::{
    io,
    path::PathBuf,
    time::{Duration, Instant},
};

/// How much play a kill may cost, besides the games that were under way.
const SAVE_EVERY: Duration = Duration::from_secs(2);

/// The most mutants in a generation. It also keeps a checkpoint small enough to be read again.
const MAX_POPULATION: u32 = 4096;

/// The most games for one mutant.
const MAX_GAMES: u32 = 1000;

/// Why a run could not start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TuneError {
    /// A setting is impossible.
    #[error("cannot tune: {0}.")]
    Settings(&'static str),

    /// [`Tuner::only`] names no weight of the game.
    #[error(transparent)]
    Weights(#[from] WeightsError),

    /// The checkpoint is damaged or belongs to another run. It is left as it was.
    #[error("cannot resume from {}: {problem}. To start afresh, name another checkpoint.", path.display())]
    Resume {
        /// The checkpoint.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },

    /// The checkpoint could not be written. The one before it is still whole.
    #[error("cannot write {}: {cause}. Check the folder's permissions and free space.", path.display())]
    Save {
        /// The checkpoint.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

/// A finished generation.
#[derive(Clone, Debug, PartialEq)]
pub struct Generation {
    /// Its number, from 1.
    pub number: u32,
    /// The mutants' average result in a game: 1 for a win and a half for a draw, plus the margin.
    pub fitness: f64,
    /// The cross of its winners: the best guess so far.
    pub weights: Weights,
}

/// A genetic search for the weights with which a player does best against a pool of opponents.
///
/// Mutants are born as twins that differ from their ancestor in opposite ways, and both play the same
/// opponent on the same maps. With a work budget, a run gives the same weights on any number of threads,
/// however often it is stopped and resumed.
///
/// ```
/// use creator_ai::{Weights, TurnBased, arena::{Arena, Entrant}, tuner::{TuneError, Tuner}};
///
/// fn tune<G: TurnBased>(
///     arena: &Arena<G>,
///     entrant: fn(&Weights) -> Entrant<G>,
/// ) -> Result<Weights, TuneError> {
///     let start = Weights::of::<G>();
///     let pool = [entrant(&start)];
///     let tuner = Tuner { checkpoint: Some("tuning.toml".into()), ..Tuner::new(arena, &entrant, &pool) };
///     tuner.run(&start, |generation| println!("{}", generation.weights))
/// }
/// ```
pub struct Tuner<'a, G> {
    /// The game, seed, budget and threads. The tuner's maps are never among those of an arena's matches.
    pub arena: &'a Arena<'a, G>,
    /// Makes the player that is being tuned, with the given weights.
    pub entrant: &'a (dyn Fn(&Weights) -> Entrant<G> + Sync),
    /// The opponents, which take turns. Those near the player's own strength teach it most.
    pub pool: &'a [Entrant<G>],
    /// The generation after which to stop, counting those in the checkpoint.
    pub generations: u32,
    /// Mutants in a generation: an even number up to 4,096.
    pub population: u32,
    /// Games for each mutant: an even number up to 1,000. More mutants teach more than more games for each.
    pub games: u32,
    /// The typical change to a weight, as a share of its size.
    pub mutation: f32,
    /// The weights to tune. If empty, all of them.
    pub only: Vec<String>,
    /// How well a finished game went for a side, from -1 to 1. Half of it is added to the game's result,
    /// so that two wins can be told apart and fewer games are needed. By default, 0.
    pub margin: fn(&G, Seat) -> f32,
    /// The file to save progress in and to resume from.
    pub checkpoint: Option<PathBuf>,
    /// Names and values of whatever else must not change on resuming, such as the kind of map.
    pub conditions: Vec<(String, String)>,
    /// Ends the run after the games that are under way.
    pub cancel: Cancel,
}

impl<'a, G: TurnBased> Tuner<'a, G> {
    /// 30 generations of 32 mutants with 2 games each and a mutation of 0.3, without a checkpoint.
    pub fn new(
        arena: &'a Arena<'a, G>,
        entrant: &'a (dyn Fn(&Weights) -> Entrant<G> + Sync),
        pool: &'a [Entrant<G>],
    ) -> Self {
        Self {
            arena,
            entrant,
            pool,
            generations: 30,
            population: 32,
            games: 2,
            mutation: 0.3,
            only: Vec::new(),
            margin: |_, _| 0.0,
            checkpoint: None,
            conditions: Vec::new(),
            cancel: Cancel::default(),
        }
    }

    /// Breeds from the checkpoint if there is one, else from `start`, and returns the latest weights.
    /// `report` is called after each generation has been saved.
    pub fn run(&self, start: &Weights, mut report: impl FnMut(&Generation)) -> Result<Weights, TuneError> {
        self.check(start)?;
        let conditions = self.all_conditions();
        let mut progress = match &self.checkpoint {
            Some(path) => Progress::load(path, start, &conditions)?,
            None => Progress::new(start),
        };
        let save =
            |progress: &Progress| self.checkpoint.iter().try_for_each(|it| progress.save(it, &conditions));
        // A folder that cannot be written to should show before any game is played.
        save(&progress)?;
        while progress.generation < self.generations {
            let mutations = self.mutations(&progress);
            self.play_generation(&mut progress, &mutations, save)?;
            if progress.fitness.len() < mutations.len() {
                return save(&progress).map(|()| progress.ancestor);
            }
            let generation = breed(&mut progress, &mutations);
            save(&progress)?;
            report(&generation);
        }
        Ok(progress.ancestor)
    }

    /// How `weights` fare against the pool in the arena's [`games`](Arena::games), on maps that tuning
    /// never uses. Compare the weights before and after, since a short run can make them worse.
    pub fn trial(&self, weights: &Weights) -> Tally {
        let (entrant, games) = ((self.entrant)(weights), self.arena.games as usize);
        let games = if self.pool.is_empty() { 0 } else { games };
        let verdicts =
            in_parallel(games, self.threads(weights), &self.arena.progress_bar(games as u64), |game| {
                let opponent = &self.pool[game / 2 % self.pool.len()];
                self.arena.play([&entrant, opponent], self.arena.fixture(game)).0.verdict
            });
        verdicts.into_iter().collect()
    }

    fn check(&self, start: &Weights) -> Result<(), TuneError> {
        let is_even = |count: u32, most| (2..=most).contains(&count) && count.is_multiple_of(2);
        let rules = [
            (!start.names().is_empty(), "the game lists no WEIGHTS"),
            (!self.pool.is_empty(), "the pool needs at least one opponent"),
            (
                is_even(self.population, MAX_POPULATION),
                "the population must be from 2 to 4096, and even, since mutants are twins",
            ),
            (
                is_even(self.games, MAX_GAMES),
                "a mutant's games must be from 2 to 1000, and even, since it plays both sides",
            ),
            (self.mutation > 0.0 && self.mutation <= 2.0, "the mutation must be above 0 and at most 2"),
        ];
        if let Some((_, rule)) = rules.into_iter().find(|(holds, _)| !holds) {
            return Err(TuneError::Settings(rule));
        }
        Ok(self.only.iter().try_for_each(|name| start.clone().set(name, 0.0))?)
    }

    fn all_conditions(&self) -> Conditions {
        let pool: Vec<&str> = self.pool.iter().map(Entrant::name).collect();
        let budget = match self.arena.budget {
            crate::Budget::Time(time) => format!("{} ms", time.as_millis()),
            crate::Budget::Work(work) => format!("{work} work"),
        };
        let own = [
            ("seed", self.arena.seed.to_string()),
            ("budget", budget),
            ("opponents", pool.join(", ")),
            ("population", self.population.to_string()),
            ("games", self.games.to_string()),
            ("mutation", self.mutation.to_string()),
            ("only", self.only.join(", ")),
        ];
        own.map(|(name, value)| (name.into(), value)).into_iter().chain(self.conditions.clone()).collect()
    }

    fn threads(&self, weights: &Weights) -> usize {
        self.arena.games_at_once(self.pool.iter().chain([&(self.entrant)(weights)]))
    }

    /// The chance behind one generation's mutations (`purpose` 0) or one of its maps.
    fn dice(&self, generation: u32, purpose: usize) -> Dice {
        Dice::stream(Dice::stream(!self.arena.seed, generation.into()).seed(), purpose as u64)
    }

    fn mutations(&self, progress: &Progress) -> Vec<Vec<f32>> {
        let mut scales = breeding::scales(progress.ancestor.values(), progress.start.values());
        for (scale, name) in scales.iter_mut().zip(progress.ancestor.names()) {
            let is_tuned =
                self.only.is_empty() || self.only.iter().any(|only| only.eq_ignore_ascii_case(name));
            *scale *= if is_tuned { self.mutation } else { 0.0 };
        }
        let mut dice = self.dice(progress.generation, 0);
        (0..self.population / 2).map(|_| breeding::mutation(&scales, &mut dice)).collect()
    }

    /// Plays the twins that have not played yet, a few at a time, unless cancelled.
    fn play_generation(
        &self,
        progress: &mut Progress,
        mutations: &[Vec<f32>],
        save: impl Fn(&Progress) -> Result<(), TuneError>,
    ) -> Result<(), TuneError> {
        let (games, threads) = (self.games as usize, self.threads(&progress.ancestor));
        progress.fitness.truncate(mutations.len());
        let bar = self.arena.progress_bar(((mutations.len() - progress.fitness.len()) * 2 * games) as u64);
        let mut saved = Instant::now();
        while progress.fitness.len() < mutations.len() && !self.cancel.is_cancelled() {
            let done = progress.fitness.len();
            let batch = (2 * threads).min(mutations.len() - done);
            let results = in_parallel(batch * 2 * games, threads, &bar, |index| {
                let (twins, sign) = (done + index / (2 * games), [1.0, -1.0][index / games % 2]);
                let mutant = changed(&progress.ancestor, &mutations[twins], sign);
                self.fitness(&mutant, progress.generation, twins * games + index % games)
            });
            let mean = |results: &[f64]| results.iter().sum::<f64>() / games as f64;
            progress
                .fitness
                .extend(results.chunks(2 * games).map(|both| [mean(&both[..games]), mean(&both[games..])]));
            if saved.elapsed() > SAVE_EVERY {
                save(progress)?;
                saved = Instant::now();
            }
        }
        Ok(())
    }

    fn fitness(&self, mutant: &Weights, generation: u32, game: usize) -> f64 {
        let map = game / 2;
        let fixture =
            Fixture { seed: self.dice(generation, 1 + map).seed() | 1 << 63, swapped: game % 2 == 1 };
        let maps_before = generation as usize * (self.population as usize / 2 * self.games as usize / 2);
        let opponent = &self.pool[(maps_before + map) % self.pool.len()];
        let (record, end) = self.arena.play([&(self.entrant)(mutant), opponent], fixture);
        let margin = (self.margin)(&end, record.seat);
        record.verdict.points() + if margin.is_nan() { 0.0 } else { f64::from(margin.clamp(-1.0, 1.0)) / 2.0 }
    }
}

fn breed(progress: &mut Progress, mutations: &[Vec<f32>]) -> Generation {
    let fitness = std::mem::take(&mut progress.fitness);
    let leads: Vec<f64> = fitness.iter().map(|[first, second]| first - second).collect();
    // Steps shrink over time, or the weights would wander around the best ones for ever.
    let step = (1.0 + progress.generation as f32 / 10.0).sqrt().recip();
    progress.ancestor = changed(&progress.ancestor, &breeding::cross(mutations, &leads), step);
    progress.generation += 1;
    let fitness = fitness.as_flattened().iter().sum::<f64>() / (2 * fitness.len()) as f64;
    Generation { number: progress.generation, fitness, weights: progress.ancestor.clone() }
}

fn changed(weights: &Weights, change: &[f32], factor: f32) -> Weights {
    let mut weights = weights.clone();
    for (value, change) in weights.values_mut().iter_mut().zip(change) {
        *value = (*value + factor * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
    weights
}
