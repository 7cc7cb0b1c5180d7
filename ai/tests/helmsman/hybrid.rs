//! The seam between a script and a search, with stand-ins for both.

use creator_ai::{Forfeit, Hybrid, prelude::*};
use std::time::Duration;

/// Four units, of which the odd ones are engaged. An action is a unit and a note, and is only written down.
#[derive(Clone, Default)]
struct Log(Vec<(u8, String)>);

impl TurnBased for Log {
    type Unit = u8;
    type Action = (u8, String);

    fn to_move(&self) -> Seat {
        Seat::First
    }
    fn units(&self, units: &mut Vec<u8>) {
        units.extend(0..4);
    }
    fn actions(&self, _: u8, _: &mut Vec<Self::Action>) {}
    fn is_legal(&self, unit: u8, action: &Self::Action) -> bool {
        action.0 == unit
    }
    fn apply(&mut self, action: &Self::Action, _: &mut Dice) {
        self.0.push(action.clone());
    }
    fn end_turn(&mut self, _: &mut Dice) {}
    fn outcome(&self) -> Option<Outcome> {
        None
    }
    fn score(&self, _: Seat, _: &mut Score) {}
    fn is_engaged(&self, unit: u8) -> bool {
        unit % 2 == 1
    }
}

/// Notes its name, how many actions it saw, and whether it had a whole second.
struct Witness(&'static str);

impl Player<Log> for Witness {
    fn plan(&mut self, _: &Log, _: &Limits) -> Result<Plan<(u8, String)>, Forfeit> {
        Err(Forfeit("asked for every unit".into()))
    }

    fn plan_for(&mut self, log: &Log, units: &[u8], limits: &Limits) -> Result<Plan<(u8, String)>, Forfeit> {
        std::thread::sleep(Duration::from_millis(1));
        let note = format!("{} saw {}, {}", self.0, log.0.len(), limits.budget == Budget::millis(1000));
        let actions = units.iter().map(|&unit| (unit, note.clone())).collect();
        Ok(Plan { actions, mistakes: vec![self.0.into()], report: None })
    }
}

#[test]
fn the_script_moves_the_calm_units_and_then_the_search_gets_the_engaged_and_the_time_left() {
    let mut hybrid = Hybrid::new(Witness("script"), Witness("search"));
    let plan = hybrid.plan(&Log::default(), &Limits::new(Budget::millis(1000))).unwrap();
    let (script, search) = ("script saw 0, true".to_string(), "search saw 2, false".to_string());
    assert_eq!(plan.actions, [(0, script.clone()), (2, script), (1, search.clone()), (3, search)]);
    assert_eq!(plan.mistakes, ["script", "search"]);
}

#[test]
fn with_no_unit_engaged_the_search_is_not_asked() {
    let mut hybrid = Hybrid::new(Witness("script"), Witness("search"));
    assert_eq!(hybrid.plan_for(&Log::default(), &[2], &Limits::default()).unwrap().mistakes, ["script"]);
}
