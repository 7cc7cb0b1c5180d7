//! One frame of a game, with no window and no GPU: events in, a draw list out.

use crate::{
    Canvas, Config, Context, Game,
    clock::{self, FixedSteps, Smoother},
    display::Resolution,
    draw::QuadSink,
    input::{Event, Key},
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
    smoother: Smoother,
    steps: FixedSteps,
}

impl<G: Game> GameLoop<G> {
    pub fn new(
        config: Config,
        mut ctx: Context,
        start: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Self> {
        Ok(Self {
            game: start(&mut ctx)?,
            canvas: Canvas::new(
                ctx.assets.typesetter.clone(),
                ctx.assets.shaders.clone(),
                ctx.window.viewport,
            ),
            ctx,
            events: Vec::new(),
            smoother: Smoother::default(),
            steps: FixedSteps::new(config.fixed_rate),
            config,
        })
    }

    /// Follows the window's size. A window with no area keeps the last layout.
    pub fn resize(&mut self, pixels: Resolution, scale_factor: f32) {
        let old = self.ctx.screen();
        self.ctx.window.resize(&self.config, pixels, scale_factor);
        let new = self.ctx.screen();
        self.ctx.camera.resize_screen(old, new);
    }

    /// Moves the game on, `measured` seconds after the last frame.
    pub fn update(&mut self, measured: f32) -> Result<()> {
        let began = clock::now();
        self.advance_time(measured);
        self.ctx.jobs.publish_finished();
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
        for event in self.events.drain(..) {
            match event {
                Event::KeyDown(press)
                    if self.config.alt_enter
                        && press.modifiers.alt
                        && matches!(press.key, Key::Enter | Key::NumpadEnter) =>
                {
                    if !press.repeat {
                        self.ctx.window.toggle_fullscreen();
                    }
                }
                Event::CloseRequested => {
                    if self.game.may_close(&mut self.ctx) {
                        self.ctx.quit();
                    }
                }
                event => self.ctx.ui.deliver(event, &mut self.ctx.input),
            }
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
