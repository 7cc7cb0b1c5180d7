//! The CPU time of a whole frame with a keystroke in a long text area, and of frames full of widgets.
use creator_engine::{
    input::{Event, KeyPress},
    prelude::*,
};

const FRAMES: usize = 400;
const WORDS: [&str; 12] = [
    "the",
    "dragon",
    "guards",
    "обелиск",
    "while",
    "seven",
    "archers",
    "ждут",
    "beyond",
    "a",
    "misty",
    "river,",
];

struct Bench<F>(F);

impl<F: FnMut(&mut Context)> Game for Bench<F> {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        (self.0)(ctx);
        Ok(())
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// Prints the median and the 99th percentile of frames that each get one event from `input`.
fn measure(
    name: &str,
    update: impl FnMut(&mut Context),
    mut input: impl FnMut(usize) -> Option<Event>,
) -> Result<()> {
    let mut game = Harness::new(Config::new("Bench"), |_| Ok(Bench(update)))?;
    game.move_mouse(vec2(640.0, 360.0));
    game.frames(3)?;
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        input(frame).into_iter().for_each(|event| game.send(event));
        game.frame()?;
        times.push(game.ctx().stats().cpu_time.as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    println!("{name:<52} median {:.3} ms, 99% {:.3} ms", times[FRAMES / 2], times[FRAMES * 99 / 100]);
    Ok(())
}

/// Lines that all differ, of about 80 bytes each.
fn prose(lines: usize, line_end: &str) -> String {
    let mut random = Random::new(1);
    let mut line = |number| {
        let words: Vec<_> = (0..11).map(|_| WORDS[random.range(0..WORDS.len())]).collect();
        format!("{number} {}{line_end}", words.join(" "))
    };
    (0..lines).map(&mut line).collect()
}

/// A text area that fills the screen, with the caret near its start, where an edit moves the most text.
fn editor(text: &str) -> impl FnMut(&mut Context) + use<> {
    let mut area = TextField::area(26).with_text(text);
    area.set_caret(5000);
    move |ctx| {
        if !area.is_focused() {
            area.focus(ctx);
        }
        ctx.ui.text_field(&mut area).width(1200.0);
    }
}

fn typing(frame: usize) -> Option<Event> {
    let sentence = "Quick zephyrs blow, vexing daft Jim; ";
    Some(Event::KeyDown(match frame % 70 {
        69 => KeyPress::new(Key::Enter),
        20 | 40 => KeyPress::new(Key::Backspace),
        _ => KeyPress { text: sentence[frame % sentence.len()..][..1].into(), ..KeyPress::new(Key::Other) },
    }))
}

fn main() -> Result<()> {
    let key = |key| move |_| Some(Event::KeyDown(KeyPress::new(key)));
    let long = prose(10_000, "\n");
    measure("keystroke, 10,000 lines", editor(&long), typing)?;
    measure("keystroke, 100,000 lines", editor(&prose(100_000, "\n")), typing)?;
    measure("keystroke, one paragraph of 800 kB", editor(&prose(10_000, " ")), typing)?;
    measure("no input, 10,000 lines", editor(&long), |_| None)?;
    measure("Down, 10,000 lines", editor(&long), key(Key::Down))?;
    measure("PageDown, 10,000 lines", editor(&long), key(Key::PageDown))?;

    let mut selected = None;
    let list = |ctx: &mut Context| _ = ctx.ui.list_with(&mut selected, 10_000_000, 18, |index| index);
    measure("wheel, a list of 10,000,000 rows", list, |_| Some(Event::Wheel(vec2(0.0, -1.0))))?;
    for count in [20, 200, 2000] {
        let buttons = |ctx: &mut Context| {
            Group::menu().show(ctx, |ctx| (0..count).for_each(|number| _ = ctx.ui.button(number)));
        };
        measure(&format!("Down, a scrolling menu of {count} buttons"), buttons, key(Key::Down))?;
    }
    Ok(())
}
