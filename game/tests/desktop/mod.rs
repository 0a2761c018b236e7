//! The real binary on an X server of its own, driven with xdotool.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const SCREEN: (usize, usize) = (1600, 1000);
const BYTES_PER_PIXEL: usize = 4;
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const FOCUS_SETTLES: Duration = Duration::from_millis(500);
pub const BLACK: [u8; 3] = [0; 3];

/// A process that ends with the test, even a failing one.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Process,
    _server: Process,
    display: String,
    window: String,
    /// Holds the game's data folder, and the file in which Xvfb keeps its screen.
    folder: TempDir,
}

/// Polls until `look` gives `Ok`. Its last `Err` is the failure's message.
pub fn wait_for<T>(mut look: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Ok(found) => return found,
            Err(seen) => assert!(start.elapsed() < PATIENCE, "gave up waiting: {seen}"),
        }
        thread::sleep(POLL_INTERVAL);
    }
}

fn start_server(folder: &TempDir) -> (Process, String) {
    let size = format!("{}x{}x24", SCREEN.0, SCREEN.1);
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &size]);
    command.arg("-fbdir").arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Process(command.spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    assert!(!number.is_empty(), "Xvfb did not start");
    (server, format!(":{}", number.trim()))
}

fn start_game(folder: &TempDir, display: &str, arguments: &[&str]) -> Process {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanguopai"));
    command.arg("--data-dir").arg(folder.path().join("data")).args(arguments);
    command.env("DISPLAY", display).env("WINIT_X11_SCALE_FACTOR", "1");
    Process(command.env_remove("WAYLAND_DISPLAY").spawn().unwrap())
}

impl Desktop {
    pub fn launch(arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let (server, display) = start_server(&folder);
        let game = start_game(&folder, &display, arguments);
        Self { game, _server: server, display, window: String::new(), folder }.with_window()
    }

    /// Starts the game again on the same data folder, once it has quit.
    pub fn relaunch(mut self, arguments: &[&str]) -> Self {
        assert!(self.exit_status().success());
        wait_for(|| {
            (!self.has_drawn()).then_some(()).ok_or("the old window is still there".into())
        });
        self.game = start_game(&self.folder, &self.display, arguments);
        self.with_window()
    }

    fn with_window(self) -> Self {
        let mut desktop = self;
        desktop.window = wait_for(|| {
            assert_eq!(desktop.game.0.try_wait().unwrap(), None, "the game ended early");
            desktop.xdotool(&["search", "--onlyvisible", "--class", "sanguopai"])
        });
        // No window manager is there to place it or to give it the keyboard.
        desktop.on_window("windowmove", &["0", "0"]);
        wait_for(|| desktop.has_drawn().then_some(()).ok_or("nothing is drawn".into()));
        // Only now: on gaining focus, winit reports the keys that are down as it gets round to the
        // event, so a game that is still starting would see later keys out of order.
        desktop.on_window("windowfocus", &[]);
        thread::sleep(FOCUS_SETTLES);
        desktop
    }

    fn has_drawn(&self) -> bool {
        self.pixels().iter().flatten().any(|&pixel| pixel != BLACK)
    }

    fn xdotool(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = Command::new("xdotool");
        command.args(arguments).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        let output = command.output().expect("xdotool is installed");
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(format!("xdotool {arguments:?}: {}", text(&output.stderr)))
        }
    }

    fn on_window(&self, command: &str, arguments: &[&str]) -> String {
        self.xdotool(&[&[command, &self.window], arguments].concat()).unwrap()
    }

    pub fn key(&self, name: &str) {
        self.xdotool(&["key", name]).unwrap();
    }

    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]).unwrap();
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.on_window("windowsize", &[&width.to_string(), &height.to_string()]);
    }

    pub fn expect_title(&self, expected: &str) {
        wait_for(|| match self.on_window("getwindowname", &[]) {
            title if title == expected => Ok(()),
            title => Err(format!("the title is {title:?}, not {expected:?}")),
        });
    }

    /// The screen's colours, row by row.
    pub fn pixels(&self) -> Vec<Vec<[u8; 3]>> {
        let dump = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let row_length = SCREEN.0 * BYTES_PER_PIXEL;
        let rows = dump[dump.len() - row_length * SCREEN.1..].chunks(row_length);
        let color = |pixel: &[u8]| [pixel[2], pixel[1], pixel[0]];
        rows.map(|row| row.chunks(BYTES_PER_PIXEL).map(color).collect()).collect()
    }

    pub fn data_file(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join("data").join(name)).unwrap()
    }

    fn exit_status(&mut self) -> ExitStatus {
        wait_for(|| self.game.0.try_wait().unwrap().ok_or("the game is still running".into()))
    }
}
