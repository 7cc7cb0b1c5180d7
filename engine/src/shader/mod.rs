//! A game's own shaders: the handle, and the values that it carries.

mod library;
mod scan;

pub(crate) use library::{Effect, Program, Shaders, Values};
pub(crate) use scan::Code;

use crate::{Color, Sprite};
use glam::Vec2;

/// A small WGSL program that chooses the colour of each pixel, from [`Assets::shader`](crate::Assets::shader).
/// It is a handle that also carries values for the program's parameters: copy it freely.
///
/// ```
/// # use creator_engine::prelude::*;
/// const FLASH: &str = "
///     struct Params { amount: f32 }
///
///     fn shade(pixel: Pixel, params: Params) -> vec4f {
///         return vec4f(mix(pixel.color.rgb, vec3f(1.0), params.amount), pixel.color.a);
///     }";
///
/// fn load(ctx: &mut Context) -> Result<Shader> {
///     Ok(ctx.assets.add_shader(FLASH)?)
/// }
///
/// fn draw(canvas: &mut Canvas, ship: Sprite, flash: Shader) {
///     canvas.sprite(ship, vec2(300.0, 200.0)).shader(flash.with("amount", 0.8));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shader {
    id: u32,
    /// One more than a program can have, so that a wrong name is kept, and reported, beside all the right ones.
    given: [Option<(&'static str, ShaderValue)>; Self::MAX_PARAMS + 1],
    image: Option<Sprite>,
}

impl Shader {
    /// The most parameters that a shader can have.
    pub const MAX_PARAMS: usize = 8;

    /// The same shader, with a value for one field of its parameters. A field that is given none is 0.
    /// A name or a type that does not match the file is reported on screen when it is drawn.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<ShaderValue>) -> Self {
        if let Some(given) = self.given.iter_mut().find(|given| given.is_none_or(|(other, _)| other == name))
        {
            *given = Some((name, value.into()));
        }
        self
    }

    /// The same shader, with a second picture for it to read with `sample_image`: noise, a palette or a mask.
    #[must_use]
    pub fn with_image(self, sprite: Sprite) -> Self {
        Self { image: Some(sprite), ..self }
    }
}

/// A value for a shader's parameter: an `f32`, `i32`, `u32`, `bool`, `Vec2`, `[f32; 3]`, `[f32; 4]` or `Color`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShaderValue {
    numbers: [f32; 4],
    count: u8,
}

macro_rules! values_from {
    ($($value:ident: $type:ty => $numbers:expr,)*) => {$(
        impl From<$type> for ShaderValue {
            fn from($value: $type) -> Self {
                let (given, mut numbers) = ($numbers, [0.0; 4]);
                numbers[..given.len()].copy_from_slice(&given);
                Self { numbers, count: given.len() as u8 }
            }
        }
    )*};
}

values_from! {
    number: f32 => [number],
    number: i32 => [number as f32],
    number: u32 => [number as f32],
    flag: bool => [f32::from(flag)],
    vector: Vec2 => vector.to_array(),
    numbers: [f32; 3] => numbers,
    numbers: [f32; 4] => numbers,
    color: Color => [color.r, color.g, color.b, color.a].map(|byte| f32::from(byte) / 255.0),
}
