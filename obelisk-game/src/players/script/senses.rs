//! What scripts can ask about the position.

use super::{
    ground,
    turn::{Turn, id},
};
use crate::rules::{Deed, Kind, Side, Stats, Terrain, Unit};
use creator_ai::helmsman::{Id, Place, Point, Vocabulary};

const TERRAINS: [&str; Terrain::ALL.len()] = ["grass", "forest", "rock", "water", "obelisk"];

pub(super) fn add(words: &mut Vocabulary<Turn>) {
    the_game(words);
    a_unit(words);
    places(words);
    fights(words);
}

fn the_game(words: &mut Vocabulary<Turn>) {
    let mut units = |name, about, wanted: fn(Side, &Unit) -> bool| {
        words.sense(name, about, move |turn, me, ()| {
            let side = turn.thing(me).side;
            turn.units().iter().filter(|unit| wanted(side, unit)).map(id).collect::<Vec<_>>()
        });
    };
    units("army", "The units of our side, this one too.", |side, unit| unit.side == side);
    units("enemies", "The units of the other side.", |side, unit| unit.side == side.other());
    units("dragons", "The dragons.", |_, unit| unit.kind == Kind::Dragon);
    units("hostiles", "The enemies, dragons and demons.", |side, unit| unit.side != side);
    words
        .sense("obelisks", "The cells of the obelisks, row by row.", |turn, _, ()| {
            turn.board().obelisks().to_vec()
        })
        .sense("round", "The round, from 1.", |turn, _, ()| turn.round())
        .sense("our_points", "Our side's points.", |turn, me, ()| turn.points(turn.thing(me).side))
        .sense("their_points", "The other side's points.", |turn, me, ()| {
            turn.points(turn.thing(me).side.other())
        });
}

fn a_unit(words: &mut Vocabulary<Turn>) {
    words
        .sense("kind(unit)", "What it is.", |turn, _, unit| turn.thing(unit).kind.name())
        .one_of(Kind::ALL.map(Kind::name))
        .sense("number(unit)", "Its id.", |turn, _, unit| turn.thing(unit).id.0)
        .sense("position(unit)", "Its cell.", |turn, _, unit| Point::from(turn.thing(unit).at))
        .sense("hits(unit)", "The hits that it has left.", |turn, _, unit| turn.thing(unit).hits.0)
        .sense("mana(unit)", "Its mana.", |turn, _, unit| turn.thing(unit).mana.0)
        .sense("is_caged(unit)", "Whether a cage holds it.", |turn, _, unit| turn.thing(unit).caged);
    let mut stat = |signature, about, read: fn(&Stats) -> i32| {
        words.sense(signature, about, move |turn, _, unit| read(turn.stats(turn.thing(unit))));
    };
    stat("max_hits(unit)", "Its hits when unhurt.", |stats| stats.hits.0);
    stat("damage(unit)", "The damage of its attack.", |stats| stats.damage);
    stat("defence(unit)", "Its defence, without cover.", |stats| stats.defence);
    stat("range(unit)", "How far it attacks.", |stats| stats.range);
    stat("speed(unit)", "How far it moves over grass.", |stats| stats.speed);
    stat("cost(unit)", "What it is worth.", |stats| stats.cost);
}

fn places(words: &mut Vocabulary<Turn>) {
    words
        .sense("reach", "The cells on which this unit's move can end, its own too.", |turn, me, ()| {
            turn.reach(turn.thing(me)).cells().collect::<Vec<_>>()
        })
        .sense("distance(place)", "How far it is from this unit; 1 is alongside.", |turn, me, place| {
            turn.thing(me).at.distance(turn.cell(place))
        })
        .sense("distance(from, to)", "How far apart they are.", |turn, _, (from, to)| {
            turn.cell(from).distance(turn.cell(to))
        })
        .sense(
            "turns_to(place)",
            "The turns of walking until this unit has a unit in range, or is beside a cell: the cost of the \
             ground divided by its speed, with nobody in the way. 1000 if there is no way.",
            |turn, me, place| {
                let unit = turn.thing(me);
                let range = if matches!(place, Place::Thing(_)) { turn.stats(unit).range } else { 1 };
                ground::turns_to(turn, unit, turn.cell(place), range)
            },
        )
        .sense("terrain(place)", "What the cell is made of. Off the board it is rock.", |turn, _, place| {
            TERRAINS[*turn.board().terrain().get(turn.cell(place)).unwrap_or(&Terrain::Rock) as usize]
        })
        .one_of(TERRAINS)
        .sense("occupant(place)", "The unit on the cell.", |turn, _, place| {
            turn.unit_at(turn.cell(place)).map(id)
        })
        .sense("owner(obelisk)", "Who holds the obelisk.", owner)
        .one_of(["ours", "theirs", "free"])
        .sense("is_guarded(place)", "Whether a dragon or a demon has the cell in range.", |turn, _, place| {
            ground::is_guarded(turn, turn.cell(place))
        })
        .sense(
            "danger(place)",
            "The harm that this unit would take there if every hostile near enough came and attacked it.",
            |turn, me, place| ground::danger(turn, turn.thing(me), turn.cell(place)),
        )
        .sense(
            "room(place)",
            "How free the cell is: the distance to the nearest hostile, plus 0.1 for each open cell beside it.",
            |turn, me, place| ground::room(turn, turn.thing(me), turn.cell(place)),
        );
}

fn fights(words: &mut Vocabulary<Turn>) {
    let can = |turn: &Turn, me, deed| turn.check_deed(turn.thing(me), turn.thing(me).at, deed).is_ok();
    words
        .sense(
            "can_reach(hostile)",
            "Whether this unit can move and attack it in one turn.",
            |turn, me, it| ground::can_reach(turn, turn.thing(me), turn.thing(it)),
        )
        .sense("can_reach(unit, hostile)", "The same for any unit.", |turn, _, (unit, it)| {
            ground::can_reach(turn, turn.thing(unit), turn.thing(it))
        })
        .sense(
            "harm(attacker, victim)",
            "The hits that a full attack takes.",
            |turn, _, (attacker, victim)| {
                turn.harm_from(turn.stats(turn.thing(attacker)).damage, turn.thing(victim)).0
            },
        )
        .sense("can_heal(friend)", "Whether `heal` is legal from here.", move |turn, me, it| {
            can(turn, me, Deed::Heal { target: turn.thing(it).id })
        })
        .sense("can_cage(enemy)", "Whether `cage` is legal from here.", move |turn, me, it| {
            can(turn, me, Deed::Cage { target: turn.thing(it).id })
        })
        .sense("can_summon(place)", "Whether `summon` is legal from here.", move |turn, me, place| {
            can(turn, me, Deed::Summon { at: turn.cell(place) })
        })
        .sense("can_fireball(place)", "Whether `fireball` is legal from here.", move |turn, me, place| {
            can(turn, me, Deed::Fireball { at: turn.cell(place) })
        });
}

fn owner(turn: &Turn, me: Id, place: Place) -> Result<&'static str, String> {
    let at = turn.cell(place);
    let obelisk = turn.obelisks().find(|obelisk| obelisk.at == at);
    Ok(match obelisk.ok_or_else(|| format!("there is no obelisk at {at}."))?.owner {
        Some(side) if side == turn.thing(me).side => "ours",
        Some(_) => "theirs",
        None => "free",
    })
}
