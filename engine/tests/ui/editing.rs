//! Editing by keys.

use super::*;
use Key::{Backspace, Delete, End, Home, Left, Right};

const FAMILY: &str = "👨‍👩‍👧";

#[test]
fn the_caret_and_backspace_go_by_grapheme() {
    let mut game = typing_in(TextField::new().with_text(&format!("e\u{301}{FAMILY}🇩🇪я")));
    press(&mut game, PLAIN, &[Left, Backspace]);
    assert_eq!(game.marked(), format!("e\u{301}{FAMILY}|я"));
    press(&mut game, PLAIN, &[Home, Right, Delete]);
    assert_eq!(game.marked(), "e\u{301}|я");
    press(&mut game, PLAIN, &[Backspace, Backspace]);
    assert_eq!(game.marked(), "|я");
}

#[test]
fn shift_selects_and_typing_replaces() -> Result<()> {
    let mut game = typing_in(TextField::new().with_text("привет"));
    press(&mut game, SHIFT, &[Left, Left, Left, Right]);
    assert_eq!(game.marked(), "прив[ет]");
    press(&mut game, PLAIN, &[Left]);
    press(&mut game, SHIFT, &[Home]);
    assert_eq!(game.marked(), "[прив]ет");
    game.type_text("св")?;
    assert_eq!(game.marked(), "св|ет");
    assert!(game.state.last.changed());
    press(&mut game, PLAIN, &[End]);
    assert!(!game.state.last.changed());
    Ok(())
}

#[test]
fn word_jumps_stop_at_words_and_punctuation() {
    let mut game = typing_in(TextField::new().with_text("set max_hp,  сто"));
    let mut stops = Vec::new();
    for way in [Left, Left, Left, Right, Backspace, Delete] {
        press(&mut game, WORD, &[way]);
        stops.push(game.marked());
    }
    let expected = [
        "set max_hp,  |сто",
        "set max_hp|,  сто",
        "set |max_hp,  сто",
        "set max_hp|,  сто",
        "set |,  сто",
        "set |  сто",
    ];
    assert_eq!(stops, expected);
}

#[test]
fn cut_copy_and_paste() -> Result<()> {
    let mut game = typing_in(TextField::new().with_text("one two"));
    press(&mut game, Modifiers { shift: true, ..WORD }, &[Left]);
    game.shortcut(Key::X)?;
    assert_eq!((game.marked().as_str(), game.clipboard()), ("one |", "two"));
    game.shortcut(Key::C)?;
    assert_eq!(game.clipboard(), "two", "copying nothing keeps the clipboard");
    press(&mut game, PLAIN, &[Home]);
    game.shortcut(Key::V)?;
    assert_eq!(game.marked(), "two|one ");
    Ok(())
}

#[test]
fn pasted_line_breaks_suit_the_field() -> Result<()> {
    let pasted = "\u{feff}a\r\nb\rc\u{2029}d\te\0\u{1c}\r\n";
    for (field, expected) in [(TextField::new(), "a b c d e"), (TextField::area(4), "a\nb\nc\nd\te\n")] {
        let mut game = typing_in(field);
        game.paste(pasted)?;
        assert_eq!(game.state.field.text(), expected);
    }
    Ok(())
}

#[test]
fn undo_goes_back_by_words_and_restores_the_selection() -> Result<()> {
    let mut game = typing_in(TextField::new().with_text("old"));
    game.shortcut(Key::A)?;
    game.type_text("new words")?;
    press(&mut game, PLAIN, &[Backspace, Backspace]);
    for expected in ["new words|", "new |", "[old]", "[old]"] {
        game.shortcut(Key::Z)?;
        assert_eq!(game.marked(), expected);
    }
    game.shortcut(Key::Y)?;
    press(&mut game, Modifiers { shift: true, ..COMMAND }, &[Key::Z]);
    assert_eq!(game.marked(), "new words|");
    game.type_text("!")?;
    game.shortcut(Key::Y)?;
    assert_eq!(game.marked(), "new words!|", "an edit ends what could be redone");
    Ok(())
}

#[test]
fn the_length_limit_counts_graphemes() -> Result<()> {
    let mut game = typing_in(TextField::new().max_length(3));
    game.type_text(&format!("{FAMILY}жe\u{301}x"))?;
    assert_eq!(game.state.field.text(), format!("{FAMILY}жe\u{301}"));
    assert!(!game.shows("too long"));
    press(&mut game, SHIFT, &[Left, Left]);
    game.paste("abcdef")?;
    assert_eq!(game.state.field.text(), format!("{FAMILY}ab"));
    assert!(game.shows("too long"));
    Ok(())
}

#[test]
fn the_filter_holds_for_typing_and_pasting() -> Result<()> {
    let mut game = typing_in(TextField::new().filter(|letter| letter.is_ascii_digit()));
    game.type_text("1a2")?;
    game.paste("3, 4")?;
    game.shortcut(Key::A)?;
    game.type_text("x")?;
    assert_eq!(game.marked(), "[1234]");
    Ok(())
}

#[test]
fn a_password_is_never_shown_copied_or_given_to_an_input_method() -> Result<()> {
    let mut game = typing_in(TextField::new().password());
    game.type_text("my пароль")?;
    assert_eq!(game.texts().iter().map(|drawn| &drawn.text).collect::<Vec<_>>(), ["•••••••••"]);
    press(&mut game, Modifiers { shift: true, ..WORD }, &[Left]);
    game.shortcut(Key::C)?;
    game.shortcut(Key::X)?;
    assert_eq!((game.marked().as_str(), game.clipboard()), ("[my пароль]", ""));
    assert_eq!(game.input_method_caret(), None);
    Ok(())
}

