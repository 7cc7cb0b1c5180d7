//! A private X11 or Wayland desktop, on which a test opens real windows and presses real keys.

use crate::{
    cargo::{output, run},
    program::{Program, wait_for},
};
use anyhow::Result;
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

/// Wide sync ranges make the dummy driver offer all the usual modes, and it really switches between them.
const XORG_CONFIG: &str = r#"
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 5-200
    VertRefresh 50-90
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Modes "1280x1024" "1024x768" "800x600" "640x480"
        Virtual 1280 1024
    EndSubSection
EndSection
"#;

const WAYLAND_SOCKET: &str = "wayland-test";

/// An X server with a window manager, and a scratch folder. Dropping it ends them.
pub struct Desktop {
    compositor: Option<Program>,
    window_manager: Option<Program>,
    _server: Program,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// A desktop of this size, with no other mode.
    pub fn start(width: u32, height: u32) -> Result<Self> {
        let mut server = Command::new("Xvfb");
        server.args(["-screen", "0", &format!("{width}x{height}x24")]);
        Self::on(server, tempfile::tempdir()?)
    }

    /// A Wayland desktop, on which a game fills a screen of this size. That screen is itself a window
    /// on X11, so it takes keys and clicks, and gives screenshots, in the same way.
    pub fn wayland(width: u32, height: u32) -> Result<Self> {
        let mut desktop = Self::start(width + 100, height + 100)?;
        let mut weston = desktop.command("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config"]);
        weston.args([
            format!("--socket={WAYLAND_SOCKET}"),
            format!("--width={width}"),
            format!("--height={height}"),
        ]);
        desktop.compositor = Some(Program::start(&mut weston)?);
        wait_for("the compositor", || {
            let is_shown = desktop.window_size().is_ok_and(|size| size == format!("{width}x{height}"));
            Ok((is_shown && desktop.folder().join(WAYLAND_SOCKET).exists()).then_some(()))
        })?;
        // Weston passes over the move that brings the mouse into its window.
        desktop.run("xdotool getactivewindow mousemove --window %1 0 0")?;
        Ok(desktop)
    }

    /// A desktop of 1280x1024 that offers many modes and switches between them.
    pub fn with_real_modes() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("xorg.conf"), XORG_CONFIG)?;
        // The real server, not the wrapper that admits only users at the console.
        let mut server = Command::new("/usr/lib/xorg/Xorg");
        server.arg("-config").arg(folder.path().join("xorg.conf"));
        server.arg("-logfile").arg(folder.path().join("xorg.log"));
        server.args(["-novtswitch", "-sharevts"]);
        Self::on(server, folder)
    }

    fn on(mut server: Command, folder: TempDir) -> Result<Self> {
        let mut server = Program::start(server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]))?;
        let number = server.expect_line("a display number", |line| line.parse::<u32>().is_ok())?;
        let mut desktop = Self {
            compositor: None,
            window_manager: None,
            _server: server,
            display: format!(":{number}"),
            folder,
        };
        let mut manager = Program::start(desktop.command("openbox").args(["--startup", "echo ready"]))?;
        manager.expect("ready")?;
        desktop.window_manager = Some(manager);
        Ok(desktop)
    }

    /// A folder that lasts as long as the desktop. Games keep their stored values in its `data`.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Points a command at this desktop. A scale factor or data folder that it has set already is kept.
    pub fn adopt<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let data = self.folder().join("data");
        for (name, value) in [("WINIT_X11_SCALE_FACTOR", Path::new("1")), ("CREATOR_DATA_DIR", &data)] {
            if !command.get_envs().any(|(set, _)| set == name) {
                command.env(name, value);
            }
        }
        match self.compositor {
            Some(_) => self.on_x11(command).env_remove("DISPLAY").env("WAYLAND_DISPLAY", WAYLAND_SOCKET),
            None => self.on_x11(command),
        }
    }

    fn on_x11<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.folder())
    }

    /// A command for one of X11's tools.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        self.on_x11(&mut command);
        command
    }

    /// Starts a game, and waits until its window has the keyboard.
    pub fn open(&self, command: &mut Command) -> Result<Program> {
        let mut game = Program::start(self.adopt(command))?;
        wait_for("the window", || {
            anyhow::ensure!(game.is_running(), "the game ended:\n{}", game.finish()?.1);
            Ok(self.is_showing(&game)?.then_some(()))
        })?;
        Ok(game)
    }

    fn is_showing(&self, game: &Program) -> Result<bool> {
        if self.compositor.is_some() {
            // An empty screen has only its background and the pointer.
            let window = self.run("xdotool getactivewindow")?;
            return Ok(self
                .run(&format!("import -silent -window {window} -crop +40+40 -format %k info:"))?
                != "1");
        }
        let active = self.command("xdotool").args(["getactivewindow", "getwindowpid"]).output()?;
        Ok(String::from_utf8_lossy(&active.stdout).trim() == game.id().to_string())
    }

    /// Runs a command line, split at spaces, such as `xdotool key alt+Return`. Returns what it printed.
    pub fn run(&self, line: &str) -> Result<String> {
        let mut words = line.split_whitespace();
        let printed = output(self.command(words.next().unwrap_or_default()).args(words))?;
        Ok(String::from_utf8_lossy(&printed).trim().into())
    }

    /// Presses and releases keys, named as xdotool names them: `space`, `alt+Return`.
    pub fn press(&self, keys: &str) -> Result<()> {
        self.run(&format!("xdotool key {keys}")).map(drop)
    }

    /// Clicks the left button on a pixel of the active window.
    pub fn click(&self, x: f32, y: f32) -> Result<()> {
        self.run(&format!("xdotool getactivewindow mousemove --window %1 {x:.0} {y:.0} sleep 0.05 click 1"))
            .map(drop)
    }

    /// The size of the active window.
    pub fn window_size(&self) -> Result<String> {
        let geometry = self.run("xdotool getactivewindow getwindowgeometry")?;
        Ok(geometry.rsplit(' ').next().unwrap_or_default().into())
    }

    /// Saves what the active window really shows, as a PNG file.
    pub fn screenshot(&self, path: &Path) -> Result<()> {
        let window = self.run("xdotool getactivewindow")?;
        run(self
            .command("import")
            .args(["-silent", "-window", &window])
            .arg(format!("png24:{}", path.display())))
    }
}
