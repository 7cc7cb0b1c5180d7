//! Helmsman: scripted behaviour for units and groups. Needs the cargo feature `helmsman`.
//!
//! A game lists its senses, orders and events in a [`Vocabulary`]. A [`Helmsman`] loads scripts, written in
//! [Rhai](https://rhai.rs) with a few phrases added, and runs one for each unit:
//!
//! ```rhai
//! fn think() {
//!     if one_time_in(10) { start rest because "he is tired" }
//!     start wander because "all is quiet"
//! }
//!
//! fn on_attacked(attacker) { interrupt with fight(attacker) because "he is attacked" }
//! ```
//!
//! Scripts reach nothing but the vocabulary, and a [`Sandbox`] bounds their work and memory.

mod common_words;
mod convert;
mod crew;
mod error;
mod helm;
mod language;
mod mind;
mod notice;
mod reference;
mod run;
mod sandbox;
mod save;
mod scripted;
mod status;
mod tick;
mod turn;
mod value;
mod vocabulary;
mod word;

pub use convert::{Answer, Argument, Arguments};
pub use error::Error;
pub use helm::Helmsman;
pub use notice::{Notice, NoticeKind};
pub use sandbox::Sandbox;
pub use save::Saved;
pub use scripted::Scripted;
pub use status::{GroupStatus, Status};
pub use turn::Turn;
pub use value::{Id, Place, Point, Value};
pub use vocabulary::{Progress, Vocabulary};
