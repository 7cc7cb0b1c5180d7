//! Takes the place of `main.rs` in the reader's game. It prints each scenario as the editor saves it, and then
//! a random game from it.

use creator_ai::Dice;
use my_obelisk::{rules::*, scenario};

fn main() {
    let mut scenarios: Vec<_> = scenario::names().iter().map(|name| scenario::load(name).unwrap()).collect();
    for seed in 0..12 {
        let text = format!(
            "seed = {seed}
            units = [{{ kind = 'demon', at = [3, 5], life = 3 }}]
            rules.victory = {{ last_round = {}, points = 3 }}
            rules.generated = {{ width = 13, height = 11, swordsmen = 2, archers = 2, knights = 1, mages = 1 }}",
            seed + 1
        );
        let mut crowded = scenario::parse("crowded", &text).unwrap();
        crowded.units[0].caged = Some(true);
        scenarios.push(crowded);
    }
    for scenario in scenarios {
        println!("{}----", scenario.to_toml().unwrap());
        play(scenario.start().unwrap());
        println!("====");
    }
}

fn play(mut state: State) {
    let mut dice = Dice::new(1);
    let rounds = if state.units.len() > 50 { 1 } else { 30 };
    while state.ending.is_none() && state.round <= rounds {
        for id in state.waiting().map(|unit| unit.id).collect::<Vec<_>>() {
            let mut actions = state.legal_actions(id);
            let brief = |action: &Action| (action.to, action.deed, action.move_first);
            println!("{:?}", actions.iter().map(brief).collect::<Vec<_>>());
            if dice.chance(0.6) && actions.iter().any(|action| action.deed.is_some()) {
                actions.retain(|action| action.deed.is_some());
            }
            state.act(dice.pick(&actions).unwrap()).unwrap();
        }
        state.finish_turn();
        let brief = |unit: &Unit| (unit.id, unit.side, unit.kind, unit.at, unit.hits, unit.caged, unit.life);
        let units: Vec<_> = state.units.iter().map(brief).collect();
        println!("{:?}", (state.round, state.active, state.points, &state.obelisks, state.ending, units));
    }
}
