//! What a player's judge makes of everything that one unit could have done.

use super::turn::{Step, Turn, play};
use crate::rules::{Action, Cell, Deed, Event, Hits, State, UnitId};
use creator_ai::{Appraisal, Cancel, Judge, TurnBased};

/// One action, and what the player makes of it.
pub(super) struct Choice {
    pub action: Action,
    pub appraisal: Appraisal<Action>,
    pub score: f32,
    /// What the unit has left after the reply that the player expects, if it expects one.
    pub hits_left: Option<Hits>,
}

/// A cell on which the unit could end.
pub(super) struct Spot {
    pub cell: Cell,
    /// Its best choice, or the chosen one.
    pub choice: usize,
    /// From 0 for the worst cells to 1 for the best.
    pub heat: f32,
    /// Whether the player tried any action that ends here.
    pub was_tried: bool,
}

#[derive(Default)]
pub(super) struct Analysis {
    /// The best first. There are none if the player has no opinion on this unit.
    pub choices: Vec<Choice>,
    pub chosen: Option<usize>,
    /// The best of the others that the player tried, or else of all the others.
    pub runner_up: Option<usize>,
    /// The best first.
    pub spots: Vec<Spot>,
    /// What the reply to the chosen action brings about.
    pub reply: Vec<Event>,
}

impl Analysis {
    /// Of the step with this index or, past the last step, of the turn as a whole.
    pub fn of(turn: &Turn, index: usize, cancel: &Cancel) -> Self {
        let Some(judge) = &turn.thought.judge else { return Self::default() };
        let mut choices: Vec<Choice> = match turn.steps.get(index) {
            Some(step) => {
                let wanted = options(step).into_iter().take_while(|_| !cancel.is_cancelled());
                wanted.filter_map(|action| Choice::new(judge, step, action)).collect()
            }
            None => Vec::from_iter(turn.steps.iter().rev().find_map(|it| Choice::new(judge, it, it.action?))),
        };
        // Of equals, one that was tried is the one to show.
        choices.sort_by(|a, b| {
            b.score.total_cmp(&a.score).then(b.appraisal.was_tried.cmp(&a.appraisal.was_tried))
        });
        let chosen = choices.iter().position(|choice| turn.thought.plan.actions.contains(&choice.action));
        let chosen = chosen.filter(|_| turn.steps.get(index).is_none_or(|step| step.action.is_some()));

        // The chosen deed and cell in the other order are no real alternative.
        let essence = |index: usize| (choices[index].action.to, choices[index].action.deed);
        let others = || (0..choices.len()).filter(|&index| Some(essence(index)) != chosen.map(essence));
        let runner_up =
            others().find(|&index| choices[index].appraisal.was_tried).or_else(|| others().next());

        let (mut after, reply) = (turn.after.clone(), chosen.map(|index| &choices[index].appraisal.reply));
        let reply = reply.into_iter().flatten().flat_map(|action| after.act(action).unwrap_or_default());
        Self { spots: spots(&choices, chosen), reply: reply.collect(), choices, chosen, runner_up }
    }

    pub fn chosen(&self) -> Option<&Choice> {
        self.chosen.map(|index| &self.choices[index])
    }

    pub fn spot_at(&self, cell: Cell) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.cell == cell)
    }

    /// The score that the others are measured against.
    pub fn baseline(&self) -> f32 {
        self.chosen().or(self.choices.first()).map_or(0.0, |choice| choice.score)
    }

    /// Those who strike `victim` in the expected reply.
    pub fn attackers(&self, victim: UnitId) -> impl Iterator<Item = UnitId> {
        let mut actor = None;
        self.reply.iter().filter_map(move |event| match *event {
            Event::Did { unit, .. } => {
                actor = Some(unit);
                None
            }
            Event::Harmed { unit, .. } if unit == victim => actor,
            _ => None,
        })
    }
}

impl Choice {
    fn new(judge: &Judge<State>, step: &Step, action: Action) -> Option<Self> {
        let appraisal = judge.appraise(action.unit, &action)?;
        let hits_left = (!appraisal.reply.is_empty()).then(|| {
            let mut state = step.before.clone();
            play(&mut state, appraisal.turn.iter().copied().skip_while(|it| it.unit != action.unit));
            state.finish_turn();
            play(&mut state, appraisal.reply.iter().copied());
            state.unit(action.unit).map_or(Hits(0), |unit| unit.hits)
        });
        Some(Self { action, score: appraisal.score(), appraisal, hits_left })
    }
}

/// Every move and strike. Spells have thousands of targets, so only those that a search would think of.
fn options(Step { unit, before, action, .. }: &Step) -> Vec<Action> {
    let (mut legal, mut likely) = (Vec::new(), Vec::from_iter(*action));
    before.legal_actions(unit.id, &mut legal);
    before.candidates(unit.id, &mut likely);
    legal.retain(|option| {
        matches!(option.deed, None | Some(Deed::Attack { .. } | Deed::Sweep))
            || likely.iter().any(|it| it.deed == option.deed)
    });
    // The list has one spelling of an action with a single half, and a player may use the other.
    if let Some(action) = action.filter(|action| !legal.contains(action)) {
        legal.retain(|option| (option.to, option.deed) != (action.to, action.deed));
        legal.push(action);
    }
    legal
}

fn spots(choices: &[Choice], chosen: Option<usize>) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for index in chosen.into_iter().chain(0..choices.len()) {
        let (cell, was_tried) = (choices[index].action.to, choices[index].appraisal.was_tried);
        match spots.iter_mut().find(|spot| spot.cell == cell) {
            Some(spot) => spot.was_tried |= was_tried,
            None => spots.push(Spot { cell, choice: index, heat: 0.0, was_tried }),
        }
    }
    spots.sort_by_key(|spot| spot.choice);
    // The scale comes from the second best and the middle cell, so that neither one splendid cell nor one
    // fatal cell makes all the others look alike.
    let scores: Vec<f32> = spots.iter().map(|spot| choices[spot.choice].score).collect();
    let Some(&second) = scores.get(1).or(scores.first()) else { return spots };
    let mut gaps = scores[scores.len() / 2..].iter().map(|score| second - score);
    let usual_gap = gaps.find(|&gap| gap > 0.0).unwrap_or(1.0);
    for (spot, &score) in spots.iter_mut().zip(&scores) {
        spot.heat = if score == scores[0] { 1.0 } else { 0.88 * 0.45_f32.powf((second - score) / usual_gap) };
    }
    spots
}
