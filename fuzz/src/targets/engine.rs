//! The engine's other assets, its input and what it stores.

use super::{
    Seeds, file,
    stage::{Menu, Stage, scratch_file},
};
use creator_engine::{Storage, files, prelude::*};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const INPUT_SCRIPT: &str = "wait 2; click Jump; until 1 jumps\nhold LeftShift; tap Tab; release LeftShift\n\
    move 640 360.5; click 640 400; type Ёж; tap MouseRight; expect Volume";
const BINDINGS_FILE: &str = "_creator controls.ron";

pub fn shader(input: &[u8]) -> Result<()> {
    Stage::with(|stage| {
        let shader = stage.game.ctx().assets.add_shader(str::from_utf8(input)?)?;
        stage.show(move |canvas| {
            canvas
                .rect(rect(0.0, 0.0, 9.0, 9.0), Color::WHITE)
                .shader(shader.with("amount", 0.5).with("color", Color::RED));
        })
    })
}

pub fn image(input: &[u8]) -> Result<()> {
    let mut image = Image::decode("input", input)?;
    image.apply_color_key(image.pixel(image.width() - 1, image.height() - 1));
    Ok(())
}

pub fn images() -> Seeds {
    // The project has no BMP file. This is one of 2x1 pixels, with a palette of two colours.
    let fields: [u32; 16] = [66, 0, 62, 40, 2, 1, 0x8_0001, 0, 4, 0, 0, 2, 0, 0, 0xff_00ff, 0x100];
    let bmp = [&b"BM"[..], fields.map(u32::to_le_bytes).as_flattened()].concat();
    Ok(vec![bmp, file("examples/assets/meadow/spark.png")?, file("docs/pictures/hello.jpg")?])
}

pub fn font(input: &[u8]) -> Result<()> {
    Stage::with(|stage| {
        let font = stage.game.ctx().assets.add_font(input.to_vec())?;
        stage.show(move |canvas| {
            canvas.text("Wa\u{301}ffle Ёж 12", vec2(9.0, 9.0)).font(font);
        })
    })
}

pub fn sound(input: &[u8]) -> Result<()> {
    Stage::with(|stage| {
        let name = stage.add_asset("ogg", input)?;
        let ctx = stage.game.ctx();
        for sound in [ctx.assets.music(&name)?, ctx.assets.sound(&name)?] {
            let end = ctx.audio.duration(sound);
            ctx.audio.play(sound).looped().seek(end).fade_out(0.01);
        }
        stage.game.frames(2)
    })
}

pub fn sounds() -> Seeds {
    let paths =
        ["examples/assets/arcade/hit.wav", "examples/tests/sound/tone.mp3", "examples/tests/sound/tone.ogg"];
    paths.into_iter().map(file).collect()
}

pub fn input_script(input: &[u8]) -> Result<()> {
    Menu::start(Config::new("Menu"))?.play_script(str::from_utf8(input)?)
}

pub fn recording(input: &[u8]) -> Result<()> {
    let (_folder, path) = scratch_file("recording", input)?;
    Menu::start(Config::new("Menu").replay(path))?.run_until(u32::MAX, Harness::has_quit)
}

pub fn recordings() -> Seeds {
    let (folder, _) = scratch_file(BINDINGS_FILE, &saved_bindings()?[0])?;
    let path = folder.path().join("recording");
    let mut game = Menu::start(Config::new("Menu").data_dir(folder.path()).record(&path))?;
    game.play_script(INPUT_SCRIPT)?;
    game.resize(800, 600, 1.5);
    game.tap(Pad::South)?;
    drop(game);
    Ok(vec![files::read(path)?])
}

pub fn settings(input: &[u8]) -> Result<()> {
    let (_folder, path) = scratch_file("settings.toml", input)?;
    Menu::start(Config::new("Menu").settings_file(path)?)?.frame()
}

pub fn bindings(input: &[u8]) -> Result<()> {
    let (folder, _) = scratch_file(BINDINGS_FILE, input)?;
    let mut game = Menu::start(Config::new("Menu").data_dir(folder.path()))?;
    game.tap(Key::Space)?;
    let bound = game.ctx().input.bindings("jump").to_vec();
    // A damaged file is no error for the game, which goes on with its own bindings.
    anyhow::ensure!(bound != [Key::Space.into()], "the file was passed over");
    bound.into_iter().take(5).try_for_each(|button| game.tap(button))
}

pub fn saved_bindings() -> Seeds {
    let folder = tempfile::tempdir()?;
    let mut game = Menu::start(Config::new("Menu").data_dir(folder.path()))?;
    game.ctx().input.rebind("jump", Pad::South);
    game.ctx().input.rebind("jump", Key::W);
    game.ctx().input.rebind("fire", MouseButton::Right);
    game.frame()?;
    Ok(vec![files::read(folder.path().join(BINDINGS_FILE))?])
}

pub fn stored_value(input: &[u8]) -> Result<()> {
    /// Some fields of Obelisk's options and campaign.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Value {
        survivors: BTreeMap<String, u32>,
        volume: u8,
        animation_speed: f32,
        players: (String, String),
    }

    let (folder, _) = scratch_file("_value.ron", input)?;
    let mut storage = Storage::new(folder.path());
    let version = storage.version("value")?.unwrap_or_default();
    let value: Value = storage.load("value", version)?.unwrap_or_default();
    storage.save("value", version, &value).expect("what was loaded can be saved");
    Ok(())
}
