//! The limits that keep a game running whatever is typed, pasted, executed or logged.

/// The longest line that can be typed or pasted at the prompt, in letters.
pub const LINE_LETTERS: usize = 2_000;

/// How many words a line of a file or an alias may have.
pub const LINE_WORDS: usize = 100_000;

/// How deep aliases and `exec` may call one another.
pub const NESTING: usize = 32;

/// How many commands one line or key may run, with all its aliases and files.
pub const COMMANDS: usize = 20_000;

/// After this many errors a line or key stops. It is most likely running a file that is not a script.
pub const ERRORS: usize = 100;

/// How many bytes of text one line or key may run and print, with all its aliases and files.
pub const SCRIPT_BYTES: usize = 4 << 20;

/// How many lines of output are kept.
pub const SCROLLBACK_LINES: usize = 10_000;

/// Of a longer line of output, only this many letters are kept.
pub const OUTPUT_LETTERS: usize = 1_000;

/// How many typed lines are remembered.
pub const HISTORY_LINES: usize = 500;
