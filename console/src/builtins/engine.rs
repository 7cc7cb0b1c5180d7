//! The commands for the window, the clock and the program.

use super::table;
use crate::{Command, interpreter::Interpreter, wishes::DisplayWish};
use creator_engine::{anyhow::ensure, display::Monitor, prelude::*};

const FASTEST: f32 = 100.0;

pub(super) fn add<G: 'static>(console: &mut Interpreter<G>) {
    console.add(Command::new("quit", "Ends the game", |_, ctx, ()| {
        ctx.quit();
        Ok(())
    }));
    let help = "Saves the game's picture, without the console, as a PNG file in the data folder";
    console.add(Command::new("screenshot FILE", help, screenshot));
    let help = "Shows or hides the frame-time graph, the draw calls and the sprites";
    console.add(Command::new("stats SHOWN", help, |console, _, shown: Option<bool>| {
        console.wishes.shows_stats = shown.unwrap_or(!console.wishes.shows_stats);
        Ok(())
    }));
    add_display(console);
    add_clock(console);
}

fn add_display<G: 'static>(console: &mut Interpreter<G>) {
    let sizes = |_: &Interpreter<G>, ctx: &Context, _: &[String]| {
        ctx.window.monitor().into_iter().flat_map(Monitor::resolutions).map(String::from).collect()
    };
    let help = "Fills the monitor, switching it to SIZE if one is given";
    let fullscreen = Command::new("fullscreen SIZE", help, |console, _, size: Option<Resolution>| {
        let mode = size.map_or(DisplayMode::Borderless, DisplayMode::Exclusive);
        console.wishes.display = Some(DisplayWish::Mode(mode));
        Ok(())
    });
    console.add(fullscreen).complete_with("SIZE", sizes);

    let help = "Goes to a window, of SIZE if one is given";
    let windowed = Command::new("windowed SIZE", help, |console, _, size: Option<Resolution>| {
        let mode = size.map(DisplayMode::Windowed);
        console.wishes.display = Some(mode.map_or(DisplayWish::LastWindow, DisplayWish::Mode));
        Ok(())
    });
    console.add(windowed).complete_with("SIZE", sizes);

    console.add(Command::new("modes", "Lists the monitors and the sizes that they offer", |_, ctx, ()| {
        let rows = ctx.window.monitors().iter().map(|monitor| {
            let sizes: Vec<_> = monitor.resolutions().into_iter().map(String::from).collect();
            let note = if monitor.can_switch { "" } else { " (this desktop does not let a game switch)" };
            (format!("{} at {}", monitor.name, monitor.desktop.size), sizes.join(" ") + note)
        });
        Ok(format!("Now: {}\n{}", ctx.window.mode(), table(rows, "No monitor is known.")))
    }));
}

fn add_clock<G: 'static>(console: &mut Interpreter<G>) {
    console.add(Command::new(
        "pause PAUSED",
        "Stops the game, or lets it go on",
        |console, _, on: Option<bool>| {
            let pause = &mut console.pause;
            (pause.is_paused, pause.steps) = (on.unwrap_or(!pause.is_paused), 0);
            Ok(if pause.is_paused {
                "Paused. `step` runs one frame, and `pause` goes on."
            } else {
                "Running."
            })
        },
    ));
    let help = "Runs the game for one frame, or several, and then pauses";
    console.add(Command::new("step FRAMES", help, |console, _, frames: Option<u32>| {
        let pause = &mut console.pause;
        (pause.is_paused, pause.steps) = (true, pause.steps.saturating_add(frames.unwrap_or(1)));
        Ok(())
    }));
    let help = "Sets how fast game time runs, or shows it; 1 is normal";
    console.add(Command::new("timescale SCALE", help, |console, ctx, scale: Option<f32>| {
        if let Some(scale) = scale {
            if !(0.0..=FASTEST).contains(&scale) {
                let cause = format!("SCALE must be a number from 0 to {FASTEST}, not `{scale}`.");
                return Err(crate::Error::Usage { cause, usage: "timescale [SCALE]".into() }.into());
            }
            console.pause.set_time_scale(ctx, scale);
        }
        Ok(format!("timescale is {}", console.pause.time_scale(ctx)))
    }));
}

fn screenshot<G>(console: &mut Interpreter<G>, ctx: &mut Context, file: Option<String>) -> Result<()> {
    ensure!(console.wishes.screenshot.is_none(), "a frame gives one screenshot. Put `wait` between them.");
    let folder = ctx.storage.folder().join("screenshots");
    let path = match file {
        Some(file) if file.to_lowercase().ends_with(".png") => folder.join(file),
        Some(file) => folder.join(file + ".png"),
        None => {
            let mut numbered = (1_u32..).map(|number| folder.join(format!("screenshot-{number:04}.png")));
            numbered.find(|path| !path.exists()).unwrap_or_default()
        }
    };
    ensure!(!path.exists(), "{} exists already. Choose another name, or give none.", path.display());
    console.wishes.screenshot = Some(path);
    Ok(())
}
