//! What scripts can tell a unit to do. The rules judge every order.

use super::{
    ground,
    turn::{Half, Turn, has_done_deed, has_moved, play, refuse},
};
use crate::rules::{Deed, Refusal};
use creator_ai::helmsman::{Id, Place, Progress, Vocabulary};

pub(super) fn add(words: &mut Vocabulary<Turn>) {
    words
        .order("move_to(place)", "Move to exactly this cell.", |turn, me, place, _| {
            let to = turn.cell(place);
            play(turn, me, Half::Move(to))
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
            play(turn, me, Half::Deed(Deed::Sweep))
        })
        .order("heal(friend)", "A mage heals a friend or itself.", |turn, me, it, _| {
            let deed = Deed::Heal { target: turn.thing(it).id };
            play(turn, me, Half::Deed(deed))
        })
        .order("cage(enemy)", "A mage keeps it from moving in its next turn.", |turn, me, it, _| {
            let deed = Deed::Cage { target: turn.thing(it).id };
            play(turn, me, Half::Deed(deed))
        })
        .order("summon(place)", "A mage calls a demon to a free cell.", |turn, me, place, _| {
            let deed = Deed::Summon { at: turn.cell(place) };
            play(turn, me, Half::Deed(deed))
        })
        .order("fireball(place)", "A mage burns everybody on and around the cell.", |turn, me, place, _| {
            let deed = Deed::Fireball { at: turn.cell(place) };
            play(turn, me, Half::Deed(deed))
        });
}

fn advance(turn: &mut Turn, me: Id, place: Place, bold: bool) -> Progress {
    let goal = turn.cell(place);
    if !turn.board().terrain().contains(goal) {
        return refuse(&Refusal::OffBoard(goal));
    }
    let to = ground::step_toward(turn, turn.thing(me), goal, bold);
    play(turn, me, Half::Move(to))
}

fn march_to(turn: &mut Turn, me: Id, place: Place, _time: f32) -> Progress {
    if turn.thing(me).at.distance(turn.cell(place)) <= 1 {
        return Progress::Done;
    }
    if has_moved(turn, me) || turn.thing(me).caged {
        return Progress::Working;
    }
    match advance(turn, me, place, true) {
        Progress::Done if has_moved(turn, me) => Progress::Working,
        blocked_or_refused => blocked_or_refused,
    }
}

fn attack(turn: &mut Turn, me: Id, hostile: Id, _time: f32) -> Progress {
    let (unit, target) = (*turn.thing(me), *turn.thing(hostile));
    let deed = Deed::Attack { target: target.id };
    let from = ground::firing_cell(turn, &unit, &target).filter(|_| !has_moved(turn, me)).unwrap_or(unit.at);
    // Judged first, so that a refused attack does not leave the unit moved.
    if let Err(refusal) = turn.check_deed(&unit, from, deed) {
        return refuse(&refusal);
    }
    if !has_done_deed(turn, me) {
        play(turn, me, Half::Move(from));
    }
    play(turn, me, Half::Deed(deed))
}
