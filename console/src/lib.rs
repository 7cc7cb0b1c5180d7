//! A drop-down console for games on `creator-engine`.
