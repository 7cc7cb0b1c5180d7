//! Trading lines with a program that cannot be trusted to read, write or stop.
//!
//! A pipe blocks without a time limit, so each direction has a thread, and the game only waits on channels.

use super::tree::ProcessTree;
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    mem,
    process::{ChildStdout, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, Sender, SyncSender},
    thread,
    time::{Duration, Instant},
};

/// The longest answer, in bytes. The largest army's turn takes under a tenth of it.
const MAX_LINE_BYTES: usize = 1 << 20;

/// How often a wait looks up to check for cancellation and for the program's exit.
const TICK: Duration = Duration::from_millis(10);

/// How long a program has to finish by itself once its input or output has closed.
const GRACE: Duration = Duration::from_secs(1);

/// Why a program gave no answer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("the bot exited ({0})")]
    Exited(ExitStatus),
    #[error("the bot closed its output")]
    ClosedOutput,
    #[error("the bot does not read its input")]
    NotReading,
    #[error("the bot gave no answer in {:.1} s; an answer ends with a line break and a flush", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("the bot flooded its output with a line of over {} MB", MAX_LINE_BYTES >> 20)]
    LongLine,
    #[error("the bot flooded its output with more than one line a turn; log to standard error instead")]
    ExtraLine,
    #[error("the turn was cancelled")]
    Cancelled,
}

enum Event {
    Sent,
    InputClosed,
    Line(Vec<u8>),
    LongLine,
    ExtraLine,
    OutputClosed,
}

/// A running program. Dropping this ends it and all that it started.
pub(super) struct Process {
    tree: ProcessTree,
    outbox: Sender<String>,
    events: Receiver<Event>,
    has_been_asked: bool,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut tree = ProcessTree::spawn(command)?;
        let (mut input, output) = tree.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;
        let (outbox, lines) = mpsc::channel::<String>();
        // A bounded channel stalls a flood instead of storing it.
        let (report, events) = mpsc::sync_channel(2);
        let report_sent = report.clone();
        thread::Builder::new().name("bot input".into()).spawn(move || {
            for line in lines {
                let sent = input.write_all((line + "\n").as_bytes()).is_ok();
                let _ = report_sent.send(if sent { Event::Sent } else { Event::InputClosed });
            }
        })?;
        thread::Builder::new().name("bot output".into()).spawn(move || read_lines(output, &report))?;
        Ok(Self { tree, outbox, events, has_been_asked: false })
    }

    /// Sends one line and waits up to `limit` for one in return.
    pub fn ask(
        &mut self,
        line: String,
        limit: Duration,
        cancelled: impl Fn() -> bool,
    ) -> Result<Vec<u8>, Failure> {
        let started = Instant::now();
        // A line left over from the last turn would be taken for this turn's answer.
        if mem::replace(&mut self.has_been_asked, true)
            && let Ok(event) = self.events.try_recv()
        {
            return Err(self.explain(&event));
        }
        let _ = self.outbox.send(line);
        let (mut sent, mut answer) = (false, None);
        let mut exit = None;
        loop {
            match self.events.recv_timeout(TICK) {
                Ok(Event::Sent) => sent = true,
                Ok(Event::Line(line)) if answer.is_none() => answer = Some(line),
                Ok(event) => return Err(self.explain(&event)),
                // A child of the program may hold the pipes open after the program itself is gone.
                // Its exit counts on the next quiet tick, so that a last answer still arrives.
                Err(_) => match exit {
                    Some(status) => return Err(Failure::Exited(status)),
                    None => exit = self.tree.exit_status(),
                },
            }
            if let Some(answer) = answer.take_if(|_| sent) {
                return Ok(answer);
            } else if cancelled() {
                return Err(Failure::Cancelled);
            } else if started.elapsed() > limit {
                return Err(if sent { Failure::Timeout(limit) } else { Failure::NotReading });
            }
        }
    }

    /// Sends a last line, closes the input, and gives the program a moment to leave by itself.
    pub fn finish(self, line: String) {
        let Self { mut tree, outbox, events, .. } = self;
        let _ = outbox.send(line);
        drop(outbox);
        // Reading on keeps a farewell on standard output from blocking the program or breaking its pipe.
        wait_for_exit(&mut tree, || drop(events.try_recv()));
    }

    fn explain(&mut self, unexpected: &Event) -> Failure {
        let mut exited_or = |failure| wait_for_exit(&mut self.tree, || ()).map_or(failure, Failure::Exited);
        match unexpected {
            Event::Line(_) | Event::ExtraLine => Failure::ExtraLine,
            Event::LongLine => Failure::LongLine,
            Event::Sent | Event::InputClosed => exited_or(Failure::NotReading),
            Event::OutputClosed => exited_or(Failure::ClosedOutput),
        }
    }
}

fn wait_for_exit(tree: &mut ProcessTree, meanwhile: impl Fn()) -> Option<ExitStatus> {
    let started = Instant::now();
    while tree.exit_status().is_none() && started.elapsed() < GRACE {
        meanwhile();
        thread::sleep(Duration::from_millis(1));
    }
    tree.exit_status()
}

fn read_lines(output: ChildStdout, report: &SyncSender<Event>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let event = match (&mut output).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => Event::OutputClosed,
            Ok(length) if length > MAX_LINE_BYTES => Event::LongLine,
            // Left to the next turn, more text might arrive just late enough to pass for its answer.
            Ok(_) if !output.buffer().is_empty() => Event::ExtraLine,
            Ok(_) => Event::Line(line),
        };
        let is_last = !matches!(event, Event::Line(_) | Event::ExtraLine);
        if report.send(event).is_err() || is_last {
            return;
        }
    }
}
