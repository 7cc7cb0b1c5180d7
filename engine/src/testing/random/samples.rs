//! The texts and files that the random player brings.

use crate::{Color, Error, Image, Random, files, testing::DrawnText};
use std::path::{Path, PathBuf};

/// With none of these, a text names no file outside the folder that a game joins it to.
const PATH_SEPARATORS: [char; 3] = ['/', '\\', ':'];

const WORDS: &str = "hello Ab3 Алёна Ελένη 日本語 한국어 ไทย हिन्दी שלום مرحبا İıßǅ ﬃ 🙂 👩‍👩‍👧 🇺🇦";
const NUMBERS: &str = "0 1 2 7 -1 0.5 100 255 256 4294967296 99999999999999999999 1e39 NaN inf 640x480";
const ODDITIES: [&str; 12] = [
    "",
    "   ",
    "e\u{301}\u{301}\u{323}",
    "\u{301}",
    "A\u{1c}א",
    "ab\u{202e}cd 12",
    "\u{feff}\u{200b}\u{200d}",
    "one\r\ntwo\n\n\tthree\u{2029}",
    "\0\u{7f}\u{85}",
    "\"a b\" 'c",
    "a;b #c",
    "{}%s$x<*?>|",
];

/// One of the game's `words`, a word from the screen, or something that games seldom expect.
pub(super) fn text(random: &mut Random, words: &[String], shown: &[DrawnText]) -> String {
    if let Some(word) = random.pick(words).filter(|_| random.chance(0.5)) {
        return word.clone();
    }
    let word_of = |random: &mut Random, text: &str| {
        random.pick(&text.split_whitespace().collect::<Vec<_>>()).map(|word| word.chars().take(40).collect())
    };
    let text: Option<String> = match random.range(0..10) {
        0..3 => random.pick(shown).and_then(|drawn| word_of(random, &drawn.text)),
        3..5 => word_of(random, WORDS),
        5..7 => word_of(random, NUMBERS),
        7 => random.pick(&ODDITIES).map(|&text| text.into()),
        8 => Some(random.range('a'..='z').into()),
        _ => Some((0..random.range(1..6)).map(|_| random.range(' '..='\u{2fff}')).collect()),
    };
    text.unwrap_or_default().replace(PATH_SEPARATORS, "")
}

/// Makes a file to drop on the window: one of the game's `own`, a picture, or something useless.
pub(super) fn file(random: &mut Random, own: &[(String, Vec<u8>)], data: &Path) -> Result<PathBuf, Error> {
    let folder = data.join("Dropped files");
    if let Some((name, contents)) = random.pick(own).filter(|_| random.chance(0.7)) {
        let length = if random.chance(0.7) { contents.len() } else { random.range(0..contents.len()) };
        let path = folder.join(name);
        return files::write(&path, &contents[..length]).map(|()| path);
    }
    let (name, contents): (_, &[u8]) = match random.range(0..7) {
        0 | 1 => {
            let (path, size) = (folder.join("Мой рисунок.png"), [(); 2].map(|()| random.range(1..100)));
            return Image::filled(size[0], size[1], Color::GOLD)?.save(&path).map(|()| path);
        }
        2 => return Ok(folder.join("missing.png")),
        3 => ("cut short.PNG", b"\x89PNG\r\n\x1a\n\0\0"),
        4 => ("empty", b""),
        _ => ("notes.txt", b"\xef\xbb\xbfname = \"\xff\"\r\n"),
    };
    let path = folder.join(name);
    files::write(&path, contents)?;
    Ok(if random.chance(0.1) { folder } else { path })
}
