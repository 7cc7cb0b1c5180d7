use crate::guessing::{BEST, Guessing, always};
use creator_ai::{
    Cancel,
    arena::{Arena, Entrant},
    prelude::*,
    tuner::{TuneError, Tuner},
};
use std::{
    fs,
    path::Path,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
};

fn entrant(weights: &Weights) -> Entrant<Guessing> {
    always("tuned", weights.values())
}

fn arena(threads: usize) -> Arena<'static, Guessing> {
    Arena { threads: Some(threads), budget: Budget::Work(1), progress: false, ..Arena::new(&Guessing::new) }
}

fn start() -> Weights {
    Weights::of::<Guessing>()
}

static POOL: LazyLock<[Entrant<Guessing>; 2]> =
    LazyLock::new(|| [always("start", start().values()), always("close", &[2.0, 300.0, 0.2])]);

fn tuner<'a>(arena: &'a Arena<'a, Guessing>, checkpoint: Option<&Path>) -> Tuner<'a, Guessing> {
    let checkpoint = checkpoint.map(Path::to_owned);
    Tuner { generations: 4, checkpoint, margin: Guessing::margin, ..Tuner::new(arena, &entrant, &*POOL) }
}

#[test]
fn weights_of_any_size_and_zero_move_to_the_best_ones() {
    let arena = arena(2);
    let tuner = Tuner { generations: 40, ..tuner(&arena, None) };
    let tuned = tuner.run(&start(), |_| {}).unwrap();
    for (found, best) in tuned.values().iter().zip(BEST) {
        assert!((found / best - 1.0).abs() < 0.2, "{tuned}");
    }
    assert_eq!(tuner.trial(&start()).wins, 0);
    assert!(tuner.trial(&tuned).win_rate() > 0.9);
}

#[test]
fn only_the_named_weights_change() {
    let arena = arena(1);
    let tuned = Tuner { only: vec!["Large".into()], ..tuner(&arena, None) }.run(&start(), |_| {}).unwrap();
    assert!(matches!(tuned.values(), [1.0, ..500.0, 0.0]), "{tuned}");
    let error = Tuner { only: vec!["huge".into()], ..tuner(&arena, None) }.run(&start(), |_| {}).unwrap_err();
    assert!(error.to_string().contains("small, large, zero"));
}

#[test]
fn a_run_stopped_again_and_again_on_other_threads_ends_the_same_and_repeats_no_game() {
    let unbroken = tuner(&arena(1), None).run(&start(), |_| {}).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("новая папка/run.toml");
    let (mut generations, mut weights, mut runs) = (Vec::new(), start(), 0);
    while generations.len() < 4 {
        runs += 1;
        let (arena, cancel, made) = (arena(1 + runs % 3), Cancel::default(), AtomicUsize::new(0));
        let impatient = |weights: &Weights| {
            if made.fetch_add(1, Ordering::Relaxed) == 3 {
                cancel.cancel();
            }
            entrant(weights)
        };
        let tuner = Tuner { entrant: &impatient, cancel: cancel.clone(), ..tuner(&arena, Some(&path)) };
        weights = tuner.run(&start(), |generation| generations.push(generation.number)).unwrap();
        assert!(runs <= 4 * 8, "each run plays at least two of a generation's 16 twins");
    }
    assert!(runs > 4);
    assert_eq!((weights, generations), (unbroken, vec![1, 2, 3, 4]));
}

#[test]
fn a_checkpoint_of_version_1_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.toml");
    fs::write(&path, include_str!("checkpoint-v1.toml")).unwrap();
    let arena = arena(1);
    let saved = Tuner { generations: 3, ..tuner(&arena, Some(&path)) }.run(&start(), |_| panic!()).unwrap();
    assert_eq!(saved.values(), [1.5, 400.0, 0.25]);
    let mut numbers = Vec::new();
    tuner(&arena, Some(&path)).run(&start(), |generation| numbers.push(generation.number)).unwrap();
    assert_eq!(numbers, [4]);
}

#[test]
fn a_damaged_newer_or_foreign_checkpoint_is_refused_and_left_alone() {
    let good = include_str!("checkpoint-v1.toml");
    let cases = [
        (good[..good.len() / 2].to_owned(), "line "),
        (String::new(), "version"),
        (good.replace("version = 1", "version = 2\nnews = true"), "format version 2"),
        (good.replace("seed = \"1\"", "seed = \"5\""), "seed `5`, and this run has `1`"),
        (good.replace("small = 1.5", "tiny = 1.5"), "no weight `tiny`"),
        (good.replace("small = 1.5", "small = nan"), "`small` is NaN"),
        (good.replace("[1.0, 0.5]", "[1.0, nan]"), "not a number"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.toml");
    for (text, expected) in cases {
        fs::write(&path, &text).unwrap();
        let error = tuner(&arena(1), Some(&path)).run(&start(), |_| {}).unwrap_err().to_string();
        assert!(error.contains(expected) && error.contains("run.toml"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn impossible_settings_are_refused() {
    let arena = arena(1);
    let base = || tuner(&arena, None);
    for tuner in [
        Tuner { population: 3, ..base() },
        Tuner { population: 4098, ..base() },
        Tuner { games: 0, ..base() },
        Tuner { games: 1002, ..base() },
        Tuner { mutation: f32::NAN, ..base() },
        Tuner { pool: &[], ..base() },
    ] {
        assert!(matches!(tuner.run(&start(), |_| {}), Err(TuneError::Settings(_))));
    }
}
