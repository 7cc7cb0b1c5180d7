//! A game plays into a private PulseAudio server, and the tests listen to what comes out of it.

use crate::tone;
use anyhow::{Context, Result};
use std::{
    f32::consts::TAU,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};
use xtask::{
    cargo::{example, output},
    desktop::Desktop,
    program::{Program, wait_for},
    wav,
};

const RATE: usize = 48_000;
/// A twentieth of a second, which holds a whole number of cycles of every tone that is looked for.
const WINDOW: usize = RATE / 20;

/// A server whose only device is a null sink, and a recording of that sink.
struct Server {
    folder: PathBuf,
    _programs: [Program; 2],
}

/// Keeps a program away from the user's own server and settings.
fn private<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let nowhere = format!("unix:path={}/no-bus", folder.display());
    command.envs(
        ["HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"].map(|name| (name, folder)),
    );
    command.env("DBUS_SESSION_BUS_ADDRESS", &nowhere).env("DBUS_SYSTEM_BUS_ADDRESS", &nowhere);
    command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display()))
}

impl Server {
    fn start(folder: &Path) -> Result<Self> {
        let _ = fs::remove_file(folder.join("socket"));
        let server = Program::start(
            private(&mut Command::new("pulseaudio"), folder)
                .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"])
                .args([
                    "--high-priority=no",
                    "-L",
                    "module-null-sink sink_name=out rate=48000 format=float32le",
                ])
                .args(["-L", &format!("module-native-protocol-unix socket={}/socket", folder.display())]),
        )?;
        wait_for("the sound server", || Ok(folder.join("socket").exists().then_some(())))?;
        fs::write(folder.join("heard"), [])?;
        let recorder = Program::start(
            private(&mut Command::new("parec"), folder)
                .args(["--device=out.monitor", "--format=float32le", "--rate=48000", "--channels=2"])
                .args(["--latency-msec=20", "--raw"])
                .arg(folder.join("heard")),
        )?;
        let server = Self { folder: folder.into(), _programs: [server, recorder] };
        wait_for("the recording", || Ok((!server.recording()?.is_empty()).then_some(())))?;
        Ok(server)
    }

    fn recording(&self) -> Result<Vec<[f32; 2]>> {
        let bytes = fs::read(self.folder.join("heard"))?;
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect();
        Ok(samples.as_chunks().0.to_vec())
    }

    /// Waits until a stretch recorded from now on is this tone and nothing else, this strong on each side.
    fn hears(&self, hertz: f32, strengths: [f32; 2]) -> Result<()> {
        self.hears_since(self.recording()?.len(), hertz, strengths)
    }

    fn hears_since(&self, start: usize, hertz: f32, strengths: [f32; 2]) -> Result<()> {
        let mut last = None;
        let found = wait_for(&format!("{hertz} Hz at {strengths:?}"), || {
            let matches = |window: &[[f32; 2]]| {
                let heard = last.insert([0, 1].map(|side| measure(window, side, hertz)));
                heard
                    .iter()
                    .zip(strengths)
                    .all(|(both, wanted)| both.iter().all(|it| (it - wanted).abs() < 0.03))
            };
            Ok(self.recording()?[start..].chunks_exact(WINDOW).any(matches).then_some(()))
        });
        found.with_context(|| format!("the tone and the whole on each side were last {last:?}"))
    }

    fn buffered_milliseconds(&self) -> Result<u32> {
        let streams = self.streams()?;
        let microseconds = streams.split("Buffer Latency: ").nth(1).and_then(|rest| rest.split(' ').next());
        Ok(microseconds.context("no stream is open")?.parse::<u32>()? / 1000)
    }

    fn streams(&self) -> Result<String> {
        let mut list = Command::new("pactl");
        Ok(String::from_utf8(output(
            private(&mut list, &self.folder).env("LC_ALL", "C").args(["list", "sink-inputs"]),
        )?)?)
    }
}

/// The amplitude at one frequency, and that of a sine wave as strong as the whole signal.
fn measure(window: &[[f32; 2]], side: usize, hertz: f32) -> [f32; 2] {
    let mean = |weigh: &dyn Fn(f32, f32) -> f32| {
        let phase = |index: usize| TAU * hertz * index as f32 / RATE as f32;
        window.iter().enumerate().map(|(index, frame)| weigh(frame[side], phase(index))).sum::<f32>()
            / WINDOW as f32
    };
    let tone = mean(&|sample, phase| sample * phase.sin()).hypot(mean(&|sample, phase| sample * phase.cos()));
    [2.0 * tone, (2.0 * mean(&|sample, _| sample * sample)).sqrt()]
}

struct Player {
    program: Program,
    desktop: Desktop,
}

impl Player {
    fn start() -> Result<Self> {
        static PROBE: LazyLock<Command> = LazyLock::new(|| example("sound_probe").expect("the probe builds"));
        let mut probe = Command::new(PROBE.get_program());
        let desktop = Desktop::start(320, 240)?;
        let folder = desktop.folder();
        fs::write(folder.join("tone.wav"), tone(440.0, 0.5))?;
        fs::write(folder.join("tone.ogg"), include_bytes!("tone.ogg"))?;
        fs::write(folder.join("tone.mp3"), include_bytes!("tone.mp3"))?;
        let halves = wav::sine(8000, 200.0, 100.0).chain(wav::sine(8000, 300.0, 100.0));
        fs::write(folder.join("long.wav"), wav::encode(8000, 2, halves.flat_map(|left| [left, 0.0])))?;
        let program = desktop.open(private(probe.arg(folder), folder))?;
        Ok(Self { program, desktop })
    }