#[test]
fn a_read_only_area_only_selects_and_copies() -> Result<()> {
    let mut game = typing_in(TextField::area(4).read_only().with_text("log"));
    game.state.field.replace(3..3, "!");
    game.shortcut(Key::A)?;
    game.type_text("x\n")?;
    game.paste("y")?;
    press(&mut game, PLAIN, &[Backspace, Delete]);
    game.shortcut(Key::Z)?;
    game.shortcut(Key::X)?;
    assert_eq!((game.marked().as_str(), game.clipboard()), ("[log!]", "log!"));
    Ok(())
}

#[test]
fn enter_submits_and_escape_cancels() -> Result<()> {
    let mut game = typing_in(TextField::new().placeholder("Name"));
    assert!(game.shows("Name"));
    game.type_text("a\n")?;
    assert!(game.state.submitted == ["a"] && game.state.last.closed());

    let mut game = typing_in(TextField::area(4));
    game.type_text("a\nb")?;
    press(&mut game, COMMAND, &[Key::Enter]);
    assert_eq!(game.state.submitted, ["a\nb"]);

    let mut game = typing_in(TextField::new().with_text("kept"));
    press(&mut game, PLAIN, &[Key::Escape]);
    assert!(game.state.last.cancelled() && !game.state.field.is_focused());
    assert!(game.state.field.text() == "kept" && game.presses.is_empty());
    Ok(())
}

#[test]
fn keys_in_one_slow_frame_are_answered_in_order() -> Result<()> {
    let mut game = typing_in(TextField::new().keep_focus().intercept(&[Key::Tab]));
    let typed =
        [(Key::A, "a"), (Key::Enter, ""), (Key::B, "b"), (Key::Tab, ""), (Key::C, "c"), (Key::Enter, "")];
    frame_with(&mut game, typed.map(|(each, text)| key(each, PLAIN, text)));
    game.frame()?;
    assert_eq!(game.state.last.key().map(|press| press.key), Some(Key::Tab));
    game.state.field.replace(0..1, "bee ");
    game.frame()?;
    assert_eq!(game.state.submitted, ["a", "bee c"]);
    Ok(())
}

#[test]
fn input_method_commits_mixed_with_plain_keys_type_each_character_once() {
    let draft = |text: &str| Event::Preedit { text: text.into(), caret: text.len() };
    let mut game = typing_in(TextField::new());
    frame_with(&mut game, [key(Key::A, PLAIN, "a")]);
    let before = game.input_method_caret().expect("input methods are on");
    frame_with(&mut game, [draft("n"), key(Key::I, PLAIN, "i"), draft("ni")]);
    assert!(game.shows("ani") && game.state.field.text() == "a");
    assert!(game.input_method_caret().is_some_and(|caret| caret.x > before.x && AREA.contains(caret.min())));

    // These keys belong to the input method while it has a draft.
    press(&mut game, PLAIN, &[Backspace, Key::Enter, Key::Escape]);
    frame_with(&mut game, [draft(""), Event::Text("ñ".into()), key(Key::B, PLAIN, "b")]);
    frame_with(&mut game, [key(Key::LeftBracket, SHIFT, ""), draft("¨"), Event::Text("ü".into())]);
    assert_eq!(game.marked(), "añbü|");
    assert_eq!(game.texts()[0].text, "añbü");

    frame_with(&mut game, [draft("lost"), Event::MouseDown(MouseButton::Left)]);
    assert!(!game.shows("lost") && game.input_method_caret().is_none());
}

#[test]
fn a_ten_megabyte_paste_meets_the_limits() -> Result<()> {
    let huge = "word ".repeat(2 << 20);
    let mut line = typing_in(TextField::new());
    line.paste(&huge)?;
    assert_eq!(line.state.field.text().len(), 16 << 10);
    assert!(line.shows("too long"));

    let mut area = typing_in(TextField::area(4));
    area.paste(&huge)?;
    assert!(area.state.field.text() == huge && !area.shows("too long"));
    area.paste(&huge)?;
    assert!(area.state.field.text().len() == 16 << 20 && area.shows("too long"));
    area.shortcut(Key::Z)?;
    area.type_text("!")?;
    assert_eq!(area.state.field.text().strip_suffix('!'), Some(huge.as_str()));
    assert!(area.shows("word !"));
    Ok(())
}

#[test]
fn any_offset_from_the_game_is_safe() {
    let mut field = TextField::new().with_text("яe\u{301}");
    field.set_caret(1);
    assert_eq!(field.caret(), 0);
    field.select(3..usize::MAX);
    assert_eq!(field.selection(), 2..5);
    field.replace(99..100, "!");
    assert_eq!(field.text(), "яe\u{301}!");
}

#[test]
fn a_replay_repeats_a_paste_with_no_clipboard() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("typing.replay");
    let start = |_: &mut Context| Ok(App::new(TextField::new(), |field, ctx| _ = ctx.ui.text_field(field)));
    let mut played = Harness::new(Config::new("Test").record(&file), start)?;
    played.frame()?;
    played.type_text("\tя ")?;
    played.paste("pasted")?;
    drop(played);

    let mut replayed = Harness::new(Config::new("Test").replay(&file), start)?;
    replayed.run_until(100, Harness::has_quit)?;
    assert_eq!((replayed.state.text(), replayed.clipboard()), ("я pasted", ""));
    Ok(())
}
