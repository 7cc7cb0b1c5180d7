//! A game in a real window that plays what its standard input says, for the sound tests.

use creator_engine::prelude::*;
use std::sync::mpsc::{self, Receiver};

struct Player {
    lines: Receiver<String>,
    voice: Voice,
}

impl Game for Player {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let Ok(line) = self.lines.try_recv() else { return Ok(()) };
        for command in line.split(", ") {
            self.obey(ctx, command)?;
        }
        println!("done {line}; playing: {}", ctx.audio.is_playing(self.voice));
        Ok(())
    }

    fn draw(&self, _: &mut Canvas) {}
}

impl Player {
    fn obey(&mut self, ctx: &mut Context, command: &str) -> Result<()> {
        let (verb, argument) = command.split_once(' ').unwrap_or((command, ""));
        let number = argument.parse().unwrap_or(0.0);
        match verb {
            "sound" => self.voice = ctx.audio.play(ctx.assets.sound(argument)?).voice(),
            "music" => self.voice = ctx.audio.play_music(ctx.assets.music(argument)?, 0.0).voice(),
            "master" => ctx.audio.set_volume(SoundGroup::ALL, number),
            "hush" => ctx.audio.stop(SoundGroup::ALL),
            "quit" => ctx.quit(),
            _ => {}
        }
        let voice = ctx.audio.voice(self.voice);
        match verb {
            "loop" => voice.looped(),
            "volume" => voice.volume(number),
            "pan" => voice.pan(number),
            "pitch" => voice.pitch(number),
            "seek" => voice.seek(number),
            "fade" => voice.fade_out(number),
            "pause" => voice.pause(),
            "resume" => voice.resume(),
            _ => voice,
        };
        Ok(())
    }
}

fn main() -> Result<()> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        std::io::stdin().lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
    });
    let config = Config::new("Player").size(64, 64).assets_dir(std::env::args().nth(1).unwrap_or_default());
    run(config, |_| Ok(Player { lines, voice: Voice::default() }))
}
