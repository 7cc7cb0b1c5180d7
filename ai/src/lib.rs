//! Computer opponents for any turn-based game.
