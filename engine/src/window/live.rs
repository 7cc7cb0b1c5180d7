//! A game in its open window: when frames run, and what passes between the two.

use super::{
    monitors::{self, physical, resolution},
    no_display,
    pointer::Pointer,
    switcher::Switcher,
    translate::Translator,
    typing::Typing,
};
use crate::{
    Config, Context, Error, Game, clock,
    display::{self, DisplayMode, Request, Resolution},
    frame::{Environment, GameLoop, Session},
    input::Event,
    render::Renderer,
};
use anyhow::Result;
use glam::Vec2;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use winit::{
    dpi::{LogicalSize, PhysicalPosition},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    window::{Icon, Window},
};

/// Frames are timed a little faster than the display, so that where vsync works it sets the pace,
/// and where it does nothing the timer still keeps the game from spinning.
const SHARE_OF_REFRESH: f32 = 0.97;
/// A hidden game still updates, often enough that no `dt` is capped.
const HIDDEN_PERIOD: Duration = Duration::from_millis(80);

pub(super) struct Live<G> {
    session: Session<G>,
    window: Arc<Window>,
    switcher: Switcher,
    translator: Translator,
    typing: Typing,
    pointer: Pointer,
    #[cfg(feature = "gamepad")]
    gamepads: super::gamepads::Gamepads,
    occluded: bool,
    last_frame: Option<Instant>,
    next_frame: Instant,
}

impl<G: Game> Live<G> {
    pub fn open(
        event_loop: &ActiveEventLoop,
        config: Config,
        environment: Environment,
        start: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Self> {
        let handles: Vec<_> = event_loop.available_monitors().collect();
        let all: Vec<_> = handles.iter().map(|handle| monitors::describe(handle, event_loop)).collect();
        let primary = event_loop.primary_monitor();
        let asked_for = config.monitor.filter(|&index| index < handles.len());
        let index =
            asked_for.or(handles.iter().position(|handle| Some(handle) == primary.as_ref())).unwrap_or(0);

        let scale_factor = all.get(index).map_or(1.0, |monitor| monitor.scale_factor);
        let size = match config.display {
            Some(DisplayMode::Windowed(size)) => size,
            _ => config.size.scaled(scale_factor),
        };
        let size =
            display::choose(DisplayMode::Windowed(size), all.get(index)).mode.resolution().unwrap_or(size);
        // Hidden until the game has loaded, so that a failure shows no empty window.
        let mut attributes = Window::default_attributes()
            .with_title(&config.title)
            .with_resizable(config.resizable)
            .with_visible(false);
        attributes = match all.get(index) {
            // Wayland tells a window its scale factor only once it is open.
            Some(monitor) if !monitor.can_switch => {
                attributes.with_inner_size::<LogicalSize<f32>>(physical(size).to_logical(scale_factor.into()))
            }
            _ => attributes.with_inner_size(physical(size)),
        };
        if let Some(handle) = asked_for.map(|index| &handles[index]) {
            let margin = (all[index].desktop.size.as_vec2() - size.as_vec2()).as_ivec2() / 2;
            let corner = handle.position();
            attributes =
                attributes.with_position(PhysicalPosition::new(corner.x + margin.x, corner.y + margin.y));
        }
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_display)?);
        let renderer =
            Renderer::for_window(window.clone(), event_loop.owned_display_handle(), config.wait_for_gpu)?;

