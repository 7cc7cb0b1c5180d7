use creator_ai::{
    Dice,
    arena::{Tally, Verdict},
};

fn won_if(won: bool) -> Verdict {
    if won { Verdict::Win } else { Verdict::Loss }
}

#[test]
fn the_interval_is_wilsons() {
    // Half the pairs are split and half are lost, so the games of a pair are no more alike than others.
    let tally: Tally = (0..100).map(|game| won_if(game % 4 == 0)).collect();
    let (low, high) = tally.interval().into_inner();
    assert!((low - 0.1755).abs() < 1e-4 && (high - 0.3430).abs() < 1e-4, "{tally}");
}

#[test]
fn a_clean_sweep_is_not_certainty() {
    let interval = (0..200).map(|_| Verdict::Win).collect::<Tally>().interval();
    assert!((interval.start() - 0.9812).abs() < 1e-4 && *interval.end() == 1.0);
    assert_eq!(Tally::default().interval(), 0.0..=1.0);
}

#[test]
fn the_interval_holds_the_true_rate_95_times_in_100_even_when_pairs_go_together() {
    let mut dice = Dice::new(1);
    for same_winner in [0.0, 0.5, 1.0] {
        let covered = (0..2000).filter(|_| {
            let pairs = (0..50).flat_map(|_| {
                let first = dice.chance(0.7);
                [first, if dice.chance(same_winner) { first } else { dice.chance(0.7) }]
            });
            pairs.map(won_if).collect::<Tally>().interval().contains(&0.7)
        });
        let covered = covered.count();
        assert!((1860..1960).contains(&covered), "{covered} of 2000 at {same_winner}");
    }
}
