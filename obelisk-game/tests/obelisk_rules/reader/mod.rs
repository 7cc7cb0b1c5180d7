//! The game that the reader builds in part 2 of the tutorial has our rules, and saves maps that we open.

use creator_ai::Dice;
use obelisk_game::{rules::*, scenario};
use xtask::{
    outside::{Builder, Purpose},
    tutorial::{Checker, Tutorial},
};

#[test]
fn the_readers_rules_play_random_games_exactly_as_ours_do() -> anyhow::Result<()> {
    let mut project = Tutorial::read()?.after(10)?;
    // Under a name of its own, so that no other test's build replaces the program.
    let manifest =
        project.text("Cargo.toml")?.to_owned() + "\n[[bin]]\nname = \"probe\"\npath = \"src/main.rs\"\n";
    project.files.insert("Cargo.toml".into(), manifest.into());
    project.files.insert("src/main.rs".into(), include_str!("probe.rs").into());
    let (builder, data) = (Builder::new(Purpose::Check)?, tempfile::tempdir()?);
    let printed = xtask::cargo::output(&mut Checker::new(&builder, "rules").program(&project, &data)?)?;
    let printed = String::from_utf8(printed)?;

    for game in printed.split_terminator("====\n") {
        let (saved, theirs) = game.split_once("----\n").expect("a scenario, then its game");
        let ours = play(scenario::parse("saved", saved)?);
        for (ours, theirs) in ours.iter().zip(theirs.lines()) {
            assert_eq!(ours, theirs, "in a game on:\n{saved}");
        }
        assert_eq!(ours.len(), theirs.lines().count(), "in a game on:\n{saved}");
    }
    for seen in ["Wipeout", "Points", "LastRound", "Demon", "Attack { target: UnitId(0) }), false"] {
        assert!(printed.contains(seen), "no game had `{seen}`");
    }
    Ok(())
}

/// The twin of `play` in `probe.rs`: each unit's legal moves and attacks, and the position after each turn.
fn play(mut state: State) -> Vec<String> {
    let (mut dice, mut lines) = (Dice::new(1), Vec::new());
    let rounds = if state.units().len() > 50 { 1 } else { 30 };
    while state.ending().is_none() && state.round() <= rounds {
        for id in state.waiting().map(|unit| unit.id).collect::<Vec<_>>() {
            let mut actions = Vec::new();
            state.legal_actions(id, &mut actions);
            actions.retain(|action| action.deed.is_none_or(|deed| deed.kind() == DeedKind::Attack));
            let brief = |action: &Action| (action.to, action.deed, action.move_first);
            lines.push(format!("{:?}", actions.iter().map(brief).collect::<Vec<_>>()));
            if dice.chance(0.6) && actions.iter().any(|action| action.deed.is_some()) {
                actions.retain(|action| action.deed.is_some());
            }
            state.act(dice.pick(&actions).unwrap()).unwrap();
        }
        state.finish_turn();
        let brief =
            |unit: &Unit| (unit.id, unit.side, unit.kind, unit.at, unit.hits.0, unit.caged, unit.life);
        let units: Vec<_> = state.units().iter().map(brief).collect();
        let points = [Side::Red, Side::Blue].map(|side| state.points(side));
        let obelisks: Vec<_> = state.obelisks().collect();
        lines.push(format!("{:?}", (state.round(), state.active(), points, obelisks, state.ending(), units)));
    }
    lines
}
