//! The tutorial: the follower that applies its listings, and the chapters themselves.

mod chapters;
mod listings;
