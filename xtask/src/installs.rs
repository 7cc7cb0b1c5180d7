//! `cargo xtask installs`: gets Obelisk and the engine in each way that a stranger can, and runs the result.
//!
//! It takes the last commit, and works in `target/installs` with an empty home folder. Nothing is
//! optimised, since that changes only how long it takes. It needs Linux and the packages of `cargo xtask test`.

use anyhow::{Context, Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};
use xtask::{
    cargo::{cargo, output, root, run},
    desktop::Desktop,
};

const LIBRARIES: [&str; 3] = ["creator-engine", "creator-console", "creator-ai"];
/// Nobody can write here, not even root.
const READ_ONLY: &str = "/proc";
/// What a new game asks of the engine, and of the AI crate.
const FEATURES: [(&str, &str); 7] =
    [("default", ""), ("", ""), ("sound", ""), ("mp3", ""), ("tiled", ""), ("gamepad", ""), ("", "helmsman")];

struct Trial {
    folder: PathBuf,
    desktop: Desktop,
}

pub fn try_all() -> Result<()> {
    let trial = Trial { folder: root().join("target/installs"), desktop: Desktop::start(1600, 900)? };
    let repository = trial.fresh("creator.git")?;
    run(Command::new("git").args(["clone", "--quiet", "--bare"]).arg(root()).arg(&repository))?;
    let url = format!("file://{}", repository.display());
    trial.install_from_git(&url)?;
    trial.install_from_packages(&repository)?;
    FEATURES.into_iter().try_for_each(|features| trial.new_game(&url, features))
}

impl Trial {
    fn install_from_git(&self, url: &str) -> Result<()> {
        println!("Installing Obelisk from {url}");
        run(self.cargo("install")?.args(["--git", url, "obelisk-game", "--root"]).arg(self.fresh("root")?))?;
        // With the sources gone, the program has only what is inside it.
        self.fresh("cargo/git")?;
        self.play()
    }

    fn install_from_packages(&self, repository: &Path) -> Result<()> {
        println!("Installing Obelisk from its packages");
        // Under our own folder, cargo would take the packages for strays from this workspace.
        let (checkout, unpacked) = (self.fresh("checkout")?, tempfile::tempdir()?);
        run(Command::new("git").args(["clone", "--quiet"]).arg(repository).arg(&checkout))?;
        run(self.cargo("package")?.args(["--workspace", "--no-verify"]).current_dir(&checkout))?;
        self.fresh("checkout")?;
        let mut install = self.cargo("install")?;
        for name in LIBRARIES.into_iter().chain(["obelisk-game"]) {
            let package = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
            let file = self.folder.join(format!("target/package/{package}.crate"));
            run(Command::new("tar").arg("-xzmf").arg(file).current_dir(&unpacked))?;
            // The libraries are in no registry, so cargo is shown where they are.
            match unpacked.path().join(package) {
                path if name == "obelisk-game" => install.arg("--path").arg(path),
                path => install.args(["--config", &format!("patch.crates-io.{name}.path={path:?}")]),
            };
        }
        run(install.arg("--root").arg(self.fresh("root")?))?;
        unpacked.close()?;
        self.play()
    }

    fn play(&self) -> Result<()> {
        let obelisk = self.folder.join("root/bin/obelisk");
        let battle = ["--red", "script:warband", "--blue", "easy", "--scenario", "skirmish"];
        self.show(&obelisk, &[])?;
        self.show(&obelisk, &battle)?;
        let duel = ["match", "script:tactician", "idle", "--games", "2", "--scenario", "skirmish", "--json"];
        let result = output(Command::new(obelisk).args(duel).env_clear().current_dir(READ_ONLY))?;
        let result: serde_json::Value = serde_json::from_slice(&result)?;
        ensure!(result["wins"] == 2, "a script did not beat an idle player: {result}");
        Ok(())
    }

