//! The random player.

use super::*;
use creator_engine::{files, input::Event, testing::RandomInput};
use std::{collections::HashSet, mem};

/// Notes all that reaches it, and fails as `fault` does at the 20th click on its small button.
struct Witness {
    events: Vec<Event>,
    sizes: HashSet<Resolution>,
    clicks: u32,
    closings: u32,
    fault: fn() -> Result<()>,
}

impl Game for Witness {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.events.extend_from_slice(ctx.input.events());
        self.sizes.insert(ctx.window.pixel_size());
        if ctx.ui.button("x").clicked() {
            self.clicks += 1;
            if self.clicks == 20 {
                (self.fault)()?;
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("C:\\games /home/me", Vec2::ZERO);
    }

    fn may_close(&mut self, _: &mut Context) -> bool {
        self.closings += 1;
        false
    }
}

fn witness(fault: fn() -> Result<()>) -> Result<Harness<Witness>> {
    let witness = Witness { events: Vec::new(), sizes: HashSet::new(), clicks: 0, closings: 0, fault };
    Harness::new(Config::new("Witness"), |_| Ok(witness))
}

#[test]
fn every_kind_of_event_comes_and_none_names_another_folder() -> Result<()> {
    let mut game = witness(|| Ok(()))?;
    let mut input = RandomInput::new(1).events_per_frame(50);
    game.play_random(&mut input, 200_000)?;
    assert_eq!(input.events(), 200_000);
    // The nineteenth, the request to close, goes to `may_close`.
    assert_eq!(game.events.iter().map(mem::discriminant).collect::<HashSet<_>>().len(), 18);
    assert!(game.closings > 0 && game.sizes.len() > 100 && game.clicks > 1000);

    let data = game.ctx().storage.folder().to_owned();
    for event in &game.events {
        let text = match event {
            Event::KeyDown(press) => &press.text,
            Event::Text(text) | Event::Paste(text) | Event::Preedit { text, .. } => text,
            Event::FileDropped(path) => {
                assert!(path.starts_with(&data));
                continue;
            }
            _ => continue,
        };
        assert!(!text.contains(['/', '\\', ':']), "{text}");
    }
    Ok(())
}

#[test]
fn it_uses_what_it_is_told_of_the_game() -> Result<()> {
    let mut game = witness(|| Ok(()))?;
    let input = RandomInput::new(2).favor_keys([Key::F7]).avoid_keys([Key::Enter]);
    let mut input = input.words(["xyzzy"]).file("level.map", "all of it");
    input.aim_at([vec2(3.0, 444.0)]);
    game.play_random(&mut input, 10_000)?;

    let presses = |key| game.events.iter().filter(|&event| *event == Event::KeyUp(key)).count();
    assert!(presses(Key::F7) > 10 && presses(Key::F7) > 3 * presses(Key::F8));
    assert_eq!(presses(Key::Enter), 0);
    assert!(game.events.contains(&Event::Paste("xyzzy".into())));
    assert!(game.events.contains(&Event::MouseMoved(vec2(3.0, 444.0))));
    let dropped = game.ctx().storage.folder().join("Dropped files/level.map");
    assert!(game.events.contains(&Event::FileDropped(dropped.clone())));
    assert!("all of it".starts_with(&files::read_text(dropped)?));

    let mut game = witness(|| Ok(()))?;
    game.play_script("random 3000 2 10 without Escape W")?;
    let came = [Key::Escape, Key::W, Key::S].map(|key| game.events.contains(&Event::KeyUp(key)));
    assert_eq!(came, [false, false, true]);
    Ok(())
}

#[test]
fn an_error_or_a_panic_names_the_seed_and_a_count_that_repeats_it() -> Result<()> {
    let faults: [fn() -> Result<()>; 2] = [|| anyhow::bail!("worn out"), || panic!("worn out")];
    for fault in faults {
        let mut input = RandomInput::new(7);
        let error = witness(fault)?.play_random(&mut input, 100_000).expect_err("the fault");
        let (count, complaint) = (input.events(), format!("seed 7 failed after {} events", input.events()));
        assert_mentions(format!("{error:#}"), &[&complaint, "worn out"]);

        let again = witness(fault)?.play_script(&format!("random {count} 7")).expect_err("the same fault");
        assert_mentions(format!("{again:#}"), &[&complaint]);
        witness(fault)?.play_script(&format!("random {} 7", count - 20))?;
    }
    Ok(())
}

#[test]
fn no_frame_gets_events_without_end() -> Result<()> {
    let mut game = witness(|| Ok(()))?;
    game.play_script("random 50000 1 999999999")?;
    assert!(game.ctx().frame() > 50_000 / 4096);
    Ok(())
}
