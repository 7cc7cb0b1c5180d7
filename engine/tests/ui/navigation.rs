//! Using widgets with the keyboard alone.

use super::*;
use Key::{Down, Enter, Escape, Left, Right, Space, Tab, Up};

type Clicked = Vec<&'static str>;

fn buttons(clicked: &mut Clicked, ctx: &mut Context, names: &[&'static str]) {
    clicked.extend(names.iter().filter(|name| ctx.ui.button(name).disabled(**name == "Off").clicked()));
}

fn hud() -> Harness<App<Clicked>> {
    app(Vec::new(), |clicked, ctx| {
        Group::row().anchor(Anchor::Bottom).show(ctx, |ctx| buttons(clicked, ctx, &["A", "Off", "B"]));
    })
}

fn menu() -> Harness<App<Clicked>> {
    app(Vec::new(), |clicked, ctx| {
        Group::menu().show(ctx, |ctx| buttons(clicked, ctx, &["A", "Off", "B", "C"]))
    })
}

#[test]
fn buttons_over_a_game_leave_it_its_keys_even_after_a_click() -> Result<()> {
    let mut game = hud();
    game.click_text("A")?;
    press(&mut game, PLAIN, &[Left, Down, Enter, Space, Escape]);
    assert_eq!(game.presses, ["Left", "Down", "Enter", "Space", "Escape"]);
    assert_eq!(game.state, ["A"]);
    Ok(())
}

#[test]
fn tab_enters_those_buttons_and_escape_leaves_them() {
    let mut game = hud();
    press(&mut game, PLAIN, &[Tab, Enter, Right, Space, Tab, Enter]);
    press(&mut game, SHIFT, &[Tab]);
    press(&mut game, PLAIN, &[Enter, Escape, Space]);
    assert_eq!(game.state, ["A", "B", "A", "B"]);
    game.ctx().ui.leave_tab_to_game(true);
    press(&mut game, PLAIN, &[Tab]);
    assert_eq!(game.presses, ["Space", "Tab"]);
}

#[test]
fn a_menu_starts_focused_wraps_round_and_skips_what_is_disabled() {
    let mut game = menu();
    press(&mut game, PLAIN, &[Enter, Down, Enter, Down, Down, Space, Up, Enter, Left, Enter, Escape, Key::W]);
    assert_eq!(game.state, ["A", "B", "A", "C", "C"]);
    assert_eq!(game.presses, ["Escape", "W"]);
}

#[test]
fn the_mouse_moves_a_menus_focus_and_a_held_enter_clicks_once() {
    let mut game = menu();
    let (over, again) = (place_of(&game, "C").center(), KeyPress { repeat: true, ..KeyPress::new(Enter) });
    frame_with(&mut game, [Event::MouseMoved(over + 1.0), Event::MouseMoved(over), key(Enter, PLAIN, "")]);
    frame_with(&mut game, [Event::KeyDown(again)]);
    assert_eq!(game.state, ["C"]);
}

#[test]
fn arrows_move_through_a_grid_by_place() {
    let mut game = app(Vec::new(), |clicked, ctx| {
        Group::menu().show(ctx, |ctx| {
            for row in [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"]] {
                Group::row().show(ctx, |ctx| buttons(clicked, ctx, &row));
            }
        });
    });
    for way in [Right, Down, Down, Right, Right, Up, Left] {
        press(&mut game, PLAIN, &[way, Enter]);
    }
    assert_eq!(game.state, ["2", "5", "8", "9", "7", "4", "6"]);
}

#[test]
fn the_focus_outlasts_changing_text_new_neighbours_and_a_dialog() {
    let mut game = app((0, false), |(count, asking), ctx| {
        Group::menu().show(ctx, |ctx| {
            if *count > 0 {
                ctx.ui.button("New");
            }
            ctx.ui.button("First");
            if ctx.ui.button(format_args!("Frame {}", ctx.frame())).clicked() {
                (*count, *asking) = (*count + 1, true);
            }
        });
        if *asking {
            Group::dialog("").show(ctx, |ctx| *asking = !ctx.ui.button("OK").clicked());
        }
    });
    press(&mut game, PLAIN, &[Down, Enter, Enter, Key::F1, Enter]);
    assert_eq!(game.state, (2, true));
}

#[test]
fn a_form_is_filled_in_without_the_mouse() -> Result<()> {
    let mut game = app((TextField::new(), TextField::new(), false), |(first, second, sent), ctx| {
        Group::dialog("Sign up").show(ctx, |ctx| {
            ctx.ui.text_field(first);
            ctx.ui.text_field(second);
            *sent |= ctx.ui.button("Send").clicked();
        });
    });
    game.type_text("a b\tc\n")?;
    press(&mut game, PLAIN, &[Up]);
    game.type_text("!")?;
    press(&mut game, PLAIN, &[Down, Down, Space]);
    assert_eq!((game.state.0.text(), game.state.1.text(), game.state.2), ("a b!", "c", true));
    Ok(())
}

#[test]
fn a_menu_that_is_too_high_scrolls_to_the_focus_and_by_the_wheel() {
    let mut game = app((), |(), ctx| {
        Group::menu()
            .show(ctx, |ctx| (0..100).for_each(|number| _ = ctx.ui.button(format_args!("#{number}."))));
    });
    assert!(game.shows("#0.") && game.texts().len() < 16);
    press(&mut game, PLAIN, &[Up]);
    assert!(game.texts().last().is_some_and(|drawn| drawn.text == "#99." && !drawn.clipped));
    frame_with(&mut game, [Event::MouseMoved(vec2(640.0, 360.0)), Event::Wheel(vec2(0.0, 1000.0))]);
    assert!(game.shows("#0."));
}

#[test]
fn tab_goes_on_after_a_submitted_field_and_escape_only_leaves_one_in_a_menu() -> Result<()> {
    let mut game = app([TextField::new(), TextField::new()], |fields, ctx| {
        fields.iter_mut().for_each(|field| _ = ctx.ui.text_field(field));
    });
    game.type_text("\ta\n\tb")?;
    assert_eq!(game.state.each_ref().map(TextField::text), ["a", "b"]);

    let mut game = app((TextField::new(), false), |(field, left), ctx| {
        Group::menu().show(ctx, |ctx| {
            ctx.ui.text_field(field);
            *left |= ctx.ui.button("Back").shortcut(Escape).clicked();
        });
    });
    for expected in [false, true] {
        press(&mut game, PLAIN, &[Escape]);
        assert_eq!(game.state.1, expected);
    }
    Ok(())
}

#[test]
fn a_menu_can_open_on_any_of_its_widgets() {
    let mut game = app(Clicked::new(), |clicked, ctx| {
        Group::menu().show(ctx, |ctx| {
            buttons(clicked, ctx, &["A"]);
            let opens = ctx.frame() == 0;
            clicked.extend(ctx.ui.button("B").focus(opens).clicked().then_some("B"));
        });
    });
    press(&mut game, PLAIN, &[Enter, Up, Enter]);
    assert_eq!(game.state, ["B", "A"]);
}
