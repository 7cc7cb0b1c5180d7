//! The project's commands, run as `cargo xtask COMMAND`.

mod art;
mod bench;
mod fuzz;
mod installs;
mod packages;
mod soak;
mod sounds;

use anyhow::Result;
use clap::Parser;
use std::path::{Path, PathBuf};
use xtask::cargo::{cargo, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Create a new game in a new or empty folder
    New {
        /// The folder, anywhere on disk. The game is named after it
        dir: PathBuf,
    },
    /// Run the result of a chapter of the tutorial, or export it
    Tutorial(xtask::tutorial::Options),
    /// Build a game, and pack it into a ZIP file to hand out
    Archive(xtask::archive::Options),
    /// Install Obelisk and the engine in each way that a stranger can, and run the results. It takes minutes
    Installs,
    /// Run every test, window and pixel tests included, after installing what they need
    Test {
        /// Only the tests whose names contain this
        filter: Option<String>,
    },
    /// Time the drawing scenes and the other benchmarks
    Bench(bench::Options),
    /// Play Obelisk against itself in a window for an hour of game time, and fail if its memory grows
    Soak(soak::Options),
    /// Feed damaged input to everything that reads files, guided by coverage
    Fuzz(fuzz::Options),
    /// Take the pictures of docs/gallery.md again
    Gallery {
        /// Only the programs whose names contain this
        #[arg(default_value = "")]
        filter: String,
    },
    /// Generate the sounds and music of the examples
    Sounds,
    /// Render the SVG sources in each `art` folder to PNG assets
    Art {
        /// Only the files whose paths contain this
        #[arg(default_value = "")]
        filter: String,
    },
}

fn main() -> Result<()> {
    fuzz::stand_in_for_compiler()?;
    match Task::parse() {
        Task::New { dir } => new(&dir),
        Task::Tutorial(options) => xtask::tutorial::run(&options),
        Task::Archive(options) => xtask::archive::make(&options).map(|zip| println!("{}", zip.display())),
        Task::Installs => installs::try_all(),
        Task::Test { filter } => test(filter),
        Task::Art { filter } => art::run(&filter),
        Task::Bench(options) => bench::run(&options),
        Task::Soak(options) => soak::run(options),
        Task::Fuzz(options) => fuzz::fuzz(&options),
        Task::Gallery { filter } => xtask::gallery::take_pictures(&filter),
        Task::Sounds => sounds::generate(),
    }
}

fn new(folder: &Path) -> Result<()> {
    let name = xtask::starter::create(folder)?;
    println!("Created the game `{name}`. To play it:\n\n    cd \"{}\"\n    cargo run\n", folder.display());
    println!("The first build takes a few minutes, and later ones a few seconds.");
    Ok(())
}

fn test(filter: Option<String>) -> Result<()> {
    packages::install_missing()?;
    run(cargo(["test", "--no-fail-fast", "--", "--include-ignored"]).args(filter))
}
