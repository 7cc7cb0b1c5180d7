//! One game, from the first turn to the verdict.

use super::{Arena, Conduct, Entrant, Verdict};
use crate::{Dice, Forfeit, Limits, Outcome, Player, Seat, TurnBased, play_turn};

/// Which game to play: the seed of its position and dice, and whether the second entrant moves first.
#[derive(Clone, Copy)]
pub(crate) struct Fixture {
    pub seed: u64,
    pub swapped: bool,
}

impl Fixture {
    /// Where the first entrant sits.
    pub fn seat(self) -> Seat {
        if self.swapped { Seat::Second } else { Seat::First }
    }

    fn entrant_in(self, seat: Seat) -> usize {
        usize::from(seat != self.seat())
    }
}

/// One game of a [`Duel`](super::Duel) between `a` and `b`.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    /// The seed that the starting position was made from.
    pub seed: u64,
    /// Where `a` sat.
    pub seat: Seat,
    /// How the game ended for `a`.
    pub verdict: Verdict,
    /// The turns played, counting both sides'.
    pub turns: u32,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<Forfeit>,
    /// How `a` and `b` behaved.
    pub conduct: [Conduct; 2],
}

impl<G: TurnBased> Arena<'_, G> {
    /// The record of a game, and its last position.
    pub(crate) fn play(&self, entrants: [&Entrant<G>; 2], fixture: Fixture) -> (GameRecord, G) {
        self.play_watched(entrants, fixture, &mut drop)
    }

    /// The same, and `watch` gets the accepted actions of each turn.
    pub(super) fn play_watched(
        &self,
        entrants: [&Entrant<G>; 2],
        fixture: Fixture,
        watch: &mut dyn FnMut(Vec<G::Action>),
    ) -> (GameRecord, G) {
        let mut table = Table {
            position: (self.new_game)(fixture.seed),
            fixture,
            players: Vec::new(),
            conduct: Default::default(),
            turns: 0,
        };
        let (outcome, forfeit) = match table.play(self, entrants, watch) {
            Ok(outcome) => (outcome, None),
            Err((seat, reason)) => {
                table.conduct[fixture.entrant_in(seat)].forfeits += 1;
                (Outcome::Win(seat.other()), Some(reason))
            }
        };
        let Table { position, players, conduct, turns, .. } = table;
        players.into_iter().for_each(|mut player| player.game_over(outcome));
        let verdict = match outcome {
            Outcome::Win(winner) if winner == fixture.seat() => Verdict::Win,
            Outcome::Win(_) => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
        };
        (GameRecord { seed: fixture.seed, seat: fixture.seat(), verdict, turns, forfeit, conduct }, position)
    }
}

/// A game in progress. Players are in the order of their seats, conduct in that of the entrants.
struct Table<G: TurnBased> {
    position: G,
    fixture: Fixture,
    players: Vec<Box<dyn Player<G>>>,
    conduct: [Conduct; 2],
    turns: u32,
}

impl<G: TurnBased> Table<G> {
    fn play(
        &mut self,
        arena: &Arena<G>,
        entrants: [&Entrant<G>; 2],
        watch: &mut dyn FnMut(Vec<G::Action>),
    ) -> Result<Outcome, (Seat, Forfeit)> {
        let Fixture { seed, swapped } = self.fixture;
        for seat in [Seat::First, Seat::Second] {
            let player = entrants[self.fixture.entrant_in(seat)].new_player();
            self.players.push(player.map_err(|reason| (seat, reason))?);
        }
        let mut dice = Dice::stream(seed, 0);
        let mut player_seeds = Dice::stream(seed, 1 + u64::from(swapped));
        while self.position.outcome().is_none() && self.turns < arena.max_turns {
            let seat = self.position.to_move();
            let entrant = self.fixture.entrant_in(seat);
            let limits = Limits { seed: player_seeds.seed(), ..entrants[entrant].limits(arena) };
            let played = play_turn(&mut self.position, &mut self.players[seat.index()], &limits, &mut dice)
                .map_err(|reason| (seat, reason))?;
            self.players[seat.other().index()].opponent_played(&played.actions);
            self.turns += 1;
            self.conduct[entrant].add_turn(played.thinking, played.illegal);
            watch(played.actions);
        }
        Ok(self.position.outcome().unwrap_or(Outcome::Draw))
    }
}
