//! `forms/expected/NAME.png` is what Tiled 1.8.2 draws: `tmxrasterizer --no-smoothing NAME.tmx expected/NAME.png`.

use crate::compare::{ROUNDING, map_viewer, percent_different, picture_of};
use creator_engine::{files, prelude::*};
use std::{fs, path::Path};

fn check(name: &str, most_percent: f64) -> Result<()> {
    let forms = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps/forms");
    let theirs = Image::open(forms.join(format!("expected/{name}.png")))?;
    let percent = percent_different(&picture_of(&forms.join(format!("{name}.tmx")))?, &theirs, ROUNDING);
    anyhow::ensure!(percent <= most_percent, "{percent:.2}% of the pixels differ");
    Ok(())
}

macro_rules! forms {
    ($($name:ident = $most_percent:literal,)*) => {
        $(#[test]
        #[ignore = "needs a GPU; run `cargo xtask test`"]
        fn $name() -> Result<()> {
            check(stringify!($name), $most_percent)
        })*
    };
}

// Only pictures that are turned by other than right angles may differ, along their edges.
forms! {
    square = 0.0,
    layers = 0.0,
    objects = 0.2,
    infinite = 0.0,
    isometric = 0.0,
    staggered_rows = 0.0,
    staggered_columns = 0.0,
    hexagonal_rows = 0.0,
    hexagonal_columns = 0.2,
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_picture_can_be_larger_than_any_texture_and_never_replaces_the_art() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (map, art) = (folder.path().join("long.tmx"), folder.path().join("long.png"));
    let pattern = |x: u32, y: u32| Color::rgb((x % 100) as u8, y as u8, 9);
    Image::from_fn(100, 12, pattern)?.save(&art)?;
    let (size, tile) = (r#"width="330" height="1""#, r#"tilewidth="100" tileheight="12""#);
    let tileset = format!(r#"<tileset firstgid="1" {tile}><image source="long.png"/></tileset>"#);
    let layer = format!(r#"<layer {size}><data encoding="csv">{}</data></layer>"#, "1,".repeat(330));
    files::write(&map, format!(r#"<map orientation="orthogonal" {size} {tile}>{tileset}{layer}</map>"#))?;

    let picture = picture_of(&map)?;
    assert_eq!((picture.width(), picture.height()), (33_000, 12));
    assert!(
        (0..).zip(picture.pixels()).all(|(index, &pixel)| pixel == pattern(index % 33_000, index / 33_000))
    );

    let before = fs::read(&art)?;
    let refusal = map_viewer().arg(&map).arg("--png").arg(&art).output()?;
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("another name"));
    assert_eq!(fs::read(&art)?, before);
    Ok(())
}
