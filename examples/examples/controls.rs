//! Named actions that the player can rebind, gamepads, the pointer's look, grabbing the mouse, and dropped files.
//!
//! For real gamepads: `cargo run --release --example controls --features creator-engine/gamepad`.

use creator_engine::{input::Button, prelude::*};

const ACTIONS: [(&str, Key, Pad); 4] = [
    ("left", Key::A, Pad::StickLeft),
    ("right", Key::D, Pad::StickRight),
    ("jump", Key::Space, Pad::South),
    ("grab the mouse", Key::G, Pad::North),
];
const CURSORS: [Cursor; 5] =
    [Cursor::Hand, Cursor::Crosshair, Cursor::Move, Cursor::Forbidden, Cursor::Hidden];
const GROUND: f32 = 600.0;

struct Controls {
    walk: Clip,
    at: Vec2,
    velocity: Vec2,
    dropped: Option<Sprite>,
    status: String,
}

fn cursor_pad(index: usize) -> Rect {
    rect(660.0 + index as f32 * 118.0, 70.0, 108.0, 90.0)
}

fn bindings_panel(ctx: &mut Context) {
    Group::panel().anchor(Anchor::TopLeft).width(560.0).show(ctx, |ctx| {
        ctx.ui.heading("Controls");
        for (action, ..) in ACTIONS {
            Group::row().show(ctx, |ctx| {
                let names: Vec<_> = ctx.input.bindings(action).iter().map(Button::to_string).collect();
                let waits = ctx.input.listening() == Some(action);
                let text = if waits { "Press something, or Escape".into() } else { names.join(", ") };
                ctx.ui.label(action);
                ctx.ui.spacer();
                if ctx.ui.button(text).width(320.0).selected(waits).clicked() {
                    ctx.input.listen_for(action);
                }
            });
        }
        if ctx.ui.button("Reset").clicked() {
            ctx.input.reset_bindings();
        }
        ctx.ui.label("Click to rebind. Your choice is there in the next run.").dim().text_size(16.0);
    });
}

impl Game for Controls {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        bindings_panel(ctx);

        if ctx.input.pressed("jump") && self.at.y == GROUND {
            self.velocity.y = -750.0;
        }
        self.velocity = vec2(ctx.input.axis("left", "right") * 360.0, self.velocity.y + 2000.0 * ctx.dt());
        self.at = (self.at + self.velocity * ctx.dt()).clamp(vec2(40.0, 0.0), vec2(1240.0, GROUND));

        let hovered = (0..CURSORS.len()).find(|&index| cursor_pad(index).contains(ctx.input.mouse()));
        ctx.window.set_cursor(hovered.map_or(Cursor::Arrow, |index| CURSORS[index]));
        if ctx.input.pressed("grab the mouse") {
            ctx.window.grab_mouse(!ctx.window.is_mouse_grabbed());
        }

        if let Some(image) = ctx.input.dropped_files().last().map(Image::open) {
            match image {
                Ok(image) => {
                    let old = self.dropped.replace(ctx.assets.add_image(image)?);
                    old.into_iter().for_each(|old| ctx.assets.unload(old));
                }
                Err(error) => ctx.notify(error),
            }
        }
        let mouse = if ctx.window.is_mouse_grabbed() { "kept in the window" } else { "free" };
        self.status = format!("Gamepads: {}     The mouse is {mouse}", ctx.input.gamepads().count());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("Point at these to change the cursor", vec2(660.0, 32.0)).color(Color::LIGHT_GRAY);
        for (index, cursor) in CURSORS.iter().enumerate() {
            canvas.rect(cursor_pad(index), Color::hex(0x2a3246)).rounded(10.0);
            canvas.text(format_args!("{cursor:?}"), cursor_pad(index).center()).size(17.0).centered();
        }
        let frame = rect(660.0, 185.0, 580.0, 220.0);
        canvas.rect(frame, Color::GRAY).rounded(10.0).outline(2.0);
        if let Some(picture) = self.dropped {
            let fit = (frame.grown(-10.0).size() / picture.size()).min_element();
            canvas.sprite(picture, frame.center()).centered().scale(fit);
        } else {
            canvas
                .text("Drop an image file on the window", frame.center())
                .color(Color::LIGHT_GRAY)
                .centered();
        }

        canvas.rect(rect(0.0, GROUND, 1280.0, 120.0), Color::hex(0x3d6b4a));
        let pose = self.walk.at(if self.velocity.x == 0.0 { 0.0 } else { canvas.time() });
        canvas.sprite(pose, self.at + vec2(0.0, 3.0)).origin(vec2(0.5, 1.0)).flip_x(self.velocity.x < 0.0);
        canvas.text(&self.status, vec2(640.0, 660.0)).centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Controls"), |ctx| {
        for (action, key, pad) in ACTIONS {
            ctx.input.bind(action, key).bind(action, pad);
        }
        let walk = ctx.assets.sprite("robot.png")?.sheet(96, 96)?.clip(0..4, 10.0)?;
        Ok(Controls {
            walk,
            at: vec2(640.0, GROUND),
            velocity: Vec2::ZERO,
            dropped: None,
            status: String::new(),
        })
    })
}
