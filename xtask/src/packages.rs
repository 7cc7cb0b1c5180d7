//! Installing the system packages that the tests need.

use anyhow::Result;
use std::{path::Path, process::Command};
use xtask::cargo::{output, run};

/// Debian and Ubuntu packages, with what each group is for.
const PACKAGES: &[(&str, &[&str])] = &[
    ("a software GPU", &["mesa-vulkan-drivers", "libvulkan1", "libegl1", "libgl1-mesa-dri"]),
    ("windows", &["libxkbcommon-x11-0", "libxcursor1", "libxi6", "libx11-xcb1"]),
    ("virtual displays", &["xvfb", "openbox", "xserver-xorg-core", "xserver-xorg-video-dummy", "weston"]),
    (
        "driving windows",
        &["xdotool", "wmctrl", "x11-xserver-utils", "x11-xkb-utils", "x11-utils", "imagemagick"],
    ),
    ("a system font for another script", &["fontconfig-config", "fonts-lohit-deva"]),
    ("a private sound server", &["pulseaudio", "pulseaudio-utils", "procps"]),
    ("bots", &["python3", "procps"]),
    ("the clipboard, keyboard layouts and dead keys", &["xclip", "xkb-data", "libx11-data"]),
];

/// Installs whatever is missing, saying so first. On other systems it only names what is needed.
pub fn install_missing() -> Result<()> {
    if !Path::new("/etc/debian_version").exists() {
        println!(
            "This is not Debian or Ubuntu, so nothing is installed. Window and pixel tests need the like of:"
        );
        PACKAGES.iter().for_each(|(purpose, names)| println!("  {purpose}: {}", names.join(" ")));
        return Ok(());
    }
    let listing =
        output(Command::new("dpkg-query").args(["--show", "--showformat=${db:Status-Status} ${Package}\n"]))?;
    let listing = String::from_utf8_lossy(&listing);
    let installed: Vec<_> = listing.lines().filter_map(|line| line.strip_prefix("installed ")).collect();
    let mut missing = Vec::new();
    for (purpose, names) in PACKAGES {
        let names: Vec<_> = names.iter().copied().filter(|name| !installed.contains(name)).collect();
        if !names.is_empty() {
            println!("Installing with apt-get, for {purpose}: {}", names.join(" "));
            missing.extend(names);
        }
    }
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = output(Command::new("id").arg("-u"))?.trim_ascii() == b"0";
    if !is_root {
        println!("That needs root, so sudo may ask for your password.");
    }
    let apt_get = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args(["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        command
    };
    run(apt_get().arg("update"))?;
    run(apt_get().args(["install", "--yes", "--no-install-recommends"]).args(missing))
}
