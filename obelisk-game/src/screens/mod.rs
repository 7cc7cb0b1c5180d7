//! The game in its window. [`App`] is the whole of it, and a [`Battle`] is one game.
//!
//! Each screen is a scene, and all of them get one `Shared`. The screens hold no rule of their own: a
//! click becomes an action, the rules turn the action into events (`battle`), and the picture plays
//! the events (`board`).
//!
//! A module uses only those before it in this table.
//!
//! | Modules | Job |
//! |---|---|
//! | `style`, `sound`, `keys`, `options`, `background`, `games` | Pictures, sounds, keys, preferences, jobs and files |
//! | `board`, `battle` | The picture of a position, and a game in progress |
//! | `shared`, `parts` | What every screen gets, and the pieces that several are built from |
//! | `resume`, `replay`, `menus`, `play` | The screen of a battle (`play`), and those that it leads to |
//! | `guide`, `campaign`, `editor`, `inspector`, `leaves` | The parts that the game could do without, and the file that names them |
//! | `title`, `app`, `commands` | The way in, and the console |

mod app;
mod background;
mod battle;
mod board;
mod campaign;
mod commands;
mod editor;
mod games;
mod guide;
mod inspector;
mod keys;
mod leaves;
mod menus;
mod options;
mod parts;
mod play;
mod replay;
mod resume;
mod shared;
mod sound;
mod style;
mod title;

pub use crate::record::{HUMAN, Setup};
pub use app::App;
pub use battle::Battle;
pub use board::cell_center;
use shared::{FADE, Next, Shared, or_notify};