    fn run(&mut self, commands: &str) -> Result<String> {
        self.program.tell(commands)?;
        self.program.expect(&format!("done {commands}"))
    }
}

#[test]
#[ignore = "needs a display and pulseaudio; run `cargo xtask test`"]
fn the_tone_comes_out_with_its_volume_pan_and_pitch() -> Result<()> {
    let mut player = Player::start()?;
    let server = Server::start(player.desktop.folder())?;
    player.run("nothing")?;
    assert_eq!(server.streams()?, "", "a game with no sounds opens no stream");

    let steps = [
        ("sound tone.wav, loop", 440.0, [0.5, 0.5]),
        ("volume 0.5", 440.0, [0.25, 0.25]),
        ("pan -1", 440.0, [0.35, 0.0]),
        ("pan 1, pitch 1.5", 660.0, [0.0, 0.35]),
        ("pan 0, master 0.5", 660.0, [0.125, 0.125]),
        ("pause", 660.0, [0.0, 0.0]),
        ("resume, master 1", 660.0, [0.25, 0.25]),
        ("fade 0.1", 660.0, [0.0, 0.0]),
    ];
    for (commands, hertz, strengths) in steps {
        player.run(commands)?;
        server.hears(hertz, strengths).context(commands)?;
    }
    assert!(server.buffered_milliseconds()? <= 150 && server.streams()?.contains("Player"));
    Ok(())
}

#[test]
#[ignore = "needs a display and pulseaudio; run `cargo xtask test`"]
fn the_buffer_grows_when_the_game_is_starved_of_time() -> Result<()> {
    let mut player = Player::start()?;
    let server = Server::start(player.desktop.folder())?;
    player.run("sound tone.wav, loop")?;
    server.hears(440.0, [0.5, 0.5])?;
    wait_for("a longer buffer", || {
        player.desktop.run(&format!("kill -STOP {}", player.program.id()))?;
        let silence = server.hears(440.0, [0.0, 0.0]);
        player.desktop.run(&format!("kill -CONT {}", player.program.id()))?;
        silence.and_then(|()| server.hears(440.0, [0.5, 0.5]))?;
        Ok((server.buffered_milliseconds()? > 35).then_some(()))
    })
}

#[test]
#[ignore = "needs a display and pulseaudio; run `cargo xtask test`"]
fn every_format_plays_and_music_loops_seeks_and_reloads() -> Result<()> {
    let mut player = Player::start()?;
    let server = Server::start(player.desktop.folder())?;
    let steps = [
        ("sound tone.ogg, loop", 600.0, [0.5, 0.5]),
        ("hush, sound tone.mp3, loop", 800.0, [0.48, 0.48]),
        ("hush, music tone.ogg, seek 0.99", 600.0, [0.5, 0.5]),
        ("music tone.mp3, seek 0.99", 800.0, [0.48, 0.48]),
        ("music long.wav", 200.0, [0.5, 0.0]),
        ("seek 120", 300.0, [0.5, 0.0]),
        ("music tone.wav", 440.0, [0.5, 0.5]),
    ];
    for (commands, hertz, strengths) in steps {
        let start = server.recording()?.len();
        player.run(commands)?;
        server.hears_since(start, hertz, strengths).context(commands)?;
    }
    creator_engine::files::write(player.desktop.folder().join("tone.wav"), tone(1000.0, 0.2))?;
    server.hears(1000.0, [0.5, 0.5])
}

#[test]
#[ignore = "needs a display and pulseaudio; run `cargo xtask test`"]
fn the_game_goes_on_with_no_server_and_when_it_stops_and_is_heard_when_it_returns() -> Result<()> {
    let mut player = Player::start()?;
    assert!(player.run("music tone.ogg")?.ends_with("playing: true"));
    wait_for("a note of the silence", || {
        Ok(player.program.lines().concat().contains("without sound").then_some(()))
    })?;
    for _ in 0..2 {
        Server::start(player.desktop.folder())?.hears(600.0, [0.5, 0.5])?;
        player.program.expect("the sound device is gone")?;
        assert!(player.run("sound tone.wav")?.ends_with("playing: true"));
    }
    player.run("quit")?;
    let (status, printed) = player.program.finish()?;
    assert!(status.success() && !printed.contains("panic"), "{printed}");
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn a_server_that_never_answers_stalls_no_frame() -> Result<()> {
    let mut player = Player::start()?;
    let mute = std::os::unix::net::UnixListener::bind(player.desktop.folder().join("socket"))?;
    player.run("sound tone.wav, loop")?;
    let _connection = mute.accept()?;
    player.run("quit")?;
    let (status, printed) = player.program.finish()?;
    assert!(status.success() && !printed.contains("without sound"), "it waited for the server:\n{printed}");
    Ok(())
}
