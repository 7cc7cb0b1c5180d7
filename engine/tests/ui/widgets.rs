//! What each widget does.

use super::*;
use Key::{Down, End, Enter, Escape, Home, Left, PageDown, Right, Space, Up};

#[test]
fn a_button_wants_the_press_and_the_release() -> Result<()> {
    let mut game =
        app(0, |clicks, ctx| *clicks += i32::from(ctx.ui.button("Go").disabled(*clicks == 2).clicked()));
    let button = place_of(&game, "Go").center();
    drag(&mut game, button, Vec2::ONE);
    assert_eq!(game.state, 0);
    let quick =
        [Event::MouseMoved(button), Event::MouseDown(MouseButton::Left), Event::MouseUp(MouseButton::Left)];
    frame_with(&mut game, quick);
    assert_eq!(game.state, 1);
    game.click(button)?;
    game.click(button)?;
    assert_eq!(game.state, 2);
    Ok(())
}

#[test]
fn buttons_with_the_same_text_are_told_apart() -> Result<()> {
    let mut game =
        app(Vec::new(), |sold, ctx| sold.extend((0..3).filter(|_| ctx.ui.button("Sell").clicked())));
    game.click(game.texts()[1].area.center())?;
    assert_eq!(game.state, [1]);
    Ok(())
}

#[test]
fn a_checkbox_flips_by_its_label_and_by_space_unless_its_group_is_disabled() -> Result<()> {
    let mut game = app((false, 0), |(ticked, changes), ctx| {
        Group::menu().disabled(*changes == 2).show(ctx, |ctx| {
            *changes += i32::from(ctx.ui.checkbox("Music", ticked).changed());
        });
    });
    game.click_text("Music")?;
    assert_eq!(game.state, (true, 1));
    game.tap(Space)?;
    game.click_text("Music")?;
    assert_eq!(game.state, (false, 2));
    Ok(())
}

#[test]
fn a_slider_follows_the_mouse_and_the_keys_in_round_steps() -> Result<()> {
    let mut game = app((7.0f32, 3u8), |(volume, lives), ctx| {
        Group::menu().show(ctx, |ctx| {
            ctx.ui.slider("", volume, 0.0..=1.0).at(rect(90.0, 0.0, 220.0, 30.0));
            ctx.ui.slider("Lives", lives, 1..=9);
        });
    });
    assert_eq!(game.state.0, 7.0, "a value out of range is left alone");
    drag(&mut game, vec2(100.0, 15.0), vec2(150.3, 200.0));
    assert_eq!(game.state.0, 0.25);
    press(&mut game, PLAIN, &[Right]);
    press(&mut game, SHIFT, &[Left]);
    assert_eq!(game.state.0, 0.29);
    game.click_text("Lives")?;
    press(&mut game, PLAIN, &[Right]);
    assert!(game.state.1 == 4 && game.shows("4"));
    press(&mut game, PLAIN, &[End, Right]);
    assert_eq!(game.state.1, 9);
    press(&mut game, PLAIN, &[Home, Left]);
    assert_eq!(game.state.1, 1);
    Ok(())
}

#[test]
fn a_slider_reaches_ends_that_are_not_round_and_steps_through_a_tiny_range() {
    let mut game = app([1.0, 0.0], |[angle, rate], ctx| {
        Group::menu().show(ctx, |ctx| {
            ctx.ui.slider("Angle", angle, 0.005..=std::f64::consts::PI);
            ctx.ui.slider("Rate", rate, 0.0..=1e-8);
        });
    });
    press(&mut game, PLAIN, &[End]);
    assert_eq!(game.state[0], std::f64::consts::PI);
    press(&mut game, PLAIN, &[Home, Down, Right]);
    assert_eq!(game.state, [0.005, 5e-10]);
}

#[test]
fn a_slider_that_is_disabled_in_mid_drag_stops_following() {
    let mut game = app((0, false), |(level, locked), ctx| {
        ctx.ui.slider("", level, 0..=100).at(rect(90.0, 0.0, 220.0, 30.0)).disabled(*locked);
    });
    frame_with(&mut game, [Event::MouseMoved(vec2(150.0, 15.0)), Event::MouseDown(MouseButton::Left)]);
    game.state.1 = true;
    frame_with(&mut game, []);
    frame_with(&mut game, [Event::MouseMoved(vec2(300.0, 15.0))]);
    assert_eq!(game.state.0, 25);
}

#[test]
fn a_choice_drops_down_over_its_neighbours() -> Result<()> {
    let mut game = app((0, false), |(level, beneath), ctx| {
        ctx.ui.choice("Level", level, &["Easy", "Fair", "Hard"]);
        *beneath |= ctx.ui.button("Beneath").clicked();
    });
    game.click_text("Easy")?;
    game.click_text("Fair")?;
    assert!(game.state == (1, false) && !game.shows("Hard"));
    game.click_text("Fair")?;
    game.click(Vec2::ONE)?;
    assert!(game.state.0 == 1 && !game.shows("Hard"));

    press(&mut game, PLAIN, &[Key::Tab, Enter, Down, Escape]);
    assert!(game.state.0 == 1 && !game.shows("Hard"));
    press(&mut game, PLAIN, &[Space, Down, Down, Enter]);
    assert_eq!(game.state.0, 2);
    press(&mut game, PLAIN, &[Right]);
    assert_eq!(game.state, (0, false));
    assert!(game.presses.is_empty());
    Ok(())
}

