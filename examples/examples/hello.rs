//! The smallest game.
use creator_engine::prelude::*;

struct Hello;
impl Game for Hello {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("Hello, world! Привет, мир!", canvas.screen().center()).size(56.0).centered();
    }
}
fn main() -> Result<()> {
    run(Config::new("Hello"), |_| Ok(Hello))
}
