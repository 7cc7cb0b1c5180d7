//! Helmsman's scripts and saved state, and the tuner's checkpoints.

use super::{Seeds, stage::scratch_file};
use anyhow::Result;
use creator_ai::{
    Budget, IdlePlayer, Weights,
    arena::{Arena, Entrant},
    helmsman::{Helmsman, Id, Place, Progress, Saved, Value, Vocabulary},
    tuner::Tuner,
};
use obelisk_game::{rules::State, scenario};
use std::{collections::BTreeMap, fs, hint::black_box, path::Path};

const SCRIPT: &str = include_str!("../../seeds/walker.rhai");
const WALKERS: [Id; 3] = [Id(0), Id(1), Id(2)];

/// Where each walker stands.
type Road = BTreeMap<Id, i32>;

fn helm(script: &str) -> Result<Helmsman<Road>> {
    let mut words = Vocabulary::new(|road: &Road, unit| road.contains_key(&unit));
    words.sense("place(unit)", "Where it stands.", |road, _, unit: Id| road[&unit]);
    words.sense("everyone", "All walkers.", |road, _, ()| road.keys().copied().collect::<Vec<_>>());
    words.sense("weather", "Always fine.", |_, _, ()| "fine");
    words.one_of(["fine", "stormy"]);
    words.order("walk_to(place)", "One step a tick.", |road, me, goal: i32, _| {
        let place = road.entry(me).or_default();
        *place += goal.cmp(place) as i32;
        match goal {
            ..0 => Progress::Refused("the road starts at 0".into()),
            _ if goal == *place => Progress::Done,
            _ => Progress::Working,
        }
    });
    words.order("chase(place)", "Never ends.", |_, _, _: Place, _| Progress::Working);
    words.order("say(words)", "At once.", |_, _, words: Value, _| {
        black_box(words.to_string());
        Progress::Done
    });
    words.event("hailed(by)", "Another walker calls out.");
    let mut helm = Helmsman::new(words, 1)?;
    helm.load("walker.rhai", script)?;
    WALKERS.into_iter().try_for_each(|unit| helm.add(unit, "walker.rhai"))?;
    Ok(helm)
}

/// Runs some ticks, in which one walker calls another and then leaves the road.
fn run(helm: &mut Helmsman<Road>, ticks: u32) {
    let mut road = Road::from(WALKERS.map(|unit| (unit, 0)));
    for tick in 0..ticks {
        match tick {
            2 => _ = helm.raise(WALKERS[0], "hailed", &[Value::Thing(WALKERS[2])]),
            5 => _ = road.remove(&WALKERS[2]),
            _ => {}
        }
        helm.tick(&mut road, 1.0);
        black_box(helm.take_notices().iter().map(ToString::to_string).collect::<Vec<_>>());
        black_box(WALKERS.map(|unit| helm.status(unit).map(|status| status.to_string())));
    }
}

pub fn script(input: &[u8]) -> Result<()> {
    let mut helm = helm(str::from_utf8(input)?)?;
    run(&mut helm, 10);
    let json = serde_json::to_string(&helm.save()).expect("any state can be written");
    let saved: Saved = serde_json::from_str(&json).expect("what was written can be read");
    helm.restore(&saved).expect("what was saved can be restored");
    Ok(())
}

pub fn script_state(input: &[u8]) -> Result<()> {
    let saved = serde_json::from_slice(input)?;
    let mut helm = helm(SCRIPT)?;
    helm.restore(&saved)?;
    run(&mut helm, 10);
    Ok(())
}

pub fn script_states() -> Seeds {
    let state_after = |ticks| {
        let mut helm = helm(SCRIPT)?;
        run(&mut helm, ticks);
        helm.raise(WALKERS[1], "hailed", &[Value::Thing(WALKERS[0])])?;
        Ok(serde_json::to_vec(&helm.save())?)
    };
    [1, 3, 8].into_iter().map(state_after).collect()
}

/// Tunes for the given number of generations in all, with games of one turn in which nobody moves.
fn tune(checkpoint: &Path, generations: u32) -> Result<()> {
    let position = scenario::load("gap")?;
    let new_game = |_| position.clone();
    let arena = Arena {
        threads: Some(1),
        budget: Budget::Work(1),
        max_turns: 1,
        progress: false,
        ..Arena::new(&new_game)
    };
    let entrant = |_: &Weights| Entrant::<State>::new("idle", || IdlePlayer);
    let start = Weights::new(&[("small", 1.0), ("large", 500.0), ("zero", 0.0)]);
    let pool = [entrant(&start)];
    let checkpoint = Some(checkpoint.into());
    Tuner { generations, population: 4, checkpoint, ..Tuner::new(&arena, &entrant, &pool) }
        .run(&start, |_| {})?;
    Ok(())
}

pub fn checkpoint(input: &[u8]) -> Result<()> {
    let (_folder, path) = scratch_file("run.toml", input)?;
    tune(&path, 2)?;
    tune(&path, 2).expect("the tuner resumes from what it wrote");
    Ok(())
}

pub fn checkpoints() -> Seeds {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("run.toml");
    tune(&path, 1)?;
    Ok(vec![fs::read_to_string(path)?.replace("fitness = []", "fitness = [[1.0, 0.5]]").into()])
}
