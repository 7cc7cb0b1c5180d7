//! Loading, unloading and reloading images and fonts.

use super::*;
use creator_engine::files;
use image::{DynamicImage, ImageFormat};
use std::{fs, path::Path, time::Duration};

pub fn game_in(folder: &Path) -> Harness<Sketch> {
    start(Config::new("Assets").assets_dir(folder))
}

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).expect("an image that the format can hold");
    bytes.into_inner()
}

fn gray(width: u32, height: u32) -> image::RgbImage {
    image::RgbImage::from_pixel(width, height, image::Rgb([128; 3]))
}

pub fn wait_for_change(game: &mut Harness<Sketch>, name: &str) -> Result<()> {
    for _ in 0..3000 {
        game.frame()?;
        if game.ctx().assets.changed(name) {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    anyhow::bail!("{name} was not seen to change")
}

#[test]
fn each_format_loads_whatever_the_file_is_called() -> Result<()> {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let bytes = encoded(gray(3, 1), format);
        assert_eq!(Image::decode("wrong name.png", &bytes)?, Image::filled(3, 1, Color::GRAY)?);
    }
    Ok(())
}

#[test]
fn one_path_gives_one_handle_until_it_is_unloaded() -> Result<()> {
    let folder = tempfile::tempdir()?;
    files::write(folder.path().join("арт/герой 1.png"), encoded(gray(4, 2), ImageFormat::Png))?;
    let mut game = game_in(folder.path());
    let hero = game.ctx().assets.sprite("арт/герой 1.png")?;
    assert_eq!(hero.size(), vec2(4.0, 2.0));
    for spelling in ["арт\\герой 1.png", "./арт//герой 1.png", "x/../арт/герой 1.png"]
    {
        assert_eq!(game.ctx().assets.sprite(spelling)?, hero);
    }

    game.ctx().assets.unload(hero);
    let again = game.ctx().assets.sprite("арт/герой 1.png")?;
    assert_eq!(draw(&mut game, move |canvas| _ = canvas.sprite(hero, Vec2::ZERO)).quads, 0);
    assert_eq!(draw(&mut game, move |canvas| _ = canvas.sprite(again, Vec2::ZERO)).quads, 1);
    Ok(())
}

#[test]
fn loading_and_unloading_for_ever_takes_no_more_room() -> Result<()> {
    let mut game = blank();
    let mut pixels = Vec::new();
    for _ in 0..12 {
        let assets = &mut game.ctx().assets;
        let images =
            [(300, 200), (3000, 10), (500, 500)].map(|(w, h)| Image::filled(w, h, Color::RED).unwrap());
        images
            .map(|image| assets.add_image(image).unwrap())
            .into_iter()
            .for_each(|sprite| assets.unload(sprite));
        pixels.push(draw(&mut game, |_| {}).texture_pixels);
    }
    assert!(pixels.iter().all(|&later| later == pixels[0]), "{pixels:?}");
    Ok(())
}

#[test]
fn embedded_assets_load_with_no_folder() -> Result<()> {
    use creator_engine::{EmbeddedAssets, include_dir};
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/core");
    let mut game = start(Config::new("Embedded").assets(EmbeddedAssets { files: &FILES, source: None }));
    assert!(game.ctx().assets.text(".\\assets.rs")?.contains("this very line"));
    assert_mentions(game.ctx().assets.text("asets.rs").unwrap_err(), &["inside the program", "`assets.rs`?"]);
    Ok(())
}

#[test]
fn a_missing_damaged_or_huge_file_is_named_with_its_cure() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let png = encoded(gray(40, 40), ImageFormat::Png);
    let font = dejavu::serif::regular();
    let huge = encoded(gray(9000, 1), ImageFormat::Png);
    let contents: [(&str, &[u8]); 7] = [
        ("art/hero.png", &png),
        ("cut.png", &png[..png.len() / 2]),
        ("empty.png", b""),
        ("moving.gif", b"GIF89a"),
        ("huge.png", &huge),
        ("cut.ttf", &font[..font.len() / 2]),
        ("text.ttf", b"not a font"),
    ];
    for (name, bytes) in contents {
        files::write(folder.path().join(name), bytes)?;
    }
    let mut game = game_in(folder.path());
    let assets = &mut game.ctx().assets;
    let tried = folder.path().join("hero.png").display().to_string();
    assert_mentions(assets.sprite("hero.png").unwrap_err(), &[&tried, "Did you mean `art/hero.png`?"]);
    assert_mentions(assets.sprite("art/heor.png").unwrap_err(), &["Did you mean `art/hero.png`?"]);
    for name in ["cut.png", "empty.png", "moving.gif"] {
        assert_mentions(assets.sprite(name).unwrap_err(), &[name, "PNG, JPEG or BMP"]);
    }
    assert_mentions(assets.sprite("huge.png").unwrap_err(), &["huge.png", "8192x8192"]);
    for name in ["cut.ttf", "text.ttf", "empty.png"] {
        assert_mentions(assets.font(name).unwrap_err(), &[name, "TrueType"]);
    }
    let hero = assets.sprite("art/hero.png")?;
    assert_mentions(hero.region(30, 0, 20, 5).unwrap_err(), &["20x5", "40x40"]);
    assert!(
        hero.sheet(0, 8).is_err() && hero.sheet(41, 8).is_err() && hero.region(u32::MAX, 0, 2, 2).is_err()
    );
    Ok(())
}

#[test]
fn a_toml_asset_has_the_limit_of_a_text_file() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("long.toml"), "#\n".repeat(3 << 20))?;
    let refusal = game_in(folder.path()).ctx().assets.toml::<toml::Table>("long.toml").unwrap_err();
    assert_mentions(refusal, &["long.toml", "limit of 4 MB"]);
    Ok(())
}

#[test]
fn a_saved_file_is_reloaded_and_a_broken_save_keeps_the_old_one() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("font.ttf");
    fs::write(&path, dejavu::sans_condensed::regular())?;
    let mut game = game_in(folder.path());
    let style = TextStyle::new().font(game.ctx().assets.font("font.ttf")?);
    let narrow = game.ctx().measure_text("iiii", style);

    files::write(&path, dejavu::sans_mono::regular())?;
    wait_for_change(&mut game, "font.ttf")?;
    let wide = game.ctx().measure_text("iiii", style);
    assert!(wide.x > 2.0 * narrow.x);

    fs::write(&path, "half written")?;
    wait_for_change(&mut game, "font.ttf")?;
    assert!(game.shows("font.ttf"), "the failure is shown on the screen");
    assert_eq!(game.ctx().measure_text("iiii", style), wide);
    game.frame()?;
    assert!(!game.ctx().assets.changed("font.ttf"));
    Ok(())
}

#[test]
fn a_region_of_an_image_that_was_saved_smaller_draws_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("sheet.png");
    fs::write(&path, encoded(gray(32, 16), ImageFormat::Png))?;
    let mut game = game_in(folder.path());
    let sheet = game.ctx().assets.sprite("sheet.png")?.sheet(16, 16)?;
    let both =
        move |canvas: &mut Canvas| (0..2).for_each(|frame| _ = canvas.sprite(sheet.frame(frame), Vec2::ZERO));
    assert_eq!(draw(&mut game, both).quads, 2);
    fs::write(&path, encoded(gray(16, 16), ImageFormat::Png))?;
    wait_for_change(&mut game, "sheet.png")?;
    assert_eq!(draw(&mut game, both).quads, 1);
    Ok(())
}
