//! Real windows on virtual desktops, driven by real key presses and clicks.
#![cfg(target_os = "linux")]

mod build;
mod console;
mod display_modes;
mod failures;
mod gallery;
mod keyboard;
mod life;
mod random_input;

use creator_engine::prelude::*;
use std::{fs, process::Command, sync::LazyLock};
use xtask::{
    desktop::Desktop,
    program::{Program, wait_for},
};

fn probe_command() -> Command {
    static PATH: LazyLock<std::path::PathBuf> =
        LazyLock::new(|| xtask::cargo::build(&["--example", "window_probe"]).expect("the probe builds"));
    Command::new(&*PATH)
}

/// Each desktop with each of wgpu's back ends for Linux.
fn platforms(desktops: &[Desktop]) -> Vec<(&Desktop, &'static str)> {
    desktops.iter().flat_map(|desktop| [(desktop, "vulkan"), (desktop, "gl")]).collect()
}

/// The probe, started with a settings file that holds `settings`.
fn probe_with(desktop: &Desktop, settings: &str) -> Result<Command> {
    let path = desktop.folder().join("settings.toml");
    fs::write(&path, settings)?;
    let mut command = probe_command();
    command.arg(path);
    Ok(command)
}

/// Gives the probe an order, and returns its report.
fn order(probe: &mut Program, order: &str) -> Result<String> {
    probe.tell(order)?;
    probe.expect(&format!("done {}:", order.split(' ').next().unwrap_or_default()))
}

fn frame_number(probe: &mut Program) -> Result<f32> {
    Ok(order(probe, "report")?.rsplit('=').next().unwrap_or_default().parse()?)
}

/// Waits until the X server and the game both say that the window has this size.
fn expect_size(desktop: &Desktop, probe: &mut Program, size: &str) -> Result<()> {
    wait_for(&format!("a window of {size}"), || {
        let agreed = desktop.window_size().is_ok_and(|actual| actual == size);
        Ok((agreed && order(probe, "report")?.contains(&format!("pixels={size} "))).then_some(()))
    })
}

/// Waits until the window shows a picture that passes `test`.
fn picture_where(desktop: &Desktop, test: impl Fn(&Image) -> bool) -> Result<Image> {
    let path = desktop.folder().join("window.png");
    wait_for("the right picture", || {
        // There is no picture while the window manager is still moving the window.
        Ok(desktop.screenshot(&path).ok().and_then(|()| Image::open(&path).ok()).filter(&test))
    })
}

/// Waits for the probe's own picture, by its red target and its background in the middle.
fn picture_on(desktop: &Desktop, background: Color) -> Result<Image> {
    picture_where(desktop, |picture| {
        picture.pixel(picture.width() / 2, picture.height() / 2) == background
            && picture.pixels().contains(&Color::RED)
    })
}
