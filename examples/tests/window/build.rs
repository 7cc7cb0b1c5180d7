//! What a built game needs from the computer, and where it finds its assets.

use super::*;
use xtask::cargo::{cargo, output, root};

fn headless(command: &mut Command) -> &mut Command {
    command
        .env("CREATOR_HEADLESS", "1")
        .env("CREATOR_FRAMES", "3")
        .env_remove("CARGO_MANIFEST_DIR")
        .env_remove("DISPLAY")
}

#[test]
fn assets_load_from_any_folder_and_a_missing_one_names_the_places_and_a_near_match() -> Result<()> {
    let elsewhere = tempfile::tempdir()?;
    for folder in [root(), &root().join("engine"), elsewhere.path()] {
        let (status, printed) =
            Program::start(headless(&mut probe_command()).current_dir(folder))?.finish()?;
        assert!(status.success(), "from {}: {printed}", folder.display());
    }

    let shipped = elsewhere.path().join("Моя игра");
    fs::create_dir_all(shipped.join("assets"))?;
    // By another process: a file that this one has open for writing can leak into a child and not run.
    xtask::cargo::run(Command::new("cp").arg(probe_command().get_program()).arg(shipped.join("game")))?;
    let run_shipped =
        || Program::start(headless(&mut Command::new(shipped.join("game"))).current_dir("/"))?.finish();

    fs::copy(root().join("examples/assets/bunny.png"), shipped.join("assets/Bunny.PNG"))?;
    let (status, printed) = run_shipped()?;
    assert!(!status.success() && printed.contains("Моя игра/assets/bunny.png"), "{printed}");
    assert!(printed.contains("Did you mean `Bunny.PNG`?"), "{printed}");

    fs::rename(shipped.join("assets/Bunny.PNG"), shipped.join("assets/bunny.png"))?;
    assert!(run_shipped()?.0.success());
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_headless_run_saves_its_last_frame_even_with_no_system_fonts() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let no_fonts = folder.path().join("fonts.conf");
    fs::write(&no_fonts, "<fontconfig></fontconfig>")?;
    let path = folder.path().join("new folder/last.png");
    let mut command = probe_command();
    headless(&mut command)
        .env("CREATOR_FRAMES", "1")
        .env("CREATOR_SCREENSHOT", &path)
        .env("FONTCONFIG_FILE", no_fonts);
    assert!(Program::start(&mut command)?.finish()?.0.success());

    let picture = Image::open(path)?;
    assert_eq!((picture.width(), picture.height(), picture.pixel(505, 305)), (640, 360, Color::RED));
    let ink = |columns: std::ops::Range<u32>| {
        columns
            .flat_map(|x| (270..320).map(move |y| (x, y)))
            .filter(|&(x, y)| picture.pixel(x, y) == Color::WHITE)
            .count()
    };
    assert!(
        ink(140..255) > 400 && ink(270..400) > 400,
        "Latin {}, Cyrillic {}",
        ink(140..255),
        ink(270..400)
    );
    Ok(())
}

/// A library that is linked, not loaded at run time, would need its `-dev` package to build.
#[test]
fn a_game_links_to_nothing_but_the_c_runtime() -> Result<()> {
    let listing = String::from_utf8(output(Command::new("ldd").arg(probe_command().get_program()))?)?;
    let runtime =
        ["libc.", "libm.", "libgcc_s.", "libdl.", "libpthread.", "librt.", "ld-linux", "linux-vdso"];
    let others: Vec<_> =
        listing.lines().filter(|line| !runtime.iter().any(|name| line.contains(name))).collect();
    assert!(listing.contains("libc.") && others.is_empty(), "{others:?}");
    Ok(())
}

#[test]
fn a_debug_build_optimises_the_game_and_its_libraries() -> Result<()> {
    let messages =
        output(&mut cargo(["build", "--quiet", "--example", "window_probe", "--message-format=json"]))?;
    let messages: Vec<serde_json::Value> =
        serde_json::Deserializer::from_slice(&messages).into_iter().flatten().collect();
    for name in ["window_probe", "creator_engine", "wgpu_core", "png", "swash"] {
        let built = messages.iter().find(|message| message["target"]["name"] == name).expect(name);
        assert_ne!(built["profile"]["opt_level"].as_str().expect("an optimisation level"), "0", "{name}");
    }
    Ok(())
}
