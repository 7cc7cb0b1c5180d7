mod mistakes;
mod reading;
mod reloading;

use crate::{Shown, blank_game};
use base64::{Engine, engine::general_purpose::STANDARD};
use creator_engine::{Error, prelude::*};
use std::{fs, io::Write};

/// Four tiles of 8x8, with neither `tilecount` nor the image's size.
const TILESET: &str =
    r#"<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>"#;

/// A game with an assets folder of its own, which holds `tiles.png`.
struct Project {
    game: Harness<Shown>,
    folder: tempfile::TempDir,
}

impl Project {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let project = Self { game: blank_game(Config::new("Maps").assets_dir(folder.path())), folder };
        project.image("tiles.png", 16, 16);
        project
    }

    fn image(&self, name: &str, width: u32, height: u32) {
        Image::filled(width, height, Color::MAGENTA).unwrap().save(self.folder.path().join(name)).unwrap();
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn load(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<TileMap, Error> {
        self.write(name, contents);
        self.game.ctx().assets.map(name)
    }
}

fn load(contents: impl AsRef<[u8]>) -> Result<TileMap, Error> {
    Project::new().load("map.tmx", contents)
}

/// A map of 3x2 cells. `inside` starts on line 2.
fn map_with(inside: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n{inside}\n</map>"
    )
}

/// A map with the tileset and one layer, whose `data` starts on line 3.
fn map_with_data(data: &str) -> String {
    map_with(&format!("{TILESET}<layer name=\"ground\" width=\"3\" height=\"2\">\n{data}</layer>"))
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let level = flate2::Compression::fast();
    let mut packed = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut packed, level).write_all(bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut packed, level).write_all(bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(bytes, &mut packed, ruzstd::encoding::CompressionLevel::Fastest),
        _ => packed = bytes.into(),
    }
    format!(
        "<data encoding=\"base64\" compression=\"{compression}\">\n  {}\n </data>",
        STANDARD.encode(packed)
    )
}
