//! A game and a scratch folder for the targets to work in.

use super::in_project;
use anyhow::ensure;
use creator_engine::{files, prelude::*};
use std::{cell::Cell, fs, path::PathBuf, thread::LocalKey};
use tempfile::TempDir;

/// Starting a game takes longer than reading most inputs, but a game keeps all that it has loaded.
const INPUTS_PER_GAME: u32 = 100;
/// Ends an input that asks to wait for days.
const MOST_FRAMES: u64 = 100;

/// A game between two inputs, and how many it has had.
pub type Kept<T> = Cell<Option<(T, u32)>>;

/// Lends the game that is kept, or a new one if that has had enough.
pub fn lend<T>(
    kept: &'static LocalKey<Kept<T>>,
    new: impl FnOnce() -> Result<T>,
    work: impl FnOnce(&mut T) -> Result<()>,
) -> Result<()> {
    let (mut game, inputs) = match kept.take() {
        Some((game, inputs)) if inputs < INPUTS_PER_GAME => (game, inputs),
        _ => (new()?, 0),
    };
    let result = work(&mut game);
    kept.set(Some((game, inputs + 1)));
    result
}

/// Shows what a target has loaded.
#[derive(Default)]
pub struct Viewer(Option<Drawing>);

type Drawing = Box<dyn Fn(&mut Canvas)>;

impl Game for Viewer {
    fn draw(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|draw| draw(canvas));
    }
}

pub struct Stage {
    pub game: Harness<Viewer>,
    assets: TempDir,
    inputs: u32,
}

impl Stage {
    /// Lends a stage, whose assets are at first the ones that the seeds refer to.
    pub fn with(work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        thread_local!(static KEPT: Kept<Stage> = const { Cell::new(None) });
        lend(&KEPT, Self::new, |stage| {
            stage.inputs += 1;
            work(stage)
        })
    }

    fn new() -> Result<Self> {
        let assets = tempfile::tempdir()?;
        for folder in [super::maps::FORMS, "fuzz/seeds"] {
            for path in files::list(&in_project(folder)).filter(|path| path.is_file()) {
                fs::copy(&path, assets.path().join(path.file_name().unwrap_or_default()))?;
            }
        }
        let game = Harness::new(Config::new("Stage").assets_dir(assets.path()), |_| Ok(Viewer::default()))?;
        Ok(Self { game, assets, inputs: 0 })
    }

    /// Writes an asset under a name that the game has not loaded yet, and returns the name.
    pub fn add_asset(&self, extension: &str, contents: impl AsRef<[u8]>) -> Result<String> {
        let name = format!("{}.{extension}", self.inputs);
        fs::write(self.assets.path().join(&name), contents)?;
        Ok(name)
    }

    pub fn show(&mut self, draw: impl Fn(&mut Canvas) + 'static) -> Result<()> {
        self.game.0 = Some(Box::new(draw));
        let result = self.game.frame();
        self.game.0 = None;
        result
    }
}

/// A new folder that holds one file, and the path of that file.
pub fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> Result<(TempDir, PathBuf)> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    fs::write(&path, contents)?;
    Ok((folder, path))
}

/// A game with something for each kind of input to act on.
pub struct Menu {
    name: TextField,
    volume: f32,
    jumps: u32,
}

impl Menu {
    pub fn start(config: Config) -> Result<Harness<Self>> {
        Harness::new(config, |ctx| {
            ctx.input.bind("jump", Key::Space).bind("fire", MouseButton::Left);
            Ok(Self { name: TextField::new(), volume: 0.5, jumps: 0 })
        })
    }
}

impl Game for Menu {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        ensure!(ctx.frame() < MOST_FRAMES, "that is enough frames");
        self.jumps += u32::from(ctx.ui.button("Jump").clicked() || ctx.input.pressed("jump"));
        ctx.ui.slider("Volume", &mut self.volume, 0.0..=1.0);
        ctx.ui.text_field(&mut self.name);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(format_args!("{} jumps", self.jumps), vec2(10.0, 10.0));
    }
}
