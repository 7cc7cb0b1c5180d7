//! A drop-down console for games on `creator-engine`.
//!
//! [`Console`] wraps a game and is a game itself. The key left of 1 opens it.
//!
//! ```no_run
//! use creator_console::Console;
//! use creator_engine::prelude::*;
//!
//! struct Miner {
//!     gold: u32,
//!     speed: f32,
//! }
//! # impl Game for Miner { fn draw(&self, _: &mut Canvas) {} }
//!
//! fn main() -> Result<()> {
//!     let mut console = Console::new(Miner { gold: 0, speed: 200.0 });
//!     console.variable("speed", "How fast the miner walks", |game| &mut game.speed).range(0.0..=900.0);
//!     console.command("give GOLD", "Fills the purse", |game, _ctx, gold: u32| {
//!         game.gold = game.gold.saturating_add(gold);
//!         Ok(format!("You have {} gold.", game.gold))
//!     });
//!     run(Config::new("Miner"), |_| Ok(console))
//! }
//! ```

mod arguments;
mod builtins;
mod chord;
mod console;
mod error;
mod history;
mod interpreter;
pub mod limits;
mod output;
mod pause;
mod syntax;
mod value;
mod variable;
mod view;
mod wishes;

pub use arguments::Arguments;
pub use console::{Console, Execute};
pub use error::Error;
pub use interpreter::{Command, Reply};
pub use syntax::{SyntaxError, quote};
pub use value::{Choice, Value};
pub use variable::Variable;
