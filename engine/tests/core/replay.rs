//! Recording a game and playing it back.

use super::*;
use creator_engine::input::Event;
use proptest::prelude::*;
use std::{fs, path::Path, time::Duration};

/// Writes down everything that it can learn from outside.
#[derive(Default)]
struct Witness {
    saw: Vec<String>,
    jobs: Vec<Job<u64>>,
}

impl Game for Witness {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        if ctx.input.pressed(Key::J) {
            let (frame, delay) = (ctx.frame(), Duration::from_micros(ctx.random.range(0..300)));
            self.jobs.push(ctx.jobs.spawn(move || {
                std::thread::sleep(delay);
                frame
            }));
        }
        let runs = ctx.storage.load::<u32>("runs", 1)?.unwrap_or(0);
        if ctx.input.pressed(Key::S) {
            ctx.storage.save("runs", 1, &(runs + 1))?;
        }
        let finished: Vec<_> = self.jobs.iter_mut().filter_map(Job::take).collect();
        let (chance, window) =
            (ctx.random.range(0..1000), (ctx.size(), ctx.window.mode(), ctx.window.scale_factor()));
        self.saw.push(format!(
            "{:?}",
            (ctx.dt(), chance, ctx.input.events(), ctx.mouse_world(), window, runs, finished)
        ));
        Ok(())
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn config() -> Config {
    Config::new("Witness").scaling(Scaling::Window)
}

fn replay(config: Config, path: &Path) -> Result<Vec<String>> {
    let mut game = Harness::new(config.replay(path), |_| Ok(Witness::default()))?;
    // What the player does during a replay must not count.
    game.hold(Key::S);
    game.run_until(1000, Harness::has_quit)?;
    Ok(game.saw.clone())
}

fn record(folder: &Path, seed: u64, frames: u32) -> Result<Vec<String>> {
    let config = config().seed(seed).data_dir(folder).record(folder.join("game.replay"));
    let mut game = Harness::new(config, |_| Ok(Witness::default()))?;
    game.wait_for_jobs(false);
    let mut random = Random::new(seed);
    for _ in 0..frames {
        match random.range(0..12) {
            0 => game.hold(*random.pick(&[Key::J, Key::S, Key::LeftAlt, Key::Enter]).unwrap()),
            1 => game.send(Event::Focus(false)),
            2 => game.move_mouse(random.direction() * 300.0),
            3 => game.resize(random.range(100..2000), random.range(100..2000), random.range(1.0..2.0)),
            4 => game.send(Event::Paste("две\n\"строки\"".into())),
            5 => game.send(Event::StickMoved(Stick::Left, 0, random.direction())),
            _ => {}
        }
        game.frame_after(random.range(0.001..0.05))?;
    }
    Ok(game.saw.clone())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_replay_sees_exactly_what_the_game_saw_and_changes_no_save(seed: u64) {
        let folder = tempfile::tempdir().unwrap();
        let mut storage = creator_engine::Storage::new(folder.path());
        storage.save("runs", 1, &7).unwrap();
        let saw = record(folder.path(), seed, 300).unwrap();
        storage.save("runs", 1, &99).unwrap();
        prop_assert_eq!(replay(config().data_dir(folder.path()), &folder.path().join("game.replay")).unwrap(), saw);
        prop_assert_eq!(storage.load("runs", 1).unwrap(), Some(99));
    }
}

/// Every release must open this text.
const FORMAT_1: &str = r#"(format:1,title:"Witness",seed:5,window:(pixels:"800x600",scale_factor:2.0,mode:Borderless,fallback:None,monitors:[],monitor:None),stored:[("runs","(format:1,version:1,value:3)")])
(seconds:0.02,events:[KeyDown((key:J,shortcut:J,modifiers:(shift:false,ctrl:false,alt:false,logo:false),repeat:false,text:"j")),MouseMoved((1.0,2.0))])
(seconds:0.02,jobs:[0])
"#;

fn replay_text(text: &str) -> Result<Vec<String>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("old.replay"), text)?;
    replay(config(), &folder.path().join("old.replay"))
}

#[test]
fn a_recording_of_format_1_plays_also_with_crlf_or_cut_off_by_a_crash() -> Result<()> {
    let saw = replay_text(FORMAT_1)?;
    assert_mentions(&saw[1], &["Vec2(1.0, 2.0), (Vec2(400.0, 300.0), Borderless, 2.0), 3, [0])"]);
    assert_eq!(replay_text(&format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n\r\n")))?, saw);
    assert_eq!(replay_text(&format!("{FORMAT_1}(seconds:0.0"))?, saw);
    Ok(())
}

#[test]
fn a_wrong_recording_is_refused_with_the_cause() {
    for (text, cause) in [
        (String::new(), "line 1"),
        (FORMAT_1.replace("jobs", "jbos"), "line 3"),
        (FORMAT_1.replacen("format:1", "format:2", 1), "version 2"),
        (FORMAT_1.replace("Witness", "Chess"), "a recording of `Chess`"),
        (FORMAT_1.replace("800x600", "0x0"), "1 to 16384"),
    ] {
        assert_mentions(replay_text(&text).unwrap_err(), &["old.replay", cause]);
    }
}
