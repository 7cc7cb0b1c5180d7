use creator_engine::{input::Event, prelude::*};

type Log = Vec<String>;

/// Shows its name, logs what happens to it, and answers a key with a transition.
struct Screen(&'static str);

impl Scene<Log> for Screen {
    fn enter(&mut self, _: &mut Context, log: &mut Log) -> Result<()> {
        log.push(format!("enter {}", self.0));
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, _: &mut Log) -> Result<Transition<Log>> {
        let pressed = |key| ctx.input.pressed(key);
        Ok(match () {
            () if pressed(Key::L) => Transition::push(Screen("level")),
            () if pressed(Key::P) => Transition::push(Screen("pause")),
            () if pressed(Key::R) => Transition::replace(Screen("other")),
            () if pressed(Key::T) => Transition::replace_all(Screen("title")),
            () if pressed(Key::F) => Transition::replace(Screen("faded")).fade_through(Color::RED, 1.0),
            () if pressed(Key::B) => Transition::pop_many(2),
            () if pressed(Key::Escape) => Transition::pop(),
            () => Transition::stay(),
        })
    }

    fn fixed_update(&mut self, ctx: &mut Context, log: &mut Log) -> Result<Transition<Log>> {
        if ctx.input.pressed(Key::P) || ctx.input.pressed(Key::Space) {
            log.push(format!("step {}", self.0));
        }
        Ok(if ctx.input.pressed(Key::Space) { Transition::push(Screen("level")) } else { Transition::stay() })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Log) {
        canvas.text(self.0, vec2(300.0, 300.0));
    }

    fn is_see_through(&self) -> bool {
        self.0 == "pause"
    }

    fn on_close(&mut self, _: &mut Context, _: &mut Log) -> Transition<Log> {
        if self.0 == "level" { Transition::push(Screen("really?")) } else { Transition::quit() }
    }
}

fn start(config: Config) -> Result<Harness<Scenes<Log>>> {
    let mut game = Harness::new(config, |_| Ok(Scenes::new(Log::new(), Screen("title"))))?;
    game.frame()?;
    Ok(game)
}

fn shown(game: &Harness<Scenes<Log>>) -> Vec<&str> {
    game.texts().iter().map(|drawn| drawn.text.as_str()).collect()
}

#[test]
fn the_stack_follows_the_transitions_and_overlays_show_what_is_below() -> Result<()> {
    let mut game = start(Config::new("Scenes"))?;
    let steps: [(Key, &[&str]); 7] = [
        (Key::L, &["level"]),
        (Key::P, &["level", "pause"]),
        (Key::Escape, &["level"]),
        (Key::R, &["other"]),
        (Key::P, &["other", "pause"]),
        (Key::P, &["other", "pause", "pause"]),
        (Key::T, &["title"]),
    ];
    for (key, expected) in steps {
        game.tap(key)?;
        assert_eq!(shown(&game), expected);
    }
    let entered = ["title", "level", "pause", "level", "other", "pause", "pause", "title"];
    assert_eq!(game.shared, entered.map(|name| format!("enter {name}")));
    assert!(!game.has_quit());
    game.tap(Key::Escape)?;
    assert!(game.has_quit() && game.shows("title"));
    Ok(())
}

#[test]
fn a_press_reaches_only_the_scene_that_it_was_meant_for_at_any_fixed_rate() -> Result<()> {
    for rate in [7, 60, 200] {
        let mut game = start(Config::new("Scenes").fixed_rate(rate))?;
        for key in [Key::P, Key::Space] {
            game.tap(key)?;
            game.frames(20)?;
        }
        assert_eq!(game.shared, ["enter title", "enter pause", "step pause", "enter level"], "{rate}");
    }
    Ok(())
}

#[test]
fn a_fade_changes_scene_half_way_and_ignores_keys_until_then() -> Result<()> {
    let mut game = start(Config::new("Scenes"))?;
    game.ctx().set_time_scale(0.0);
    game.tap(Key::F)?;
    game.tap(Key::L)?;
    game.frames(25)?;
    assert_eq!(shown(&game), ["title"]);
    game.frames(4)?;
    assert_eq!(game.find::<Screen>().map(|screen| screen.0), Some("faded"));
    game.tap(Key::L)?;
    assert_eq!(shown(&game), ["level"]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_fade_passes_through_its_colour() -> Result<()> {
    let mut game = start(Config::new("Scenes").size(64, 64).background(Color::BLACK))?;
    game.hold(Key::F);
    game.frame()?;
    for expected in [128, 255, 128, 0] {
        game.frames(15)?;
        let red = game.screenshot()?.pixel(5, 5).r;
        assert!(red.abs_diff(expected) <= 10, "{red} for {expected}");
    }
    Ok(())
}

#[test]
fn each_scene_keeps_its_own_camera() -> Result<()> {
    let mut game = start(Config::new("Scenes"))?;
    game.ctx().camera.center.x += 100.0;
    let moved = game.ctx().camera;
    game.tap(Key::P)?;
    let left_edge = |name| game.find_text(name).map(|area| area.x.round());
    assert_eq!((left_edge("title"), left_edge("pause")), (Some(200.0), Some(300.0)));
    game.tap(Key::Escape)?;
    assert_eq!(game.ctx().camera, moved);
    Ok(())
}

#[test]
fn a_covered_scene_can_object_to_closing() -> Result<()> {
    let mut game = start(Config::new("Scenes"))?;
    game.tap(Key::L)?;
    game.tap(Key::P)?;
    game.send(Event::CloseRequested);
    game.frames(2)?;
    assert!(game.shows("really?") && !game.has_quit());
    game.tap(Key::T)?;
    game.send(Event::CloseRequested);
    game.frame()?;
    assert!(game.has_quit());
    Ok(())
}

#[test]
fn a_pause_menu_leaves_its_level_without_entering_it_again() -> Result<()> {
    let mut game = start(Config::new("Scenes"))?;
    [Key::L, Key::P, Key::B].into_iter().try_for_each(|key| game.tap(key))?;
    assert_eq!(game.shared, ["enter title", "enter level", "enter pause", "enter title"]);
    Ok(())
}

#[test]
fn a_job_can_be_waited_for_within_its_frame() -> Result<()> {
    assert_eq!(start(Config::new("Scenes"))?.ctx().jobs.spawn(|| 7).wait(), Some(7));
    Ok(())
}
