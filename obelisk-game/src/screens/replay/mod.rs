//! Watching a recorded game.

mod bar;

use super::{
    FADE, Next, Shared,
    board::{Marks, Stage, View},
    resume::Resume,
    sound::Music,
};
use crate::{
    record::{Step, Timeline},
    rules::State,
};
use bar::Bar;
use creator_engine::prelude::*;

const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 8.0];

/// What the bar's buttons and keys ask for.
#[derive(Clone, Copy)]
enum Order {
    Seek(usize),
    StepOn,
    PlayOrPause,
    NextSpeed,
    TakeOver,
    Leave,
}

pub(crate) struct Replay {
    timeline: Timeline,
    /// How many steps lie before `state`. The stage may still be showing the last of them.
    step: usize,
    state: State,
    playing: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// Whether the mouse is dragging along the timeline.
    scrubbing: bool,
    stage: Stage,
    view: View,
    marks: Marks,
}

impl Replay {
    /// Plays the game from its start.
    pub fn new(timeline: Timeline) -> Self {
        let state = timeline.position(0);
        Self {
            stage: Stage::new(&state),
            state,
            timeline,
            step: 0,
            playing: true,
            speed: 0,
            scrubbing: false,
            view: View::default(),
            marks: Marks::default(),
        }
    }

    pub fn paused_at(mut self, step: usize) -> Self {
        self.seek(step);
        self
    }

    fn length(&self) -> usize {
        self.timeline.record().steps().len()
    }

    fn seek(&mut self, step: usize) {
        self.playing = false;
        if step != self.step || !self.stage.is_idle() {
            self.step = step.min(self.length());
            self.state = self.timeline.position(self.step);
            self.stage.show(&self.state);
        }
    }

    /// Animates the next step, if there is one.
    fn step_on(&mut self) {
        let Some(step) = self.timeline.record().steps().get(self.step) else { return self.playing = false };
        self.step += 1;
        match (step, step.apply(&mut self.state)) {
            (Step::Act(_) | Step::EndTurn, Ok(events)) => self.stage.play(events, &self.state),
            _ => self.stage.show(&self.state),
        }
    }

    /// The steps that a new game from here would start with. A forfeit is left out, so that it can be played on.
    fn steps_to_take_over(&self) -> Option<usize> {
        let forfeited = self.step == self.length() && self.timeline.record().forfeit().is_some();
        self.state.ending().is_none().then(|| self.step - usize::from(forfeited))
    }

    fn obey(&mut self, order: Order, shared: &Shared) -> Next {
        match order {
            Order::Seek(step) => self.seek(step),
            Order::StepOn => {
                self.seek(self.step);
                self.step_on();
            }
            Order::PlayOrPause if self.step == self.length() && !self.playing => {
                self.seek(0);
                self.playing = true;
            }
            Order::PlayOrPause => self.playing = !self.playing,
            Order::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Order::TakeOver => {
                self.seek(self.step);
                if let Some(steps) = self.steps_to_take_over() {
                    return Resume::take_over(
                        self.timeline.record().branch(steps),
                        self.state.active(),
                        shared,
                    );
                }
            }
            Order::Leave => return Next::pop().fade(FADE),
        }
        Next::stay()
    }
}

impl Scene<Shared> for Replay {
    fn enter(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<()> {
        // A button with the focus would take the arrows and Space, and every button has a key.
        ctx.ui.leave_tab_to_game(true);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        shared.sounds.music(ctx, Music::Battle);
        let bar = Bar::on(ctx.screen());
        let next = bar.orders(self, ctx, shared).map_or_else(Next::stay, |order| self.obey(order, shared));
        if self.playing && self.stage.is_idle() {
            self.step_on();
        }
        self.stage.update(SPEEDS[self.speed], &shared.sounds, ctx);
        self.view.update(&self.stage, bar.board, true, ctx);
        Ok(next)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.stage.draw(canvas, &shared.art, &self.marks);
        canvas.on_screen(|canvas| Bar::on(canvas.screen()).draw(self, canvas, shared));
    }
}
