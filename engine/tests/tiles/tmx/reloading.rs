use super::{Project, TILESET, map_with, map_with_data};
use base64::{Engine, engine::general_purpose::STANDARD};
use creator_engine::{EmbeddedAssets, include_dir, prelude::*};
use std::{
    thread,
    time::{Duration, Instant},
};

fn level(first_number: u32) -> String {
    let text = map_with_data(&format!("<data encoding=\"csv\">{first_number},0,0,0,0,0</data>"));
    text.replace(TILESET, r#"<tileset firstgid="1" source="set.tsx"/>"#)
}

fn tileset(class: &str) -> String {
    TILESET.replace("</tileset>", &format!(r#"<tile id="1" type="{class}"/></tileset>"#))
}

fn run_until(project: &mut Project, done: impl Fn(&mut Project) -> bool) -> Result<()> {
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        project.game.frame()?;
        if done(project) {
            return Ok(());
        }
        anyhow::ensure!(Instant::now() < deadline, "the save was not noticed");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_map_follows_its_files_and_a_broken_save_keeps_the_old_one() -> Result<()> {
    let mut project = Project::new();
    project.write("set.tsx", tileset("ice"));
    let mut map = project.load("map.tmx", level(1))?;
    map.layer_mut("ground")?.set(IVec2::ZERO, None);
    let class = |map: &TileMap| map.kinds_at(IVec2::ZERO).next().map(|kind| kind.class.clone());
    assert!(class(&project.game.ctx().assets.map("map.tmx")?).is_some(), "asking again gives it unchanged");
    let changed = |project: &mut Project| project.game.ctx().assets.changed("map.tmx");

    project.write("map.tmx", level(2));
    run_until(&mut project, changed)?;
    assert_eq!(class(&map).as_deref(), Some("ice"));

    project.write("set.tsx", tileset("lava"));
    run_until(&mut project, changed)?;
    assert_eq!(class(&map).as_deref(), Some("lava"));

    project.write("map.tmx", level(6));
    run_until(&mut project, |project| project.game.shows("tile 6"))?;
    assert!(!changed(&mut project));
    assert_eq!(class(&map).as_deref(), Some("lava"));

    // A larger image has the missing tile.
    project.image("tiles.png", 16, 32);
    run_until(&mut project, changed)?;
    assert_eq!(map.layer_mut("ground")?.get(IVec2::ZERO), Some(map.tile("set", 5)?));
    Ok(())
}

#[test]
fn a_save_takes_memory_only_for_what_has_changed() -> Result<()> {
    let mut project = Project::new();
    project.image("large.png", 512, 512);
    let png = STANDARD.encode(project.game.ctx().assets.bytes("large.png")?);
    let tileset = TILESET.replace(r#" source="tiles.png"/>"#, &format!("><data>{png}</data></image>"));
    let level = |first: u32| {
        let data = format!("<data encoding=\"csv\">{first}{}</data>", ",1".repeat(512 * 512 - 1));
        map_with(&format!(r#"{tileset}<layer name="ground" width="512" height="512">{data}</layer>"#))
    };
    let map = project.load("map.tmx", level(1))?;
    project.game.frame()?;
    let second = map.tile("set", 1)?;
    project.write("map.tmx", level(2));
    let is_reloaded = |_: &mut Project| map.layers()[0].get(IVec2::ZERO) == Some(second);
    let kept = allocation_counter::measure(|| run_until(&mut project, is_reloaded).unwrap()).bytes_current;
    assert!(kept < 100_000, "{kept} bytes, where the cells, the tiles and the image each take about 1 MB");
    Ok(())
}

#[test]
fn a_map_loads_from_inside_the_program() -> Result<()> {
    use include_dir::{Dir, DirEntry, File};
    let png = Project::new().game.ctx().assets.bytes("tiles.png")?;
    let files =
        [("map.tmx", level(2).into_bytes()), ("set.tsx", tileset("ice").into_bytes()), ("tiles.png", png)];
    let entries = Vec::from(files.map(|(name, contents)| DirEntry::File(File::new(name, contents.leak()))));
    let embedded = EmbeddedAssets { files: Box::leak(Box::new(Dir::new("", entries.leak()))), source: None };
    let map = crate::blank_game(Config::new("Inside").assets(embedded)).ctx().assets.map("map.tmx")?;
    assert_eq!(map.layer("ground")?.get(IVec2::ZERO), Some(map.tile_of_class("ice")?));
    Ok(())
}
