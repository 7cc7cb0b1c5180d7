//! Loading the game's files, once each, and again when they are saved.

mod arrivals;
mod editing;
#[cfg(feature = "tiled")]
mod maps;
mod masks;
mod shaders;
#[cfg(feature = "sound")]
mod sounds;
mod targets;

pub(crate) use arrivals::{Arrival, Kind};
pub use editing::ImageEdit;

use crate::{
    Canvas, Color, Config, Error, Filter, Font, Image, Shader, Sprite,
    atlas::Atlas,
    files::{self, Found, Source, Watcher, normal_name},
    render::OnDemand,
    shader::Shaders,
    text::Typesetter,
};
use serde::de::DeserializeOwned;
use std::{
    borrow::Cow,
    collections::HashMap,
    path::{Path, PathBuf},
};

/// Loads files from the game's `assets` folder. Paths are relative to it, such as `"art/hero.png"`.
///
/// One path gives one handle, however often it is asked for. What came from a folder is reloaded
/// when its file is saved.
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// # fn load(ctx: &mut Context) -> Result<()> {
/// let hero = ctx.assets.sprite("hero.png")?;
/// let old_tank = ctx.assets.keyed_sprite("tank.bmp", Color::MAGENTA)?;
/// let font = ctx.assets.font("fonts/title.ttf")?;
/// # Ok(()) }
/// ```
pub struct Assets {
    pub(crate) atlas: Atlas,
    pub(crate) typesetter: Typesetter,
    pub(crate) shaders: Shaders,
    /// It is kept here so that a render target can be drawn on and read outside `draw`.
    pub(crate) gpu: OnDemand,
    /// The canvas for that, and the game's age that it tells.
    target_canvas: Option<Box<Canvas>>,
    pub(crate) time: f32,
    shader_files: HashMap<String, Shader>,
    #[cfg(feature = "sound")]
    pub(crate) sounds: sounds::Sounds,
    #[cfg(feature = "tiled")]
    maps: maps::Maps,
    pub(crate) source: Source,
    filter: Filter,
    /// By name and colour key.
    sprites: HashMap<(String, Option<Color>), Sprite>,
    fonts: HashMap<String, Font>,
    watcher: Watcher,
    watched: HashMap<PathBuf, String>,
    changed: Vec<String>,
}

impl Assets {
    pub(crate) fn new(config: &Config) -> Self {
        let folders = match (&config.assets_dir, &config.embedded) {
            (Some(folder), _) => vec![folder.clone()],
            (None, Some(embedded)) => embedded.source.map(PathBuf::from).into_iter().collect(),
            (None, None) => files::usual_folders(config.source_file),
        };
        Self {
            atlas: Atlas::new(),
            typesetter: Typesetter::new(),
            shaders: Shaders::default(),
            gpu: OnDemand::default(),
            target_canvas: None,
            time: 0.0,
            shader_files: HashMap::new(),
            #[cfg(feature = "sound")]
            sounds: sounds::Sounds::default(),
            #[cfg(feature = "tiled")]
            maps: maps::Maps::default(),
            source: Source::new(folders, config.embedded.as_ref()),
            filter: config.filter,
            sprites: HashMap::new(),
            fonts: HashMap::new(),
            watcher: Watcher::default(),
            watched: HashMap::new(),
            changed: Vec::new(),
        }
    }

    /// Loads a PNG, JPEG or BMP image for drawing.
    pub fn sprite(&mut self, path: &str) -> Result<Sprite, Error> {
        self.load_sprite(path, None)
    }

    /// Like [`sprite`](Self::sprite), and every pixel of the colour `key` becomes transparent.
    pub fn keyed_sprite(&mut self, path: &str, key: Color) -> Result<Sprite, Error> {
        self.load_sprite(path, Some(key))
    }

    /// Makes a sprite from pixels. Each call makes a new one, which stays until it is [`unload`](Self::unload)ed.
    pub fn add_image(&mut self, image: Image) -> Result<Sprite, Error> {
        self.check_size(image.width(), image.height())?;
        let area = [0, 0, image.width() as u16, image.height() as u16];
        Ok(Sprite { slot: self.atlas.insert(image), area, whole: true, filter: self.filter })
    }

    /// Frees the image that `sprite` is a part of. Handles to it draw nothing from then on.
    pub fn unload(&mut self, sprite: Sprite) {
        self.atlas.remove(sprite.slot);
    }

    /// Loads a TrueType or OpenType font.
    pub fn font(&mut self, path: &str) -> Result<Font, Error> {
        let name = normal_name(path);
        if let Some(&font) = self.fonts.get(&name) {
            return Ok(font);
        }
        let file = self.read(&name)?;
        let font = self.typesetter.load(&file.label, file.bytes, None)?;
        self.fonts.insert(name, font);
        Ok(font)
    }

