//! One frame of a game, with no window and no GPU: events in, a draw list out.

use crate::{
    Canvas, Config, Context, Game,
    clock::{self, FixedSteps, Smoother},
    draw::QuadSink,
    input::{Event, Key, StickButtons},
    replay::Tape,
};
use anyhow::Result;
use std::{cell::RefCell, mem, rc::Rc};

pub(crate) struct GameLoop<G> {
    pub game: G,
    pub ctx: Context,
    pub canvas: Canvas,
    /// What has happened since the last frame.
    pub events: Vec<Event>,
    pub config: Config,
    tape: Tape,
    stick_buttons: StickButtons,
    smoother: Smoother,
    steps: FixedSteps,
}

impl<G: Game> GameLoop<G> {
    pub fn new(
        config: Config,
        mut ctx: Context,
        start: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Self> {
        let tape = Tape::open(&config, &mut ctx)?;
        if let Err(error) = ctx.input.load_bindings(&mut ctx.storage) {
            ctx.notify(error);
        }
        Ok(Self {
            game: start(&mut ctx)?,
            canvas: Canvas::new(
                ctx.assets.typesetter.clone(),
                ctx.assets.shaders.clone(),
                ctx.window.viewport,
            ),
            ctx,
            events: Vec::new(),
            tape,
            stick_buttons: StickButtons::default(),
            smoother: Smoother::default(),
            steps: FixedSteps::new(config.fixed_rate),
            config,
        })
    }

    /// Moves the game on, `measured` seconds after the last frame.
    pub fn update(&mut self, measured: f32) -> Result<()> {
        let began = clock::now();
        let measured = self.tape.begin_frame(measured, &mut self.events, &mut self.ctx);
        self.advance_time(measured);

        self.ctx.assets.typesetter.next_frame();
        for failure in
            self.ctx.assets.reload_changed().into_iter().chain(self.ctx.assets.shaders.take_complaints())
        {
            self.ctx.notify(failure);
        }
        self.deliver_events();
        self.game.update(&mut self.ctx)?;
        self.ctx.ui.end_frame(&mut self.ctx.input);
        if let Some(notice) = self.ctx.ui.requests.notice.take() {
            self.ctx.notify(notice);
        }
        self.run_fixed_steps()?;
        for mistake in self.ctx.input.settle_bindings(&mut self.ctx.storage) {
            self.ctx.notify(mistake);
        }
        #[cfg(feature = "sound")]
        self.ctx.audio.end_frame(self.ctx.time.frame, self.ctx.time.real_dt);
        self.ctx.time.frame += 1;
        self.ctx.stats.cpu_time = began.elapsed();
        Ok(())
    }

    /// Fills the canvas's draw list. A long list spills into `sink` as it grows.
    pub fn draw(&mut self, sink: Option<Rc<RefCell<dyn QuadSink>>>) {
        let began = clock::now();
        let Self { game, ctx, canvas, .. } = self;
        // The canvas borrows the atlas by taking it, which keeps a lifetime out of `Canvas`.
        mem::swap(&mut canvas.atlas, &mut ctx.assets.atlas);
        canvas.begin(ctx.window.viewport, self.config.background, sink);
        (canvas.time, canvas.step_blend) = (ctx.time(), self.steps.blend());
        canvas.with_camera(ctx.camera, |canvas| game.draw(canvas));
        ctx.ui.draw(canvas);
        game.draw_overlay(canvas);
        ctx.notices.draw(canvas);
        canvas.finish();
        mem::swap(&mut canvas.atlas, &mut ctx.assets.atlas);

        ctx.stats.draw_calls = canvas.list.all_batches().count();
        ctx.stats.quads = canvas.list.len();
        ctx.stats.texture_pixels = ctx.assets.atlas.texture_pixels();
        ctx.stats.cpu_time += began.elapsed();
    }

    fn advance_time(&mut self, measured: f32) {
        let time = &mut self.ctx.time;
        time.real_dt = self.smoother.smooth(measured);
        time.dt = time.real_dt * time.scale;
        time.elapsed += f64::from(time.dt);
        self.ctx.assets.time = time.elapsed as f32;
        self.ctx.camera.shaking.update(time.dt);
        self.ctx.notices.age(time.real_dt);
        self.ctx.stats.frame_time = std::time::Duration::try_from_secs_f32(measured).unwrap_or_default();
    }

    fn deliver_events(&mut self) {
        self.ctx.input.begin_frame();
        self.ctx.ui.begin_frame(self.ctx.screen(), self.ctx.real_dt());
        let mut events = mem::take(&mut self.events);
        for event in events.drain(..) {
            let stick_presses = self.stick_buttons.follow(&event);
            for event in stick_presses.into_iter().flatten().chain([event]) {
                self.deliver(event);
            }
        }
        self.events = events;
    }

    /// The engine has the first pick of an event, then the widgets, and then the game.
    fn deliver(&mut self, event: Event) {
        let ctx = &mut self.ctx;
        match event {
            Event::KeyDown(press)
                if self.config.alt_enter
                    && press.modifiers.alt
                    && matches!(press.key, Key::Enter | Key::NumpadEnter) =>
            {
                if !press.repeat {
                    ctx.window.toggle_fullscreen();
                }
            }
            Event::CloseRequested => {
                if self.game.may_close(ctx) {
                    ctx.quit();
                }
            }
            event if ctx.input.hears_binding(&event) => {}
            Event::PadDown(button, _) if ctx.ui.takes_pad(button) => {}
            event => ctx.ui.deliver(event, &mut ctx.input),
        }
    }

    fn run_fixed_steps(&mut self) -> Result<()> {
        let frame_dt = mem::replace(&mut self.ctx.time.dt, self.steps.step);
        self.ctx.input.keep_for_fixed_step();
        for _ in 0..self.steps.advance(frame_dt) {
            self.ctx.input.begin_fixed_step();
            let result = self.game.fixed_update(&mut self.ctx);
            self.ctx.input.end_fixed_step();
            result?;
        }
        self.ctx.time.dt = frame_dt;
        Ok(())
    }
}
