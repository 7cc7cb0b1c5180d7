use creator_console::Console;
use creator_engine::prelude::*;

#[cfg(test)]
mod tests;

/// It also names the folder that the game's saved data goes to.
const TITLE: &str = "New Game";

/// Everything that the game remembers from one frame to the next.
struct World {
    hero: Sprite,
    at: Vec2,
    /// In units a second.
    speed: f32,
    in_menu: bool,
}

impl World {
    fn menu(&mut self, ctx: &mut Context) {
        Group::menu().show(ctx, |ctx| {
            if ctx.ui.button("Play").clicked() {
                self.in_menu = false;
            }
            if ctx.ui.button("Fullscreen").clicked() {
                ctx.window.toggle_fullscreen();
            }
            if ctx.ui.button("Quit").clicked() {
                ctx.quit();
            }
        });
    }

    fn play(&mut self, ctx: &mut Context) {
        self.at += ctx.input.direction() * self.speed * ctx.dt();
        self.at = ctx.screen().grown(-48.0).clamp(self.at);
        if ctx.input.pressed(Key::Escape) {
            self.in_menu = true;
        }
    }
}

impl Game for World {
    /// Runs once a frame: read the input here, and change the world.
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if self.in_menu {
            self.menu(ctx);
        } else {
            self.play(ctx);
        }
        Ok(())
    }

    /// Paints the world from scratch. What is drawn later is on top.
    fn draw(&self, canvas: &mut Canvas) {
        let middle = canvas.screen().center().x;
        let sway = (canvas.time() * 3.0).sin() * 0.08;
        canvas.sprite(self.hero, self.at).centered().rotation(sway);
        if self.in_menu {
            canvas.text(TITLE, vec2(middle, 130.0)).font(Font::BOLD).size(64.0).centered();
        }
        let keys = "Arrows or WASD: move      Escape: menu      The key left of 1: console";
        canvas.text(keys, vec2(middle, 690.0)).color(Color::GRAY).centered();
    }
}

/// Makes the game, and gives it a console.
fn start(ctx: &mut Context) -> Result<Console<World>> {
    let hero = ctx.assets.sprite("hero.png")?;
    let mut console = Console::new(World { hero, at: vec2(640.0, 580.0), speed: 360.0, in_menu: true });
    console.variable("speed", "How fast the hero walks", |world| &mut world.speed).range(0.0..=3000.0);
    console.command("warp X Y", "Moves the hero", |world, _ctx, (x, y): (f32, f32)| {
        world.at = vec2(x, y);
        Ok(())
    });
    Ok(console)
}

fn main() -> Result<()> {
    run(Config::new(TITLE), start)
}
