//! `cargo xtask new`: the game that it creates, and the folders that it refuses.

use anyhow::{Context, Result};
use serde_json::Value;
use std::{collections::BTreeSet, fs, path::Path};
use xtask::{
    cargo::{cargo, output},
    starter::create,
};

fn metadata(manifest: &Path) -> Result<Value> {
    let mut command = cargo(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]);
    Ok(serde_json::from_slice(&output(command.arg(manifest))?)?)
}

/// Every library that the workspace's tests are built with, pinned to its version and features.
/// A game that asks for the same can reuse them as they are compiled; one feature less deep down would rebuild wgpu.
fn workspace_libraries() -> Result<String> {
    let tree = ["tree", "--edges=normal,dev,no-proc-macro", "--prefix=none", "--format={p};{f};"];
    let tree = String::from_utf8(output(&mut cargo(tree))?)?;
    let libraries: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| {
            let mut fields = line.split(';');
            // Our own crates have their folder after the version.
            let (name, version) =
                fields.next()?.split_once(" v").filter(|(_, version)| !version.contains(' '))?;
            let features: Vec<_> = fields.next()?.split_terminator(',').collect();
            Some(format!("package = {name:?}, version = \"={version}\", features = {features:?}"))
        })
        // The game names this one itself, and cargo allows a library only one name.
        .filter(|library| !library.starts_with("package = \"serde\","))
        .collect();
    let lines = libraries.iter().enumerate();
    Ok(lines
        .map(|(index, library)| format!("same{index} = {{ {library}, default-features = false }}\n"))
        .collect())
}

#[test]
fn a_new_game_builds_without_warnings_and_passes_its_own_tests() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("мои игры").join("Кот & \u{2018}Пёс\u{2019} 2");
    create(&folder)?;
    let manifest = folder.join("Cargo.toml");
    fs::write(
        &manifest,
        fs::read_to_string(&manifest)? + "\n[dev-dependencies]\n" + &workspace_libraries()?,
    )?;

    let workspace = metadata(&xtask::cargo::root().join("Cargo.toml"))?;
    let mut test = cargo(["test", "--quiet", "--offline", "--message-format=json", "--manifest-path"]);
    test.arg(&manifest).args(["--target-dir", workspace["target_directory"].as_str().context("no target")?]);
    // Cargo compiles a path dependency once for each workspace, so these two are made quick.
    for name in ["creator-engine", "creator-console"] {
        test.args(["--config", &format!("profile.dev.package.{name}.opt-level=0")]);
    }
    let finished = test.output()?;
    let printed = String::from_utf8(finished.stdout)?;
    let (messages, report): (Vec<_>, Vec<_>) = printed.lines().partition(|line| line.starts_with('{'));
    let messages = messages.into_iter().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>()?;

    let of_the_game = messages.iter().filter(|message| message["target"]["name"] == "game-2");
    let complaints: String =
        of_the_game.filter_map(|message| message["message"]["rendered"].as_str()).collect();
    assert!(complaints.is_empty(), "{complaints}");
    let report = report.join("\n") + &String::from_utf8_lossy(&finished.stderr);
    assert!(finished.status.success() && report.contains("3 passed"), "{report}");
    let wgpu = messages.iter().find(|message| message["target"]["name"] == "wgpu").context("no wgpu")?;
    assert_eq!(wgpu["fresh"], true, "wgpu was compiled again: the template's dev profile must match ours");
    Ok(())
}

#[test]
fn any_folder_name_gives_a_package_that_cargo_accepts() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let long = "very-".repeat(30);
    let cases = [
        ("space_cats", "space-cats", "Space Cats"),
        ("My Game (v1.2)", "my-game-v1-2", "My Game (v1.2)"),
        ("пятнашки", "game", "Пятнашки"),
        ("2048", "game-2048", "2048"),
        ("build", "game-build", "Build"),
        ("test", "game-test", "Test"),
        ("creator-engine", "game-creator-engine", "Creator Engine"),
        ("{name}", "name", "{name}"),
        ("+++", "new-game", "New Game"),
        (&long, &long[..39], &["Very"; 30].join(" ")),
    ];
    for (folder, name, title) in cases {
        let folder = scratch.path().join(folder);
        assert_eq!(create(&folder)?, name);
        assert_eq!(metadata(&folder.join("Cargo.toml"))?["packages"][0]["name"], name);
        assert!(
            fs::read_to_string(folder.join("src/main.rs"))?.contains(&format!("TITLE: &str = {title:?};"))
        );
    }
    Ok(())
}

#[test]
fn a_folder_that_holds_anything_is_left_alone() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let notes = scratch.path().join("README.md");
    fs::write(&notes, "mine")?;
    let refusal = |folder: &Path| create(folder).unwrap_err().to_string();

    assert!(refusal(scratch.path()).contains("is not empty"));
    assert!(refusal(&notes).contains("is a file"));
    assert!(refusal(&notes.join("below")).contains("cannot create"));
    assert!(refusal(Path::new("")).contains("name is empty"));
    assert_eq!(fs::read_to_string(&notes)?, "mine");
    assert_eq!(fs::read_dir(scratch.path())?.count(), 1);

    fs::remove_file(notes)?;
    create(scratch.path())?;
    assert!(scratch.path().join("assets/hero.png").is_file());
    Ok(())
}
