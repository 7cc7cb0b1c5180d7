//! The real window: the only part of the engine that uses winit.

#[cfg(feature = "gamepad")]
mod gamepads;
mod live;
mod monitors;
mod panics;
mod pointer;
mod switcher;
mod translate;
mod typing;

use crate::{Config, Context, Error, Game, frame::Environment};
use anyhow::Result;
use live::Live;
pub(crate) use panics::panic_message;
use winit::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    window::WindowId,
};

pub(crate) fn run<G: Game>(
    config: Config,
    environment: Environment,
    start: impl FnOnce(&mut Context) -> Result<G>,
) -> Result<()> {
    let event_loop = panics::catch_quietly(EventLoop::new).map_err(Error::NoDisplay)?.map_err(no_display)?;
    let mut app = App { unopened: Some((config, environment, start)), live: None, outcome: Ok(()) };
    event_loop.run_app(&mut app).map_err(|_| Error::DisplayLost)?;
    app.outcome
}

fn no_display(error: impl ToString) -> Error {
    // winit begins with the place in its own source where it noticed, which is of no use to a player.
    let message = error.to_string();
    let cause =
        message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map(|(_, cause)| cause);
    Error::NoDisplay(cause.unwrap_or(&message).into())
}

struct App<G, F> {
    unopened: Option<(Config, Environment, F)>,
    live: Option<Live<G>>,
    outcome: Result<()>,
}

impl<G: Game, F> App<G, F> {
    fn step(&mut self, event_loop: &ActiveEventLoop) {
        let Some(live) = &mut self.live else { return };
        let outcome = live.step(event_loop);
        if outcome.is_err() || live.is_over() {
            self.end(outcome, event_loop);
        }
    }

    /// Dropping the window is what gives the desktop its resolution back. A panic drops it too.
    fn end(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        (self.live, self.outcome) = (None, outcome);
        event_loop.exit();
    }
}

impl<G: Game, F: FnOnce(&mut Context) -> Result<G>> ApplicationHandler for App<G, F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some((config, environment, start)) = self.unopened.take() else { return };
        match Live::open(event_loop, config, environment, start) {
            Ok(live) => self.live = Some(live),
            Err(error) => self.end(Err(error), event_loop),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let redraws = event == WindowEvent::RedrawRequested;
        if let Some(live) = &mut self.live {
            live.handle(event);
        }
        // While a window is dragged to a new size, Windows and macOS send nothing else.
        if redraws {
            self.step(event_loop);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(live), DeviceEvent::MouseMotion { delta: (x, y) }) = (&mut self.live, event) {
            live.mouse_travelled(glam::vec2(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.step(event_loop);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.live = None;
    }
}
