//! A child process that takes all of its own children with it when dropped, or when we die.

pub(super) use platform::ProcessTree;

#[cfg(unix)]
mod platform {
    use std::{
        io::{self, Write},
        os::unix::process::CommandExt,
        process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    };

    /// A program, and the watchdog that leads its process group and ends that group.
    pub struct ProcessTree {
        root: Child,
        watchdog: Child,
    }

    impl ProcessTree {
        pub fn spawn(mut command: Command) -> io::Result<Self> {
            // In a group of its own, the watchdog outlives the Ctrl+C that ends us.
            let mut watchdog = Command::new("/bin/sh")
                .args(["-c", include_str!("watchdog.sh")])
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            // Born in the watchdog's group, the program is guarded from its first moment.
            let root =
                command.process_group(watchdog.id() as i32).spawn().inspect_err(|_| drop(watchdog.wait()))?;
            Ok(Self { root, watchdog })
        }

        pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
            self.root.stdin.take().zip(self.root.stdout.take())
        }

        pub fn exit_status(&mut self) -> Option<ExitStatus> {
            self.root.try_wait().ok().flatten()
        }

        fn tell_watchdog(&mut self, line: &str) -> io::Result<()> {
            self.watchdog.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(line.as_bytes())
        }
    }

    impl Drop for ProcessTree {
        fn drop(&mut self) {
            // Each of these fails only if its process is gone already.
            let _ = self.tell_watchdog("\n");
            let _ = self.watchdog.wait();
            let _ = self.root.kill();
            let _ = self.root.wait();
        }
    }
}

#[cfg(windows)]
mod platform {
    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
    use std::{
        io,
        process::{ChildStdin, ChildStdout, Command, ExitStatus},
    };

    /// A job object, whose processes Windows ends when our handle to it closes, however we end.
    pub struct ProcessTree(Box<dyn ChildWrapper>);

    impl ProcessTree {
        pub fn spawn(command: Command) -> io::Result<Self> {
            CommandWrap::from(command).wrap(JobObject).wrap(KillOnDrop).spawn().map(Self)
        }

        pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
            self.0.stdin().take().zip(self.0.stdout().take())
        }

        pub fn exit_status(&mut self) -> Option<ExitStatus> {
            // The program itself is under two wrappers; the job would wait for all its children too.
            self.0.inner_mut().inner_mut().try_wait().ok().flatten()
        }
    }
}
