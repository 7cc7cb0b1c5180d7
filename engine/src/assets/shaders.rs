//! Loading a game's shaders.

use super::{Assets, normal_name};
use crate::{Error, Shader, files, render::check_shader, shader::Program};

impl Assets {
    /// Loads a WGSL shader and checks it, with no need of a GPU. See [`Shader`] for its form.
    /// When the file is saved it is reloaded; after a mistake the old one stays.
    pub fn shader(&mut self, path: &str) -> Result<Shader, Error> {
        let name = normal_name(path);
        if let Some(&shader) = self.shader_files.get(&name) {
            return Ok(shader);
        }
        let program = self.read_shader(&name)?;
        Ok(*self.shader_files.entry(name).or_insert(self.shaders.add(program)))
    }

    /// Makes a shader from WGSL text. Each call makes a new one.
    pub fn add_shader(&mut self, text: &str) -> Result<Shader, Error> {
        Ok(self.shaders.add(check_shader("the given shader", text.trim_start_matches('\u{feff}'))?))
    }

    pub(super) fn reload_shader(&mut self, name: &str) -> Result<(), Error> {
        if let Some(&shader) = self.shader_files.get(name) {
            let program = self.read_shader(name)?;
            self.shaders.replace(shader, program);
        }
        Ok(())
    }

    fn read_shader(&mut self, name: &str) -> Result<Program, Error> {
        let file = self.read(name)?;
        check_shader(&file.label, &files::decode_text(&file.label, &file.bytes)?)
    }
}
