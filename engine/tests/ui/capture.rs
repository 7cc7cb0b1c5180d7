//! Who gets the keys and the mouse: a field, a widget or the game.

use super::*;

fn chat() -> TextField {
    TextField::new().activation(Activation::Plain, Key::T).hidden_until_opened()
}

fn repeat(key: Key, text: &str) -> Event {
    Event::KeyDown(KeyPress { repeat: true, text: text.into(), ..KeyPress::new(key) })
}

#[test]
fn each_activation_wants_exactly_its_modifier() {
    let kinds = [Activation::Plain, Activation::Shift, Activation::Ctrl, Activation::Alt, Activation::None];
    let held = [PLAIN, SHIFT, Modifiers { ctrl: true, ..PLAIN }, Modifiers { alt: true, ..PLAIN }];
    for (wanted, activation) in kinds.into_iter().enumerate() {
        for (tried, modifiers) in held.into_iter().enumerate() {
            let mut game = lone(TextField::new().activation(activation, Key::T));
            press(&mut game, modifiers, &[Key::T]);
            assert_eq!(game.state.field.is_focused(), wanted == tried, "{activation:?} with {modifiers:?}");
            assert_eq!(game.presses.is_empty(), wanted == tried);
        }
    }
}

#[test]
fn the_opening_key_types_nothing_even_when_it_repeats() -> Result<()> {
    let mut game = lone(chat());
    frame_with(&mut game, [key(Key::T, PLAIN, "t"), repeat(Key::T, "t"), key(Key::A, PLAIN, "a")]);
    assert!(game.state.last.opened());
    frame_with(&mut game, [repeat(Key::T, "t"), repeat(Key::A, "a"), Event::KeyUp(Key::T)]);
    game.type_text("t")?;
    assert_eq!(game.marked(), "aat|");
    assert!(game.presses.is_empty());
    Ok(())
}

#[test]
fn a_key_that_the_game_answers_with_focus_is_not_typed() -> Result<()> {
    let mut game = app(TextField::new(), |field, ctx| {
        if ctx.input.pressed(Key::N) {
            field.focus(ctx);
        } else if field.is_focused() {
            ctx.ui.text_field(field);
        }
    });
    frame_with(&mut game, [key(Key::N, PLAIN, "n")]);
    frame_with(&mut game, [repeat(Key::N, "n"), key(Key::A, PLAIN, "a")]);
    game.type_text("b")?;
    assert_eq!(game.state.text(), "ab");
    Ok(())
}

#[test]
fn while_a_field_has_the_focus_neither_update_sees_a_key() -> Result<()> {
    let mut game = lone(chat());
    game.hold(Key::W);
    game.frame()?;
    press(&mut game, PLAIN, &[Key::T]);
    assert!(game.ctx().input.released(Key::W) && game.ctx().input.direction() == Vec2::ZERO);
    game.hold(Key::D);
    game.type_text("wasd ")?;
    assert!(!game.ctx().input.held(Key::D));
    frame_with(&mut game, [key(Key::Enter, PLAIN, ""), repeat(Key::Enter, ""), key(Key::Q, PLAIN, "q")]);
    game.frames(3)?;
    assert_eq!(game.presses, ["W", "Q"]);
    assert_eq!(game.fixed_presses, ["W", "Q"]);
    Ok(())
}

#[test]
fn a_field_that_is_no_longer_shown_gives_the_keys_back() -> Result<()> {
    let mut game = typing_in(TextField::new());
    game.body = |_, _| {};
    game.frame()?;
    game.tap(Key::A)?;
    assert_eq!(game.presses, ["A"]);
    Ok(())
}

#[test]
fn a_hidden_field_lets_clicks_and_tab_pass() -> Result<()> {
    let mut game = lone(chat().placeholder("Say"));
    game.click(AREA.center())?;
    game.tap(Key::Tab)?;
    assert!(game.presses == ["Left click", "Tab"] && !game.shows("Say"));
    Ok(())
}

