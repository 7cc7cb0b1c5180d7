//! What can be chosen for anything that is drawn: its blend, its depth and its shader.

use super::Canvas;
use crate::{Shader, shader::Effect};

/// How something is combined with what lies under it. A lower opacity weakens any of them.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn draw(canvas: &mut Canvas, flare: Sprite) {
///     canvas.sprite(flare, vec2(300.0, 200.0)).blend(Blend::Add);
///     canvas.rect(canvas.screen(), Color::SKY).blend(Blend::Multiply);
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    /// Covers it.
    #[default]
    Normal,
    /// Adds light to it, so black changes nothing: for fire, lasers and glows. It needs no draw call of its own.
    Add,
    /// Darkens and colours it, so white changes nothing: for shadows and night.
    Multiply,
    /// Makes a layer or a render target transparent there. On the screen it leaves black.
    Erase,
}

/// Each is `None` to leave it as it is.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub blend: Option<Blend>,
    pub depth: Option<f32>,
    pub effect: Option<Option<Effect>>,
}

impl Options {
    pub const NONE: Self = Self { blend: None, depth: None, effect: None };

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.blend.is_none() & self.depth.is_none() & self.effect.is_none()
    }
}

impl Canvas {
    /// Draws everything in `draw` with this blend.
    pub fn with_blend(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) {
        self.with_options(Options { blend: Some(blend), ..Options::NONE }, draw);
    }

    /// Inside [`sorted`](Self::sorted), gives everything in `draw` one depth: a unit with its shadow and its name, say.
    #[inline]
    pub fn at_depth(&mut self, depth: f32, draw: impl FnOnce(&mut Self)) {
        self.with_options(Options { depth: Some(depth), ..Options::NONE }, draw);
    }

    /// Colours each sprite, shape and letter in `draw` with a shader. To shade them as one picture,
    /// see [`layer`](Self::layer) and [`post_process`](Self::post_process).
    pub fn with_shader(&mut self, shader: Shader, draw: impl FnOnce(&mut Self)) {
        let effect = Some(self.effect_of(&shader));
        self.with_options(Options { effect, ..Options::NONE }, draw);
    }

    #[inline(always)]
    pub(super) fn with_options(&mut self, options: Options, draw: impl FnOnce(&mut Self)) {
        let outer = self.swap_options(options);
        draw(self);
        self.swap_options(outer);
    }

    pub(super) fn effect_of(&mut self, shader: &Shader) -> Option<Effect> {
        self.list.shaders.effect(shader, &self.atlas, &mut self.list.values)
    }

    /// Puts `options` in force, and returns those that undo it. Inlined, it is no code at all for `NONE`.
    #[inline(always)]
    pub(super) fn swap_options(&mut self, options: Options) -> Options {
        Options {
            blend: options.blend.map(|blend| self.list.set_blend(blend)),
            depth: options.depth.map(|depth| self.list.set_depth(depth)),
            effect: options.effect.map(|effect| self.list.set_effect(effect)),
        }
    }
}

/// The methods that fill in the `options` of something on its way to its `canvas`.
macro_rules! option_methods {
    () => {
        /// Chooses how it is combined with what lies under it.
        #[inline]
        pub fn blend(mut self, blend: $crate::Blend) -> Self {
            self.options.blend = Some(blend);
            self
        }

        /// Inside [`Canvas::sorted`], puts it on top of whatever has a smaller depth.
        #[inline]
        pub fn depth(mut self, depth: f32) -> Self {
            self.options.depth = Some(depth);
            self
        }

        /// Lets a shader choose the colour of each of its pixels.
        #[inline]
        pub fn shader(mut self, shader: $crate::Shader) -> Self {
            self.options.effect = Some(self.canvas.effect_of(&shader));
            self
        }
    };
}

pub(super) use option_methods;
