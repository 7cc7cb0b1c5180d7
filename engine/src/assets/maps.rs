//! Loading maps from the Tiled editor, and loading them again when any of their files is saved.

use super::{Assets, normal_name};
use crate::{
    Color, Error, Image, Sprite,
    files::Found,
    tiles::{
        TileMap,
        tmx::{self, Supplier},
    },
};
use std::{
    collections::{BTreeMap, HashMap},
    hash::BuildHasher,
};

#[derive(Default)]
pub(super) struct Maps {
    by_name: BTreeMap<String, (TileMap, Ingredients)>,
    /// The images inside maps and tilesets, by a hash of their bytes, so that a reload adds only changed ones.
    inner_images: HashMap<u64, Sprite>,
}

/// What a map was made from, so that it can be made again when any of that changes.
#[derive(Default)]
struct Ingredients {
    /// The names of the map, its tilesets and its templates.
    files: Vec<String>,
    /// The images, with the sizes that they had.
    images: Vec<Sprite>,
}

/// Hands a map what it asks for, and takes notes.
struct Pantry<'a> {
    assets: &'a mut Assets,
    used: Ingredients,
}

impl Supplier for Pantry<'_> {
    fn file(&mut self, name: &str) -> Result<Found, Error> {
        self.used.files.push(name.into());
        self.assets.read(name)
    }

    fn sprite(&mut self, name: &str, key: Option<Color>) -> Result<Sprite, Error> {
        // Saving a broken image again may be the cure.
        let sprite = self.assets.load_sprite(name, key).inspect_err(|_| self.used.files.push(name.into()))?;
        let sprite = self.assets.with_current_size(sprite);
        self.used.images.push(sprite);
        Ok(sprite)
    }

    fn inner_sprite(&mut self, file: &[u8], key: Option<Color>) -> Result<Sprite, Error> {
        let known = &self.assets.maps.inner_images;
        let hash = known.hasher().hash_one((file, key));
        if let Some(&sprite) =
            known.get(&hash).filter(|sprite| self.assets.atlas.place(sprite.slot).is_some())
        {
            return Ok(sprite);
        }
        let mut image = Image::decode("the image inside the file", file)?;
        key.into_iter().for_each(|key| image.apply_color_key(key));
        let sprite = self.assets.add_image(image)?;
        self.assets.maps.inner_images.insert(hash, sprite);
        Ok(sprite)
    }
}

impl Assets {
    /// Loads a TMX map from the Tiled editor, with its tilesets, templates and images. Needs the cargo feature `tiled`.
    ///
    /// The files are read once, and each call gives the map as they have it, so call it again to restart a level.
    /// When one of them is saved, every copy of the map becomes the new one and loses the changes that the game made,
    /// and [`changed`](Self::changed) is true for `path`. If the new one has a mistake, the old one stays.
    ///
    /// ```no_run
    /// # use creator_engine::prelude::*;
    /// # fn load(ctx: &mut Context) -> Result<()> {
    /// let map = ctx.assets.map("levels/cave.tmx")?;
    /// let start = map.object("start")?.position;
    /// # Ok(()) }
    /// ```
    pub fn map(&mut self, path: &str) -> Result<TileMap, Error> {
        let name = normal_name(path);
        if let Some((map, _)) = self.maps.by_name.get(&name) {
            return Ok(map.clone());
        }
        let (map, ingredients) = self.load_map(&name);
        let map = map?;
        self.maps.by_name.insert(name, (map.clone(), ingredients));
        Ok(map)
    }

    fn load_map(&mut self, name: &str) -> (Result<TileMap, Error>, Ingredients) {
        let mut pantry = Pantry { assets: self, used: Ingredients::default() };
        (tmx::load(&mut pantry, name), pantry.used)
    }

    /// The sprite with the size that its image has now, which a reload may have changed.
    fn with_current_size(&self, sprite: Sprite) -> Sprite {
        let [.., width, height] = self.atlas.place(sprite.slot).map_or(sprite.area, |place| place.area);
        Sprite { area: [0, 0, width, height], ..sprite }
    }

    /// Call it after the images have been reloaded. One that keeps its size needs no new map.
    /// Returns `failures` with its own added.
    pub(super) fn reload_maps(&mut self, mut failures: Vec<Error>) -> Vec<Error> {
        let is_stale = |made_from: &Ingredients| {
            made_from.files.iter().any(|file| self.changed.contains(file))
                || made_from.images.iter().any(|&image| self.with_current_size(image) != image)
        };
        let stale = self
            .maps
            .by_name
            .iter()
            .filter(|(_, (_, made_from))| !self.changed.is_empty() && is_stale(made_from));
        let stale: Vec<_> = stale.map(|(name, _)| name.clone()).collect();
        failures.extend(stale.into_iter().filter_map(|name| self.reload_map(name).err()));
        failures
    }

    fn reload_map(&mut self, name: String) -> Result<(), Error> {
        let (result, ingredients) = self.load_map(&name);
        self.changed.retain(|changed| *changed != name);
        let Some((map, made_from)) = self.maps.by_name.get_mut(&name) else { return Ok(()) };
        // After a failure too, for the cure lies in one of the files that this attempt read.
        *made_from = ingredients;
        map.replace_everywhere(result?);
        self.changed.push(name);
        Ok(())
    }
}
