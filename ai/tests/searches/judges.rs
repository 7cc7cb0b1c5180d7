//! Asking a search afterwards what it makes of other actions.

use crate::raid::{Door, Raid, searches};
use creator_ai::{Beam, Greedy, Hybrid, IdlePlayer, Judge, Quick, Solo, prelude::*};

const THIEVES: [u8; 2] = [0, 1];

fn limits() -> Limits {
    Limits::new(Budget::Work(3000))
}

fn judge(mut player: impl Player<Raid>, thieves: &[u8]) -> Judge<Raid> {
    player.deliberate(&Raid::default(), thieves, &limits()).unwrap().judge.unwrap()
}

#[test]
fn a_judge_changes_no_plan_and_scores_the_chosen_turn_as_the_report_does() {
    for (index, mut search) in searches().into_iter().enumerate() {
        let limits = Limits { explain: true, threads: 1 + index % 2, ..limits() };
        let deliberation = search.deliberate(&Raid::default(), &THIEVES, &limits).unwrap();
        assert_eq!(deliberation.plan, search.plan(&Raid::default(), &limits).unwrap());
        // `Quick` scores nothing, and `Solo` never scores a whole turn.
        let Some(judge) = deliberation.judge.filter(|_| index > 1) else { continue };
        let (report, last) = (deliberation.plan.report.unwrap(), deliberation.plan.actions[1]);
        let appraisal = judge.appraise(last.0, &last).unwrap();
        // Only the judge counts the hundredth that chance may add in `Greedy`.
        assert!((appraisal.score() - report.candidates[0].score).abs() <= 0.01, "{index}");
        assert_eq!(judge.work, report.work);
        assert!(appraisal.was_tried, "{index}");
    }
}

#[test]
fn each_search_is_judged_by_what_it_looks_at() {
    let score = |judge: &Judge<Raid>, thief, door| judge.appraise(thief, &(thief, door)).unwrap().score();
    let (solo, greedy) =
        (judge(Solo::default(), &THIEVES), judge(Greedy { noise: 0.0, weights: None }, &THIEVES));
    // The second thief alone, then after the first one's 2 gold, and then with the first one at the vault.
    assert_eq!(score(&solo, 1, Door::Shop), 1.0);
    assert_eq!((score(&greedy, 0, Door::Shop), score(&greedy, 1, Door::Shop)), (1.0, 3.0));
    let beam = judge(Beam { depth: 1, ..Beam::default() }, &THIEVES);
    assert_eq!((score(&beam, 1, Door::Vault), score(&beam, 1, Door::Shop)), (10.0, 1.0));
}

#[test]
fn a_judge_gives_the_answer_to_a_turn_that_was_not_chosen() {
    let judge = judge(Champion { max_lookahead: 1, ..Champion::default() }, &[1]);
    let robs = |door| judge.appraise(1, &(1, door)).unwrap().reply.iter().any(|&(_, door)| door == Door::Rob);
    assert!(robs(Door::Palace) && !robs(Door::Shop));
    assert!(judge.futures > 1 && judge.turns_ahead == 1, "{judge:?}");
}

#[test]
fn what_chance_added_is_a_term_so_the_chosen_action_always_scores_best() {
    for seed in 0..20 {
        let mut player = Greedy { noise: 5.0, weights: None };
        let thought = player.deliberate(&Raid::default(), &THIEVES, &Limits { seed, ..limits() }).unwrap();
        let score =
            |action: (u8, Door)| thought.judge.as_ref().unwrap().appraise(0, &action).unwrap().score();
        let best =
            [Door::Shop, Door::Palace, Door::Vault].map(|door| score((0, door))).into_iter().reduce(f32::max);
        assert_eq!(Some(score(thought.plan.actions[0])), best);
    }
}

#[test]
fn an_action_that_the_budget_did_not_reach_is_marked_as_untried() {
    let thought = Greedy::default().deliberate(&Raid::default(), &THIEVES, &Limits::new(Budget::Work(7)));
    let judge = thought.unwrap().judge.unwrap();
    let was_tried = |thief| judge.appraise(thief, &(thief, Door::Vault)).unwrap().was_tried;
    assert_eq!(THIEVES.map(was_tried), [true, false]);
}

#[test]
fn there_is_no_verdict_on_an_illegal_action_or_another_players_unit() {
    let judge = judge(Hybrid::new(IdlePlayer, Champion::default()), &[1]);
    assert!(judge.appraise(1, &(1, Door::Shop)).is_some());
    assert_eq!((judge.appraise(1, &(1, Door::Rob)), judge.appraise(0, &(0, Door::Shop))), (None, None));
    assert!(Quick::default().deliberate(&Raid::default(), &THIEVES, &limits()).unwrap().judge.is_none());
}
