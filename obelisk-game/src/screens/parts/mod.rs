//! The pieces that several screens are built from.

pub(crate) mod chart;
pub(crate) mod overrides;
pub(crate) mod page;
pub(crate) mod players;
pub(crate) mod words;
