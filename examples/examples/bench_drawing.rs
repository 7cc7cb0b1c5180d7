//! The CPU time of many kinds of drawing, each at a usual size and at ten times that. It needs no GPU.

use creator_engine::prelude::*;

const FRAMES: usize = 80;
const WORDS: [&str; 8] = ["dragon", "guards", "обелиск", "while", "seven", "archers", "ждут", "beyond"];

/// Draws `count` things. The frame's number lets them change.
type Drawing = fn(&mut Canvas, &Props);

struct Props {
    count: usize,
    frame: usize,
    sprite: Sprite,
    prose: String,
}

impl Props {
    /// Scattered over a screen.
    fn places(&self) -> impl Iterator<Item = (usize, Vec2)> {
        (0..self.count)
            .map(|index| (index, vec2((index * 7919 % 1280) as f32, (index * 104_729 % 720) as f32)))
    }
}

struct Bench(Props, Drawing);

impl Game for Bench {
    fn draw(&self, canvas: &mut Canvas) {
        (self.1)(canvas, &self.0);
    }
}

const CASES: [(&str, usize, Drawing); 11] = [
    ("sprites, 1 in 25 on the screen", 20_000, |canvas, props| {
        props.places().for_each(|(_, at)| drop(canvas.sprite(props.sprite, at * 5.0)));
    }),
    ("sprites, shrunk to a quarter", 10_000, |canvas, props| {
        props.places().for_each(|(_, at)| drop(canvas.sprite(props.sprite, at).scale(0.25)));
    }),
    ("rectangles", 10_000, |canvas, props| {
        props.places().for_each(|(_, at)| drop(canvas.rect(Rect::new(at, vec2(9.0, 5.0)), Color::SKY)));
    }),
    ("rounded outlines", 10_000, |canvas, props| {
        let area = |at| Rect::new(at, vec2(30.0, 20.0));
        props.places().for_each(|(_, at)| drop(canvas.rect(area(at), Color::SKY).rounded(4.0).outline(2.0)));
    }),
    ("circles", 10_000, |canvas, props| {
        props.places().for_each(|(_, at)| drop(canvas.circle(at, 5.0, Color::SKY)));
    }),
    ("lines", 10_000, |canvas, props| {
        props.places().for_each(|(_, at)| drop(canvas.line(at, at * 0.98, Color::SKY)));
    }),
    ("labels whose number changes", 100, |canvas, props| {
        props.places().for_each(|(index, at)| {
            drop(canvas.text(format_args!("Gold: {}", index * 1000 + props.frame), at))
        });
    }),
    ("labels whose words change", 100, |canvas, props| {
        for (index, at) in props.places() {
            let word = |place: usize| WORDS[((index * 100 + props.frame) >> (3 * place)) % WORDS.len()];
            canvas.text(format_args!("{} {} {} {} {}", word(0), word(1), word(2), word(3), word(4)), at);
        }
    }),
    ("labels under a zooming camera", 100, |canvas, props| {
        let mut camera = canvas.camera();
        camera.zoom = 1.0 + props.frame as f32 / 200.0;
        canvas.with_camera(camera, |canvas| {
            props.places().for_each(|(index, at)| drop(canvas.text(format_args!("Archer {index}"), at)));
        });
    }),
    ("words of a wrapped text that scrolls", 2000, |canvas, props| {
        canvas.text(&props.prose, vec2(0.0, -(props.frame as f32))).wrap(1200.0);
    }),
    ("words of a wrapped text that grows", 200, |canvas, props| {
        let end = props.prose.floor_char_boundary(props.prose.len() - 2 * (FRAMES - props.frame));
        canvas.text(&props.prose[..end], Vec2::ZERO).wrap(1200.0);
    }),
];

fn median_ms(count: usize, drawing: Drawing) -> Result<f64> {
    let mut random = Random::new(1);
    let prose =
        (0..count.min(20_000)).map(|_| WORDS[random.range(0..WORDS.len())]).collect::<Vec<_>>().join(" ");
    let mut game = Harness::new(Config::new("Drawing"), |ctx| {
        let sprite = ctx.assets.add_image(Image::filled(64, 64, Color::GOLD)?)?;
        Ok(Bench(Props { count, frame: 0, sprite, prose }, drawing))
    })?;
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        game.0.frame = frame;
        game.frame()?;
        times.push(game.ctx().stats().cpu_time.as_secs_f64() * 1e3);
    }
    Ok(*times.select_nth_unstable_by(FRAMES / 2, f64::total_cmp).1)
}

fn main() -> Result<()> {
    println!("{:>7} {:40} {:>8} {:>20}", "count", "of", "CPU ms", "at ten times as many");
    for (name, count, drawing) in CASES {
        let (usual, tenfold) = (median_ms(count, drawing)?, median_ms(10 * count, drawing)?);
        println!("{count:>7} {name:40} {usual:>8.3} {tenfold:>20.3}");
    }
    Ok(())
}
