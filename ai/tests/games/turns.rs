//! Turns that a person has chosen, passes, and turns in a row.

use crate::{cards::Brawl, noughts::Noughts};
use creator_ai::{
    AlphaBeta, Beam, Combo, Greedy, Oep, Pgs, Quick, RandomPlayer, Solo, legal_actions, play_actions,
    prelude::*,
};

/// Whoever takes the last match wins. Taking two costs the next turn.
#[derive(Clone, Debug, Default)]
struct Matches {
    left: u32,
    to_move: Seat,
    rests: [u32; 2],
    winner: Option<Seat>,
    /// Whether `end_turn` skips a resting side, which otherwise gets a turn with no action.
    skips: bool,
}

impl TurnBased for Matches {
    type Unit = ();
    type Action = u32;

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn units(&self, units: &mut Vec<()>) {
        units.push(());
    }

    fn actions(&self, _: (), actions: &mut Vec<u32>) {
        if self.rests[self.to_move.index()] == 0 {
            actions.extend(1..=self.left.min(2));
        }
    }

    fn apply(&mut self, &take: &u32, _: &mut Dice) {
        self.left -= take;
        // The end of this very turn counts one off.
        self.rests[self.to_move.index()] = if take == 2 { 2 } else { 0 };
        self.winner = (self.left == 0).then_some(self.to_move);
    }

    fn end_turn(&mut self, _: &mut Dice) {
        let rest = &mut self.rests[self.to_move.index()];
        *rest = rest.saturating_sub(1);
        self.to_move = self.to_move.other();
        if self.skips && self.rests[self.to_move.index()] > 0 {
            self.end_turn(&mut Dice::new(0));
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Win)
    }

    fn score(&self, _: Seat, _: &mut Score) {}
}

fn after(position: &Matches, actions: &[u32]) -> Matches {
    let mut next = position.clone();
    play_actions(&mut next, actions, &mut Dice::new(0)).unwrap();
    next
}

/// Who wins if both sides play perfectly.
fn solve(position: &Matches) -> Seat {
    let (mover, actions) = (position.to_move, legal_actions(position));
    match position.winner {
        Some(winner) => winner,
        None if actions.is_empty() => solve(&after(position, &[])),
        None if actions.iter().any(|&take| solve(&after(position, &[take])) == mover) => mover,
        None => mover.other(),
    }
}

#[test]
fn every_player_passes_when_it_has_no_action_and_plays_on_afterwards() {
    let players: [Box<dyn Player<Matches>>; 10] = [
        Box::new(AlphaBeta::default()),
        Box::new(Beam::default()),
        Box::new(Champion::default()),
        Box::new(Combo::default()),
        Box::new(Greedy::default()),
        Box::new(Oep::default()),
        Box::new(Pgs::default()),
        Box::new(Quick::default()),
        Box::new(RandomPlayer),
        Box::new(Solo::default()),
    ];
    for (number, mut player) in players.into_iter().enumerate() {
        for skips in [false, true] {
            let mut position = Matches { left: 9, rests: [1, 0], skips, ..Matches::default() };
            while position.outcome().is_none() {
                let plan = player.plan(&position, &Limits::new(Budget::Work(200))).unwrap();
                let expected = legal_actions(&position).len().min(1);
                assert_eq!(plan.actions.len(), expected, "player {number} in {position:?}");
                position = after(&position, &plan.actions);
            }
        }
    }
}

#[test]
fn alpha_beta_sees_through_passes_and_turns_in_a_row() {
    let mut wins = 0;
    for (left, skips) in (1..=12).flat_map(|left| [(left, false), (left, true)]) {
        let position = Matches { left, skips, ..Matches::default() };
        for seed in 0..4 {
            let limits = Limits { seed, ..Limits::new(Budget::Work(1_000_000)) };
            let plan = AlphaBeta::default().plan(&position, &limits).unwrap();
            assert_eq!(solve(&after(&position, &plan.actions)), solve(&position), "{position:?}");
        }
        wins += usize::from(solve(&position) == Seat::First);
    }
    assert!(wins > 4, "only a won position can be thrown away");
}

#[test]
fn a_refused_turn_names_the_cause_and_changes_nothing() {
    let (mut position, mut dice) = (Noughts::default().after(&[0, 3, 1, 4]), Dice::new(0));
    for (turn, cause) in [(&[3][..], "3 is not a legal"), (&[2, 5], "5 is not a legal")] {
        let refusal = play_actions(&mut position, turn, &mut dice).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
        assert_eq!((legal_actions(&position), position.to_move()), (vec![2, 5, 6, 7, 8], Seat::First));
    }
    play_actions(&mut position, &[2], &mut dice).unwrap();
    assert_eq!((position.outcome(), legal_actions(&position)), (Some(Outcome::Win(Seat::First)), vec![]));
    assert_eq!(play_actions(&mut position, &[5], &mut dice).unwrap_err().to_string(), "the game is over");

    let last_to_move = position.to_move();
    let played = play_turn(&mut position, &mut RandomPlayer, &Limits::default(), &mut dice).unwrap();
    assert_eq!((played.actions, position.to_move()), (vec![], last_to_move));
}

#[test]
fn recorded_turns_repeat_a_game_with_dice_even_after_refusals() {
    let (mut played, mut dice) = (Brawl::deal(1), Dice::new(7));
    let (mut replayed, mut same_dice) = (played.clone(), dice.clone());
    for seed in 0..1000 {
        if played.outcome().is_some() {
            break;
        }
        let limits = Limits { seed, ..Limits::default() };
        let turn = play_turn(&mut played, &mut RandomPlayer, &limits, &mut dice).unwrap().actions;
        if !turn.is_empty() {
            assert!(
                play_actions(&mut replayed, &[turn.clone(), turn.clone()].concat(), &mut same_dice).is_err()
            );
        }
        play_actions(&mut replayed, &turn, &mut same_dice).unwrap();
        assert_eq!((legal_actions(&replayed), &same_dice), (legal_actions(&played), &dice));
    }
    assert!(played.outcome().is_some() && played.outcome() == replayed.outcome() && dice != Dice::new(7));
}
