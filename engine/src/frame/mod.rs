//! Running frames. The window and the test harness both drive a game through this.

mod game_loop;
mod session;

pub(crate) use game_loop::GameLoop;
pub(crate) use session::{Environment, Session};
