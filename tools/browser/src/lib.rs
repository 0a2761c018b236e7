//! Drives a headless Chromium through the `chromedriver` on the path. It serves tests and
//! benchmarks, so any failure is a panic.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

/// Keys that type nothing, as WebDriver spells them.
pub mod key {
    pub const ENTER: &str = "\u{e007}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const DOWN: &str = "\u{e015}";
}

/// Besides hiding the window, these keep Chromium off the network.
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage";
const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b':');
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Browser {
    driver: Child,
    agent: Agent,
    session: String,
    profile: TempDir,
}

impl Browser {
    pub fn start(width: u32, height: u32) -> Self {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("Chromium and its chromedriver must be installed");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port =
            lines.find_map(|it| Some(it.split_once("successfully on port ")?.1.replace('.', "")));
        thread::spawn(|| lines.count());
        let mut this = Self {
            driver,
            agent: Agent::config_builder().proxy(None).http_status_as_error(false).build().into(),
            session: format!("http://127.0.0.1:{}/session", port.expect("chromedriver has a port")),
            profile: TempDir::new().unwrap(),
        };
        let mut flags = Vec::from_iter(FLAGS.split_whitespace().map(str::to_owned));
        flags.push(format!("--user-data-dir={}", this.profile.path().display()));
        // Chromium does not start as root with its sandbox on.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|it| it.stdout == b"0\n");
        flags.extend(is_root.then(|| "--no-sandbox".to_owned()));
        let wanted = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "WARNING" },
        });
        let started = this.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        this.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": size });
        this.post("/goog/cdp/execute", command);
        this
    }

    /// Loads a file afresh, as a bookmark does.
    pub fn open(&self, file: &Path, fragment: &str) {
        let path = file.to_string_lossy().replace('\\', "/");
        self.post("/url", json!({ "url": "about:blank" }));
        let address = format!("file://{}#{fragment}", utf8_percent_encode(&path, IN_PATH));
        self.post("/url", json!({ "url": address }));
    }

    pub fn back(&self) {
        self.post("/back", json!({}));
    }

    /// What a function of this body returns, once it has settled if it is a promise.
    pub fn run(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// The text of all that a selector finds.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("document.querySelectorAll({})", json!(selector));
        serde_json::from_value(self.run(&format!("return [...{all}].map(it => it.textContent)")))
            .unwrap()
    }

    /// Waits until the selector finds just these texts.
    #[track_caller]
    pub fn expect(&self, selector: &str, texts: &[&str]) {
        let start = Instant::now();
        while self.texts(selector) != texts && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(50));
        }
        assert_eq!(self.texts(selector), texts, "{selector}");
    }

    pub fn click(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        self.post(&format!("/element/{}/click", element(&found)), json!({}));
    }

    /// Presses each key in turn, wherever the focus is.
    pub fn press(&self, keys: &str) {
        let stroke = |key| ["keyDown", "keyUp"].map(|it| json!({ "type": it, "value": key }));
        let actions = Vec::from_iter(keys.chars().flat_map(stroke));
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }),
        );
    }

    /// The errors and warnings of the console since the last call.
    pub fn complaints(&self) -> Vec<Value> {
        serde_json::from_value(self.post("/se/log", json!({ "type": "browser" }))).unwrap()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut answer =
            self.agent.post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        let text = answer.body_mut().read_to_string().unwrap();
        assert!(answer.status().is_success(), "{path} {body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }
}

fn element(found: &Value) -> &str {
    found.as_object().and_then(|it| it.values().next()?.as_str()).unwrap()
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
