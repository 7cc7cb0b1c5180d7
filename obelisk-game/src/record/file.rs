//! A game's file: lines of JSON. They are the header, the first position, the steps, and the last position.

use super::{
    Cause, Header, Problem, Record, Step,
    header::{MOST_LETTERS, one_line, shortened},
};
use crate::rules::{Action, Side, Snapshot};
use creator_engine::files;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{io::ErrorKind, path::Path};

/// How the names of games' files end.
pub(super) const EXTENSION: &str = "obelisk";
pub(super) const FORMAT: &str = "obelisk-game";
pub(super) const VERSION: u32 = 1;
/// More than the longest header that the game writes.
const HEADER_BYTES: usize = 8192;
/// More than the largest map takes with a unit on every cell.
const LINE_BYTES: usize = 4 << 20;
/// More than any reason for a forfeit that the game gives.
const REASON_LETTERS: usize = 2000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Line {
    Start(Box<Snapshot>),
    Act(Action),
    EndTurn(Side),
    Edit(Box<Snapshot>),
    Forfeit {
        side: Side,
        reason: String,
    },
    /// Comes after all the steps.
    Begun(Action),
    /// Proves that the file is whole, and that the steps still lead where they did.
    Last(Box<Snapshot>),
}

/// Read first and alone, because a later version's header would look damaged.
#[derive(Deserialize)]
struct Stamp {
    format: String,
    version: u32,
}

impl Record {
    /// Writes the game in one step: after a crash or a full disk, the file is as it was or whole.
    ///
    /// It refuses a name or an occasion of over 200 letters, and a game that would not open again.
    pub fn save(&self, path: &Path, name: Option<&str>) -> Result<Header, Problem> {
        let refuse =
            |kind, why| Problem { path: path.into(), line: None, cause: Cause::Unwritable(kind, why) };
        if name
            .into_iter()
            .chain(self.occasion.as_deref())
            .any(|text| text.trim().chars().count() > MOST_LETTERS)
        {
            return Err(refuse(
                ErrorKind::InvalidInput,
                format!("a name can have only {MOST_LETTERS} letters"),
            ));
        }
        let Some((header, text)) = self.to_text(name) else {
            let why = format!("the game takes more than {} MB", files::MAX_FILE_BYTES >> 20);
            return Err(refuse(ErrorKind::FileTooLarge, why));
        };
        let mut lines = Lines::new(text.as_bytes());
        if let Err(cause) = lines.header().and_then(|header| lines.game(&header)) {
            let detail = if let Cause::Impossible(detail) | Cause::Damaged(detail) = cause {
                detail
            } else {
                format!("{cause:?}")
            };
            return Err(refuse(ErrorKind::InvalidData, format!("the game would not open again ({detail})")));
        }
        files::write(path, text).map_err(|error| Problem::writing(path, error))?;
        Ok(header)
    }

    /// Reads a game, and checks every step of it against the rules that the file holds.
    ///
    /// A file never starts a program or opens another file: a player that is not built in is
    /// replaced in the [`setup`](Self::setup), and named in [`absent`](Self::absent).
    pub fn open(path: &Path) -> Result<(Header, Self), Problem> {
        // A wrong file, which may be huge, is refused by its first line.
        Header::read(path)?;
        let bytes = files::read(path).map_err(|error| Problem::reading(path, error))?;
        let mut lines = Lines::new(&bytes);
        let game = lines.header().and_then(|header| Ok((lines.game(&header)?, header)));
        game.map(|(record, header)| (header, record)).map_err(|cause| lines.blame(path, cause))
    }

    /// Gives up as soon as the text is too long for a file.
    fn to_text(&self, name: Option<&str>) -> Option<(Header, String)> {
        let (mut position, mut body) = (self.start.clone(), String::new());
        write_line(&mut body, &Line::Start(Snapshot::of(&position).into()));
        for step in &self.steps {
            let line = match step {
                Step::Act(action) => Line::Act(*action),
                Step::EndTurn => Line::EndTurn(position.active()),
                Step::Edit(edited) => Line::Edit(Snapshot::of(edited).into()),
                Step::Forfeit(side, reason) => {
                    Line::Forfeit { side: *side, reason: shortened(reason, REASON_LETTERS) }
                }
            };
            // A step that had no effect in the game would make the file unreadable.
            if step.apply(&mut position).is_ok() {
                write_line(&mut body, &line);
            }
            if body.len() as u64 > files::MAX_FILE_BYTES {
                return None;
            }
        }
        if let Some(half) = self.begun.filter(|half| position.check(half).is_ok()) {
            write_line(&mut body, &Line::Begun(half));
        }
        write_line(&mut body, &Line::Last(Snapshot::of(&position).into()));

        let (header, mut text) = (Header::new(self, &position, name), String::new());
        write_line(&mut text, &header);
        Some((header, text + body.as_str()))
    }
}

