//! Loading maps from the Tiled editor, and loading them again when any of their files is saved.

use super::{Assets, normal_name};
use crate::{
    Color, Error, Sprite,
    tiles::{
        TileMap,
        tmx::{self, Ingredients},
    },
};
use std::collections::BTreeMap;

/// By name.
pub(super) type Maps = BTreeMap<String, (TileMap, Ingredients)>;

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
        if let Some((map, _)) = self.maps.get(&name) {
            return Ok(map.clone());
        }
        let mut ingredients = Ingredients::default();
        let map = tmx::load(self, &name, &mut ingredients)?;
        self.maps.insert(name, (map.clone(), ingredients));
        Ok(map)
    }

    /// A sprite with the size that its image has now, which a reload may have changed.
    pub(crate) fn current_sprite(&mut self, name: &str, key: Option<Color>) -> Result<Sprite, Error> {
        self.load_sprite(name, key).map(|sprite| self.with_current_size(sprite))
    }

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
        let stale =
            self.maps.iter().filter(|(_, (_, made_from))| !self.changed.is_empty() && is_stale(made_from));
        let stale: Vec<_> = stale.map(|(name, _)| name.clone()).collect();
        failures.extend(stale.into_iter().filter_map(|name| self.reload_map(name).err()));
        failures
    }

    fn reload_map(&mut self, name: String) -> Result<(), Error> {
        let mut ingredients = Ingredients::default();
        let result = tmx::load(self, &name, &mut ingredients);
        self.changed.retain(|changed| *changed != name);
        let Some((map, made_from)) = self.maps.get_mut(&name) else { return Ok(()) };
        // After a failure too, for the cure lies in one of the files that this attempt read.
        *made_from = ingredients;
        map.replace_everywhere(result?);
        self.changed.push(name);
        Ok(())
    }
}
