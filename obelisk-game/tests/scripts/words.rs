//! The senses and orders.

use crate::field::{Field, draw};
use obelisk_game::rules::*;

#[test]
fn the_page_of_words_is_what_the_program_prints() {
    let printed =
        std::process::Command::new(env!("CARGO_BIN_EXE_obelisk")).arg("vocabulary").output().unwrap();
    let page = include_str!("../../../docs/script-vocabulary.md").replace("\r\n", "\n");
    let cure = "run `cargo run -- vocabulary > docs/script-vocabulary.md`";
    assert!(String::from_utf8(printed.stdout).unwrap() == page, "{cure}");
}

#[test]
fn senses_tell_the_position() {
    let state = draw(&["M.T.k#..O&", "......#..."]);
    for (sense, expected) in [
        ("[army, enemies, dragons, hostiles, obelisks]", "[[#0], [#1], [#2], [#1, #2], [(8, 0)]]"),
        ("[my.kind, my.hits, my.max_hits, my.mana, my.is_caged, round]", "[mage, 10, 10, 2, false, 1]"),
        (
            "[it.damage, it.defence, it.range, it.speed, it.cost, it.number, it.position]",
            "[10, 3, 1, 4, 20, 1, (4, 0)]",
        ),
        ("[distance(it), distance(it, obelisks[0]), reach.len]", "[4, 4, 5]"),
        ("[turns_to(me), turns_to(it), turns_to(obelisks[0]), turns_to(point(-9, 1e9))]", "[0, 1, 4, 1000]"),
        ("[distance(point(1000, 0)), room(point(-1e9, 1e9)) > 1000]", "[1000, true]"),
        ("[terrain(point(2, 0)), terrain(point(-1, 0)), obelisks[0].owner]", "[forest, rock, free]"),
        ("[occupant(point(4, 0)), occupant(point(1, 1))]", "[#1, nothing]"),
        (
            "[is_guarded(point(7, 0)), is_guarded(me), danger(me), danger(point(2, 0)), room(me)]",
            "[true, false, 10, 9, 4.3]",
        ),
        (
            "[can_reach(it), can_reach(it, me), can_reach(dragons[0]), harm(me, it), harm(it, me)]",
            "[true, true, false, 2, 10]",
        ),
        (
            "[can_heal(me), can_heal(it), can_cage(it), can_summon(point(1, 1)), can_fireball(it)]",
            "[true, false, true, false, false]",
        ),
    ] {
        let script =
            format!("fn think() {{ let it = enemies[0]; start show because `${{{sense}}}` }} fn show() {{}}");
        let mut field = Field::with_text(&script, state.clone());
        field.round();
        assert_eq!(field.task(&state.units()[0]), format!("show: {expected}"));
    }
}

#[test]
fn a_move_and_a_deed_make_one_action_in_either_order() {
    let (me, step, target) = (UnitId(0), Cell::new(1, 0), UnitId(1));
    let walk = Action::walk(me, step);
    for (orders, expected) in [
        ("move_to(point(1, 0)); attack(it)", walk.then(Deed::Attack { target })),
        ("attack(it); move_to(point(1, 0))", walk.after(Deed::Attack { target })),
        ("move_to(point(1, 0)); heal(me)", walk.then(Deed::Heal { target: me })),
        ("cage(it); advance_on(point(1, 0))", walk.after(Deed::Cage { target })),
        ("summon(point(2, 0)); move_to(point(1, 0))", walk.after(Deed::Summon { at: Cell::new(2, 0) })),
        ("move_to(point(1, 0)); fireball(it)", walk.then(Deed::Fireball { at: Cell::new(3, 0) })),
    ] {
        let mut field =
            Field::with_text(&format!("fn think() {{ let it = enemies[0]; {orders} }}"), draw(&["M..k"]));
        field.state.set_mana(me, Mana(6)).unwrap();
        assert_eq!(field.round(), [expected], "{orders}");
    }
    assert_eq!(Field::with_text("fn think() { sweep() }", draw(&["sKs"])).round()[0].deed, Some(Deed::Sweep));
}

#[test]
fn an_archer_steps_back_to_shoot_at_full_strength() {
    let mut field = Field::with_text("fn think() { attack(enemies[0]) }", draw(&["..As"]));
    field.round();
    assert_eq!(field.state.unit(UnitId(1)).unwrap().hits, Hits(16));
}

#[test]
fn an_illegal_order_is_refused_with_the_rules_reason() {
    let me = UnitId(0);
    for (orders, reason, actions) in [
        ("attack(enemies[0])", Refusal::OutOfRange { distance: 8, range: 1 }.to_string(), 0),
        ("attack(me)", Refusal::NotHostile(me).to_string(), 0),
        ("move_to(point(5, 0))", Refusal::Impassable(Cell::new(5, 0)).to_string(), 0),
        ("advance_on(point(-4, 0))", Refusal::OffBoard(Cell::new(-4, 0)).to_string(), 0),
        ("heal(me)", Refusal::UnknownDeed { kind: Kind::Swordsman, deed: DeedKind::Heal }.to_string(), 0),
        ("move_to(point(1, 0)); move_to(point(2, 0))", "the unit has had its move of this turn".into(), 1),
    ] {
        let plan = Field::with_text(&format!("fn think() {{\n{orders} }}"), draw(&["S....#..s"]))
            .round_with_mistakes();
        assert!(
            plan.mistakes[0].starts_with(&format!("test.rhai, line 2: the order is refused: {reason}")),
            "{plan:?}"
        );
        assert_eq!((plan.mistakes.len(), plan.actions.len()), (1, actions));
    }
}

#[test]
fn a_march_lasts_many_turns_and_events_interrupt_it() {
    let script = "fn think() { march_to(obelisks[0]) }
                  fn on_enemy_in_reach() { attack(enemies[0]) }
                  fn on_hurt() { wait(1) }";
    let mut field = Field::with_text(script, draw(&["S.......m...........O", "###################a#"]));
    let mut columns = Vec::new();
    for round in 0..7 {
        if round == 5 {
            field.state.set_hits(UnitId(0), Hits(9)).unwrap();
        }
        field.round();
        columns.push(field.at().x);
    }
    assert_eq!(columns, [3, 6, 7, 7, 10, 10, 13]);
}
