use super::{Project, TILESET, load, map_with, map_with_data, packed};
use base64::{Engine, engine::general_purpose::STANDARD};
use creator_engine::{
    collision::Solid,
    prelude::*,
    tiles::{ObjectShape, Value},
};

const NUMBERS: [u32; 6] = [1, 0, 2, 0x8000_0003, 4, 4];
/// The same numbers, packed by the `zstd` program.
const REAL_ZSTD: &str = "KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAgAQAAAAEAAAAWVcvHg==";

fn has_the_numbers(map: &TileMap) -> bool {
    let tile = |number| map.tile("set", number).ok();
    let expected = [tile(0), None, tile(1), tile(2).map(Tile::flipped_x), tile(3), tile(3)];
    let layer = map.layer("ground").unwrap();
    tile(3).is_some() && (0..6).map(|index| layer.get(ivec2(index % 3, index / 3))).eq(expected)
}

#[test]
fn every_encoding_gives_the_same_tiles() -> Result<()> {
    let bytes = NUMBERS.map(u32::to_le_bytes).concat();
    let mut forms = Vec::from(["", "zlib", "gzip", "zstd"].map(|compression| packed(compression, &bytes)));
    forms.push(format!(r#"<data encoding="base64" compression="zstd">{REAL_ZSTD}</data>"#));
    forms.push("<data encoding=\"csv\">\n1,0,2,\n2147483651,4,4\n</data>".into());
    forms.push(r#"<data><tile gid="1"/><tile/><tile gid="2"/><tile gid="2147483651"/><tile gid="4"/><tile gid="4"/></data>"#.into());
    for form in forms {
        assert!(has_the_numbers(&load(map_with_data(&form))?), "{form}");
    }
    Ok(())
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() -> Result<()> {
    let map = map_with_data(
        "<data encoding=\"CSV\"><!-- mine -->\n 1, 0 ,2,  \n<!-- more -->\n2147483651,4,4,\n</data>",
    );
    let head = "<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n";
    let mut project = Project::new();
    project.image("арт/плитки.png", 16, 16);
    let text = format!("\u{feff}\n \n{head}{map}\n\n")
        .replace('\n', "\r\n")
        .replace("tiles.png", r"..\арт\плитки.png");
    assert!(has_the_numbers(&project.load("мои карты/ПЕЩЕРА.TMX", text)?));
    Ok(())
}

#[test]
fn an_infinite_map_has_cells_on_every_side_of_the_origin() -> Result<()> {
    let chunks = r#"<data encoding="csv"><chunk x="-32" y="-2" width="2" height="2">0,1,0,0</chunk>
        <chunk x="1000" y="16" width="2" height="1">2,0</chunk></data>"#;
    let map = load(map_with_data(chunks).replace("<map ", "<map infinite=\"1\" "))?;
    let tiles: Vec<_> = map.layer("ground")?.tiles().collect();
    assert_eq!(tiles, [(ivec2(-31, -2), map.tile("set", 0)?), (ivec2(1000, 16), map.tile("set", 1)?)]);
    assert_eq!((map.first_cell(), map.size()), (ivec2(-32, -2), ivec2(1034, 19)));
    let empty = load(map_with_data("<data encoding=\"csv\"/>").replace("<map ", "<map infinite=\"1\" "))?;
    assert_eq!(empty.size(), IVec2::ZERO);
    Ok(())
}

#[test]
fn groups_hand_their_settings_down() -> Result<()> {
    let map = load(map_with(
        r##"<group name="Town" offsetx="10" opacity="0.5" parallaxx="0.5" tintcolor="#ff8000">
          <properties><property name="zone" value="town"/></properties>
          <group name="Roofs" visible="0" offsety="4"><imagelayer name="Smoke" offsetx="1" parallaxx="0.5"
            mode="add" repeatx="1"><image source="tiles.png"/></imagelayer></group>
          <objectgroup name="Folk"><object name="cat" x="1" y="2"/></objectgroup></group>"##,
    ))?;
    let smoke = map.layer("Town/Roofs/Smoke")?;
    assert_eq!((smoke.offset, smoke.parallax, smoke.visible), (vec2(11.0, 4.0), vec2(0.25, 1.0), false));
    assert_eq!((smoke.tint, smoke.blend), (Color::rgba(255, 128, 0, 128), Blend::Add));
    assert_eq!(smoke.properties.text("zone"), Some("town"));
    assert!(smoke.image.is_some_and(|image| image.repeat.x && !image.repeat.y));
    assert_eq!(map.object("cat")?.position, vec2(11.0, 2.0));
    Ok(())
}

#[test]
fn properties_keep_their_types() -> Result<()> {
    let text = map_with(
        r##"<properties><property name="n" type="int" value="-3"/><property name="f" type="float" value="0.5"/>
        <property name="old" value="true"/><property name="c" type="color" value="#80ff0000"/>
        <property name="next" type="file" value="../other.tmx"/><property name="poem">a &amp; b
c</property><property name="door" type="object" value="7"/>
        <property name="stats" type="class" propertytype="Stats"><properties><property name="hits" type="int" value="9"/></properties></property>
        <property name="loot" type="list"><item type="int" value="1"/><item value="key"/></property></properties>"##,
    );
    let map = Project::new().load("levels/one/map.tmx", text)?;
    let found = map.properties();
    assert_eq!((found.int("n"), found.number("n"), found.number("f")), (Some(-3), Some(-3.0), Some(0.5)));
    assert_eq!((found.flag("old"), found.color("c")), (true, Some(Color::rgba(255, 0, 0, 128))));
    assert_eq!((found.text("next"), found.text("poem")), (Some("levels/other.tmx"), Some("a & b\nc")));
    assert_eq!(found.get("door"), Some(&Value::Object(7)));
    assert!(matches!(found.get("stats"), Some(Value::Class(stats)) if stats.int("hits") == Some(9)));
    assert_eq!(found.get("loot"), Some(&Value::List(vec![Value::Int(1), Value::Text("key".into())])));
    Ok(())
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile() -> Result<()> {
    let mut project = Project::new();
    let property = |name, value| format!(r#"<property name="{name}" type="int" value="{value}"/>"#);
    let [a, b, c] = [["a", "b", "c"].as_slice(), &["b", "c"], &["c"]].map(|names| {
        format!(
            "<properties>{}</properties>",
            names.iter().map(|name| property(name, names.len())).collect::<String>()
        )
    });
    let tile = format!(
        r#"<tile id="5" type="chest" x="4" width="6" height="10">{a}<image source="../tiles.png"/></tile>"#
    );
    project.write(
        "sets/props.tsx",
        format!(r#"<tileset name="props" objectalignment="center">{tile}</tileset>"#),
    );
    let object = format!(r#"<object name="box" gid="15" rotation="90">{b}</object>"#);
    project.write(
        "parts/box.tx",
        format!(r#"<template><tileset firstgid="10" source="../sets/props.tsx"/>{object}</template>"#),
    );
    let objects = format!(
        r#"<objectgroup><object id="4" template="parts/box.tx" x="50" y="60" rotation="0">{c}</object></objectgroup>"#
    );
    let map = project.load("map.tmx", map_with(&objects))?;

    let chest = map.object("box")?;
    assert_eq!((chest.id, chest.class.as_str(), chest.bounds()), (4, "chest", rect(47.0, 55.0, 6.0, 10.0)));
    assert_eq!(["a", "b", "c"].map(|name| chest.properties.int(name)), [3, 2, 1].map(Some));
    assert_eq!(chest.shape, ObjectShape::Tile(map.tile("props", 5)?));
    Ok(())
}

#[test]
fn shapes_have_their_outlines_in_the_world() -> Result<()> {
    let text = map_with(
        r#"<objectgroup><object name="pond" x="8" y="0" width="20" height="10"><ellipse/></object>
        <object name="pill" width="30" height="10"><capsule/></object>
        <object name="door" x="10" y="10" width="4" height="2" rotation="90"/>
        <object name="yard" x="8" y="8"><polygon points="0,0 8,0 0,8"/></object>
        <object name="sign" width="50" height="20"><text halign="center">Hello</text></object></objectgroup>"#,
    );
    let mut project = Project::new();
    let map = project.load("map.tmx", &text)?;
    let inside = |name, x, y| map.object(name).unwrap().contains(vec2(x, y));
    assert!(inside("pond", 27.0, 5.0) && !inside("pond", 27.0, 1.0));
    assert!(inside("pill", 6.0, 0.5) && !inside("pill", 0.5, 0.5));
    assert!(inside("door", 9.0, 13.0) && !inside("door", 11.0, 11.0));
    assert!(inside("yard", 9.0, 9.0) && !inside("yard", 15.0, 15.0));
    project.game.0 = map;
    project.game.frame()?;
    assert!(project.game.find_text("Hello").is_some_and(|area| (area.center().x - 25.0).abs() < 1.0));

    for (form, skew) in [("isometric", ""), ("oblique", r#" skewx="3""#)] {
        let map = load(text.replace("\"orthogonal\"", &format!("\"{form}\"{skew}")))?;
        let corners: Vec<_> = map.layout().corners(IVec2::ONE).collect();
        assert_eq!(map.object("yard")?.outline().collect::<Vec<_>>(), [corners[0], corners[1], corners[3]]);
    }
    Ok(())
}

#[test]
fn collision_shapes_follow_their_tiles_flips() -> Result<()> {
    let tiles = r#"<tile id="0"><objectgroup><object x="0" y="6" width="8" height="2"/></objectgroup></tile>
        <tile id="1"><properties><property name="platform" type="bool" value="true"/></properties></tile></tileset>"#;
    let map = load(
        map_with_data(r#"<data encoding="csv">1,1073741825,536870913,2,3,0</data>"#)
            .replace("</tileset>", tiles),
    )?;
    let strike = |from: Vec2, step: Vec2| map.cast(from, from + step * 50.0).map(|hit| hit.center.round());
    assert_eq!(strike(vec2(4.0, -9.0), Vec2::Y), Some(vec2(4.0, 6.0)));
    assert_eq!(strike(vec2(12.0, -9.0), Vec2::Y), Some(vec2(12.0, 0.0)));
    assert_eq!(strike(vec2(0.0, 4.0), Vec2::X), Some(vec2(22.0, 4.0)));
    assert_eq!([0, 1].map(|x| map.solid_at(ivec2(x, 1))), [Solid::Platform, Solid::No]);
    Ok(())
}

#[test]
fn a_wall_is_a_wall_however_its_property_is_written() -> Result<()> {
    for (property, expected) in [
        (r#"name="Solid" type="bool" value="true""#, Solid::Full),
        (r#"name="solid" type="int" value="1""#, Solid::Full),
        (r#"name="PLATFORM" value="True""#, Solid::Platform),
        (r#"name="solid" value="0""#, Solid::No),
    ] {
        let inside = format!(
            r#"<properties><property {property}/></properties><data encoding="csv">1,0,0,0,0,0</data>"#
        );
        assert_eq!(load(map_with_data(&inside))?.solid_at(IVec2::ZERO), expected, "{property}");
    }
    Ok(())
}

#[test]
fn a_collision_shape_may_stick_far_out_of_its_tile() -> Result<()> {
    let tile = r#"<tile id="0"><objectgroup><object x="0" y="-80" width="8" height="8"/></objectgroup></tile></tileset>"#;
    let map = load(map_with_data(r#"<data encoding="csv">1,0,0,0,0,0</data>"#).replace("</tileset>", tile))?;
    assert!(map.move_and_slide(rect(0.0, -90.0, 4.0, 4.0), vec2(0.0, 9.0)).on_floor());
    Ok(())
}

#[test]
fn animations_colour_keys_and_images_inside_the_file_are_read() -> Result<()> {
    let mut project = Project::new();
    let png = STANDARD.encode(project.game.ctx().assets.bytes("tiles.png")?);
    let inside = format!(
        r#"<image format="png" trans="ff00ff"><data encoding="base64">{png}</data></image>
        <tile id="0"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="300"/></animation></tile>"#
    );
    let markers = r#"<tileset firstgid="9" source=":/automap-tiles.tsx"/>"#;
    let map = project
        .load("map.tmx", map_with(&(TILESET.replace(r#"<image source="tiles.png"/>"#, &inside) + markers)))?;
    let sprite = |number, time| map.kind(map.tile("set", number).unwrap()).sprite(time).unwrap();
    assert_eq!([0.05, 0.35, 0.45].map(|time| sprite(0, time)), [2, 3, 2].map(|number| sprite(number, 0.0)));
    assert!(!project.game.ctx().assets.mask(sprite(1, 0.0))?.get(IVec2::ZERO));
    Ok(())
}
