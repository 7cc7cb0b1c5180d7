//! The `classic` that the tutorial's reader writes, on the reader's own rules, against ours.

use anyhow::Result;
use creator_ai::{Budget, Dice, Limits, Player, play_turn};
use obelisk_game::{players, rules::*, scenario};
use std::fs;
use xtask::{
    outside::{Builder, Purpose},
    tutorial::{Checker, Tutorial},
};

#[test]
#[ignore = "needs clippy, to build a tutorial chapter; run `cargo xtask test`"]
fn the_readers_classic_picks_the_same_actions_as_ours() -> Result<()> {
    let (project, builder) = (Tutorial::read()?.after(11)?, Builder::new(Purpose::Check)?);
    let (mut checker, scratch) = (Checker::new(&builder, "classic"), tempfile::tempdir()?);
    let built = checker.program(&project, &scratch)?;
    let (file, mut attacks) = (scratch.path().join("position.toml"), 0);
    for position in positions()? {
        let text = scenario::to_toml(&position);
        fs::write(&file, &text)?;
        let mut watch = std::process::Command::new(built.get_program());
        let output = watch.arg("watch").arg(&file).args(["classic", "classic", "1000"]).output()?;
        assert!(output.status.success(), "{}\n{text}", String::from_utf8_lossy(&output.stderr));

        let printed = String::from_utf8(output.stdout)?;
        let theirs: Vec<_> = printed.lines().take_while(|line| !line.starts_with("Red:")).collect();
        let ours = game_in_words(scenario::load(&file)?)?;
        assert_eq!(theirs, ours, "from\n{text}");
        attacks += ours.iter().filter(|line| line.contains("attacks")).count();
    }
    assert!(attacks > 500, "{attacks} attacks are too few to compare");
    Ok(())
}

/// The small scenarios, and battles under way with wounds, dragons, demons and cages in them.
fn positions() -> Result<Vec<State>> {
    let names = ["skirmish", "focus", "gap", "dragon", "trap", "far_enemy", "waiting_enemy"];
    let mut positions = names.map(scenario::load).into_iter().collect::<Result<Vec<_>, _>>()?;
    for seed in 0..10 {
        let starts = [(scenario::load("skirmish")?, "random"), (scenario::generate(seed), "quick")];
        for (mut state, name) in starts {
            let (mut player, mut dice) = (players::create(name, &players::weights())?, Dice::new(seed));
            for _ in 0..3 + seed {
                let limits = Limits { seed: dice.seed(), ..Limits::new(Budget::Work(100)) };
                play_turn(&mut state, &mut player, &limits, &mut dice)?;
            }
            positions.push(state);
        }
    }
    positions.retain(|state| state.ending().is_none());
    Ok(positions)
}

/// Our `classic` against itself to the end, as the reader's `watch` prints a game.
fn game_in_words(mut state: State) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    while state.ending().is_none() {
        lines.push(format!("Round {}, {:?}", state.round(), state.active()));
        for action in players::classic::Classic.plan(&state, &Limits::default())?.actions {
            lines.push(in_words(&state, &action));
            state.act(&action)?;
        }
        state.finish_turn();
    }
    Ok(lines)
}

fn in_words(state: &State, action: &Action) -> String {
    let unit = |id| state.unit(id).expect("an action names the living");
    let name = |id| format!("{:?} {id}", unit(id).kind);
    let mut halves =
        Vec::from_iter((unit(action.unit).at != action.to).then(|| format!("goes to {}", action.to)));
    match action.deed {
        Some(Deed::Attack { target }) => halves.push(format!("attacks {}", name(target))),
        Some(other) => halves.push(other.to_string()),
        None if halves.is_empty() => halves.push("waits".into()),
        None => {}
    }
    if !action.move_first {
        halves.reverse();
    }
    format!("  {} {}", name(action.unit), halves.join(" and "))
}
