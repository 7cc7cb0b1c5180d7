//! The inspector's screen: what is chosen on it, and how the person changes that.

use super::{
    KEY,
    analysis::{Analysis, Choice},
    layout::Layout,
    overlay, sidebar,
    thinker::Thinker,
    timeline,
    turn::{Origin, Step, Turn},
};
use crate::{
    language::Named,
    players::Thought,
    record::GameId,
    rules::{Cell, Side, Unit},
    screens::{
        Next, Shared, background,
        battle::Battle,
        board::{Marks, Stage, View},
        keys,
    },
    tr,
};
use creator_ai::Limits;
use creator_engine::prelude::*;
use std::sync::Arc;

/// Lies over a battle, which waits meanwhile.
pub(crate) struct Inspector {
    game: GameId,
    /// Whose thoughts it shows.
    pub(super) side: Side,
    /// That side's latest turn in the game.
    played: Option<Arc<Thought>>,
    pub(super) turn: Option<Arc<Turn>>,
    /// An index of the turn's steps. The one past the last is the reply.
    pub(super) step: usize,
    /// `None` until the judge has answered.
    pub(super) analysis: Option<Analysis>,
    /// The choice that the person has set against the chosen one, and the one under the mouse.
    pinned: Option<usize>,
    hovered: Option<usize>,
    analysing: Option<Job<Analysis>>,
    pub(super) thinking: Option<Job<Result<Thought>>>,
    stage: Stage,
    view: View,
    marks: Marks,
}

impl Inspector {
    /// Opens on the unit that is `pointed_at` if a computer plays it, and otherwise on the computer that moved last.
    pub(super) fn new(battle: &Battle, pointed_at: Option<&Unit>, ctx: &mut Context) -> Self {
        let active = battle.state().active();
        let sides = || pointed_at.map(|unit| unit.side).into_iter().chain([active.other(), active]);
        let has_moved = sides().find(|&side| battle.thought(side).is_some());
        let side = has_moved.or_else(|| sides().find(|&side| is_computer(battle, side))).unwrap_or(active);
        Self::of(side, pointed_at, battle, ctx)
    }

    fn of(side: Side, unit: Option<&Unit>, battle: &Battle, ctx: &mut Context) -> Self {
        let mut inspector = Self {
            game: battle.record().id(),
            side,
            played: battle.thought(side).cloned(),
            turn: None,
            step: 0,
            analysis: None,
            pinned: None,
            hovered: None,
            analysing: None,
            thinking: None,
            stage: Stage::new(battle.state()),
            view: View::default(),
            marks: Marks::default(),
        };
        if let Some(played) = inspector.played.clone() {
            inspector.show(Turn::new(played, Origin::Played, None), unit.copied(), ctx);
        } else if let Some(thinker) = Thinker::of(side, battle) {
            let mut position = battle.state().clone();
            if position.active() != side {
                position.finish_turn();
            }
            if position.ending().is_none() {
                let limits = Limits::new(battle.setup().budget);
                inspector.thinking = Some(thinker.ask(position, limits, &mut ctx.jobs));
            }
        }
        inspector
    }

    /// Asks about the same position, with the same seed and budget.
    pub(super) fn think_again(&mut self, thinker: Thinker, ctx: &mut Context) {
        if let Some(Thought { position, limits, .. }) = self.turn.as_ref().map(|turn| &*turn.thought) {
            self.thinking = Some(thinker.ask(position.clone(), limits.clone(), &mut ctx.jobs));
        }
    }

    pub(super) fn current(&self) -> Option<&Step> {
        self.turn.as_ref()?.steps.get(self.step)
    }

    /// The choice that stands against the chosen one, and whether it is the runner-up.
    pub(super) fn rival(&self) -> Option<(&Choice, bool)> {
        let analysis = self.analysis.as_ref()?;
        let index = self.hovered.or(self.pinned).or(analysis.runner_up)?;
        Some((&analysis.choices[index], Some(index) == analysis.runner_up))
    }

    /// Shows `turn` at the step of `unit`, if it has one.
    fn show(&mut self, turn: Turn, unit: Option<Unit>, ctx: &mut Context) {
        let step = unit.and_then(|unit| turn.step_of(unit.id)).unwrap_or_else(|| turn.most_telling_step());
        self.turn = Some(Arc::new(turn));
        self.go_to(step, ctx);
    }

    fn go_to(&mut self, step: usize, ctx: &mut Context) {
        let Some(turn) = self.turn.clone() else { return };
        (self.step, self.analysis, self.pinned, self.hovered) = (step, None, None, None);
        self.stage.show(turn.steps.get(step).map_or(&turn.after, |step| &step.before));
        if let Some(step) = turn.steps.get(step) {
            self.view.close_in(Some(overlay::surroundings(step)));
        }
        self.marks = overlay::marks(self);
        self.analysing =
            Some(background::start(&mut ctx.jobs, move |cancel| Analysis::of(&turn, step, &cancel)));
    }

    fn take_results(&mut self, ctx: &mut Context) {
        if let Some(analysis) = background::finish(&mut self.analysing) {
            if self.current().is_none() {
                self.view.close_in(overlay::extent(&analysis.reply));
            }
            self.analysis = Some(analysis);
            self.marks = overlay::marks(self);
        }
        let answer = background::finish(&mut self.thinking);
        if let Some(thought) = answer.and_then(|answer| answer.map_err(|error| ctx.notify(error)).ok()) {
            let origin = if self.played.is_some() { Origin::Again } else { Origin::Ahead };
            let turn = Turn::new(Arc::new(thought), origin, self.played.as_deref());
            self.show(turn, self.current().map(|step| step.unit), ctx);
        }
    }

