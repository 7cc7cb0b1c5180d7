//! A window's everyday life: input, resizing, high DPI, minimising, closing, and a failing GPU.

use super::*;
use std::time::Instant;

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn keys_wheel_title_icon_and_a_vetoed_close_all_work() -> Result<()> {
    let desktop = Desktop::start(1024, 768)?;
    let mut probe = desktop.open(&mut probe_command())?;
    desktop.press("w space")?;
    for line in ["down W", "up W", "down Space", "up Space"] {
        probe.expect(line)?;
    }
    desktop.run("xdotool getactivewindow mousemove --window %1 50 50 click 4 click 3")?;
    probe.expect("wheel 1")?;
    probe.expect("click Right on_target=false")?;

    order(&mut probe, "title Обелиск")?;
    wait_for("the title", || {
        Ok((desktop.run("xdotool getactivewindow getwindowname")? == "Обелиск").then_some(()))
    })?;
    let window = desktop.run("xdotool getactivewindow")?;
    let icon = desktop.run(&format!("xprop -id {window} -len 16 -notype 32c _NET_WM_ICON"))?;
    assert!(icon.contains("= 32, 40"), "{icon}");

    order(&mut probe, "veto on")?;
    desktop.run("wmctrl -c :ACTIVE:")?;
    probe.expect("asked to close")?;
    order(&mut probe, "veto off")?;
    desktop.run("wmctrl -c :ACTIVE:")?;
    assert!(probe.finish()?.0.success());
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_click_lands_on_what_is_drawn_under_it_at_any_scale_factor() -> Result<()> {
    let desktop = Desktop::start(1600, 1000)?;
    for (factor, size, resized) in
        [("1", "640x360", "900 400"), ("1.25", "800x450", "830 700"), ("2", "1280x720", "1500 800")]
    {
        for scaling in ["letterbox", "no-letterbox"] {
            let mut command = probe_with(&desktop, "")?;
            let mut probe = desktop.open(command.arg(scaling).env("WINIT_X11_SCALE_FACTOR", factor))?;
            expect_size(&desktop, &mut probe, size)?;
            desktop.run(&format!("xdotool getactivewindow windowmove 0 0 windowsize {resized}"))?;
            expect_size(&desktop, &mut probe, &resized.replace(' ', "x"))?;
            order(&mut probe, "background 102030")?;

            let picture = picture_on(&desktop, Color::hex(0x102030))?;
            let first_red =
                picture.pixels().iter().position(|&pixel| pixel == Color::RED).unwrap_or(0) as u32;
            let (x, y) = ((first_red % picture.width()) as f32, (first_red / picture.width()) as f32);
            desktop.click(x + 1.0, y + 1.0)?;
            assert_eq!(probe.expect("click")?, "click Left on_target=true", "{factor} {scaling}");
            desktop.click(x - 2.0, y + 1.0)?;
            assert_eq!(probe.expect("click")?, "click Left on_target=false", "{factor} {scaling}");
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn it_opens_at_4k_and_keeps_drawing_after_the_smallest_sizes() -> Result<()> {
    let desktop = Desktop::start(3900, 2250)?;
    let mut probe = desktop.open(&mut probe_with(&desktop, "resolution = '3840x2160'")?)?;
    expect_size(&desktop, &mut probe, "3840x2160")?;
    assert_eq!(picture_on(&desktop, Color::GRAY)?.pixel(3030, 1830), Color::RED);
    // X11 has no empty windows. The engine's own tests go down to zero.
    for size in ["1x1", "800x1", "640x360"] {
        desktop.run(&format!("xdotool getactivewindow windowsize {}", size.replace('x', " ")))?;
        expect_size(&desktop, &mut probe, size)?;
    }
    assert_eq!(picture_on(&desktop, Color::GRAY)?.pixel(505, 305), Color::RED);
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn every_surface_result_and_a_destroyed_device_end_in_the_same_picture() -> Result<()> {
    for (desktop, backend) in platforms(&[Desktop::start(1024, 768)?, Desktop::wayland(640, 360)?]) {
        let mut probe = desktop.open(probe_command().env("WGPU_BACKEND", backend))?;
        let before = picture_on(desktop, Color::GRAY)?;
        for fault in
            ["Suboptimal", "Timeout", "Occluded", "Outdated", "Validation", "SurfaceLost", "DeviceLost"]
        {
            order(&mut probe, "background 204060")?;
            picture_on(desktop, Color::hex(0x204060))?;
            order(&mut probe, &format!("fault {fault}"))?;
            order(&mut probe, "background 808080")?;
            picture_where(desktop, |picture| *picture == before)
                .map_err(|error| error.context(format!("{backend} {fault}")))?;
        }
        let restarts = probe.lines().iter().filter(|line| line.contains("setting the GPU up again")).count();
        assert_eq!(restarts, 1, "{:?}", probe.lines());
    }
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn keys_layouts_and_clicks_arrive_on_wayland() -> Result<()> {
    let desktop = Desktop::wayland(1280, 720)?;
    let mut probe = desktop.open(&mut probe_command())?;
    for layout in ["us", "ru"] {
        desktop.run(&format!("setxkbmap {layout}"))?;
        // The key in the place of W.
        desktop.press("25")?;
        probe.expect("down W")?;
        probe.expect("up W")?;
    }
    for (x, is_on_target) in [(1001.0, true), (998.0, false)] {
        desktop.click(x, 610.0)?;
        assert_eq!(probe.expect("click")?, format!("click Left on_target={is_on_target}"));
    }
    Ok(())
}

/// A slow machine can only lower the count, so this is no test of speed.
#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn frames_are_limited_where_vsync_does_nothing_and_rare_while_minimised() -> Result<()> {
    let desktop = Desktop::start(1024, 768)?;
    let mut probe = desktop.open(&mut probe_command())?;
    let frames_a_second = |probe: &mut Program| -> Result<f32> {
        let began = Instant::now();
        let first = frame_number(probe)?;
        std::thread::sleep(std::time::Duration::from_secs(1));
        Ok((frame_number(probe)? - first) / began.elapsed().as_secs_f32())
    };
    let shown = frames_a_second(&mut probe)?;
    assert!(shown < 66.0, "{shown} frames a second");

    let window = desktop.run("xdotool getactivewindow")?;
    desktop.run(&format!("xdotool windowminimize --sync {window} sleep 0.5"))?;
    let hidden = frames_a_second(&mut probe)?;
    assert!(hidden < 16.0, "{hidden} frames a second");

    desktop.run(&format!("xdotool windowactivate --sync {window}"))?;
    picture_on(&desktop, Color::GRAY).map(drop)
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_grabbed_mouse_stays_in_the_window_and_still_reports_its_motion() -> Result<()> {
    let desktop = Desktop::start(1600, 900)?;
    let mut probe = desktop.open(&mut probe_command())?;
    let escapes = || -> Result<bool> {
        let place = desktop.run("xdotool mousemove_relative 900 0 getmouselocation")?;
        Ok(place.starts_with("x:1599 "))
    };
    desktop.click(50.0, 50.0)?;
    order(&mut probe, "grab on")?;
    order(&mut probe, "report")?;
    assert!(!escapes()? && !escapes()?);
    probe.expect("travelled 900")?;
    order(&mut probe, "grab off")?;
    order(&mut probe, "report")?;
    assert!(escapes()?);
    Ok(())
}
