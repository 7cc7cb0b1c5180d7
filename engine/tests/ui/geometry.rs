//! The mouse in a field, wrapping, scrolling, ligatures and two directions of writing.

use super::*;
use Key::{Down, End, Home, Left, PageDown, Right, Up};

fn caret(game: &Harness<App<Lone>>) -> Rect {
    game.input_method_caret().expect("the field has the focus")
}

fn numbered(lines: usize) -> String {
    (0..lines).map(|number| format!("line {number}.")).collect::<Vec<_>>().join("\n")
}

fn after(game: &mut Harness<App<Lone>>, text: &str) -> Vec2 {
    vec2(AREA.x + game.ctx().measure_text(text, TextStyle::new()).x, AREA.center().y)
}

#[test]
fn clicks_place_the_caret_and_select_words_and_lines() -> Result<()> {
    let mut game = lone(TextField::new().with_text("one two three"));
    let inside_two = after(&mut game, "one t");
    for expected in ["one t|wo three", "one [two] three", "[one two three]"] {
        game.click(inside_two)?;
        assert_eq!(game.marked(), expected);
    }
    game.frames(30)?;
    let inside_three = after(&mut game, "one two th");
    drag(&mut game, inside_three, inside_two);
    assert_eq!(game.marked(), "one t[wo th]ree");
    game.hold(Key::LeftShift);
    game.click(AREA.max() - 1.0)?;
    assert_eq!(game.marked(), "one two th[ree]");
    Ok(())
}

#[test]
fn a_click_on_the_caret_leaves_it_there_in_ligatures_and_right_to_left_text() -> Result<()> {
    for text in ["office flags", "שלום עולם", "لا سلام"] {
        let mut game = typing_in(TextField::new().with_text(text));
        let mut xs = Vec::new();
        for offset in text.char_indices().map(|(offset, _)| offset).chain([text.len()]) {
            game.state.field.set_caret(offset);
            game.frames(30)?;
            let place = caret(&game);
            game.state.field.set_caret(0);
            game.click(place.center())?;
            assert_eq!(game.state.field.caret(), offset, "in {text}");
            xs.push(if text.is_ascii() { place.x } else { -place.x });
        }
        assert!(xs.is_sorted_by(|a, b| a + 1.0 < *b), "{text}: {xs:?}");
    }
    Ok(())
}

#[test]
fn the_arrows_point_the_right_way_in_hebrew() {
    let mut game = typing_in(TextField::new().with_text("שלום"));
    let at_end = caret(&game).x;
    press(&mut game, PLAIN, &[Right]);
    assert!(caret(&game).x > at_end && game.state.field.caret() == 6);
}

#[test]
fn a_long_line_scrolls_to_its_caret() -> Result<()> {
    let mut game = typing_in(TextField::new());
    game.type_text(&"wide ".repeat(12))?;
    assert!(caret(&game).x <= AREA.right() + 0.01 && place_of(&game, "wide").x < AREA.x - 100.0);
    press(&mut game, PLAIN, &[Home]);
    assert_eq!(place_of(&game, "wide").x, AREA.x);
    Ok(())
}

#[test]
fn up_and_down_keep_their_column_over_a_short_line() {
    let mut game = typing_in(TextField::area(4).with_text("0000000\n00\n0000000"));
    game.state.field.set_caret(5);
    let mut stops = Vec::new();
    for way in [Down, Down, Down, Up, Up, Up] {
        press(&mut game, PLAIN, &[way]);
        stops.push(game.state.field.caret());
    }
    assert_eq!(stops, [10, 16, 18, 10, 5, 0]);
}

#[test]
fn home_and_end_keep_to_the_wrapped_row() {
    for text in ["several short words ".repeat(5), "m".repeat(60)] {
        let mut game = typing_in(TextField::area(4).with_text(&text));
        press(&mut game, PLAIN, &[Down, Right, End]);
        assert!(caret(&game).y == AREA.y + ROW && caret(&game).x > AREA.center().x);
        press(&mut game, PLAIN, &[Home]);
        assert_eq!(caret(&game).min(), AREA.min() + vec2(0.0, ROW));
        press(&mut game, PLAIN, &[Left]);
        assert_eq!(caret(&game).y, AREA.y);
    }
}

#[test]
fn an_area_scrolls_by_keys_wheel_and_bar_and_draws_only_what_is_in_view() {
    let mut game = typing_in(TextField::area(4).with_text(&numbered(10_000)));
    let top = |game: &Harness<App<Lone>>| game.texts()[0].text.clone();
    press(&mut game, PLAIN, &[PageDown]);
    assert_eq!(top(&game), "line 3.");
    frame_with(&mut game, [Event::MouseMoved(AREA.center()), Event::Wheel(vec2(0.0, -2.0))]);
    assert_eq!(top(&game), "line 9.");
    press(&mut game, COMMAND, &[End]);
    frame_with(&mut game, [Event::Wheel(vec2(0.0, -2.0))]);
    assert_eq!(top(&game), "line 9996.");
    assert!(game.ctx().stats().quads < 60);

    let bar = AREA.right() - 5.0;
    drag(&mut game, vec2(bar, AREA.bottom() - 5.0), vec2(bar, 0.0));
    assert_eq!(top(&game), "line 0.");
    drag(&mut game, vec2(bar, AREA.y + 5.0), vec2(bar, 700.0));
    assert_eq!(top(&game), "line 9996.");
    assert!(game.state.field.selection().is_empty() && game.presses.is_empty());
}

#[test]
fn dragging_past_the_edge_scrolls_on() -> Result<()> {
    let mut game = lone(TextField::area(4).with_text(&numbered(20)));
    frame_with(&mut game, [Event::MouseMoved(AREA.min()), Event::MouseDown(MouseButton::Left)]);
    game.move_mouse(AREA.max() + 50.0);
    game.frames(30)?;
    assert_eq!(game.marked(), format!("[{}]", numbered(20)));
    Ok(())
}

#[test]
fn a_log_follows_its_end_until_the_player_scrolls_back() -> Result<()> {
    let mut game = lone(TextField::area(4).read_only());
    game.state.field.append(&numbered(50));
    game.state.field.append("\nnewer");
    game.frame()?;
    assert!(game.shows("newer"));
    frame_with(&mut game, [Event::MouseMoved(AREA.center()), Event::Wheel(vec2(0.0, 3.0))]);
    game.state.field.append("\nnewest");
    game.frame()?;
    assert!(game.shows("line 40.") && !game.shows("newest"));
    Ok(())
}

#[test]
fn down_walks_through_all_of_a_very_long_paragraph() {
    for text in ["слово и ещё ".repeat(900), "ж".repeat(7000)] {
        let mut game = typing_in(TextField::area(4).style(TextStyle::new().size(4.0)).with_text(&text));
        while game.state.field.caret() < text.len() {
            let before = game.state.field.caret();
            press(&mut game, PLAIN, &[Down]);
            assert!((1..500).contains(&(game.state.field.caret() - before)), "from {before}");
        }
    }
}

#[test]
fn the_detail_of_a_list_item_stands_at_the_right_and_a_long_name_gives_way() {
    let long = format!("{}\tMonday", "Name".repeat(30));
    let game = app(["Short\tToday".to_owned(), long], |items, ctx| _ = ctx.ui.list(&mut None, items, 2));
    assert!((place_of(&game, "Today").right() - place_of(&game, "Monday").right()).abs() < 1.0);
    assert_eq!(
        game.texts().iter().map(|drawn| drawn.clipped).collect::<Vec<_>>(),
        [false, false, false, true]
    );
}