impl Header {
    /// Reads no more of a game's file than its first line.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = files::read_start(path, HEADER_BYTES).map_err(|error| Problem::reading(path, error))?;
        let mut lines = Lines::new(&bytes);
        lines.header().map_err(|cause| match cause {
            Cause::Truncated if bytes.len() == HEADER_BYTES => {
                lines.blame(path, Cause::Damaged(format!("the first line is over {} KB", HEADER_BYTES >> 10)))
            }
            cause => lines.blame(path, cause),
        })
    }
}

fn write_line(text: &mut String, line: &impl Serialize) {
    text.push_str(&serde_json::to_string(line).expect("every line is plain data"));
    text.push('\n');
}

/// The lines that are not blank, and the number of the one that was read last.
struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
}

impl<'a> Lines<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes), number: 0 }
    }

    fn blame(&self, path: &Path, cause: Cause) -> Problem {
        let on_a_line = !matches!(cause, Cause::NotAGame | Cause::Newer(_));
        Problem { path: path.into(), line: on_a_line.then_some(self.number.max(1)), cause }
    }

    fn header(&mut self) -> Result<Header, Cause> {
        let line = self.next()?;
        // Something that does not even begin as ours is not worth calling damaged.
        let begins_well = line.windows(FORMAT.len()).any(|part| part == FORMAT.as_bytes());
        match self.parse::<Stamp>(line) {
            Ok(stamp) if stamp.format != FORMAT => Err(Cause::NotAGame),
            Ok(stamp) if stamp.version > VERSION => Err(Cause::Newer(stamp.version)),
            Ok(_) => self.parse(line).map(Header::tidied),
            Err(cause) if begins_well || cause == Cause::Truncated => Err(cause),
            Err(_) => Err(Cause::NotAGame),
        }
    }

    fn game(&mut self, header: &Header) -> Result<Record, Cause> {
        let Line::Start(start) = self.line()? else { return Err(out_of_place()) };
        let mut position = start.restore().map_err(impossible)?;
        let mut record = header.begin(position.clone());
        loop {
            let step = match self.line()? {
                Line::Last(last) if *last != Snapshot::of(&position) => return Err(Cause::Inconsistent),
                Line::Last(_) => return if self.next().is_ok() { Err(out_of_place()) } else { Ok(record) },
                _ if record.begun.is_some() => return Err(out_of_place()),
                Line::Begun(half) => {
                    position.check(&half).map_err(impossible)?;
                    record.begun = Some(half);
                    continue;
                }
                Line::Act(action) => Step::Act(action),
                Line::EndTurn(side) if side == position.active() => Step::EndTurn,
                Line::Edit(edited) => Step::Edit(edited.restore().map_err(impossible)?),
                Line::Forfeit { side, reason } if side != Side::Neutral => {
                    Step::Forfeit(side, shortened(&reason, REASON_LETTERS))
                }
                _ => return Err(out_of_place()),
            };
            step.apply(&mut position).map_err(impossible)?;
            record.push(step);
        }
    }

    fn line(&mut self) -> Result<Line, Cause> {
        match self.next()? {
            line if line.len() > LINE_BYTES => {
                Err(Cause::Damaged(format!("a line is over {} MB", LINE_BYTES >> 20)))
            }
            line => self.parse(line),
        }
    }

    fn parse<T: DeserializeOwned>(&self, line: &[u8]) -> Result<T, Cause> {
        serde_json::from_slice(line).map_err(|error| {
            if error.is_eof() && self.rest.trim_ascii().is_empty() {
                return Cause::Truncated;
            }
            // Each line is parsed alone, so the parser's own line number is always 1.
            Cause::Damaged(one_line(&error.to_string().replace(" at line 1 column ", " at column ")))
        })
    }

    fn next(&mut self) -> Result<&'a [u8], Cause> {
        let rest = self.rest;
        for line in rest.split_inclusive(|&byte| byte == b'\n') {
            (self.rest, self.number) = (&self.rest[line.len()..], self.number + 1);
            if !line.trim_ascii().is_empty() {
                return Ok(line.trim_ascii_end());
            }
        }
        Err(Cause::Truncated)
    }
}

fn impossible(why: impl ToString) -> Cause {
    Cause::Impossible(one_line(&why.to_string()))
}

fn out_of_place() -> Cause {
    Cause::Damaged("this line does not belong here".into())
}
