//! A computer that lacks something gets one message with the cure, and no panic.

use super::*;

/// Runs a program that must fail, and returns its message.
fn failure(command: &mut Command) -> Result<String> {
    let (status, printed) = Program::start(command.env_remove("RUST_BACKTRACE"))?.finish()?;
    assert_eq!(status.code(), Some(1), "{printed}");
    assert!(
        !printed.contains("panicked") && !printed.contains("backtrace") && !printed.contains(".rs:"),
        "{printed}"
    );
    assert_eq!(printed.matches("Error:").count(), 1, "{printed}");
    Ok(printed)
}

#[test]
fn no_display() -> Result<()> {
    let (data, mut command) = (tempfile::tempdir()?, probe_command());
    command.env("CREATOR_DATA_DIR", data.path());
    let message = failure(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))?;
    assert!(message.contains("cannot open a window") && message.contains("CREATOR_HEADLESS=1"), "{message}");
    // It had no terminal, like a game that was double-clicked.
    assert!(fs::read_to_string(data.path().join("last-error.txt"))?.starts_with("cannot open a window"));
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn no_gpu() -> Result<()> {
    let desktop = Desktop::start(800, 600)?;
    let mut command = probe_command();
    for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(drivers, desktop.folder().join("none.json"));
    }
    let message = failure(desktop.adopt(&mut command))?;
    assert!(message.contains("cannot use a GPU") && message.contains("mesa-vulkan-drivers"), "{message}");
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_missing_system_library() -> Result<()> {
    let desktop = Desktop::start(800, 600)?;
    for (library, version) in [("libxkbcommon-x11", 0), ("libXcursor", 1)] {
        // The loader stops at the first file of that name, and an empty one does not load.
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(format!("{library}.so")), "")?;
        fs::write(folder.path().join(format!("{library}.so.{version}")), "")?;
        let message = failure(desktop.adopt(probe_command().env("LD_LIBRARY_PATH", folder.path())))?;
        assert!(message.contains("apt install") && message.contains(&library.to_lowercase()), "{message}");
    }
    Ok(())
}

#[test]
fn a_bad_settings_file_or_frame_count() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("settings.toml");
    fs::write(&path, "vsync = true\nresolution = 'big'\n")?;
    let message = failure(probe_command().arg(&path))?;
    assert!(message.contains("settings.toml, line 2") && message.contains("like 800x600"), "{message}");
    assert!(failure(probe_command().env("CREATOR_FRAMES", "many"))?.contains("CREATOR_FRAMES"));
    Ok(())
}
