//! What scripts can tell a unit to do. The rules judge every order.

use super::{
    ground,
    turn::{Half, Turn, refuse},
};
use crate::rules::{Deed, Refusal};
use creator_ai::helmsman::{Id, Place, Progress, Vocabulary};

pub(super) fn add(words: &mut Vocabulary<Turn>) {
    words
        .order("move_to(place)", "Move to exactly this cell.", |turn, me, place, _| {
            turn.play(me, Half::Move(turn.cell(place)))
        })
        .order(
            "advance_on(place)",
            "One move toward it, by the cheapest way. Ends in a neutral's range only if it must.",
            |turn, me, place, _| advance(turn, me, place, true),
        )
        .order("approach(place)", "The same, but keeps out of the neutrals' range.", |turn, me, place, _| {
            advance(turn, me, place, false)
        })
        .order("march_to(place)", "Advance turn after turn, until it is alongside or blocked.", march_to)
        .order(
            "attack(hostile)",
            "Attack it, after a move to the best cell if that is needed or better.",
            attack,
        )
        .order("sweep()", "A knight strikes every hostile alongside.", |turn, me, (), _| {
            turn.play(me, Half::Deed(Deed::Sweep))
        })
        .order("heal(friend)", "A mage heals a friend or itself.", |turn, me, it, _| {
            turn.play(me, Half::Deed(Deed::Heal { target: turn.unit(it).id }))
        })
        .order("cage(enemy)", "A mage keeps it from moving in its next turn.", |turn, me, it, _| {
            turn.play(me, Half::Deed(Deed::Cage { target: turn.unit(it).id }))
        })
        .order("summon(place)", "A mage calls a demon to a free cell.", |turn, me, place, _| {
            turn.play(me, Half::Deed(Deed::Summon { at: turn.cell(place) }))
        })
        .order("fireball(place)", "A mage burns everybody on and around the cell.", |turn, me, place, _| {
            turn.play(me, Half::Deed(Deed::Fireball { at: turn.cell(place) }))
        });
}

fn advance(turn: &mut Turn, me: Id, place: Place, bold: bool) -> Progress {
    let goal = turn.cell(place);
    if !turn.state.board().terrain().contains(goal) {
        return refuse(&Refusal::OffBoard(goal));
    }
    turn.play(me, Half::Move(ground::step_toward(&turn.state, turn.unit(me), goal, bold)))
}

fn march_to(turn: &mut Turn, me: Id, place: Place, _time: f32) -> Progress {
    if turn.unit(me).at.distance(turn.cell(place)) <= 1 {
        return Progress::Done;
    }
    if turn.has_moved(me) || turn.unit(me).caged {
        return Progress::Working;
    }
    match advance(turn, me, place, true) {
        Progress::Done if turn.has_moved(me) => Progress::Working,
        blocked_or_refused => blocked_or_refused,
    }
}

fn attack(turn: &mut Turn, me: Id, hostile: Id, _time: f32) -> Progress {
    let (unit, target) = (*turn.unit(me), *turn.unit(hostile));
    let deed = Deed::Attack { target: target.id };
    let from =
        ground::firing_cell(&turn.state, &unit, &target).filter(|_| !turn.has_moved(me)).unwrap_or(unit.at);
    // Judged first, so that a refused attack does not leave the unit moved.
    if let Err(refusal) = turn.state.check_deed(&unit, from, deed) {
        return refuse(&refusal);
    }
    if !turn.has_done_deed(me) {
        turn.play(me, Half::Move(from));
    }
    turn.play(me, Half::Deed(deed))
}
