//! A game joined to a renderer, under the `CREATOR_` environment variables.

use super::GameLoop;
use crate::{Config, Error, Game, clock};
use anyhow::Result;
use std::{env, mem, path::PathBuf};

/// What the environment asks of any game.
pub(crate) struct Environment {
    pub headless: bool,
    pub input: Option<String>,
    frames: Option<u64>,
    screenshot: Option<PathBuf>,
    record: Option<PathBuf>,
    replay: Option<PathBuf>,
}

impl Environment {
    pub fn read() -> Result<Self, Error> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let frames = variable("CREATOR_FRAMES").map(|text| {
            let count = text.to_str().and_then(|text| text.trim().parse().ok()).filter(|&count| count > 0);
            count.ok_or_else(|| {
                Error::Invalid(format!("CREATOR_FRAMES is {text:?}. Set it to a whole number from 1 up."))
            })
        });
        let input = variable("CREATOR_INPUT").map(|script| script.to_string_lossy().into_owned());
        Ok(Self {
            headless: input.is_some() || variable("CREATOR_HEADLESS").is_some_and(|value| value != "0"),
            input,
            frames: frames.transpose()?,
            screenshot: variable("CREATOR_SCREENSHOT").map(PathBuf::from),
            record: variable("CREATOR_RECORD").map(PathBuf::from),
            replay: variable("CREATOR_REPLAY").map(PathBuf::from),
        })
    }

    /// Adds the wish to record or replay to a game's own choices.
    pub fn adjust(&self, config: Config) -> Result<Config, Error> {
        match (&self.record, &self.replay) {
            (None, None) => Ok(config),
            (Some(path), None) => Ok(config.record(path)),
            (None, Some(path)) => Ok(config.replay(path)),
            _ => Err(Error::Invalid("CREATOR_RECORD and CREATOR_REPLAY are both set. Unset one.".into())),
        }
    }
}

pub(crate) struct Session<G> {
    pub game_loop: GameLoop<G>,
    environment: Option<Environment>,
}

impl<G: Game> Session<G> {
    pub fn new(game_loop: GameLoop<G>, environment: Option<Environment>) -> Self {
        Self { game_loop, environment }
    }

    pub fn is_over(&self) -> bool {
        self.game_loop.ctx.quitting
    }

    /// Runs one frame. It is drawn if it can be `seen`, or if a screenshot of it is wanted.
    pub fn frame(&mut self, measured: f32, seen: bool) -> Result<()> {
        self.game_loop.update(measured)?;
        let ctx = &mut self.game_loop.ctx;
        let environment = self.environment.as_ref();
        ctx.quitting |= environment.and_then(|wishes| wishes.frames).is_some_and(|last| ctx.frame() >= last);
        let last_picture = environment.and_then(|wishes| wishes.screenshot.clone().filter(|_| ctx.quitting));
        let screenshots = mem::take(&mut ctx.screenshots);
        if !seen && last_picture.is_none() && screenshots.is_empty() {
            return Ok(());
        }

        self.draw(seen)?;
        for path in screenshots {
            match self.capture().and_then(|picture| picture.save(&path)) {
                Ok(()) => log::info!("saved {}", path.display()),
                Err(error) => self.game_loop.ctx.notify(error),
            }
        }
        if let Some(path) = last_picture {
            self.capture()?.save(path)?;
        }
        Ok(())
    }

    /// Runs a frame of 1/60 s, or of `measured`, with the window's part played by nobody.
    pub fn headless_frame(&mut self, measured: Option<f32>) -> Result<()> {
        let ctx = &mut self.game_loop.ctx;
        if let Some(pixels) = ctx.window.grant_requests_unseen() {
            ctx.resize(pixels, ctx.window.scale_factor());
        }
        self.frame(measured.unwrap_or(clock::HEADLESS_DT), true)
    }

    /// The pixels of the frame that was drawn last.
    pub fn capture(&mut self) -> Result<crate::Image, Error> {
        let GameLoop { canvas, ctx, .. } = &mut self.game_loop;
        ctx.assets.gpu.start()?.capture(&canvas.list, &mut ctx.assets.atlas)
    }

    fn draw(&mut self, seen: bool) -> Result<(), Error> {
        let ctx = &mut self.game_loop.ctx;
        let mut sink = None;
        if let Some(renderer) = &mut ctx.assets.gpu.renderer {
            sink = Some(renderer.begin_frame()?);
            if let Some(fault) = ctx.window.fault.take() {
                renderer.inject(fault);
            }
        }
        self.game_loop.draw(sink);
        let GameLoop { canvas, ctx, .. } = &mut self.game_loop;
        if canvas.list.passes.iter().any(|pass| ctx.assets.atlas.lasting_target(pass.page).is_some()) {
            // A later screenshot may show what this frame drew on a target. With no GPU there will be none.
            _ = ctx.assets.gpu.start();
        }
        let Some(renderer) = &mut ctx.assets.gpu.renderer else { return Ok(()) };
        renderer.upload(&canvas.list, &mut ctx.assets.atlas)?;
        ctx.stats.uploaded_pixels = mem::take(&mut renderer.sent_pixels);
        if seen {
            renderer.present(&canvas.list, ctx.window.vsync())?;
        }
        Ok(())
    }
}
