//! Damaging an input, in ways that often leave it well-formed enough to get past the first checks.

use creator_engine::Random;
use std::ops::Range;

const NUMBERS: &str = "0 1 -1 2 3 7 31 32 33 64 127 128 129 255 256 1000 8192 16384 32767 32768 -32768 65535 \
    65536 1000000 99999999 999999999 -999999999 2147483647 -2147483648 4294967295 4294967296 \
    9223372036854775807 -9223372036854775808 18446744073709551615 0.0 0.5 -0.5 1e-9 1e-40 1e9 1e30 1e300 nan inf";
const ODD_TEXTS: [&str; 24] = [
    "\u{feff}", "\0", "\r", "\n", "\t", " ", "İ", "ß", "ё", "🙂", "\u{301}", "\u{2028}", "\"", "'", "\\",
    "#", "-", ".", ",", "(", "[", "{", "<", "!",
];
/// As in the header of an image or a sound.
const FIELDS: [u32; 7] = [0, 1, 0x2000, 0xffff, 0x7fff_ffff, 0x8000_0000, u32::MAX];

/// Makes one change to `input`, perhaps with a piece of one of the `seeds`.
pub fn mutate(input: &mut Vec<u8>, seeds: &[Vec<u8>], random: &mut Random) {
    let donor = random.pick(seeds).map_or(&[][..], Vec::as_slice);
    // A binary file's structure is at its start.
    let reach = if random.chance(0.2) { input.len().min(300) } else { input.len() };
    let at = random.range(0..=reach);
    let span = at..input.len().min(at + random.range(1..12_usize));
    let is_number = |byte: u8| byte.is_ascii_digit();
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let is_line = |byte: u8| byte != b'\n';

    let (place, new): (_, Vec<u8>) = match random.range(0..16) {
        0..=4 => {
            let numbers: Vec<_> = NUMBERS.split_whitespace().collect();
            (any_run(input, is_number, random), numbers[random.range(0..numbers.len())].into())
        }
        5 | 6 => (any_run(input, is_word, random), donor[any_run(donor, is_word, random)].into()),
        7 => {
            let start = any_run(input, is_line, random).start;
            (start..start, [&donor[any_run(donor, is_line, random)], b"\n"].concat())
        }
        8 => (any_run(input, is_line, random), Vec::new()),
        9 => (span, Vec::new()),
        10 => (at..at, ODD_TEXTS[random.range(0..ODD_TEXTS.len())].into()),
        11 => {
            let times = 1 << random.range(1..12);
            (span.clone(), input[span].repeat(times))
        }
        12 => (at..at, donor[any_run(donor, |byte| !b",;\n".contains(&byte), random)].into()),
        13 => (at..input.len().min(at + 4), FIELDS[random.range(0..FIELDS.len())].to_le_bytes().into()),
        14 => (at..input.len().min(at + 1), vec![random.range(0..=u8::MAX)]),
        _ => (at..input.len(), Vec::new()),
    };
    input.splice(place, new);
}

/// Where some unbroken run of bytes that `belong` lies, or an empty range if there is none.
fn any_run(bytes: &[u8], belongs: impl Fn(u8) -> bool, random: &mut Random) -> Range<usize> {
    let from = random.range(0..=bytes.len());
    let Some(inside) = (from..bytes.len()).chain(0..from).find(|&index| belongs(bytes[index])) else {
        return 0..0;
    };
    let before = bytes[..inside].iter().rev().take_while(|&&byte| belongs(byte)).count();
    let after = bytes[inside..].iter().take_while(|&&byte| belongs(byte)).count();
    inside - before..inside + after
}
