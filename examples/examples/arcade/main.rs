//! Nova Run: a complete scrolling space shooter.
//!
//! `screens` holds the scenes. The one that is played runs a `world`, in which a `ship` meets the
//! `waves` of each `enemy` and then the `boss`. The rest is for the eyes and the ears.

mod assets;
mod boss;
mod controls;
mod effects;
mod enemy;
mod hud;
mod pickup;
mod scores;
mod screens;
mod ship;
mod sky;
#[cfg(test)]
mod tests;
mod volumes;
mod waves;
mod world;

use creator_engine::prelude::*;

/// The screen, which is also the whole of the world.
const FIELD: Rect = rect(0.0, 0.0, 1280.0, 720.0);

/// What every scene uses.
struct Shared {
    art: assets::Art,
    sounds: assets::Sounds,
    sky: sky::Sky,
    scores: scores::Scores,
    volumes: volumes::Volumes,
}

fn config() -> Config {
    Config::new("Nova Run").size(FIELD.w as u32, FIELD.h as u32).icon("arcade/ship.png")
}

fn start(ctx: &mut Context) -> Result<Scenes<Shared>> {
    ctx.ui.theme = Theme::new(Color::hex(0x131838), Color::WHITE, Color::SKY).scaled(1.2);
    controls::set_up(ctx);
    let shared = Shared {
        art: assets::Art::load(ctx)?,
        sounds: assets::Sounds::load(ctx)?,
        sky: sky::Sky::new(&mut ctx.random),
        scores: scores::Scores::load(ctx),
        volumes: volumes::Volumes::load(ctx),
    };
    Ok(Scenes::new(shared, screens::Title::default()))
}

fn main() -> Result<()> {
    run(config(), start)
}
