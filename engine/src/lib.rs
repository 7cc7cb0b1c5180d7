//! A 2D game engine for first games.
//!
//! A game is a type that implements [`Game`]. Its `update` reads the [`Context`] and changes the
//! game's state, and its `draw` paints that state on the [`Canvas`].
//!
//! ```no_run
//! use creator_engine::prelude::*;
//!
//! struct Walk {
//!     hero: Sprite,
//!     at: Vec2,
//! }
//!
//! impl Game for Walk {
//!     fn update(&mut self, ctx: &mut Context) -> Result<()> {
//!         self.at += ctx.input.direction() * 200.0 * ctx.dt();
//!         Ok(())
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.sprite(self.hero, self.at).tint(Color::GOLD);
//!         canvas.text("Привет, мир!", vec2(20.0, 20.0)).size(32.0);
//!     }
//! }
//!
//! fn main() -> Result<()> {
//!     run(Config::new("Walk"), |ctx| Ok(Walk { hero: ctx.assets.sprite("hero.png")?, at: Vec2::ZERO }))
//! }
//! ```
//!
//! Positions are in logical units, with x to the right and y down. Angles are in radians,
//! clockwise on the screen. Times are in seconds.

mod animation;
mod assets;
mod atlas;
#[cfg(feature = "sound")]
mod audio;
mod camera;
mod clock;
pub mod collision;
mod color;
mod config;
mod context;
pub mod display;
mod draw;
mod error;
pub mod files;
mod frame;
mod game;
mod image;
pub mod input;
mod jobs;
mod loading;
pub mod logging;
pub mod prelude;
mod random;
mod rect;
mod render;
mod replay;
mod run;
mod scene;
mod shader;
mod storage;
pub mod testing;
mod text;
pub mod tiles;
pub mod ui;

mod window;

pub use self::image::Image;
pub use animation::{Animation, Clip, Ease, Emission, Lerp, Particles, Repeat, Timer, Tween};
pub use assets::{Assets, ImageEdit};
pub use atlas::{Filter, RenderTarget, Sprite, SpriteSheet};
#[cfg(feature = "sound")]
pub use audio::{Audio, Sound, SoundGroup, Voice, VoiceControl};
pub use camera::{Camera, Shake};
pub use color::Color;
pub use config::Config;
pub use context::{Context, Stats};
pub use display::Scaling;
pub use draw::{
    BackdropDraw, Blend, Canvas, LayerDraw, LineDraw, PolygonDraw, ShapeDraw, SpriteDraw, TextDraw,
};
pub use error::{Error, did_you_mean, nearest_name};
pub use files::EmbeddedAssets;
pub use game::Game;
pub use jobs::{Job, Jobs};
pub use loading::Loading;
pub use random::Random;
pub use rect::{Rect, rect};
pub use run::run;
pub use scene::{Scene, Scenes, Transition};
pub use shader::{Shader, ShaderValue};
pub use storage::Storage;
pub use text::{Align, Font, TextStyle};

pub use {anyhow, glam, log};

// For the `embed_assets!` macro.
#[doc(hidden)]
pub use include_dir;
