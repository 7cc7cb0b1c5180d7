//! The searches, from the weakest to the strongest. Each is a [`Player`](crate::Player) of any game.

mod alpha_beta;
mod ascent;
mod beam;
mod champion;
mod combo;
mod crew;
mod frame;
mod greedy;
mod hindsight;
mod oep;
mod pgs;
mod quick;
mod sim;
mod solo;

pub use alpha_beta::AlphaBeta;
pub use beam::Beam;
pub use champion::Champion;
pub use combo::Combo;
pub use greedy::Greedy;
pub use oep::Oep;
pub use pgs::Pgs;
pub use quick::Quick;
pub use solo::Solo;
