//! Tiled's maps, tilesets and templates.

use super::stage::Stage;
use creator_engine::prelude::*;
use std::hint::black_box;

pub const FORMS: &str = "examples/tests/maps/forms";

pub fn map(input: &[u8]) -> Result<()> {
    Stage::with(|stage| play(stage, input))
}

pub fn tileset(input: &[u8]) -> Result<()> {
    Stage::with(|stage| {
        let name = stage.add_asset("tsx", input)?;
        let inside = format!(
            r#"<tileset firstgid="1" source="{name}"/>
            <layer width="2" height="2"><data encoding="csv">1,2,1610612737,2147483650</data></layer>
            <objectgroup><object gid="1" x="9" y="9"/><object gid="2" width="5" height="50"/></objectgroup>"#
        );
        play(stage, small_map("orthogonal", &inside).as_bytes())
    })
}

pub fn template(input: &[u8]) -> Result<()> {
    Stage::with(|stage| {
        let name = stage.add_asset("tx", input)?;
        let inside = format!(r#"<objectgroup><object template="{name}" x="9" y="9"/></objectgroup>"#);
        play(stage, small_map("isometric", &inside).as_bytes())
    })
}

fn small_map(orientation: &str, inside: &str) -> String {
    format!(
        r#"<map orientation="{orientation}" width="2" height="2" tilewidth="16" tileheight="16">{inside}</map>"#
    )
}

/// Loads a map, and does with it what games do.
fn play(stage: &mut Stage, tmx: &[u8]) -> Result<()> {
    let name = stage.add_asset("tmx", tmx)?;
    let map = stage.game.ctx().assets.map(&name)?;
    let (bounds, start) = (map.bounds(), map.center(map.first_cell()));
    for object in map.objects() {
        black_box((object.bounds(), object.contains(start), map.cell_at(object.center())));
    }
    for motion in [vec2(90.0, 70.0), vec2(-5.0, 0.0), vec2(0.0, 3000.0)] {
        _ = black_box(map.move_and_slide(rect(start.x, start.y - 30.0, 10.0, 20.0), motion));
        black_box(map.cast(start - motion, start + motion));
    }
    black_box((map.solid_at(map.first_cell()), map.layers().iter().flat_map(|layer| layer.tiles()).count()));

    for sees_all in [false, true] {
        let mut camera = Camera::new(stage.game.ctx().screen());
        if sees_all {
            camera.fit(bounds);
        }
        stage.game.ctx().camera = camera;
        let map = map.clone();
        stage.show(move |canvas| {
            canvas.map(&map);
            canvas.map(&map).by_depth();
        })?;
    }
    Ok(())
}
