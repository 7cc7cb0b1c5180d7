//! A game with only the required methods: thieves each pick a door, and the vault opens only to two at once.

use creator_ai::{Beam, Combo, Greedy, Oep, Pgs, Quick, Solo, prelude::*};

#[derive(Clone, Debug, Default)]
pub struct Raid {
    to_move: Seat,
    turns: u32,
    gold: [f32; 2],
    at_vault: u32,
    /// Whether the side that has just moved left its own house open.
    is_exposed: bool,
    will_be_exposed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Door {
    /// 1 gold.
    Shop,
    /// 2 gold, and the opponent may rob us.
    Palace,
    /// 10 gold for the second thief at it.
    Vault,
    /// Takes 20 gold, if the opponent is exposed.
    Rob,
}

impl TurnBased for Raid {
    type Unit = u8;
    type Action = (u8, Door);

    const WEIGHTS: &'static [(&'static str, f32)] = &[("our_gold", 1.0), ("their_gold", -1.0)];

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn units(&self, units: &mut Vec<u8>) {
        units.extend([0, 1]);
    }

    fn actions(&self, thief: u8, actions: &mut Vec<(u8, Door)>) {
        actions.extend([Door::Shop, Door::Palace, Door::Vault].map(|door| (thief, door)));
        actions.extend(self.is_exposed.then_some((thief, Door::Rob)));
    }

    fn apply(&mut self, &(_, door): &(u8, Door), _: &mut Dice) {
        self.at_vault += u32::from(door == Door::Vault);
        self.will_be_exposed |= door == Door::Palace;
        self.is_exposed &= door != Door::Rob;
        self.gold[self.to_move.index()] += match door {
            Door::Shop => 1.0,
            Door::Palace => 2.0,
            Door::Vault => 10.0 * f32::from(self.at_vault == 2),
            Door::Rob => 20.0,
        };
    }

    fn end_turn(&mut self, _: &mut Dice) {
        let (to_move, turns, is_exposed) = (self.to_move.other(), self.turns + 1, self.will_be_exposed);
        *self = Self { to_move, turns, is_exposed, gold: self.gold, ..Self::default() };
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.turns == 20).then_some(Outcome::Draw)
    }

    fn score(&self, seat: Seat, score: &mut Score) {
        score.add("our_gold", self.gold[seat.index()]);
        score.add("their_gold", self.gold[seat.other().index()]);
    }
}

pub fn searches<G: TurnBased>() -> Vec<Box<dyn Player<G>>> {
    vec![
        Box::new(Quick::default()),
        Box::new(Solo::default()),
        Box::new(Greedy::default()),
        Box::new(Combo::default()),
        Box::new(Beam { depth: 3, ..Beam::default() }),
        Box::new(Pgs::default()),
        Box::new(Oep::default()),
        Box::new(Champion::default()),
    ]
}

fn doors(mut player: impl Player<Raid>) -> Vec<Door> {
    let plan = player.plan(&Raid::default(), &Limits::new(Budget::Work(5000))).unwrap();
    plan.actions.into_iter().map(|(_, door)| door).collect()
}

#[test]
fn each_rung_sees_what_the_one_below_misses() {
    assert_eq!(doors(Solo::default()), [Door::Palace; 2]);
    assert_eq!(doors(Greedy::default()), [Door::Palace; 2]);
    assert_eq!(doors(Combo::default()), [Door::Palace; 2]);
    assert_eq!(doors(Combo { k: 3, ..Combo::default() }), [Door::Vault; 2]);
    assert_eq!(doors(Combo { k: 3, max_combinations: 8, ..Combo::default() }), [Door::Palace; 2]);
    assert_eq!(doors(Oep::default()), [Door::Vault; 2]);
    assert_eq!(doors(Champion::default()), [Door::Vault; 2]);
    for depth in 1..5 {
        assert_eq!(doors(Beam { depth, ..Beam::default() }), [Door::Vault; 2]);
    }
}

#[test]
fn beam_and_champion_think_for_the_opponent_and_say_what_they_expect() {
    let limits = Limits { explain: true, ..Limits::new(Budget::Work(5000)) };
    let players: [Box<dyn Player<Raid>>; 2] = [Box::new(Beam::default()), Box::new(Champion::default())];
    for mut player in players {
        let plan = player.plan_for(&Raid::default(), &[1], &limits).unwrap();
        assert_eq!(plan.actions, [(1, Door::Shop)]);
        let candidates = plan.report.unwrap().candidates;
        let palace = candidates.iter().find(|candidate| candidate.actions == [(1, Door::Palace)]).unwrap();
        assert!(
            palace.reply.iter().any(|&(_, door)| door == Door::Rob) && palace.score < candidates[0].score
        );
    }
}

#[test]
fn a_report_gives_each_term_its_share_under_the_players_weights() {
    let weights = Weights::of::<Raid>().with_toml("weights.toml", "our_gold = 3").unwrap();
    let limits = Limits { explain: true, ..Limits::default() };
    let report =
        Greedy::default().with_weights(weights).plan(&Raid::default(), &limits).unwrap().report.unwrap();
    let chosen = &report.candidates[0];
    let shares: Vec<_> = chosen.shares.iter().map(|share| (share.term, share.amount, share.weight)).collect();
    assert_eq!((chosen.score, shares), (12.0, vec![("our_gold", 4.0, 3.0), ("their_gold", 0.0, -1.0)]));
    assert!(report.to_string().contains("rejected: 9.00"), "{report}");
}

#[test]
fn champion_reports_rejected_turns_wherever_its_budget_ends() {
    for work in (3000..6000).step_by(100) {
        let limits = Limits { explain: true, ..Limits::new(Budget::Work(work)) };
        let report = Champion::default().plan(&Raid::default(), &limits).unwrap().report.unwrap();
        assert!(report.candidates.len() >= 4, "with {work} work:\n{report}");
    }
}
