//! Every search, on a game with dice and hidden cards.

use crate::cards::{Brawl, Card, MAX_TURNS, Move};
use creator_ai::{
    AlphaBeta, Beam, Combo, Forfeit, Greedy, Oep, Pgs, Quick, RandomPlayer, Solo,
    arena::{Arena, Entrant},
    prelude::*,
};

type NewPlayer = fn() -> Box<dyn Player<Brawl>>;

const SEARCHES: [(&str, NewPlayer); 9] = [
    ("solo", || Box::new(Solo::default())),
    ("quick", || Box::new(Quick::default())),
    ("greedy", || Box::new(Greedy::default())),
    ("combo", || Box::new(Combo::default())),
    ("beam", || Box::new(Beam::default())),
    ("champion", || Box::new(Champion::default())),
    ("pgs", || Box::new(Pgs::default())),
    ("oep", || Box::new(Oep::default())),
    ("alpha-beta", || Box::new(AlphaBeta::default())),
];

fn limits(seed: u64) -> Limits {
    Limits { seed, ..Limits::new(Budget::Work(3000)) }
}

/// Positions from the first few turns of random games.
fn positions(count: u64) -> impl Iterator<Item = (u64, Brawl)> {
    let position = |seed| {
        let (mut position, mut dice) = (Brawl::deal(seed), Dice::new(seed));
        for _ in 0..seed % 4 {
            play_turn(&mut position, &mut RandomPlayer, &limits(dice.seed()), &mut dice).unwrap();
        }
        (seed, position)
    };
    (0..count).map(position).filter(|(_, position)| position.outcome().is_none())
}

/// Whether the cards that the player cannot see ever change its plan or its reasons.
/// It is handed the real position, which the referee would not do.
fn peeks(new_player: NewPlayer) -> bool {
    positions(12).any(|(seed, position)| {
        let plan = |position: &Brawl| new_player().plan(position, &Limits { explain: true, ..limits(seed) });
        let twin = position.clone().with_other_secrets(position.to_move(), 1 + seed as usize);
        assert_ne!(position, twin);
        plan(&position) != plan(&twin)
    })
}

#[test]
fn no_search_peeks_at_hidden_cards() {
    for (name, new_player) in SEARCHES {
        assert!(!peeks(new_player), "{name} peeks");
    }
}

#[test]
fn a_player_that_peeks_would_be_caught() {
    struct Cheat;
    impl Player<Brawl> for Cheat {
        fn plan(&mut self, position: &Brawl, _: &Limits) -> Result<Plan<Move>, Forfeit> {
            let next_is_spy = position.deck.last() == Some(&Card::Spy);
            Ok(vec![if next_is_spy { Move::Keep(0) } else { Move::Play(0) }].into())
        }
    }
    assert!(peeks(|| Box::new(Cheat)));
}

#[test]
fn every_search_beats_random_play_without_an_illegal_action() {
    let arena = Arena { games: 30, budget: Budget::Work(1500), progress: false, ..Arena::new(&Brawl::deal) };
    let random = Entrant::new("random", || RandomPlayer);
    let duels =
        SEARCHES.into_iter().map(|(name, new_player)| arena.duel(&Entrant::new(name, new_player), &random));
    let failed =
        duels.filter(|duel| *duel.tally.interval().start() <= 0.5 || duel.conduct[0].illegal_actions > 0);
    assert_eq!(failed.map(|duel| duel.to_string()).collect::<String>(), "");
}

#[test]
fn threads_do_not_change_a_plan_that_depends_on_chance() {
    for (name, new_player) in SEARCHES {
        for (seed, position) in positions(6) {
            let plan = |threads| new_player().plan(&position, &Limits { threads, ..limits(seed) });
            assert_eq!(plan(1), plan(3), "{name} in {position:?}");
        }
    }
}

