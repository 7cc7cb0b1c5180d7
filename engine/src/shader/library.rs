//! The shaders that a game has loaded.

use super::{Shader, ShaderValue};
use crate::{
    Error, Filter,
    atlas::{Atlas, FIRST_PAGE, PageId, WHITE_PIXEL},
    did_you_mean,
};
use bytemuck::{Pod, Zeroable};
use std::{cell::RefCell, mem, rc::Rc};

/// A shader that has passed its checks.
pub(crate) struct Program {
    pub file: String,
    /// The user's text, joined to the engine's.
    pub source: String,
    /// Each parameter's name, and how many numbers it has.
    pub params: Vec<(String, u8)>,
}

/// One use of a shader in a draw list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Effect {
    pub shader: u32,
    /// How often the shader has been reloaded.
    pub revision: u32,
    /// An index into the list's values.
    pub values: u32,
    pub image_page: PageId,
    /// Whether the game gave it a second image. If not, that is a white pixel.
    pub has_image: bool,
}

/// What the GPU is told for one [`Effect`]. `View` in `quad.wgsl` ends with the same fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Values {
    params: [[f32; 4]; Shader::MAX_PARAMS],
    image_area: [f32; 4],
    image_is_smooth: [u32; 4],
}

/// Shared by the assets, which load them, and the draw lists, which use them.
#[derive(Clone, Default)]
pub(crate) struct Shaders(Rc<RefCell<Library>>);

#[derive(Default)]
struct Library {
    entries: Vec<Entry>,
    complaints: Vec<Error>,
}

struct Entry {
    program: Rc<Program>,
    revision: u32,
    /// The names that were reported already.
    wrong_names: Vec<&'static str>,
}

impl Shaders {
    pub fn add(&self, program: Program) -> Shader {
        let entries = &mut self.0.borrow_mut().entries;
        entries.push(Entry { program: program.into(), revision: 0, wrong_names: Vec::new() });
        Shader { id: entries.len() as u32 - 1, given: Default::default(), image: None }
    }

    pub fn replace(&self, shader: Shader, program: Program) {
        let entry = &mut self.0.borrow_mut().entries[shader.id as usize];
        *entry = Entry { program: program.into(), revision: entry.revision + 1, wrong_names: Vec::new() };
    }

    pub fn program(&self, effect: Effect) -> Rc<Program> {
        self.0.borrow().entries[effect.shader as usize].program.clone()
    }

    /// Keeps a mistake that was found while drawing, where nothing can return an error.
    pub fn complain(&self, error: Error) {
        self.0.borrow_mut().complaints.push(error);
    }

    pub fn take_complaints(&self) -> Vec<Error> {
        mem::take(&mut self.0.borrow_mut().complaints)
    }

    /// Matches a handle's values to its program's parameters, and adds them to `all_values`.
    pub fn effect(&self, shader: &Shader, atlas: &Atlas, all_values: &mut Vec<Values>) -> Option<Effect> {
        let Library { entries, complaints } = &mut *self.0.borrow_mut();
        let Entry { program, revision, wrong_names } = entries.get_mut(shader.id as usize)?;
        let mut values = Values::zeroed();
        for &(name, value) in shader.given.iter().map_while(Option::as_ref) {
            match program.params.iter().position(|(known, count)| known == name && value.fits(*count)) {
                Some(index) => values.params[index] = value.numbers,
                None if wrong_names.contains(&name) => {}
                None => {
                    wrong_names.push(name);
                    complaints.push(program.mismatch(name, value));
                }
            }
        }
        let image =
            shader.image.and_then(|sprite| atlas.locate(sprite)).map(|place| (place.page, place.area));
        let (image_page, area) = image.unwrap_or((FIRST_PAGE, WHITE_PIXEL));
        values.image_area = area.map(f32::from);
        values.image_is_smooth[0] = shader.image.is_some_and(|sprite| sprite.filter == Filter::Smooth).into();

        // Things in a row that have equal values can then share a draw call.
        if all_values.last().map(bytemuck::bytes_of) != Some(bytemuck::bytes_of(&values)) {
            all_values.push(values);
        }
        Some(Effect {
            shader: shader.id,
            revision: *revision,
            values: all_values.len() as u32 - 1,
            image_page,
            has_image: image.is_some(),
        })
    }
}

impl ShaderValue {
    /// A colour also suits a parameter that has no opacity.
    fn fits(self, count: u8) -> bool {
        self.count == count || (self.count, count) == (4, 3)
    }
}

impl Program {
    fn mismatch(&self, name: &str, value: ShaderValue) -> Error {
        let kind = |count: u8| {
            ["a number", "a Vec2", "a Color or [f32; 3]", "a Color or [f32; 4]"][usize::from(count) - 1]
        };
        let message = match self.params.iter().find(|(known, _)| known == name) {
            Some(&(_, count)) => {
                format!(
                    "the game gives the parameter `{name}` {}. Give it {}.",
                    kind(value.count),
                    kind(count)
                )
            }
            None => format!(
                "the game sets the parameter `{name}`, which this shader does not have.{}",
                did_you_mean(name, self.params.iter().map(|(known, _)| known))
            ),
        };
        Error::Parse { file: self.file.clone(), line: None, message }
    }
}
