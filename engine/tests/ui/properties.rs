//! What holds after any editing at all.

use super::*;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use unicode_segmentation::UnicodeSegmentation;

/// Pieces that join into graphemes, change direction, form ligatures and break lines.
const PIECES: &[&str] = &[
    "a",
    "ffi",
    " ",
    "  ",
    "я",
    "\u{301}",
    "\u{200d}",
    "😀",
    "🇩",
    "🇪",
    "א",
    "لا",
    "\n",
    "\r\n",
    "\t",
    ",",
    "\u{1c}",
    "\u{202e}",
    "a few words that fill a row",
    "mmmmmmmmmmmmmmmmmmmm",
];
const KEYS: &[Key] = &[
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Backspace,
    Key::Backspace,
    Key::Delete,
    Key::A,
    Key::X,
    Key::Z,
    Key::Y,
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..5).prop_map(|pieces| pieces.concat())
}

fn step() -> impl Strategy<Value = Vec<Event>> {
    let modifiers = select(vec![PLAIN, PLAIN, SHIFT, WORD, COMMAND, Modifiers { shift: true, ..WORD }]);
    let point = || (0.0..1.0f32, 0.0..1.0f32).prop_map(|(x, y)| AREA.min() + AREA.size() * vec2(x, y) * 0.99);
    prop_oneof![
        6 => (select(KEYS), modifiers).prop_map(|(each, held)| vec![key(each, held, "")]),
        3 => select(PIECES).prop_map(|piece| vec![key(Key::Other, PLAIN, piece)]),
        1 => text().prop_map(|text| vec![Event::Paste(text)]),
        1 => (text(), 0..9usize).prop_map(|(text, caret)| vec![Event::Preedit { text, caret }]),
        2 => text().prop_map(|text| vec![Event::Text(text)]),
        1 => (-3.0..3.0f32).prop_map(|notches| vec![Event::Wheel(vec2(0.0, notches))]),
        2 => (point(), point()).prop_map(|(from, to)| {
            let (down, up) = (Event::MouseDown(MouseButton::Left), Event::MouseUp(MouseButton::Left));
            vec![Event::MouseMoved(from), down, Event::MouseMoved(to * 2.0 - AREA.center()), up]
        }),
    ]
}

fn field(kind: u8, text: &str) -> TextField {
    let field = match kind {
        0 => TextField::new(),
        1 => TextField::new().password(),
        2 => TextField::new().max_length(6),
        _ => TextField::area(4),
    };
    field.with_text(text)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_caret_never_splits_a_grapheme_or_leaves_the_box(
        kind in 0..5u8, start in text(), steps in prop::collection::vec(step(), 1..40),
    ) {
        let mut game = typing_in(field(kind, &start));
        for events in steps {
            let typed = matches!(events[0], Event::Text(_));
            frame_with(&mut game, events);
            let (text, selection) = (game.state.field.text(), game.state.field.selection());
            let boundaries: Vec<_> = text.grapheme_indices(true).map(|(at, _)| at).chain([text.len()]).collect();
            prop_assert!(boundaries.contains(&selection.start) && boundaries.contains(&selection.end), "{}", game.marked());
            prop_assert!(kind != 2 || boundaries.len() <= 7, "{text:?} is too long");
            if let Some(caret) = game.input_method_caret().filter(|_| typed) {
                prop_assert!(AREA.grown(1.0).contains(caret.center()), "{caret:?} in {:?}", game.marked());
            }
        }
    }

    #[test]
    fn undo_restores_the_start_and_redo_the_end(
        kind in 0..5u8, start in text(), steps in prop::collection::vec(step(), 1..30),
    ) {
        let mut game = typing_in(field(kind, &start));
        let mut seen = vec![game.state.field.text().to_owned()];
        let enough = steps.len() + 1;
        // The last two steps end any draft, and anything that is left to redo.
        let ending = [vec![Event::Text(String::new())], vec![key(Key::Y, COMMAND, ""); enough]];
        for events in steps.into_iter().chain(ending) {
            frame_with(&mut game, events);
            seen.push(game.state.field.text().to_owned());
        }
        for _ in 0..enough {
            press(&mut game, COMMAND, &[Key::Z]);
            prop_assert!(seen.iter().any(|text| text == game.state.field.text()), "{:?} never was", game.marked());
        }
        prop_assert_eq!(game.state.field.text(), &seen[0]);
        frame_with(&mut game, vec![key(Key::Y, COMMAND, ""); enough]);
        prop_assert_eq!(game.state.field.text(), &seen[seen.len() - 1]);
    }
}
