//! A script as the player of a turn-based game.

use creator_ai::{
    grid::Cell,
    helmsman::{Scripted, Turn, Vocabulary},
    prelude::*,
};

/// Two pawns, each of which steps to a free cell beside it.
#[derive(Clone)]
struct Pawns([Cell; 2]);

impl TurnBased for Pawns {
    type Unit = usize;
    type Action = (usize, Cell);

    fn to_move(&self) -> Seat {
        Seat::First
    }
    fn units(&self, units: &mut Vec<usize>) {
        units.extend(0..2);
    }
    fn actions(&self, pawn: usize, actions: &mut Vec<Self::Action>) {
        actions.extend(self.0[pawn].within(1).filter(|to| !self.0.contains(to)).map(|to| (pawn, to)));
    }
    fn apply(&mut self, &(pawn, to): &Self::Action, _: &mut Dice) {
        self.0[pawn] = to;
    }
    fn end_turn(&mut self, _: &mut Dice) {}
    fn outcome(&self) -> Option<Outcome> {
        None
    }
    fn score(&self, _: Seat, _: &mut Score) {}
    fn why_illegal(&self, (_, to): &Self::Action) -> String {
        format!("no way to {to}")
    }
}

const START: Pawns = Pawns([Cell::new(1, 0), Cell::new(0, 0)]);

fn player(script: &str) -> Scripted<Pawns> {
    let mut words = Vocabulary::new(|_: &Turn<Pawns>, pawn| pawn.0 < 2);
    words.sense("here", "Its cell.", |turn, me, ()| turn.0[me.0 as usize]);
    words.order("step_to(cell)", "Step there.", |turn, me, to: Cell, _| turn.take((me.0 as usize, to)));
    words.order("lean_to(cell)", "Step there, unless it thinks again.", |turn, me, to: Cell, _| {
        turn.draft(me, (me.0 as usize, to))
    });
    words.event("pushed()", "It is pushed.");
    Scripted::new(words, "pawn.rhai", script).unwrap()
}

#[test]
fn a_unit_sees_what_the_earlier_ones_did() {
    let mut player =
        player(r#"fn think() { start step because "east" } fn step() { step_to(here + point(1, 0)) }"#);
    let plan = player.plan(&START, &Limits::default()).unwrap();
    assert_eq!(plan, vec![(0, Cell::new(2, 0)), (1, Cell::new(1, 0))].into());
    assert_eq!(player.task_of(1).as_deref(), Some("step: east"));
}

#[test]
fn orders_take_a_turn_each_and_the_unit_then_thinks_afresh() {
    let mut player = player("fn think() { step_to(here + point(0, 1)); step_to(here + point(0, 2)) }");
    let mut pawns = START;
    for row in 1..=5 {
        let played = play_turn(&mut pawns, &mut player, &Limits::default(), &mut Dice::new(0)).unwrap();
        assert_eq!((pawns.0.map(|pawn| pawn.y), played.illegal), ([row; 2], vec![]));
    }
    // Its second order is done, and it must not have chosen the next one on a position that is a turn old.
    play_turn(&mut pawns, &mut player, &Limits::default(), &mut Dice::new(0)).unwrap();
    pawns.0[0] = Cell::new(20, 20);
    assert_eq!(player.plan(&pawns, &Limits::default()).unwrap().actions[0], (0, Cell::new(20, 21)));
}

#[test]
fn an_illegal_order_is_a_mistake_with_its_line_and_the_games_reason() {
    let plan = player("fn think() {\n step_to(point(2, 1))\n}").plan(&START, &Limits::default()).unwrap();
    assert_eq!(plan.actions, [(0, Cell::new(2, 1))]);
    assert_eq!(plan.mistakes, ["pawn.rhai, line 2: the order is refused: no way to [2, 1]"]);
}

#[test]
fn a_suspension_is_told_in_every_turn_until_the_script_is_mended() {
    let mut player = player("fn think() { loop { } }");
    for _ in 0..2 {
        let plan = player.plan(&START, &Limits::default()).unwrap();
        assert!(plan.actions.is_empty() && plan.mistakes[0].contains("suspended"), "{plan:?}");
    }
    player.reload("fn think() { step_to(here + point(0, 1)) }").unwrap();
    assert_eq!(player.plan(&START, &Limits::default()).unwrap().actions.len(), 2);
}

#[test]
fn only_the_units_asked_for_act_and_have_a_task() {
    let mut player = player("fn think() { step_to(here + point(0, 1)) }");
    player.plan(&START, &Limits::default()).unwrap();
    assert_eq!(player.plan_for(&START, &[1], &Limits::default()).unwrap().actions, [(1, Cell::new(0, 1))]);
    assert!(player.task_of(0).is_none() && player.task_of(1).is_some());
}

#[test]
fn a_draft_is_replaced_by_the_next_one_if_that_is_legal_where_the_unit_began() {
    let steps = "lean_to(here + point(0, 1)); lean_to(here + point(0, -1)); lean_to(here + point(0, -2))";
    let plan = player(&format!("fn think() {{ {steps} }}")).plan(&START, &Limits::default()).unwrap();
    assert_eq!(plan.actions, [(0, Cell::new(1, -1)), (1, Cell::new(0, -1))]);
    assert_eq!(plan.mistakes, ["pawn.rhai, line 1: the order is refused: no way to [1, -2]"]);
}

#[test]
fn an_event_before_the_first_turn_is_heard() {
    let mut player = player("fn think() {} fn on_pushed() { step_to(here + point(0, 1)) }");
    player.raise(1_usize, "pushed", &[]).unwrap();
    assert_eq!(player.plan(&START, &Limits::default()).unwrap().actions, [(1, Cell::new(0, 1))]);
}
