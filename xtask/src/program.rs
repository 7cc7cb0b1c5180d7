//! A program running beside a test, and waiting for things to happen.

use crate::cargo::cannot_start;
use anyhow::{Context, Result, bail};
use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// Long enough for a software GPU on a busy machine. A passing test never waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `probe` again and again until it has an answer. `what` names the wait in the error.
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let began = Instant::now();
    loop {
        match probe()? {
            Some(answer) => return Ok(answer),
            None if began.elapsed() > PATIENCE => bail!("gave up waiting for {what}"),
            None => thread::sleep(Duration::from_millis(20)),
        }
    }
}

/// A running program whose output is collected. Dropping it ends the program.
pub struct Program {
    child: Child,
    lines: Arc<Mutex<Vec<String>>>,
    reader: JoinHandle<()>,
    /// How many lines `expect` has passed over.
    consumed: usize,
}

impl Program {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> Result<Self> {
        // One pipe for both streams keeps their lines in the order in which they were printed.
        let (output, writer) = io::pipe()?;
        let child = command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn();
        // The output ends only when the command too has let go of the pipe.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let child = child.with_context(|| cannot_start(command))?;
        let lines = Arc::new(Mutex::new(Vec::new()));
        let collected = lines.clone();
        let reader = thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                collected.lock().unwrap_or_else(PoisonError::into_inner).push(line);
            }
        });
        Ok(Self { child, lines, reader, consumed: 0 })
    }

    /// The process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Writes a line to its standard input.
    pub fn tell(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(self.child.stdin.as_mut().context("no input")?, "{line}")?)
    }

    /// Every line that it has printed so far, on either stream.
    pub fn lines(&self) -> Vec<String> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits for a line that contains `text` and comes after the one last expected, and returns it.
    pub fn expect(&mut self, text: &str) -> Result<String> {
        self.expect_line(text, |line| line.contains(text))
    }

    /// Like [`expect`](Self::expect), for a line that passes a test. `what` names it in the error.
    pub fn expect_line(&mut self, what: &str, passes: impl Fn(&str) -> bool) -> Result<String> {
        let found = wait_for(&format!("the line {what:?}"), || {
            let ended = self.reader.is_finished();
            match self.lines().into_iter().enumerate().skip(self.consumed).find(|(_, line)| passes(line)) {
                None if ended => bail!("the program ended without printing {what:?}"),
                found => Ok(found),
            }
        });
        let (index, line) = found.with_context(|| format!("it printed:\n{}", self.lines().join("\n")))?;
        self.consumed = index + 1;
        Ok(line)
    }

    /// Whether it has not ended yet.
    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Waits for it to end by itself, and returns its status and all that it printed.
    pub fn finish(&mut self) -> Result<(ExitStatus, String)> {
        let status = wait_for("the program to end", || Ok(self.child.try_wait()?))?;
        wait_for("its output", || Ok(self.reader.is_finished().then_some(())))?;
        Ok((status, self.lines().join("\n")))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
