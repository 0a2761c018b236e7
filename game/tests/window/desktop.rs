//! The real binary on an X server of its own, driven with xdotool.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

const SCREEN: (usize, usize) = (1600, 1000);
const BYTES_PER_PIXEL: usize = 4;
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const FOCUS_SETTLES: Duration = Duration::from_millis(500);
pub const BLACK: [u8; 3] = [0; 3];
/// An ALSA device that writes to the game's standard output, and so plays as fast as a test listens.
const SPEAKER: &str = r#"pcm.!default { type file; file "/dev/stdout"; slave.pcm { type null } }"#;
/// A tenth of a second of 48 kHz stereo floats.
const SOUND_BYTES: usize = 38_400;

/// The machine and the player that the game meets.
#[derive(Default)]
pub struct Setting {
    pub has_speaker: bool,
    /// Members of the object in `options.json`.
    pub options: &'static str,
}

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
    command.env(game_tables::fixtures::VARIABLE, "1");
    command.env("DISPLAY", display).env("WINIT_X11_SCALE_FACTOR", "1");
    command.env("ALSA_CONFIG_PATH", folder.path().join("alsa.conf")).stdout(Stdio::piped());
    command.stderr(File::create(folder.path().join("stderr")).unwrap());
    Process(command.env_remove("WAYLAND_DISPLAY").spawn().unwrap())
}

impl Desktop {
    pub fn launch(arguments: &[&str]) -> Self {
        Self::launch_in(&Setting::default(), arguments)
    }

    pub fn launch_in(setting: &Setting, arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let devices = if setting.has_speaker { SPEAKER } else { "" };
        fs::write(folder.path().join("alsa.conf"), devices).unwrap();
        let options = format!(r#"{{"version": 1, "data": {{{}}}}}"#, setting.options);
        fs::create_dir(folder.path().join("data")).unwrap();
        fs::write(folder.path().join("data/options.json"), options).unwrap();
        let (server, display) = start_server(&folder);
        // Out of the window, where it cannot hover over a button.
        let (x, y) = ((SCREEN.0 - 1).to_string(), (SCREEN.1 - 1).to_string());
        let parked =
            Command::new("xdotool").args(["mousemove", &x, &y]).env("DISPLAY", &display).status();
        assert!(parked.expect("xdotool is installed").success());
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

    fn with_window(mut self) -> Self {
        self.window = wait_for(|| {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "{}", self.stderr());
            self.xdotool(&["search", "--onlyvisible", "--class", "sanguopai"])
        });
        // No window manager is there to place it or to give it the keyboard.
        self.on_window("windowmove", &["0", "0"]);
        wait_for(|| self.has_drawn().then_some(()).ok_or("nothing is drawn".into()));
        // Only now: on gaining focus, winit reports the keys that are down as it gets round to the
        // event, so a game that is still starting would see later keys out of order.
        self.on_window("windowfocus", &[]);
        thread::sleep(FOCUS_SETTLES);
        self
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

    pub fn write(&self, words: &str) {
        self.xdotool(&["type", words]).unwrap();
    }

    pub fn hold(&self, name: &str, time: Duration) {
        self.xdotool(&["keydown", name]).unwrap();
        thread::sleep(time);
        self.xdotool(&["keyup", name]).unwrap();
    }

    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]).unwrap();
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.on_window("windowsize", &[&width.to_string(), &height.to_string()]);
    }

    pub fn title(&self) -> String {
        self.on_window("getwindowname", &[])
    }

    pub fn expect_title(&self, expected: &str) {
        wait_for(|| match self.title() {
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

    /// Whether the next moment that the speaker plays is other than silence.
    pub fn hears_something(&mut self) -> bool {
        let mut speaker = self.game.0.stdout.take().unwrap();
        // On a thread, because a game that never opens the device would block a read for ever.
        let listener = thread::spawn(move || {
            let mut sound = vec![0; SOUND_BYTES];
            speaker.read_exact(&mut sound).map(|()| (speaker, sound))
        });
        wait_for(|| listener.is_finished().then_some(()).ok_or("the speaker gets nothing".into()));
        let (speaker, sound) = listener.join().unwrap().unwrap();
        self.game.0.stdout = Some(speaker);
        sound.chunks(4).any(|sample| f32::from_ne_bytes(sample.try_into().unwrap()) != 0.0)
    }

    pub fn unplug_speaker(&mut self) {
        self.game.0.stdout = None;
    }

    /// A graphics driver may have things of its own to say.
    pub fn expect_clean_stderr(&self) {
        let stderr = self.stderr();
        assert!(!stderr.contains("ALSA") && !stderr.contains("panicked"), "{stderr}");
    }

    fn stderr(&self) -> String {
        fs::read_to_string(self.folder.path().join("stderr")).unwrap()
    }

    /// What a file of the data folder holds, without its version.
    pub fn saved(&self, name: &str) -> Value {
        let file = fs::read(self.folder.path().join("data").join(name)).unwrap();
        serde_json::from_slice::<Value>(&file).unwrap()["data"].take()
    }

    pub fn put_data_file(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join("data").join(name), text).unwrap();
    }

    fn exit_status(&mut self) -> ExitStatus {
        wait_for(|| self.game.0.try_wait().unwrap().ok_or("the game is still running".into()))
    }
}
