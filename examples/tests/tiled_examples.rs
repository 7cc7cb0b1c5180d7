//! Compares our pictures of Tiled's own example maps with Tiled's. The maps are not part of this project,
//! so this runs only when asked for: `cargo test --test tiled_examples -- --nocapture`.
//!
//! The folder `TILED_MAPS` holds the maps, and for any `NAME.tmx` in it, Tiled's picture as `expected/NAME.png`.

#[path = "maps/compare.rs"]
mod compare;

use anyhow::Context as _;
use compare::{ROUNDING, percent_different, picture_of};
use creator_engine::prelude::*;
use std::{
    env, fs,
    path::{Path, PathBuf},
};

#[test]
fn every_map_opens_and_under_one_percent_differs_outside_objects_from_templates() -> Result<()> {
    let root = xtask::cargo::root().join(env::var_os("TILED_MAPS").unwrap_or("../shared/tiled-maps".into()));
    let (mut unvisited, mut maps) = (vec![root.clone()], Vec::<PathBuf>::new());
    while let Some(folder) = unvisited.pop() {
        let entries = fs::read_dir(&folder)
            .with_context(|| format!("set TILED_MAPS: there is no {}", folder.display()))?;
        for entry in entries {
            let path = entry?.path();
            if path.is_dir() {
                unvisited.push(path);
            } else if path.extension().is_some_and(|ending| ending == "tmx") {
                maps.push(path);
            }
        }
    }
    maps.sort();

    let mut figures = Vec::new();
    for map in maps {
        let (ours, name) = (picture_of(&map)?, map.file_stem().unwrap_or_default().to_string_lossy());
        let expected = root.join(format!("expected/{name}.png"));
        if !expected.exists() {
            println!("{name:40} opens");
            continue;
        }
        let theirs = Image::open(expected)?;
        let [exact, rounded] = [0, ROUNDING].map(|allowance| percent_different(&ours, &theirs, allowance));
        println!("{name:40} {exact:6.3}% differ at all, {rounded:6.3}% by more than {ROUNDING} in 255");
        let covered = template_areas(&map)?;
        if covered.is_empty() {
            figures.push(rounded);
            continue;
        }
        let blanked = |image: &Image| {
            let is_covered = |x, y| covered.iter().any(|area| area.contains(vec2(x as f32, y as f32)));
            let color = |x, y| if is_covered(x, y) { Color::BLACK } else { image.pixel(x, y) };
            Image::from_fn(image.width(), image.height(), color)
        };
        let rest = percent_different(&blanked(&ours)?, &blanked(&theirs)?, ROUNDING);
        println!(
            "{:40} {rest:6.3}% by more than {ROUNDING}, leaving out {} objects from templates",
            "",
            covered.len()
        );
        figures.push(rest);
    }
    assert!(!figures.is_empty() && figures.iter().all(|&percent| percent < 1.0), "{figures:?}");
    Ok(())
}

/// `tmxrasterizer` 1.8.2 does not load templates. For an object that uses one, it draws a small grey square
/// at the object's corner, so its picture cannot be compared there.
fn template_areas(map: &Path) -> Result<Vec<Rect>> {
    const SQUARE_REACH: f32 = 12.0;
    struct Nothing;
    impl Game for Nothing {
        fn draw(&self, _: &mut Canvas) {}
    }
    let text = fs::read_to_string(map)?;
    let loaded =
        Harness::new(Config::new("Maps"), |_| Ok(Nothing))?.ctx().assets.map(&map.to_string_lossy())?;
    let objects =
        loaded.objects().filter(|object| text.contains(&format!("<object id=\"{}\" template=", object.id)));
    Ok(objects.map(|object| object.bounds().grown(SQUARE_REACH)).collect())
}
