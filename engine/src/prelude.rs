//! What most games need, in one import.

pub use crate::collision::{BroadPhase, Circle, Collider, Mask, Segment, circle, segment};
pub use crate::display::{Cursor, DisplayMode, Resolution};
pub use crate::input::{Key, MouseButton, Pad, Stick};
pub use crate::testing::Harness;
pub use crate::tiles::{Layout, Tile, TileKind, TileMap};
pub use crate::ui::{Activation, Anchor, Group, Skin, TextField, Theme};
pub use crate::{Align, Font, TextStyle};
pub use crate::{Animation, Clip, Ease, Particles, Repeat, Timer, Tween};
pub use crate::{Blend, RenderTarget, Shader};
pub use crate::{Camera, Canvas, Color, Config, Context, Game, Job, Random, Rect, Scaling, rect, run};
pub use crate::{Filter, Image, Sprite, SpriteSheet, embed_assets};
pub use crate::{Loading, Scene, Scenes, Transition};
#[cfg(feature = "sound")]
pub use crate::{Sound, SoundGroup, Voice};
pub use anyhow::Result;
pub use glam::{IVec2, Vec2, ivec2, vec2};
