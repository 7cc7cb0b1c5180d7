//! The game that the tests play.

use creator_console::{Choice, Console, Execute};
use creator_engine::{anyhow::ensure, prelude::*};
use std::path::Path;

pub type Played = Harness<Console<Farm>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weather {
    Sun,
    Snow,
    Rain,
}

impl Choice for Weather {
    const NAMES: &[(&str, Self)] = &[("sun", Self::Sun), ("snow", Self::Snow), ("дождь", Self::Rain)];
}

pub struct Farm {
    pub sheep: u32,
    pub speed: f32,
    pub name: String,
    pub fence: bool,
    pub paint: Color,
    pub weather: Weather,
    pub forecasts: u32,
    /// The arguments of each `note`.
    pub notes: Vec<Vec<String>>,
    pub updates: u32,
    pub fixed_updates: u32,
    /// Every key that the game has seen go down.
    pub keys: Vec<Key>,
    pub clicks: u32,
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.updates += 1;
        self.keys.extend(Key::ALL.iter().filter(|&&key| ctx.input.pressed(key)));
        self.clicks += u32::from(ctx.input.pressed(MouseButton::Left));
        Ok(())
    }

    fn fixed_update(&mut self, _: &mut Context) -> Result<()> {
        self.fixed_updates += 1;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(format_args!("Flock of {}", self.sheep), vec2(10.0, 680.0));
    }
}

pub fn console() -> Console<Farm> {
    let mut console = Console::new(Farm {
        sheep: 0,
        speed: 2.0,
        name: "Ann".into(),
        fence: false,
        paint: Color::WHITE,
        weather: Weather::Sun,
        forecasts: 0,
        notes: Vec::new(),
        updates: 0,
        fixed_updates: 0,
        keys: Vec::new(),
        clicks: 0,
    });
    console.command("buy COUNT PAINT", "Buys sheep", |farm, _, (count, paint): (u8, Option<Color>)| {
        ensure!(count != 13, "the dealer is superstitious");
        (farm.sheep, farm.paint) = (farm.sheep + u32::from(count), paint.unwrap_or(farm.paint));
        Ok(format!("{} sheep", farm.sheep))
    });
    console
        .command("note WORDS", "Writes in the diary", |farm, _, words: Vec<String>| {
            farm.notes.push(words);
            Ok(())
        })
        .complete("WORDS", |farm| vec![farm.name.clone(), "Old Tom".into()]);
    console.variable("speed", "How fast sheep run", |farm| &mut farm.speed).range(0.0..=10.0).saved();
    console.variable("name", "The farmer", |farm| &mut farm.name).saved();
    console.variable("fence", "Whether there is a fence", |farm| &mut farm.fence);
    console.variable("paint", "The sheep's colour", |farm| &mut farm.paint);
    console.variable("weather", "The sky", |farm| &mut farm.weather).saved().on_change(|farm, _| {
        farm.forecasts += 1;
        Ok(())
    });
    console
}

pub fn start() -> Result<Played> {
    Harness::new(Config::new("Farm"), |_| Ok(console()))
}

/// Starts it with its files in `folder`, and runs the first frame.
pub fn start_in(folder: &Path) -> Result<Played> {
    let mut game = Harness::new(Config::new("Farm").data_dir(folder), |_| Ok(console()))?;
    game.frame()?;
    Ok(game)
}

/// The message of the error that `line` must end in.
pub fn refusal(game: &mut Played, line: &str) -> String {
    game.execute(line).expect_err(line).to_string()
}

pub fn printed(game: &Played) -> String {
    game.output().collect::<Vec<_>>().join("\n")
}
