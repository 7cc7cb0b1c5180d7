//! The game that the window tests drive. It takes orders on its standard input and prints what it sees.
//! Its arguments are a settings file and a scaling.

use creator_engine::{input::Event, prelude::*, testing::GpuFault};
use std::{env, io, sync::mpsc, thread};

const TARGET: Rect = rect(500.0, 300.0, 10.0, 10.0);

struct Probe {
    orders: mpsc::Receiver<String>,
    bunny: Sprite,
    background: Color,
    vetoes: bool,
}

impl Game for Probe {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        for event in ctx.input.events() {
            match event {
                Event::MouseDown(button) => {
                    println!("click {button:?} on_target={}", TARGET.contains(ctx.input.mouse()))
                }
                Event::KeyDown(press) if !press.repeat => println!("down {}", press.key),
                Event::MouseTravelled(by) => println!("travelled {}", by.x),
                Event::KeyUp(key) => println!("up {key}"),
                Event::Wheel(turn) => println!("wheel {}", turn.y.signum()),
                _ => {}
            }
        }
        let Ok(order) = self.orders.try_recv() else { return Ok(()) };
        let (verb, rest) = order.split_once(' ').unwrap_or((&order, ""));
        match verb {
            "windowed" => ctx.window.set_mode(DisplayMode::Windowed(rest.parse()?)),
            "exclusive" => ctx.window.set_mode(DisplayMode::Exclusive(rest.parse()?)),
            "title" => ctx.window.set_title(rest),
            "background" => self.background = Color::hex(u32::from_str_radix(rest, 16)?),
            "fault" => ctx.window.inject_fault(fault(rest)),
            "grab" => ctx.window.grab_mouse(rest == "on"),
            "veto" => self.vetoes = rest == "on",
            "quit" => ctx.quit(),
            "panic" => panic!("ordered to panic"),
            _ => {}
        }
        let (mode, pixels, monitors) =
            (ctx.window.mode(), ctx.window.pixel_size(), ctx.window.monitors().len());
        println!("done {verb}: {mode}, pixels={pixels} monitors={monitors} frame={}", ctx.frame());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(self.background);
        canvas.rect(TARGET, Color::RED);
        canvas.sprite(self.bunny, vec2(40.0, 250.0)).scale(2.0);
        canvas.text("Probe Проба", vec2(140.0, 270.0)).size(40.0);
    }

    fn may_close(&mut self, _: &mut Context) -> bool {
        println!("asked to close");
        !self.vetoes
    }
}

fn fault(name: &str) -> GpuFault {
    use GpuFault::*;
    let all = [DeviceLost, SurfaceLost, Outdated, Suboptimal, Timeout, Occluded, Validation];
    all.into_iter().find(|fault| format!("{fault:?}") == name).expect("a fault's name")
}

fn main() -> Result<()> {
    let mut config = Config::new("Probe").size(640, 360).icon("bunny.png");
    if let Some(settings) = env::args_os().nth(1) {
        config = config.settings_file(settings)?;
    }
    if env::args().nth(2).as_deref() == Some("no-letterbox") {
        config = config.scaling(Scaling::Window);
    }
    let (sender, orders) = mpsc::channel();
    thread::spawn(move || io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    run(config, |ctx| {
        Ok(Probe { orders, bunny: ctx.assets.sprite("bunny.png")?, background: Color::GRAY, vetoes: false })
    })
}