    fn new_game(&self, url: &str, (engine, ai): (&str, &str)) -> Result<()> {
        println!("A new game with the engine's features [{engine}] and the AI crate's [{ai}]");
        let game = self.fresh("game")?;
        xtask::starter::create(&game)?;
        fs::remove_file(game.join("Cargo.lock"))?;
        let line = |(name, feature): (&str, &str)| {
            let features: Vec<_> = feature.split_terminator(',').collect();
            format!("{name} = {{ git = {url:?}, default-features = false, features = {features:?} }}\n")
        };
        let ours: String = LIBRARIES.into_iter().zip([engine, "", ai]).map(line).collect();
        let manifest = fs::read_to_string(game.join("Cargo.toml"))?;
        let others: Vec<_> = manifest.lines().filter(|line| !line.starts_with("creator-")).collect();
        let manifest = others.join("\n").replace("[dependencies]\n", &format!("[dependencies]\n{ours}"));
        fs::write(game.join("Cargo.toml"), manifest)?;

        let tree =
            output(self.cargo("tree")?.args(["--prefix=none", "--format={p} [{f}]"]).current_dir(&game))?;
        let has_sound = String::from_utf8(tree)?.contains("\nkira ");
        ensure!(
            has_sound == ["default", "sound", "mp3"].contains(&engine),
            "sound is not as it was asked for"
        );
        run(self
            .cargo("install")?
            .args(["--path", ".", "--root"])
            .arg(self.fresh("root")?)
            .current_dir(&game))?;
        fs::rename(game.join("assets"), self.folder.join("root/bin/assets"))?;
        let program =
            fs::read_dir(self.folder.join("root/bin"))?.flatten().find(|entry| entry.path().is_file());
        self.show(&program.context("cargo installed no program")?.path(), &[])
    }

    /// Runs a game in a window, and checks that it draws a picture and has nothing to complain of.
    fn show(&self, program: &Path, arguments: &[&str]) -> Result<()> {
        let picture = self.fresh("pictures")?.join("last.png");
        let mut game = Command::new(program);
        self.desktop.adopt(game.env_clear()).env_remove("CREATOR_DATA_DIR").env("HOME", self.fresh("home")?);
        game.args(arguments)
            .current_dir(READ_ONLY)
            .env("CREATOR_FRAMES", "90")
            .env("CREATOR_SCREENSHOT", &picture);
        let ended = game.output()?;
        let said = String::from_utf8_lossy(&ended.stderr);
        ensure!(ended.status.success() && !said.contains("[WARN]") && !said.contains("[ERROR]"), "{said}");
        let colors = output(Command::new("identify").args(["-format", "%k"]).arg(&picture))?;
        ensure!(String::from_utf8(colors)?.parse::<u32>()? > 100, "{} is nearly blank", picture.display());
        Ok(())
    }

    /// Cargo with a home of its own, which shares only the user's settings and downloads.
    fn cargo(&self, verb: &str) -> Result<Command> {
        let own = self.folder.join("cargo");
        fs::create_dir_all(&own)?;
        let users = env::var_os("CARGO_HOME").map(PathBuf::from).context("start this through cargo")?;
        // With the downloads go the locks that keep two cargos from writing them at once.
        let names = ["registry", "config.toml", ".package-cache", ".package-cache-mutate"];
        for shared in names.map(|name| users.join(name)).iter().filter(|path| path.exists()) {
            run(Command::new("ln").arg("-sf").arg(shared).arg(&own))?;
        }
        let mut command = cargo([verb, "--quiet"]);
        command
            .current_dir(READ_ONLY)
            .env("CARGO_HOME", own)
            .env("CARGO_TARGET_DIR", self.folder.join("target"));
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_INCREMENTAL", "0");
        Ok(command)
    }

    /// Empties one of the trial's folders.
    fn fresh(&self, name: &str) -> Result<PathBuf> {
        let folder = self.folder.join(name);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }
}
