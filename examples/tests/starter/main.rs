//! `cargo xtask new`: the game that it creates, and the folders that it refuses.

mod archive;

use anyhow::Result;
use std::{fs, path::Path};
use xtask::{
    outside::{Builder, Built, Purpose, metadata},
    starter::create,
};

#[test]
fn a_new_game_builds_without_warnings_and_passes_its_own_tests() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("мои игры").join("Кот & \u{2018}Пёс\u{2019} 2");
    create(&folder)?;
    let (builder, manifest) = (Builder::new(Purpose::Check)?, folder.join("Cargo.toml"));
    fs::write(&manifest, fs::read_to_string(&manifest)? + &builder.manifest_lines()?)?;

    let built = Built::by(builder.cargo("test", &folder).arg("--no-run"))?;
    assert!(built.succeeded && built.complaints.is_empty(), "{}", built.complaints);
    assert!(!built.compiled_wgpu, "wgpu was compiled again: the template's dev profile must match ours");
    let finished = builder.cargo("test", &folder).output()?;
    let report = String::from_utf8([finished.stdout, finished.stderr].concat())?;
    assert!(finished.status.success() && report.contains("4 passed"), "{report}");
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
fn the_ai_crate_is_one_comment_sign_away() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    create(scratch.path())?;
    let manifest = scratch.path().join("Cargo.toml");
    fs::write(&manifest, fs::read_to_string(&manifest)?.replace("# creator-ai", "creator-ai"))?;
    let described = metadata(&manifest)?;
    let mut dependencies = described["packages"][0]["dependencies"].as_array().into_iter().flatten();
    let folder = dependencies.find(|it| it["name"] == "creator-ai").and_then(|it| it["path"].as_str());
    let theirs = fs::read_to_string(Path::new(folder.expect("a path")).join("Cargo.toml"))?;
    assert!(theirs.contains("name = \"creator-ai\""));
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
