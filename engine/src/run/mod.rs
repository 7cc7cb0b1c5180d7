//! Starting a game.

mod last_error;

use crate::{
    Config, Context, Game,
    frame::{Environment, GameLoop, Session},
    logging,
    render::Renderer,
    testing::Harness,
    window,
};
use anyhow::Result;

/// Opens the window, makes the game with `start`, and runs it until it quits or fails.
///
/// With a window and no terminal, an error or a panic is also written to `last-error.txt` in the
/// [data folder](Config::data_folder).
///
/// Call it once, on the main thread. These environment variables work for any game:
///
/// | Variable | Effect |
/// |---|---|
/// | `CREATOR_HEADLESS=1` | Opens no window, and runs frames of exactly 1/60 s as fast as it can |
/// | `CREATOR_FRAMES=N` | Quits after N frames |
/// | `CREATOR_INPUT=STEPS` | Opens no window, plays [these steps](Harness::play_script) and quits |
/// | `CREATOR_SCREENSHOT=FILE.png` | Saves the last frame |
/// | `CREATOR_RECORD=FILE`, `CREATOR_REPLAY=FILE` | Records the game's input, or plays it back exactly |
/// | `CREATOR_DATA_DIR=DIR` | Keeps the game's stored values there |
pub fn run<G, F>(config: Config, start: F) -> Result<()>
where
    G: Game + 'static,
    F: FnOnce(&mut Context) -> Result<G> + 'static,
{
    logging::install();
    config.check()?;
    let environment = Environment::read()?;
    let config = environment.adjust(config)?;
    if !environment.headless && !config.offscreen {
        return last_error::keep(&config.data_folder(), || window::run(config, environment, start));
    }

    let renderer = config.offscreen.then(|| Renderer::offscreen(config.wait_for_gpu)).transpose()?;
    let mut window = config.unseen_window();
    window.gpu_name = renderer.as_ref().map(Renderer::gpu_name);
    let mut ctx = Context::new(&config, window, config.data_folder(), true);
    ctx.assets.gpu.renderer = renderer;
    let input = environment.input.clone();
    let mut session = Session::new(GameLoop::new(config, ctx, start)?, Some(environment));
    if let Some(script) = input {
        let mut game = Harness::around(session);
        game.frame()?;
        game.play_script(&script)?;
        // A screenshot is taken of the frame in which the game quits.
        game.ctx().quit();
        return game.frame();
    }
    while !session.is_over() {
        session.headless_frame(None)?;
    }
    Ok(())
}
