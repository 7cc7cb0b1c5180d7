//! Named actions, rebinding, and gamepads.

use super::*;
use creator_engine::input::{Button, Event};

fn with_actions(config: Config) -> Harness<Sketch> {
    let mut game = start(config);
    game.ctx()
        .input
        .bind("jump", Key::Space)
        .bind("jump", Key::W)
        .bind("jump", Pad::South)
        .bind("fire", MouseButton::Left);
    game
}

fn triggers(game: &mut Harness<Sketch>, button: impl Into<Button> + Copy, action: &str) -> Result<bool> {
    game.hold(button);
    game.frame()?;
    let pressed = game.ctx().input.pressed(action) && game.ctx().input.held(action);
    game.release(button);
    game.frame()?;
    assert_eq!(game.ctx().input.released(action), pressed);
    Ok(pressed)
}

#[test]
fn an_action_answers_to_each_of_its_buttons_and_no_other() -> Result<()> {
    let mut game = with_actions(Config::new("Actions"));
    assert!(triggers(&mut game, Key::Space, "jump")? && triggers(&mut game, Key::W, "jump")?);
    assert!(
        triggers(&mut game, Pad::South.on(3), "jump")? && triggers(&mut game, MouseButton::Left, "fire")?
    );
    assert!(!triggers(&mut game, Key::Space, "fire")?);
    game.hold(Key::W);
    game.frame()?;
    assert_eq!(game.ctx().input.axis("jump", "fire"), -1.0);
    Ok(())
}

#[test]
fn a_misspelt_action_is_reported_with_the_near_match() -> Result<()> {
    let mut game = with_actions(Config::new("Actions"));
    assert!(!game.ctx().input.pressed("jmup"));
    game.frame()?;
    assert!(game.shows("Did you mean `jump`?"));
    Ok(())
}

#[test]
fn a_players_choice_takes_effect_unseen_outlives_the_game_and_can_be_reset() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let launch = || with_actions(Config::new("Actions").data_dir(folder.path()));
    let mut game = launch();
    game.ctx().input.listen_for("jump");
    assert!(!triggers(&mut game, Key::Escape, "jump")? && game.ctx().input.listening().is_none());
    game.ctx().input.listen_for("jump");
    assert!(!triggers(&mut game, Key::J, "jump")?, "the press that chooses is not a jump");

    let mut game = launch();
    assert_eq!(game.ctx().input.bindings("jump"), [Key::J.into(), Pad::South.into()]);
    assert!(triggers(&mut game, Key::J, "jump")? && !triggers(&mut game, Key::Space, "jump")?);
    game.ctx().input.listen_for("jump");
    game.tap(Pad::North.on(1))?;
    assert_eq!(game.ctx().input.bindings("jump"), [Key::J.into(), Pad::North.into()]);
    game.ctx().input.reset_bindings();
    game.frame()?;
    assert!(triggers(&mut launch(), Key::Space, "jump")?);
    Ok(())
}

/// Every release must open this text.
#[test]
fn saved_controls_of_version_1_open_and_damaged_ones_leave_the_defaults() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let saved =
        r#"(format: 1, version: 1, value: {"jump": [Key(Q), Pad(West, None)], "gone": [Mouse(Back)]})"#;
    for (text, key) in [(saved, Key::Q), (&saved[..40], Key::Space)] {
        std::fs::write(folder.path().join("_creator controls.ron"), text)?;
        let mut game = with_actions(Config::new("Actions").data_dir(folder.path()));
        assert!(triggers(&mut game, key, "jump")?);
        assert_eq!(game.shows("damaged"), key == Key::Space);
    }
    Ok(())
}

#[test]
fn sticks_have_a_dead_zone_act_as_buttons_and_let_go_when_unplugged() -> Result<()> {
    let mut game = blank();
    let mut push = |x: f32| -> Result<(Vec2, bool)> {
        game.send(Event::StickMoved(Stick::Left, 1, vec2(x, 0.0)));
        game.frame()?;
        Ok((game.ctx().input.direction(), game.ctx().input.held(Pad::StickRight.on(1))))
    };
    assert_eq!(push(0.15)?, (Vec2::ZERO, false));
    assert!(!push(0.5)?.1);
    assert_eq!(push(1.0)?, (Vec2::X, true));
    assert!(push(0.5)?.1, "it does not chatter");

    game.hold(Pad::South.on(1));
    game.frame()?;
    let input = &game.ctx().input;
    assert!(input.held(Pad::South) && !input.held(Pad::South.on(0)) && input.gamepads().eq([1]));
    game.send(Event::PadDisconnected(1));
    game.frame()?;
    let input = &game.ctx().input;
    assert!(input.released(Pad::South) && !input.held(Pad::StickRight) && input.direction() == Vec2::ZERO);
    Ok(())
}

#[test]
fn a_gamepad_works_a_menu() -> Result<()> {
    struct Menu(Vec<&'static str>);
    impl Game for Menu {
        fn update(&mut self, ctx: &mut Context) -> Result<()> {
            self.0.extend(ctx.input.pressed(Pad::South).then_some("the game"));
            Group::menu().show(ctx, |ctx| {
                self.0.extend(["A", "B", "C"].into_iter().filter(|name| ctx.ui.button(name).clicked()))
            });
            Ok(())
        }
        fn draw(&self, _: &mut Canvas) {}
    }
    let mut game = Harness::new(Config::new("Menu"), |_| Ok(Menu(Vec::new())))?;
    game.frames(2)?;
    game.tap(Pad::Down)?;
    game.tap(Pad::South)?;
    game.send(Event::StickMoved(Stick::Left, 0, Vec2::Y));
    game.frame()?;
    game.tap(Pad::South)?;
    assert_eq!(game.0, ["B", "C"]);
    Ok(())
}

#[test]
fn a_dropped_file_is_there_for_one_frame() -> Result<()> {
    let mut game = blank();
    game.send(Event::FileDropped("карта.tmx".into()));
    game.frame()?;
    assert!(game.ctx().input.dropped_files().eq([std::path::Path::new("карта.tmx")]));
    game.frame()?;
    assert_eq!(game.ctx().input.dropped_files().count(), 0);
    Ok(())
}