#[test]
fn a_modal_field_shuts_out_the_game_and_its_menu_and_then_gives_the_focus_back() -> Result<()> {
    let console = TextField::new().activation(Activation::Plain, Key::Backquote).toggles().modal();
    let mut game = app((console, Vec::new()), |(console, clicked), ctx| {
        console.update(ctx, AREA);
        Group::menu().show(ctx, |ctx| {
            clicked.extend(["First", "Second"].into_iter().filter(|name| ctx.ui.button(name).clicked()));
        });
    });
    press(&mut game, PLAIN, &[Key::Down, Key::Backquote, Key::Down, Key::Space, Key::Tab]);
    game.click_text("First")?;
    game.click(vec2(5.0, 5.0))?;
    frame_with(&mut game, [Event::Wheel(Vec2::Y)]);
    assert_eq!(game.ctx().ui.taken(), [Event::Wheel(Vec2::Y)]);
    press(&mut game, PLAIN, &[Key::Backquote, Key::Enter]);
    assert_eq!(game.state.1, ["Second"]);
    assert!(game.presses.is_empty());
    Ok(())
}

#[test]
fn a_click_on_a_widget_or_panel_does_not_reach_the_game() -> Result<()> {
    let mut game = app((), |(), ctx| {
        Group::panel().anchor(Anchor::Top).show(ctx, |ctx| _ = ctx.ui.label("On a panel"));
        ctx.ui.button("Off").disabled(true);
        ctx.ui.button("On");
        ctx.ui.label("Bare");
    });
    for text in ["On a panel", "Off", "On"] {
        game.click_text(text)?;
        game.tap(MouseButton::Right)?;
        frame_with(&mut game, [Event::Wheel(Vec2::Y)]);
        assert!(game.ctx().ui.has_mouse());
    }
    game.hold(MouseButton::Left);
    frame_with(&mut game, [Event::MouseMoved(Vec2::ONE)]);
    assert!(!game.ctx().input.held(MouseButton::Left));
    frame_with(&mut game, [Event::MouseUp(MouseButton::Left)]);
    assert!(!game.ctx().input.released(MouseButton::Left) && game.presses.is_empty());
    game.click_text("Bare")?;
    assert!(game.presses == ["Left click"] && game.fixed_presses == ["Left click"]);
    Ok(())
}

#[test]
fn a_drag_from_the_world_ends_in_the_world() {
    let mut game = app(false, |clicked, ctx| *clicked |= ctx.ui.button("Button").clicked());
    let button = place_of(&game, "Button").center();
    drag(&mut game, Vec2::ONE, button);
    assert!(game.ctx().input.released(MouseButton::Left) && !game.state);
}

#[test]
fn a_dialog_has_all_input_wherever_it_is_called() -> Result<()> {
    let mut game = app((false, 0), |(asking, behind), ctx| {
        if *asking {
            Group::dialog("Sure?")
                .show(ctx, |ctx| *asking = !ctx.ui.button("No").shortcut(Key::Escape).clicked());
        }
        *behind += i32::from(ctx.ui.button("Behind").anchor(Anchor::Top).shortcut(Key::B).clicked());
    });
    game.hold(Key::W);
    game.frame()?;
    game.state.0 = true;
    game.frame()?;
    assert!(!game.ctx().input.held(Key::W));
    assert_eq!(game.texts().last().map(|drawn| drawn.text.as_str()), Some("No"));
    game.click_text("Behind")?;
    game.click(Vec2::ONE)?;
    press(&mut game, PLAIN, &[Key::B, Key::Tab, Key::A, Key::Escape]);
    assert_eq!(game.state, (false, 0));
    assert_eq!(game.presses, ["W"]);
    game.frame()?;
    press(&mut game, PLAIN, &[Key::B]);
    assert_eq!(game.state.1, 1);
    Ok(())
}

#[test]
fn a_closing_key_that_an_input_method_swallows_still_closes_and_types_nothing() {
    for made_of_it in [Event::Text("`".into()), Event::Preedit { text: "^".into(), caret: 1 }] {
        let mut game = typing_in(TextField::new().activation(Activation::Plain, Key::Backquote).toggles());
        frame_with(&mut game, [Event::Text("한!".into()), made_of_it]);
        frame_with(&mut game, [Event::KeyUp(Key::Backquote)]);
        assert!(game.state.last.closed());
        assert_eq!(game.texts()[0].text, "한!");
    }
}

#[test]
fn a_stick_that_works_a_dialog_does_not_move_the_hero() {
    let mut game = app(true, |is_open, ctx| {
        if *is_open {
            Group::dialog("Sure?").show(ctx, |ctx| _ = ctx.ui.button("Yes"));
        }
    });
    frame_with(&mut game, [Event::StickMoved(Stick::Left, 0, Vec2::X)]);
    assert_eq!(game.ctx().input.direction(), Vec2::ZERO);
    game.state = false;
    frame_with(&mut game, []);
    assert_eq!(game.ctx().input.direction(), Vec2::X);
}
