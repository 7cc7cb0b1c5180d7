//! Polygons, and the same picture on a coarse grid of pixels.

use creator_engine::prelude::*;
use std::f32::consts::TAU;

const SHIP: [Vec2; 4] = [vec2(20.0, 0.0), vec2(-14.0, 13.0), vec2(-7.0, 0.0), vec2(-14.0, -13.0)];

struct Gallery {
    star: Vec<Vec2>,
    gear: Vec<Vec2>,
    rock: Vec<Vec2>,
    pixelated: bool,
}

/// Corners all the way round, each at its own distance from the middle.
fn ring(corners: u32, mut radius: impl FnMut(u32) -> f32) -> Vec<Vec2> {
    (0..corners).map(|index| Vec2::from_angle(index as f32 * TAU / corners as f32) * radius(index)).collect()
}

impl Gallery {
    fn draw_shapes(&self, canvas: &mut Canvas) {
        let turn = canvas.time() * 0.5;
        canvas.polygon(&self.gear, Color::SKY).at(vec2(64.0, 92.0)).rotation(turn);
        canvas.circle(vec2(64.0, 92.0), 12.0, Color::NIGHT);
        canvas.polygon(&self.star, Color::GOLD.alpha(0.75)).at(vec2(122.0, 78.0)).rotation(-turn);
        canvas.polygon(&self.rock, Color::LIGHT_GRAY).at(vec2(240.0, 98.0)).rotation(turn).outline(1.5);
        let orbit = Vec2::from_angle(turn * 2.0);
        let at = vec2(240.0, 98.0) + orbit * 56.0;
        canvas.polygon(&SHIP, Color::CORAL).at(at).rotation(orbit.perp().to_angle()).scale(0.7);
    }
}

impl Game for Gallery {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.pixelated ^= ctx.input.pressed(Key::Space);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.pixelated {
            canvas.pixelated(|canvas| self.draw_shapes(canvas));
        } else {
            self.draw_shapes(canvas);
        }
        canvas.text("Space: the window's pixels, or the game's 320x180", vec2(6.0, 5.0)).size(5.0);
    }
}

fn main() -> Result<()> {
    let window = DisplayMode::Windowed(Resolution::new(1280, 720));
    run(Config::new("Polygons").size(320, 180).pixel_art().display(window), |ctx| {
        Ok(Gallery {
            star: ring(10, |index| if index % 2 == 0 { 46.0 } else { 19.0 }),
            gear: ring(48, |index| if index % 4 < 2 { 44.0 } else { 35.0 }),
            rock: ring(13, |_| ctx.random.range(24.0..38.0)),
            pixelated: false,
        })
    })
}