#[derive(Default)]
struct Long {
    selected: Option<usize>,
    asked: usize,
    confirmed: Vec<usize>,
}

#[test]
fn a_list_of_a_billion_asks_only_for_what_is_in_view() -> Result<()> {
    let mut game = app(Long::default(), |long, ctx| {
        long.asked = 0;
        let item = |index| {
            long.asked += 1;
            format!("#{index}.")
        };
        if ctx.ui.list_with(&mut long.selected, 1_000_000_000, 5, item).clicked() {
            long.confirmed.extend(long.selected);
        }
    });
    game.click_text("#2.")?;
    assert!(game.state.selected == Some(2) && game.state.confirmed.is_empty());
    game.click_text("#2.")?;
    frame_with(&mut game, [Event::Wheel(vec2(0.0, -1.5))]);
    assert!(game.shows("#9.") && !game.shows("#3.") && game.state.asked == 6);
    press(&mut game, PLAIN, &[Key::Tab, PageDown, Enter, End, Up, Enter]);
    assert_eq!(game.state.confirmed, [2, 7, 999_999_998]);
    game.click_text("#999999996.")?;
    assert_eq!(game.state.selected, Some(999_999_996));
    game.state.selected = Some(500);
    game.frame()?;
    assert!(game.shows("#500."));

    let row = place_of(&game, "#502.");
    drag(&mut game, vec2(755.0, row.y), vec2(755.0, 0.0));
    assert!(game.shows("#0.") && game.state.selected == Some(500));
    Ok(())
}

#[test]
fn a_tooltip_waits_shows_on_a_disabled_button_and_stays_on_the_screen() -> Result<()> {
    let mut game = app((), |(), ctx| {
        ctx.ui
            .button("Buy")
            .anchor(Anchor::BottomRight)
            .disabled(true)
            .tooltip("You need much more gold for this");
    });
    game.move_mouse(place_of(&game, "Buy").center());
    game.frames(10)?;
    assert!(!game.shows("gold"));
    game.frames(25)?;
    assert!(game.texts().last().is_some_and(|drawn| drawn.text.contains("gold") && !drawn.clipped));
    assert!(!place_of(&game, "gold").overlaps(place_of(&game, "Buy")));
    frame_with(&mut game, [Event::MouseMoved(Vec2::ONE)]);
    assert!(!game.shows("gold"));
    Ok(())
}

#[test]
fn kept_widgets_stay_while_their_code_is_paused() -> Result<()> {
    let mut game = app((), |(), ctx| _ = ctx.ui.button("Stay"));
    game.body = |(), ctx| ctx.ui.keep_widgets();
    game.frames(3)?;
    assert!(game.shows("Stay"));
    game.body = |(), _| {};
    game.frame()?;
    assert!(!game.shows("Stay"));
    Ok(())
}

#[test]
fn senseless_values_do_no_harm() -> Result<()> {
    let mut game =
        app((9, Some(9), f32::NAN, TextField::area(0)), |(chosen, selected, number, area), ctx| {
            let odd = [f32::NAN, f32::INFINITY, -5.0, 0.0, 1e30][ctx.frame() as usize % 5];
            Group::menu().gap(odd).padding(odd).show(ctx, |ctx| {
                ctx.ui.choice("", chosen, &[""; 0]);
                ctx.ui.list(selected, &[""; 0], 0).height(odd);
                ctx.ui.slider("Flat", number, odd..=odd).width(odd);
                ctx.ui.progress(odd).caption("?").text_size(odd);
                ctx.ui.text_field(area).at(rect(odd, odd, odd, odd));
                ctx.ui.button("A\u{1c}א").text_size(odd).tooltip("\n");
                ctx.ui.space(odd);
                Group::row().width(odd).height(odd).show(ctx, |ctx| _ = ctx.ui.label("Some words"));
            });
        });
    for _ in 0..7 {
        press(&mut game, PLAIN, &[Right, Enter, Left, End, Down, Key::Tab]);
        game.click(vec2(640.0, 360.0))?;
        game.type_text("ab")?;
    }
    assert_eq!((game.state.0, game.state.1), (9, None));
    Ok(())
}

#[test]
fn a_mouse_that_only_rests_over_a_menu_leaves_enter_to_the_first_button() -> Result<()> {
    struct Menu(Vec<&'static str>);

    impl Game for Menu {
        fn update(&mut self, ctx: &mut Context) -> Result<()> {
            Group::menu().show(ctx, |ctx| {
                self.0.extend(["Play", "Quit"].into_iter().filter(|name| ctx.ui.button(name).clicked()));
            });
            Ok(())
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let mut game = Harness::new(Config::new("Menu"), |_| Ok(Menu(Vec::new())))?;
    game.frames(2)?;
    let quit = game.find_text("Quit").unwrap_or_default().center();
    for position in [quit, quit, quit + 1.0] {
        game.move_mouse(position);
        game.tap(Key::Enter)?;
    }
    assert_eq!(game.0, ["Play", "Play", "Quit"]);
    Ok(())
}

#[test]
fn any_click_is_noticed_once_unless_its_widget_is_disabled() -> Result<()> {
    let mut game = app(0, |clicks, ctx| {
        ctx.ui.button("Go").shortcut(Key::G);
        ctx.ui.button("Stop").disabled(true);
        *clicks += i32::from(ctx.ui.any_clicked());
    });
    game.click_text("Go")?;
    game.tap(Key::G)?;
    game.click_text("Stop")?;
    game.click(Vec2::ONE)?;
    assert_eq!(game.state, 2);
    Ok(())
}
