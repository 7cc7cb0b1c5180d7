//! A bot that behaves as its first argument says. It needs nothing but `rustc`.

use std::{
    env,
    io::{Write, stdin, stdout},
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

const PASS: &str = r#"{"actions": []}"#;

fn linger() {
    thread::sleep(Duration::from_secs(100));
}

#[expect(clippy::zombie_processes, reason = "cleaning up is what is being tested")]
fn main() {
    let args: Vec<String> = env::args().collect();
    if args[1] == "linger" {
        return linger();
    }
    // Every bot leaves a child that holds its output and standard error open.
    let mut child = Command::new(&args[0]);
    #[cfg(unix)]
    if args[1] == "stray" {
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
    }
    child.arg("linger").stdin(Stdio::null()).spawn().unwrap();
    eprintln!("started");
    match args[1].as_str() {
        "hang" => linger(),
        "stray" => {
            println!("My child has left the group.");
            linger();
        }
        "die" => process::exit(3),
        "flood" => while writeln!(stdout(), "{PASS}").is_ok() {},
        "endless-line" => while stdout().write_all(&[b' '; 4096]).is_ok() {},
        // Echoes its input to standard error, and answers with its other arguments in turn, then passes.
        "say" => {
            let mut answers = args[2..].iter();
            for line in stdin().lines().map(Result::unwrap) {
                eprintln!("{line}");
                if !line.contains(r#""winner""#) {
                    println!("{}", answers.next().map_or(PASS, String::as_str));
                }
            }
            eprintln!("input closed");
        }
        other => panic!("no such behaviour: {other}"),
    }
}
