//! Each sentence of `warband`.

use crate::field::{Field, draw, targets};
use obelisk_game::{rules::*, scenario};
use std::collections::BTreeMap;

fn tasks(field: &Field) -> Vec<String> {
    field.state.army(Side::Red).map(|unit| field.task(unit)).collect()
}

#[test]
fn forms_bands_with_a_leader_and_roles() {
    let mut field = Field::new("warband", scenario::generate(1));
    field.round();
    for band in 0..3 {
        let members: Vec<_> =
            tasks(&field).into_iter().filter(|task| task.ends_with(&format!("band {band})"))).collect();
        assert_eq!(members.len(), 5);
        assert_eq!(members.iter().filter(|task| task.contains("(leader of")).count(), 1);
    }
    for unit in field.state.army(Side::Red) {
        let ranks = match unit.kind {
            Kind::Mage => &["(healer of"][..],
            Kind::Archer => &["(shooter of"],
            _ => &["(fighter of", "(leader of"],
        };
        assert!(ranks.iter().any(|rank| field.task(unit).contains(rank)), "{}", field.task(unit));
    }
}

#[test]
fn the_bands_split_the_obelisks_between_them() {
    let mut field = Field::new("warband", scenario::generate(2));
    for dragon in field.state.army(Side::Neutral).map(|dragon| dragon.id).collect::<Vec<_>>() {
        field.state.remove(dragon).unwrap();
    }
    field.round();
    let mut marching = BTreeMap::new();
    tasks(&field)
        .into_iter()
        .for_each(|task| *marching.entry(task[..=task.find(')').unwrap()].to_owned()).or_insert(0) += 1);
    let goal =
        |obelisk: Obelisk| (format!("march: the band's goal is ({}, {})", obelisk.at.x, obelisk.at.y), 5);
    assert_eq!(marching, field.state.obelisks().map(goal).collect());
}

#[test]
fn a_band_waits_outside_a_dragons_range_and_storms_it_together() {
    let rows = ["S................", "S.......K..&O....", "S...............#", "A..............#s"];
    let mut field = Field::new("warband", draw(&rows));
    let unhurt =
        |field: &Field| field.state.army(Side::Red).all(|unit| unit.hits == field.state.stats(unit).hits);
    let first_blows =
        (0..6).map(|_| (unhurt(&field), field.victims())).find(|(_, victims)| !victims.is_empty());
    let (was_unhurt, victims) = first_blows.unwrap();
    assert!(
        was_unhurt && victims.len() >= 3 && victims.iter().all(|&kind| kind == Kind::Dragon),
        "{victims:?}"
    );
    for _ in 0..3 {
        field.round();
    }
    assert_eq!(field.state.obelisks_of(Side::Red), 1);
}

#[test]
fn followers_attack_what_the_leader_attacks() {
    // Left to itself, the swordsman would take the mage, which only it can reach.
    let mut field = Field::new("warband", draw(&["K.....s.S..m"]));
    field.round();
    let mut field = Field { state: draw(&["K..s.S..m"]), ..field };
    assert_eq!(targets(&field.round()), [UnitId(1), UnitId(1)]);
}

#[test]
fn a_fight_nearby_comes_before_the_march() {
    for (hits, column) in [(20, 9), (19, 3)] {
        let mut state = draw(&["s.....S...........O"]);
        state.set_hits(UnitId(0), Hits(hits)).unwrap();
        let mut field = Field::new("warband", state);
        field.round();
        assert_eq!(field.at().x, column);
    }
}

#[test]
fn a_healer_tends_a_badly_hurt_comrade() {
    let mut field = Field::new("warband", draw(&["KM..........O.......s"]));
    field.round();
    field.state.set_hits(UnitId(0), Hits(5)).unwrap();
    field.state.set_caged(UnitId(0), true).unwrap();
    field.round();
    assert_eq!(field.state.unit(UnitId(0)).unwrap().hits, Hits(13));
}

#[test]
fn when_a_leader_falls_its_band_gets_another() {
    let mut field = Field::new("warband", draw(&["KSSA.........O.....s"]));
    field.round();
    assert!(tasks(&field)[0].contains("(leader of"));
    field.state.remove(UnitId(0)).unwrap();
    assert_eq!(field.round().len(), 3);
    assert!(tasks(&field)[0].contains("(leader of"), "a fighter, not the archer: {:?}", tasks(&field));
}

#[test]
fn it_does_not_stall_against_a_passive_enemy() {
    let without_obelisks = draw(&["KS......#.....s", "A.......T.....a"]);
    let too_few_to_feel_ready = draw(&["K.......&O...#s", "K............##"]);
    let maps = (0..6).map(scenario::generate).chain([without_obelisks, too_few_to_feel_ready]);
    for state in maps {
        let mut field = Field::new("warband", state);
        while field.state.ending().is_none() {
            field.round();
        }
        let won = field.state.ending().unwrap().winner == Some(Side::Red);
        assert!(won && field.state.round() < 25, "{:?}", field.state);
    }
}