    /// Makes a font from the contents of a font file. Each call makes a new one.
    pub fn add_font(&mut self, bytes: impl Into<Cow<'static, [u8]>>) -> Result<Font, Error> {
        self.typesetter.load("the given font data", bytes.into(), None)
    }

    /// Reads an image's pixels, to look at or change.
    pub fn image(&mut self, path: &str) -> Result<Image, Error> {
        let file = self.read(&normal_name(path))?;
        Image::decode(&file.label, &file.bytes)
    }

    /// Reads a text file: UTF-8, or UTF-16 with a byte order mark.
    pub fn text(&mut self, path: &str) -> Result<String, Error> {
        let file = self.read(&normal_name(path))?;
        files::decode_text(&file.label, &file.bytes)
    }

    /// Reads a TOML file into any serde type. A mistake is reported with its line.
    pub fn toml<T: DeserializeOwned>(&mut self, path: &str) -> Result<T, Error> {
        let file = self.read(&normal_name(path))?;
        files::parse_toml(&file.label, &files::decode_text(&file.label, &file.bytes)?)
    }

    /// Reads any file as it is.
    pub fn bytes(&mut self, path: &str) -> Result<Vec<u8>, Error> {
        Ok(self.read(&normal_name(path))?.bytes.into_owned())
    }

    /// Whether an asset that has been read before was saved again or deleted. True for one frame; read it again then.
    pub fn changed(&self, path: &str) -> bool {
        !self.changed.is_empty() && self.changed.contains(&normal_name(path))
    }

    /// Reloads what was saved since the last frame. What fails keeps its old contents, and its error is returned.
    pub(crate) fn reload_changed(&mut self) -> Vec<Error> {
        let saved = self.watcher.changed();
        self.changed = saved.iter().filter_map(|path| self.watched.get(path)).cloned().collect();
        let failures = self.changed.clone().iter().filter_map(|name| self.reload(name).err()).collect();
        #[cfg(feature = "tiled")]
        let failures = self.reload_maps(failures);
        failures
    }

    fn reload(&mut self, name: &str) -> Result<(), Error> {
        self.reload_shader(name)?;
        let sprites = self.sprites.iter().filter(|((loaded, _), _)| loaded == name);
        for (key, sprite) in sprites.map(|(&(_, key), &sprite)| (key, sprite)).collect::<Vec<_>>() {
            let image = self.keyed_image(name, key)?;
            self.atlas.replace(sprite.slot, image);
        }
        #[cfg(feature = "sound")]
        self.reload_sound(name)?;
        if let Some(&font) = self.fonts.get(name) {
            let file = self.read(name)?;
            self.typesetter.load(&file.label, file.bytes, Some(font))?;
        }
        Ok(())
    }

    fn load_sprite(&mut self, path: &str, key: Option<Color>) -> Result<Sprite, Error> {
        let identity = (normal_name(path), key);
        if let Some(sprite) = self.loaded_sprite(&identity) {
            return Ok(sprite);
        }
        let image = self.keyed_image(&identity.0, key)?;
        let sprite = self.add_image(image)?;
        self.sprites.insert(identity, sprite);
        Ok(sprite)
    }

    fn loaded_sprite(&self, identity: &(String, Option<Color>)) -> Option<Sprite> {
        self.sprites.get(identity).copied().filter(|sprite| self.atlas.place(sprite.slot).is_some())
    }

    fn keyed_image(&mut self, name: &str, key: Option<Color>) -> Result<Image, Error> {
        let mut image = self.image(name)?;
        self.check_file_size(name, &image)?;
        if let Some(key) = key {
            image.apply_color_key(key);
        }
        Ok(image)
    }

    /// A small GPU, such as a Raspberry Pi's, holds less than an [`Image`] can. Drawing is too late to find that out.
    fn check_size(&self, width: u32, height: u32) -> Result<(), Error> {
        Image::check_size(width, height)?;
        self.gpu.renderer.as_ref().map_or(Ok(()), |renderer| renderer.check_size(width, height))
    }

    fn check_file_size(&self, name: &str, image: &Image) -> Result<(), Error> {
        self.check_size(image.width(), image.height()).map_err(|error| Error::Decode {
            file: name.into(),
            cause: error.to_string(),
            cure: "Shrink this one, or cut it into parts.".into(),
        })
    }

    /// Reads an asset, and watches its file from now on.
    pub(crate) fn read(&mut self, name: &str) -> Result<Found, Error> {
        let file = self.source.read(name)?;
        self.watch(name, file.path.as_deref());
        Ok(file)
    }

    fn watch(&mut self, name: &str, path: Option<&Path>) {
        if let Some(path) = path.filter(|&path| !self.watched.contains_key(path)) {
            self.watched.insert(path.into(), name.into());
            // The game works without reloading, so this is no reason to stop it.
            if let Err(error) = self.watcher.watch(path) {
                log::debug!("{name} will not reload when it is saved: {error}");
            }
        }
    }
}
