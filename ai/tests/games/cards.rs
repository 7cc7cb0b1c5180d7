//! Brawl, a card game with dice and hidden hands.
//!
//! Each side holds three cards and plays or keeps each of them in a turn, then draws up to three again.
//! A sword deals its strength plus a die, a potion heals, and a spy makes the other side discard.

use creator_ai::prelude::*;

const HEALTH: i32 = 30;
pub const MAX_TURNS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Card {
    Sword(i32),
    Potion(i32),
    Spy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Play(usize),
    /// Playing a card drains a point of health, so keeping it can be better.
    Keep(usize),
    /// A potion thrown at the enemy deals a third of its strength, for certain.
    Throw(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brawl {
    pub hands: [[Option<Card>; 3]; 2],
    pub deck: Vec<Card>,
    pub health: [i32; 2],
    pub turn: u32,
}

impl Brawl {
    pub fn deal(seed: u64) -> Self {
        let suit = |strength| [Card::Sword(strength), Card::Sword(strength - 1), Card::Potion(strength + 2)];
        let mut deck: Vec<Card> = (0..24).flat_map(|n| suit(n % 4)).chain([Card::Spy; 12]).collect();
        Dice::new(seed).shuffle(&mut deck);
        let hands = [(); 2].map(|()| [(); 3].map(|()| deck.pop()));
        Self { hands, deck, health: [HEALTH; 2], turn: 0 }
    }

    /// Deals the cards that `seat` cannot see again. Not through `guess`, which is what the searches call.
    pub fn with_other_secrets(mut self, seat: Seat, shift: usize) -> Self {
        let mut unseen = self.take_unseen(seat);
        let shift = shift % unseen.len().max(1);
        unseen.rotate_left(shift);
        self.deal_unseen(seat, unseen);
        self
    }

    fn take_unseen(&mut self, seat: Seat) -> Vec<Card> {
        self.deck.drain(..).chain(self.hands[seat.other().index()].into_iter().flatten()).collect()
    }

    fn deal_unseen(&mut self, seat: Seat, mut unseen: Vec<Card>) {
        for card in self.hands[seat.other().index()].iter_mut().filter(|card| card.is_some()) {
            *card = unseen.pop();
        }
        self.deck = unseen;
    }
}

impl TurnBased for Brawl {
    type Unit = usize;
    type Action = Move;
    const WEIGHTS: &'static [(&'static str, f32)] = &[("health", 1.0), ("hand", 0.3)];

    fn to_move(&self) -> Seat {
        [Seat::First, Seat::Second][self.turn as usize % 2]
    }

    fn units(&self, slots: &mut Vec<usize>) {
        slots.extend((0..3).filter(|&slot| self.hands[self.to_move().index()][slot].is_some()));
    }

    fn actions(&self, slot: usize, moves: &mut Vec<Move>) {
        match self.hands[self.to_move().index()][slot] {
            Some(Card::Potion(_)) => moves.extend([Move::Keep(slot), Move::Play(slot), Move::Throw(slot)]),
            Some(_) => moves.extend([Move::Keep(slot), Move::Play(slot)]),
            None => {}
        }
    }

    fn apply(&mut self, action: &Move, dice: &mut Dice) {
        let (us, them) = (self.to_move().index(), self.to_move().other().index());
        let (Move::Play(slot) | Move::Throw(slot)) = *action else { return };
        match (self.hands[us][slot].take().expect("a search played an empty slot"), action) {
            (Card::Sword(strength), _) => self.health[them] -= strength + dice.roll(6) as i32,
            (Card::Potion(strength), Move::Throw(_)) => self.health[them] -= strength / 3,
            (Card::Potion(strength), _) => self.health[us] = (self.health[us] + strength).min(HEALTH),
            (Card::Spy, _) => self.hands[them][slot] = None,
        }
        self.health[us] -= 1;
    }

    fn end_turn(&mut self, _: &mut Dice) {
        for card in self.hands[self.to_move().index()].iter_mut().filter(|card| card.is_none()) {
            *card = self.deck.pop();
        }
        self.turn += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        let [first, second] = self.health;
        (first.min(second) <= 0 || self.turn == MAX_TURNS).then(|| match first - second {
            0 => Outcome::Draw,
            lead => Outcome::Win(if lead > 0 { Seat::First } else { Seat::Second }),
        })
    }

    /// It reads both hands, so a search that skipped `guess` would be caught deciding by the real one.
    fn score(&self, seat: Seat, score: &mut Score) {
        let worth = |card: &Card| match *card {
            Card::Sword(strength) => strength + 3,
            Card::Potion(strength) => strength / 2,
            Card::Spy => -1,
        };
        let hand = |seat: Seat| self.hands[seat.index()].iter().flatten().map(worth).sum::<i32>();
        score.add("health", (self.health[seat.index()] - self.health[seat.other().index()]) as f32);
        score.add("hand", (hand(seat) - hand(seat.other())) as f32);
    }

    fn guess(&mut self, seat: Seat, dice: &mut Dice) {
        let mut unseen = self.take_unseen(seat);
        unseen.sort();
        dice.shuffle(&mut unseen);
        self.deal_unseen(seat, unseen);
    }
}