/// Playing a card costs a point of health, and a blunt sword deals a die less one: 2.5 on average, but
/// too little on a third of the rolls. A search that trusted one imagined roll would often keep it.
#[test]
fn a_gamble_is_judged_by_its_average_not_by_one_roll() {
    let mut position = Brawl::deal(1);
    position.hands = [[Some(Card::Sword(-1)), None, None], [None; 3]];
    position.deck.clear();
    position.health = [20, 21];
    position.turn = MAX_TURNS - 2;
    // `quick` takes one look, and `pgs` chooses only among styles, which may all pass the gamble over.
    let searches = SEARCHES.into_iter().filter(|(name, _)| !["quick", "pgs"].contains(name));
    let times_played = searches.map(|(name, new_player)| {
        let plays = |seed| new_player().plan(&position, &limits(seed)).unwrap().actions == [Move::Play(0)];
        (name, (0..40).filter(|&seed| plays(seed)).count())
    });
    assert_eq!(times_played.filter(|(_, times)| *times < 35).collect::<Vec<_>>(), []);
}

#[test]
fn with_no_budget_or_cancelled_every_search_still_plays_a_whole_legal_turn() {
    let cancelled = Limits::new(Budget::millis(3_600_000));
    cancelled.cancel.cancel();
    for limits in [Limits::new(Budget::Work(0)), Limits::new(Budget::millis(0)), cancelled] {
        for (name, new_player) in SEARCHES {
            let played =
                play_turn(&mut Brawl::deal(1), &mut new_player(), &limits, &mut Dice::new(1)).unwrap();
            assert_eq!((played.actions.len(), played.illegal.len()), (3, 0), "{name}");
        }
    }
}

/// Plays the last legal action of each unit, and notes the work that it is allowed.
#[derive(Default)]
struct Accountant {
    budgets: Vec<u64>,
}

impl<G: TurnBased> Player<G> for Accountant {
    fn plan(&mut self, position: &G, limits: &Limits) -> Result<Plan<G::Action>, Forfeit> {
        let mut units = Vec::new();
        position.units(&mut units);
        self.plan_for(position, &units, limits)
    }

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        let Budget::Work(work) = limits.budget else { panic!("the budget changed its kind") };
        self.budgets.push(work);
        let last_action = |&unit| {
            let mut actions = Vec::new();
            position.actions(unit, &mut actions);
            actions.pop()
        };
        Ok(units.iter().filter_map(last_action).collect::<Vec<_>>().into())
    }
}

fn budgets<G: TurnBased>(mut position: G) -> Vec<u64> {
    let mut player = Accountant::default();
    let played = play_turn(&mut position, &mut player, &limits(0), &mut Dice::new(0)).unwrap();
    assert_eq!(played.illegal, [""; 0]);
    player.budgets
}

#[test]
fn all_the_plans_of_a_turn_with_dice_share_one_budget() {
    let mut position = Brawl::deal(1);
    position.hands[0] = [Some(Card::Sword(1)); 3];
    assert_eq!(budgets(position.clone()), [1500, 750, 750]);
    position.hands[0] = [Some(Card::Potion(3)); 3];
    assert_eq!(budgets(position), [3000]);
}

#[test]
fn a_roll_that_the_game_did_not_announce_costs_no_second_budget() {
    /// Three gamblers. The first one's bet closes the table for the last one, who can then only pass.
    #[derive(Clone, Default)]
    struct Table {
        is_closed: bool,
    }
    impl TurnBased for Table {
        type Unit = u8;
        type Action = (u8, bool);

        fn to_move(&self) -> Seat {
            Seat::First
        }
        fn units(&self, units: &mut Vec<u8>) {
            units.extend(0..3);
        }
        fn actions(&self, unit: u8, actions: &mut Vec<(u8, bool)>) {
            actions.push((unit, !(unit == 2 && self.is_closed)));
        }
        fn apply(&mut self, _: &(u8, bool), dice: &mut Dice) {
            self.is_closed = dice.roll(6) > 0;
        }
        fn end_turn(&mut self, _: &mut Dice) {}
        fn outcome(&self) -> Option<Outcome> {
            None
        }
        fn score(&self, _: Seat, _: &mut Score) {}
        fn may_roll(&self) -> bool {
            false
        }
    }
    assert_eq!(budgets(Table::default()), [3000, 0]);
}