        let mut state = config.window(size, scale_factor);
        (state.real.monitors, state.real.monitor, state.gpu_name) =
            (all, Some(index), Some(renderer.gpu_name()));
        let mut ctx = Context::new(&config, state, config.data_folder(), false);
        ctx.assets.gpu.renderer = Some(renderer);
        if let Some(missing) = config.monitor.filter(|_| asked_for.is_none()) {
            ctx.notify(format_args!(
                "There is no monitor {missing}, counting from 0. Using monitor {index}."
            ));
        }
        if let Some(path) = &config.icon {
            window.set_window_icon(Some(load_icon(&mut ctx, path)?));
        }
        let switcher = Switcher::new(handles, config.display.filter(|mode| mode.is_fullscreen()));
        let session = Session::new(GameLoop::new(config, ctx, start)?, Some(environment));
        window.set_visible(true);
        let translator = Translator::default();
        Ok(Self {
            session,
            window,
            switcher,
            translator,
            typing: Typing::default(),
            pointer: Pointer::default(),
            #[cfg(feature = "gamepad")]
            gamepads: super::gamepads::Gamepads::new(),
            occluded: false,
            last_frame: None,
            next_frame: clock::now(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    pub fn handle(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Resized(size) => self.resize(resolution(size)),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Focused(true) => {
                self.switcher.monitors_are_stale = true;
            }
            _ => {}
        }
        if let Some(renderer) = &mut self.session.game_loop.ctx.assets.gpu.renderer
            && matches!(
                event,
                WindowEvent::RedrawRequested | WindowEvent::Resized(_) | WindowEvent::Occluded(_)
            )
        {
            renderer.invalidate();
        }
        let ctx = &self.session.game_loop.ctx;
        if let Some(event) = self.translator.translate(event, &ctx.window.viewport) {
            self.typing.receive(event, &self.window, ctx);
        }
    }

    /// Takes the mouse's own motion, which goes on where a grabbed pointer cannot.
    pub fn mouse_travelled(&mut self, pixels: Vec2) {
        let ctx = &self.session.game_loop.ctx;
        if self.pointer.is_grabbed() {
            self.typing.receive(Event::MouseTravelled(pixels / ctx.window.viewport.scale), &self.window, ctx);
        }
    }

    /// Runs a frame if one is due, and tells the event loop when to come back.
    pub fn step(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let now = clock::now();
        if now >= self.next_frame {
            self.serve_requests(event_loop);
            let size = resolution(self.window.inner_size());
            self.resize(size);
            let ctx = &self.session.game_loop.ctx;
            // Not every platform reports occlusion. Asking costs a round trip, so a focused window does not.
            let minimised = !ctx.input.focused() && self.window.is_minimized() == Some(true);
            let seen = !(self.occluded || minimised || size.is_empty());
            let period = match (seen, ctx.window.vsync()) {
                (false, _) => HIDDEN_PERIOD,
                (true, true) => self.switcher.refresh_period().mul_f32(SHARE_OF_REFRESH),
                (true, false) => Duration::ZERO,
            };
            self.next_frame = clock::next_frame(self.next_frame, now, period);

            let measured =
                self.last_frame.replace(now).map_or(self.switcher.refresh_period(), |last| now - last);
            let GameLoop { events, ctx, .. } = &mut self.session.game_loop;
            self.typing.deliver(events, ctx);
            #[cfg(feature = "gamepad")]
            self.gamepads.poll(ctx.input.focused(), events);
            self.session.frame(measured.as_secs_f32(), seen)?;
            self.typing.serve(&self.window, &mut self.session.game_loop.ctx);
            self.pointer.serve(&self.window, &self.session.game_loop.ctx);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        Ok(())
    }

    fn resize(&mut self, size: Resolution) {
        self.session.game_loop.ctx.resize(size, self.window.scale_factor() as f32);
    }

    fn serve_requests(&mut self, event_loop: &ActiveEventLoop) {
        let ctx = &mut self.session.game_loop.ctx;
        for request in ctx.window.requests.drain(..) {
            match request {
                Request::Mode(mode) => self.switcher.wanted = Some(mode),
                Request::Title(title) => self.window.set_title(&title),
            }
        }
        self.switcher.poll(&self.window, event_loop, ctx);
    }
}

fn load_icon(ctx: &mut Context, path: &str) -> Result<Icon, Error> {
    let image = ctx.assets.image(path)?;
    Icon::from_rgba(bytemuck::cast_slice(image.pixels()).to_vec(), image.width(), image.height()).map_err(
        |error| Error::Decode {
            file: path.into(),
            cause: error.to_string(),
            cure: "Try a 64x64 PNG.".into(),
        },
    )
}