    /// The mouse on the board, and the keys that go through the cells from the best to the worst.
    fn compare(&mut self, cell: Option<Cell>, ctx: &Context) {
        let Some(analysis) = &self.analysis else { return };
        let before = (self.hovered, self.pinned);
        let is_other = |index: &usize| Some(*index) != analysis.chosen;
        let under_mouse =
            cell.and_then(|cell| analysis.spot_at(cell)).map(|spot| spot.choice).filter(is_other);
        // A mouse that lies still has no say, or it would overrule the keys and every new step.
        if ctx.input.mouse_delta() != Vec2::ZERO {
            self.hovered = under_mouse;
        }
        if ctx.input.pressed(MouseButton::Left) && cell.is_some() {
            // A click on the unit itself only picks it.
            self.pinned = under_mouse.filter(|_| cell != self.current().map(|step| step.unit.at));
            self.hovered = self.pinned;
        }
        let shown = self.hovered.or(self.pinned).or(analysis.runner_up);
        let mut others = analysis.spots.iter().map(|spot| spot.choice).filter(is_other);
        if ctx.input.pressed(keys::DOWN) {
            (self.hovered, self.pinned) = (None, others.find(|&index| Some(index) > shown).or(shown));
        } else if ctx.input.pressed(keys::UP) {
            (self.hovered, self.pinned) = (None, others.rfind(|&index| Some(index) < shown).or(shown));
        }
        if before != (self.hovered, self.pinned) {
            self.marks = overlay::marks(self);
        }
    }

    /// A click on a unit goes to its step, also in the other computer's turn.
    fn pick_unit(&mut self, cell: Cell, battle: &Battle, ctx: &mut Context) {
        let Some(unit) = self.stage.units.iter().find(|unit| unit.at == cell).copied() else { return };
        match self.turn.as_ref().and_then(|turn| turn.step_of(unit.id)) {
            Some(step) if step != self.step => self.go_to(step, ctx),
            None if unit.side != self.side && battle.thought(unit.side).is_some() => {
                *self = Self::of(unit.side, Some(&unit), battle, ctx);
            }
            _ => {}
        }
    }

    /// Shows the sidebar's buttons and obeys them. Returns whether to close.
    fn buttons(&mut self, [first, second, third]: [Rect; 3], battle: &Battle, ctx: &mut Context) -> bool {
        let is_possible =
            Thinker::exists(self.side, battle) && self.turn.is_some() && self.thinking.is_none();
        let tooltip = tr!("inspector.again_tooltip", key = keys::name(&ctx.input, keys::CONFIRM));
        let again = ctx.ui.button(tr!("inspector.again")).at(first).disabled(!is_possible).tooltip(tooltip);
        if (again.clicked() || is_possible && ctx.input.pressed(keys::CONFIRM))
            && let Some(thinker) = Thinker::of(self.side, battle)
        {
            self.think_again(thinker, ctx);
        }

        let is_again = self.turn.as_ref().is_some_and(|turn| turn.origin == Origin::Again);
        if is_again || is_computer(battle, self.side.other()) {
            let (side, name) = match is_again {
                true => (self.side, tr!("inspector.as_played")),
                false => (self.side.other(), self.side.other().label()),
            };
            if ctx.ui.button(name).at(second).clicked() || ctx.input.pressed(keys::OTHER_SIDE) {
                *self = Self::of(side, self.current().map(|step| step.unit).as_ref(), battle, ctx);
            }
        }
        let is_clicked = ctx.ui.button(tr!("menu.close")).at(third).clicked();
        is_clicked || ctx.input.pressed(KEY) || ctx.input.pressed(keys::CANCEL)
    }
}

impl Scene<Shared> for Inspector {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let (layout, battle) = (Layout::of(ctx.screen()), &shared.battle);
        self.take_results(ctx);
        self.view.update(&self.stage, layout.board, true, ctx);
        let cell = self.view.hovered(ctx).map(|(cell, _)| cell);
        self.compare(cell, ctx);
        if let Some(cell) = cell.filter(|_| ctx.input.pressed(MouseButton::Left)) {
            self.pick_unit(cell, battle, ctx);
        }
        let wanted = self
            .turn
            .as_ref()
            .and_then(|it| timeline::show(ctx, &shared.art, layout.timeline, it, self.step));
        if let Some(step) = wanted {
            self.go_to(step, ctx);
        }
        sidebar::explain_hits(ctx, &layout, self);
        // The console may have started another game.
        let is_done = self.buttons(layout.buttons, battle, ctx) || battle.record().id() != self.game;
        Ok(if is_done { Next::pop() } else { Next::stay() })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.stage.draw_with(canvas, &shared.art, &self.marks, |canvas| overlay::draw_under(canvas, self));
        overlay::draw_over(canvas, &shared.art, self);
        canvas.on_screen(|canvas| {
            let layout = Layout::of(canvas.screen());
            if self.current().is_some() && self.analysis.as_ref().is_some_and(|it| !it.spots.is_empty()) {
                overlay::draw_legend(canvas, layout.board);
            }
            shared.art.panel(canvas, layout.timeline);
            sidebar::draw(canvas, &layout, self, shared);
        });
    }
}

fn is_computer(battle: &Battle, side: Side) -> bool {
    side != Side::Neutral && !battle.setup().is_human(side)
}
