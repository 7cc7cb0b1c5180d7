use super::{Project, TILESET, load, map_with, map_with_data, packed};
use crate::quads;
use creator_engine::prelude::*;

#[track_caller]
fn refused(contents: impl AsRef<[u8]>, parts: &[&str]) {
    let message = load(contents).unwrap_err().to_string();
    assert!(message.contains("map.tmx") && parts.iter().all(|part| message.contains(part)), "{message}");
}

fn csv(numbers: &str) -> String {
    map_with_data(&format!("<data encoding=\"csv\">\n{numbers}\n</data>"))
}

#[test]
fn other_forms_are_named_with_what_to_do() {
    refused(r#" {"type": "map"}"#, &["JSON", "Save As"]);
    refused("return {}", &["Lua", "Save As"]);
    refused([0x1f, 0x8b, 8], &["archive"]);
    refused("", &["empty"]);
    refused([b'<', 0xe9], &["UTF-8"]);
    refused("<tileset/>", &["<tileset>", "<map>"]);

    let mut project = Project::new();
    project.write("set.tsj", "{}");
    let error = project.load("map.tmx", map_with(r#"<tileset firstgid="1" source="set.tsj"/>"#)).unwrap_err();
    assert!(["line 2", "set.tsj", "JSON"].iter().all(|part| error.to_string().contains(part)), "{error}");
}

#[test]
fn a_mistake_is_reported_at_its_line() {
    let good = csv("1,1,1,\n1,1,1");
    refused(csv("1,1,1,\n1,x,1"), &["line 5", "\"x\""]);
    refused(csv("1,1,1,\n1,9,1"), &["line 5", "[1, 1]", "tile 9"]);
    refused(csv("1,1,1"), &["line 3", "needs 6 tiles", "only 3"]);
    refused(csv("1,1,1,1,1,1,1"), &["line 3", "more"]);
    refused(good.replace(" encoding=\"csv\"", ""), &["line 3", "no `encoding`"]);
    refused(&good[..good.len() - 8], &["cut short"]);
    refused(good.replace("</layer>", "</leyer>"), &["line 6"]);
    refused(good.replace("orthogonal", "ortogonal"), &["line 1", "Did you mean `orthogonal`"]);
    refused(good.replace("<layer", "<layer\nopacty=\"1\""), &["line 3", "Did you mean `opacity`"]);
    refused(good.replace("<layer", "<layer opacity=\"0,5\""), &["line 2", "`0,5`"]);
    refused(good.replace("tiles.png", "tile.png"), &["line 2", "Did you mean `tiles.png`"]);
    refused(good.replacen("tilewidth=\"8\"", "tilewidth=\"0\"", 1), &["line 1", "tilewidth"]);
    refused(map_with("<objectgroop/>"), &["line 2", "Did you mean `objectgroup`"]);
    refused(map_with_data("<data encoding=\"base64\">?</data>"), &["line 3", "base64"]);
    for compression in ["zlib", "gzip", "zstd"] {
        refused(
            map_with_data(&packed("", b"nonsense").replace("\"\"", &format!("\"{compression}\""))),
            &["line 3", "damaged"],
        );
    }
}

#[test]
fn a_name_from_a_later_tiled_does_not_stop_the_map() {
    assert!(load(map_with("<weather kind=\"rain\"/>").replace("<map ", "<map futuristic=\"1\" ")).is_ok());
}

#[test]
fn a_property_that_was_meant_to_make_a_wall_gets_a_warning() -> Result<()> {
    creator_engine::logging::install();
    let mut log = creator_engine::logging::LogReader::default();
    load(map_with(
        r#"<properties><property name="soild" type="bool" value="true"/>
        <property name="solid" value=""/><property name="sold" type="int" value="3"/></properties>"#,
    ))?;
    let warnings: Vec<_> = log.read().0.into_iter().filter(|(_, text)| text.contains("no wall")).collect();
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings[0].1.contains("line 2") && warnings[0].1.contains("Did you mean `solid`?"));
    assert!(warnings[1].1.contains("line 3") && warnings[1].1.contains("the type bool"));
    Ok(())
}

#[test]
fn what_would_unpack_too_far_is_refused_first() {
    // The data is not even valid, so this message shows that it was never looked at.
    let huge = map_with_data("<data encoding=\"base64\" compression=\"zlib\">?</data>");
    refused(
        huge.replace(r#"width="3" height="2""#, r#"width="30000" height="30000""#),
        &["line 2", "limit of 512 MB"],
    );
    let nine = r#"<layer width="4000" height="4000"><data encoding="base64">?</data></layer>"#.repeat(9);
    refused(map_with(&nine), &["limit of 512 MB"]);
    let specks = (0..33_000).map(|n| (n % 500 * 64 - 1, n / 500 * 64 - 1));
    let specks: String =
        specks.map(|(x, y)| format!(r#"<chunk x="{x}" y="{y}" width="2" height="2"/>"#)).collect();
    refused(map_with_data(&format!("<data>{specks}</data>")), &["limit of 512 MB"]);
    refused(map_with(&"<a/>".repeat(5_000_000)), &["5000000 XML tags"]);
    let mut project = Project::new();
    project.image("tiles.png", 600, 600);
    let error = project.load("map.tmx", map_with(&TILESET.replace("\"8\"", "\"1\""))).unwrap_err();
    assert!(error.to_string().contains("limit of 150 MB"), "{error}");
    refused(huge.replace(r#"width="3""#, r#"width="4000000000""#), &["line 1", "32768"]);
    for compression in ["zlib", "gzip", "zstd"] {
        refused(map_with_data(&packed(compression, &[0; 4 << 20])), &["needs 6 tiles", "more"]);
    }
    refused(format!("<!DOCTYPE map [<!ENTITY a \"aaaa\">]>{}", map_with("")), &["entities"]);
    refused(map_with(&("<group>".repeat(50_000) + &"</group>".repeat(50_000))), &["nested over 1000"]);
    refused(map_with(&("<group>".repeat(65) + &"</group>".repeat(65))), &["line 2", "nested more than 64"]);
    let attributes: String = (0..2000).map(|number| format!(r#" attribute{number}="""#)).collect();
    refused(map_with(&format!("<group{attributes}/>")), &["1000 attributes"]);
    assert!(load(map_with(&r#"<group name="a > b"/>"#.repeat(2000))).is_ok());

    project.write("long.tx", format!(r#"<template><object name="{}"/></template>"#, "a".repeat(1 << 20)));
    let copies = format!("<objectgroup>{}</objectgroup>", r#"<object template="long.tx"/>"#.repeat(9000));
    let error = project.load("copies.tmx", map_with(&copies)).unwrap_err();
    assert!(error.to_string().contains("limit of 150 MB"), "{error}");
}

const RICH_MAP: &str = r##"<map orientation="hexagonal" hexsidelength="4" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8" margin="0" spacing="0" tilerendersize="grid"><tileoffset x="1" y="1"/>
<image source="tiles.png"/><tile id="1"><objectgroup><object width="4" height="4"><ellipse/></object></objectgroup>
<animation><frame tileid="2" duration="50"/></animation></tile></tileset>
<tileset firstgid="5"><tile id="0" x="1" y="1" width="4" height="4"><image source="tiles.png"/></tile></tileset>
<group opacity="1" offsetx="0" parallaxx="1"><layer width="3" height="2"><data encoding="csv">1,2,3,4,5,0</data></layer>
<layer><data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,2</chunk></data></layer>
<imagelayer repeatx="1" offsety="0"><image source="tiles.png"/></imagelayer>
<objectgroup><object gid="2" x="1" y="2" width="3" height="4" rotation="5"/><object x="1"><polygon points="0,0 1,2 3,4"/></object>
<object width="9"><text pixelsize="9" wrap="1">a</text></object></objectgroup></group></map>"##;

#[test]
fn no_number_in_a_map_causes_a_panic() -> Result<()> {
    let values = ["0", "-1", "7", "32768", "2147483647", "4294967295", "1e9", "NaN", "", "0.0001"];
    let (mut project, mut random) = (Project::new(), Random::new(6));
    for round in 0..1500 {
        let text =
            RICH_MAP.replace("hexagonal", ["hexagonal", "orthogonal", "isometric", "staggered"][round % 4]);
        let mut parts: Vec<_> = text.split('"').collect();
        let numbers: Vec<_> = (0..parts.len()).filter(|&index| parts[index].parse::<u32>().is_ok()).collect();
        let is_sound = round < 4;
        for _ in 0..if is_sound { 0 } else { random.range(1..4) } {
            parts[numbers[random.range(0..numbers.len())]] = values[random.range(0..values.len())];
        }
        match project.load(&format!("{round}.tmx"), parts.join("\"")) {
            Ok(map) => {
                assert!(
                    map.move_and_slide(rect(-9.0, -9.0, 4.0, 4.0), vec2(50.0, 40.0)).body.min().is_finite()
                );
                project.game.0 = map;
                assert!(quads(&mut project.game) > 0 || !is_sound);
            }
            Err(error) => assert!(!is_sound && error.to_string().contains(".tmx, line"), "{error}"),
        }
    }
    Ok(())
}
