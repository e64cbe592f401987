//! The web zip in Firefox and in WebKitGTK, in a real window that is worked with xdotool.

use crate::{Desktop, Picture, Player, Storage, Trace, Window, eventually, output_of, package};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{ChildStdout, Command};

/// Tells of each load, of what the browser does not print by itself, and of where the page is.
const REPORTER: &str = "<script>
    console.log(JSON.stringify({ screen: 'loading' }));
    window.alert = console.warn = console.error = (...words) => console.log('complaint: ' + words.join(' '));
    addEventListener('error', (event) => console.error(event.message));
    addEventListener('unhandledrejection', (event) => console.error(String(event.reason)));
    addEventListener('mousemove', ({ screenX, screenY, clientX, clientY }) => document.pointerLockElement ||
        console.log(JSON.stringify({ page: [screenX - clientX, screenY - clientY, innerWidth, innerHeight] })));
</script>";

const WIDTH: u64 = 640;

/// A quiet first start that contacts nobody, with the page's console on the standard output.
const FIREFOX_PREFERENCES: [(&str, &str); 15] = [
    ("devtools.console.stdout.content", "true"),
    ("browser.dom.window.dump.enabled", "true"),
    ("network.proxy.type", "0"),
    ("webgl.force-enabled", "true"),
    ("browser.aboutwelcome.enabled", "false"),
    ("browser.preonboarding.enabled", "false"),
    ("browser.shell.checkDefaultBrowser", "false"),
    ("browser.startup.homepage_override.mstone", r#""ignore""#),
    ("datareporting.policy.dataSubmissionEnabled", "false"),
    ("termsofuse.bypassNotification", "true"),
    ("pointer-lock-api.warning.timeout", "0"),
    ("network.captive-portal-service.enabled", "false"),
    ("network.connectivity-service.enabled", "false"),
    ("network.dns.disabled", "true"),
    ("toolkit.telemetry.enabled", "false"),
];

/// A browser besides Chromium.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    /// Debian's `firefox-esr`.
    Firefox,
    /// WebKitGTK's MiniBrowser, the nearest thing to Safari here.
    WebKit,
}

/// A game that is open in one.
pub struct Visit<'a> {
    /// With its points counted from the page's corner.
    pub window: Window<'a>,
    desktop: &'a Desktop,
    _server: arcade_tools::Serving,
}

impl Engine {
    /// Opens `dist/<game>-web.zip` at its title, on a managed desktop.
    pub fn visit<'a>(self, desktop: &'a Desktop, game: &str, storage: Storage) -> Visit<'a> {
        let folder = desktop.home("site");
        output_of(
            Command::new("unzip")
                .arg(package(&format!("{game}-web.zip")))
                .arg("-d")
                .arg(&folder),
        );
        let page = fs::read_to_string(folder.join("index.html")).unwrap();
        fs::write(
            folder.join("index.html"),
            page.replace("<title>", &format!("{REPORTER}<title>")),
        )
        .unwrap();
        let site = arcade_tools::Site::bind(&folder, 0).unwrap();
        let address = format!("{}?trace", site.url());
        let server = site.serve_in_background();

        let mut window = desktop.follow(self.command(desktop, storage).arg(address), console);
        window.wait_for("title");
        // Software rendering is slow in a large one.
        window.xdotool(&format!("windowsize {} {WIDTH} 460", window.id()));
        window.wait_until("the smaller title", |state| {
            state["buttons"]["settings"][0].as_u64() < Some(WIDTH)
        });

        let [x, y, width, height] = window.area();
        // There is no event for a pointer that was there first.
        window.point((x + width / 2) as f64, (y + height - 20) as f64);
        window.point((x + width / 2) as f64, (y + height - 30) as f64);
        let page =
            window.wait_until("the pointer", |state| state["page"].is_array())["page"].clone();
        window.origin = (page[0].as_i64().unwrap(), page[1].as_i64().unwrap());
        Visit {
            window,
            desktop,
            _server: server,
        }
    }

    fn command(self, desktop: &Desktop, storage: Storage) -> Command {
        // Both print a page's warnings on the other stream.
        let mut command = desktop.command("sh");
        command.args(["-c", r#"exec $0 "$@" 2>&1"#]);
        if self == Self::WebKit {
            command.args([
                "/usr/lib/*/webkit2gtk-4.1/MiniBrowser",
                "--enable-write-console-messages-to-stdout=true",
            ]);
            // GLib can abort here with "getauxval () failed: Interrupted system call". The
            // likely cause is the signal with which a concurrent collector stops the page.
            command.env("JSC_useConcurrentGC", "0");
            return command;
        }
        let profile = desktop.home("profile");
        let blocked =
            (storage == Storage::Blocked).then_some(("network.cookie.cookieBehavior", "2"));
        let preferences = FIREFOX_PREFERENCES.into_iter().chain(blocked);
        let lines: Vec<_> = preferences
            .map(|(name, value)| format!("user_pref({name:?}, {value});"))
            .collect();
        fs::create_dir(&profile).unwrap();
        fs::write(profile.join("user.js"), lines.join("\n")).unwrap();
        command
            .args([
                "firefox-esr",
                "--no-remote",
                "--width",
                "1024",
                "--height",
                "768",
                "--profile",
            ])
            .arg(profile);
        command
    }
}

/// Takes the game's lines out of the wrapping that each browser prints them in.
fn console(output: ChildStdout) -> Trace {
    let (sender, trace) = Trace::new();
    let unwrap = |line: String| {
        let by_firefox = line
            .strip_prefix("console.log: ")
            .and_then(|text| serde_json::from_str(text).ok());
        let by_webkit = || Some(line.split_once("CONSOLE LOG ")?.1.into());
        by_firefox.or_else(by_webkit).unwrap_or(line)
    };
    let lines = BufReader::new(output).lines().map_while(Result::ok);
    std::thread::spawn(move || lines.map(unwrap).try_for_each(|line| sender.send(line)));
    trace
}

impl Visit<'_> {
    /// The warnings and errors on the page's console so far.
    pub fn complaints(&mut self) -> Vec<String> {
        // Firefox prints its own troubles there too.
        let is_one = |line: &&String| {
            ["complaint: ", "127.0.0.1", "WebGL"]
                .iter()
                .any(|sign| line.contains(sign))
        };
        self.window
            .trace()
            .other_lines
            .iter()
            .filter(is_one)
            .cloned()
            .collect()
    }

    /// Waits until what the page shows passes the test.
    pub fn wait_for_picture(&mut self, what: &str, test: impl Fn(&Picture) -> bool) {
        let page = &self.window.trace().state["page"];
        let area = [0, 1, 2, 3].map(|index| page[index].as_u64().unwrap() as usize);
        eventually(what, || test(&self.desktop.picture().crop(area)));
    }
}
