//! Headless Chromium, driven over the WebDriver protocol.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const ENTER: &str = "\u{e007}";
pub const END: &str = "\u{e010}";
pub const HOME: &str = "\u{e011}";
pub const LEFT: &str = "\u{e012}";
pub const RIGHT: &str = "\u{e014}";

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    /// The URL of the WebDriver session.
    url: String,
    dir: TempDir,
}

impl Browser {
    pub fn start() -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is on PATH");
        let port = BufReader::new(driver.stdout.as_mut().unwrap()).lines().find_map(|line| {
            Some(line.ok()?.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
        });
        let url = format!("http://127.0.0.1:{}/session", port.expect("chromedriver has started"));
        let agent = ureq::config::Config::builder().proxy(None).http_status_as_error(false).build();
        let mut browser = Self { driver, agent: agent.into(), url, dir: TempDir::new().unwrap() };

        let mut args = vec!["--headless", "--disable-gpu", "--disable-component-update"];
        if browser.runs_as_root() {
            args.push("--no-sandbox");
        }
        let wanted = json!({
            "goog:chromeOptions": { "args": args },
            "goog:loggingPrefs": { "browser": "ALL" },
        });
        let session = browser.post("", &json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    /// Chromium's sandbox refuses to start for root.
    fn runs_as_root(&self) -> bool {
        #[cfg(unix)]
        return std::os::unix::fs::MetadataExt::uid(&self.dir.path().metadata().unwrap()) == 0;
        #[cfg(not(unix))]
        false
    }

    fn post(&self, path: &str, body: &Value) -> Value {
        let mut reply =
            self.agent.post(format!("{}{path}", self.url)).send(body.to_string()).unwrap();
        let text = reply.body_mut().read_to_string().unwrap();
        assert!(reply.status().is_success(), "{path} {body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    /// Opens `html` from a file, in a window of the given size.
    pub fn open(&self, html: &str, (width, height): (u32, u32)) {
        let params =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let resize = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": params });
        self.post("/goog/cdp/execute", &resize);
        let path = self.dir.path().join("page.html");
        std::fs::write(&path, html).unwrap();
        self.post("/url", &json!({ "url": format!("file://{}", path.display()) }));
    }

    pub fn click(&self, selector: &str) {
        let found = self.post("/element", &json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), &json!({}));
    }

    /// Presses each key in turn.
    pub fn press(&self, keys: &str) {
        let stroke = |key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let actions: Vec<_> = keys.chars().flat_map(stroke).collect();
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": actions });
        self.post("/actions", &json!({ "actions": [keyboard] }));
    }

    /// The value of a JavaScript expression, once it has settled.
    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The text of each visible match, with `_` for an empty one.
    pub fn text(&self, selector: &str) -> String {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        let texts = ".filter(e => e.checkVisibility()).map(e => e.textContent || '_').join(' ')";
        self.eval(&(all + texts)).as_str().unwrap().to_owned()
    }

    /// What was written to the console since the last call.
    pub fn console(&self) -> Value {
        self.post("/se/log", &json!({ "type": "browser" }))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Ending the session closes Chromium. After a failed start there is none to end.
        let _ = self.agent.delete(&self.url).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
