//! Windowed, borderless and exclusive fullscreen, on an X server that really switches modes.

use super::*;

fn expect_monitor_mode(desktop: &Desktop, size: &str) -> Result<()> {
    wait_for(&format!("the monitor to be in {size}"), || {
        let modes = desktop.run("xrandr --current")?;
        let current =
            modes.lines().find(|line| line.contains('*')).and_then(|line| line.split_whitespace().next());
        Ok((current == Some(size)).then_some(()))
    })
}

fn fallback_messages(probe: &Program) -> usize {
    probe.lines().iter().filter(|line| line.contains("is not possible")).count()
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_size_that_the_monitor_lacks_gives_a_window_of_that_size_and_one_message() -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    let mut probe =
        desktop.open(&mut probe_with(&desktop, "display = 'fullscreen'\nresolution = '723x456'")?)?;
    let message = probe.expect("Fullscreen at 723x456 is not possible")?;
    assert!(message.contains("does not support that size") && message.contains("640x480"), "{message}");
    expect_size(&desktop, &mut probe, "723x456")?;
    expect_monitor_mode(&desktop, "1280x1024")?;
    // The notice on the screen has a golden border.
    picture_where(&desktop, |picture| picture.pixels().contains(&Color::GOLD))?;
    assert_eq!(fallback_messages(&probe), 1);
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_listed_mode_that_the_system_refuses_gives_the_same_fallback() -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    // The monitor goes on listing 1280x1024, but X refuses a mode that is larger than its screen.
    desktop.run("xrandr --size 1024x768")?;
    let mut probe = desktop.open(&mut probe_command())?;
    order(&mut probe, "exclusive 1280x1024")?;
    let message = probe.expect("Fullscreen at 1280x1024 is not possible")?;
    assert!(message.contains("refused") && message.contains("nearest supported"), "{message}");
    expect_size(&desktop, &mut probe, "864x691")?;
    expect_monitor_mode(&desktop, "1024x768")?;

    order(&mut probe, "exclusive 800x600")?;
    expect_monitor_mode(&desktop, "800x600")?;
    order(&mut probe, "quit")?;
    let (status, printed) = probe.finish()?;
    assert!(status.success() && !printed.contains("panicked"), "{printed}");
    assert_eq!(fallback_messages(&probe), 1);
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn exclusive_fullscreen_switches_the_monitor_and_quitting_or_panicking_switches_it_back() -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    for ending in ["quit", "panic"] {
        let mut probe =
            desktop.open(&mut probe_with(&desktop, "display = 'fullscreen'\nresolution = '800x600'")?)?;
        expect_monitor_mode(&desktop, "800x600")?;
        expect_size(&desktop, &mut probe, "800x600")?;
        order(&mut probe, "exclusive 1024x768")?;
        expect_monitor_mode(&desktop, "1024x768")?;
        expect_size(&desktop, &mut probe, "1024x768")?;
        picture_on(&desktop, Color::GRAY)?;

        probe.tell(ending)?;
        assert_eq!(probe.finish()?.0.success(), ending == "quit");
        let last_error = fs::read_to_string(desktop.folder().join("data/last-error.txt")).ok();
        assert_eq!(
            last_error.as_deref(),
            (ending == "panic").then_some("The game panicked: ordered to panic\n")
        );
        expect_monitor_mode(&desktop, "1280x1024")?;
        assert_eq!(fallback_messages(&probe), 0);
    }
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn toggling_fullscreen_twenty_times_leaves_the_same_window_and_picture() -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    let mut probe = desktop.open(&mut probe_with(&desktop, "resolution = '700x400'")?)?;
    let before = picture_on(&desktop, Color::GRAY)?;
    // First borderless, and then exclusive, which Alt+Enter remembers.
    for fullscreen_size in ["1280x1024", "800x600"] {
        for _ in 0..5 {
            desktop.press("alt+Return")?;
            expect_size(&desktop, &mut probe, fullscreen_size)?;
            desktop.press("alt+Return")?;
            expect_size(&desktop, &mut probe, "700x400")?;
        }
        order(&mut probe, "exclusive 800x600")?;
        expect_size(&desktop, &mut probe, "800x600")?;
        desktop.press("alt+Return")?;
        expect_size(&desktop, &mut probe, "700x400")?;
    }
    // And as fast as keys can come.
    desktop.press(&"alt+Return ".repeat(20))?;
    desktop.press("z")?;
    probe.expect("down Z")?;
    picture_where(&desktop, |picture| *picture == before)?;
    expect_monitor_mode(&desktop, "1280x1024")?;
    assert!(!probe.lines().contains(&"down Enter".into()), "the game saw the key that the engine took");
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_game_starts_with_no_primary_monitor_and_with_none_at_all() -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    let output = desktop.run("xrandr --listmonitors")?.rsplit(' ').next().unwrap_or_default().to_owned();
    desktop.run("xrandr --noprimary")?;
    let mut probe = desktop.open(&mut probe_with(&desktop, "monitor = 7")?)?;
    probe.expect("There is no monitor 7")?;
    picture_on(&desktop, Color::GRAY)?;
    drop(probe);

    desktop.run(&format!("xrandr --output {output} --off --fb 1280x1024"))?;
    let mut probe =
        desktop.open(&mut probe_with(&desktop, "display = 'fullscreen'\nresolution = '800x600'")?)?;
    probe.expect("the system reports no display modes")?;
    expect_size(&desktop, &mut probe, "800x600")
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn wayland_runs_a_game_and_explains_that_it_cannot_switch_modes() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut compositor = Command::new("weston");
    compositor.args(["--backend=headless-backend.so", "--socket=test", "--width=1280", "--height=800"]);
    let _compositor = Program::start(compositor.env("XDG_RUNTIME_DIR", folder.path()))?;
    wait_for("the compositor", || Ok(folder.path().join("test").exists().then_some(())))?;

    let mut command = probe_command();
    command.env("XDG_RUNTIME_DIR", folder.path()).env("WAYLAND_DISPLAY", "test").env_remove("DISPLAY");
    let mut probe = Program::start(&mut command)?;
    order(&mut probe, "exclusive 800x600")?;
    let message = probe.expect("Fullscreen at 800x600 is not possible")?;
    assert!(message.contains("does not let programs change") && message.contains("1280x800"), "{message}");

    for (request, size) in [
        ("report", "pixels=800x600"),
        ("exclusive 1280x800", "pixels=1280x800"),
        ("windowed 700x400", "pixels=700x400"),
    ] {
        order(&mut probe, request)?;
        wait_for(size, || Ok(order(&mut probe, "report")?.contains(size).then_some(())))?;
    }
    order(&mut probe, "quit")?;
    assert!(probe.finish()?.0.success());
    Ok(())
}
