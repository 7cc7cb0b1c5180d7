//! A game that prints what the keyboard does to it and to its text field. Its argument is the field's key.
use creator_engine::{input::Event, prelude::*};

struct Probe {
    field: TextField,
    held: Vec<Key>,
}

impl Game for Probe {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let response = self.field.update(ctx, rect(10.0, 10.0, 300.0, 42.0));
        if response.opened() {
            println!("opened");
        }
        if response.submitted() {
            println!("line [{}]", self.field.take_text());
        }
        if response.closed() {
            println!("closed with [{}]", self.field.text());
        }
        for event in ctx.input.events() {
            match event {
                Event::KeyDown(press) if !press.repeat => {
                    println!("game got {} as [{}]", press.key, press.text)
                }
                Event::Focus(focused) => println!("focus {focused}"),
                _ => {}
            }
        }
        let held: Vec<_> = Key::ALL.iter().copied().filter(|&key| ctx.input.held(key)).collect();
        if held != self.held {
            println!("held {held:?}");
            self.held = held;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas);
    }
}

fn main() -> Result<()> {
    let key = std::env::args().nth(1).map_or(Ok(Key::Backquote), |name| name.parse())?;
    let field = TextField::new().activation(Activation::Plain, key).toggles().modal().keep_focus();
    run(Config::new("Typing probe").size(320, 64), |_| Ok(Probe { field, held: Vec::new() }))
}
