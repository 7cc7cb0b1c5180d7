//! What really comes out of the GPU. A software one will do.

mod shapes;
mod sprites;
mod text;

use creator_engine::prelude::*;

/// A game that only draws, and whose drawing a test can change.
struct Sketch(Box<dyn Fn(&mut Canvas)>);

impl Game for Sketch {
    fn draw(&self, canvas: &mut Canvas) {
        (self.0)(canvas);
    }
}

/// A black screen of this size.
fn screen(width: u32, height: u32) -> Result<Harness<Sketch>> {
    Harness::new(Config::new("Pixels").size(width, height).background(Color::BLACK), |_| {
        Ok(Sketch(Box::new(|_| {})))
    })
}

fn picture(game: &mut Harness<Sketch>, drawing: impl Fn(&mut Canvas) + 'static) -> Result<Image> {
    game.0 = Box::new(drawing);
    game.frame()?;
    Ok(game.screenshot()?)
}

fn count(picture: &Image, color: Color) -> usize {
    picture.pixels().iter().filter(|&&pixel| pixel == color).count()
}

/// The smallest rectangle that holds every pixel of `color`.
fn bounds(picture: &Image, color: Color) -> Rect {
    let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
    for index in (0..picture.pixels().len() as u32).filter(|&index| picture.pixels()[index as usize] == color)
    {
        let at = vec2((index % picture.width()) as f32, (index / picture.width()) as f32);
        (min, max) = (min.min(at), max.max(at + 1.0));
    }
    assert!(min != Vec2::MAX, "there is no {color:?} in the picture");
    Rect::between(min, max)
}
