//! The packaged games against the real server: in Chromium, in a window and under qemu.

use doom_dungeon::{DoomDungeon, Marine};
use dorayaki_dash::{Autopilot, DorayakiDash};
use harness::{
    Browser, Desktop, Device, Idler, Phone, Player, Process, Server, Storage, Tab, executable,
    output_of, package, play_on, played, repository, target,
};
use plane_war::{Ace, PlaneWar};
use serde_json::{Value, json};
use shared::sim::{Pilot, Rules, Run, Setup};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const SMALL: Device = Device {
    size: (480, 270),
    ratio: 1.0,
    touch: false,
};

fn serve(folder: &Path, options: &[&str]) -> Server {
    let database = folder.join("boards.db");
    Server::start(
        target("debug/arcade-server"),
        database.to_str().unwrap(),
        options,
    )
}

/// A saved run with some points, in which a player who does nothing is about to lose.
fn doomed<R: Rules, P: Pilot<R>>() -> Vec<u8> {
    let begun = || {
        played::<R, P>(Setup::new::<R>(R::MODES[0], 1), |run| {
            run.summary().score > 0
        })
    };
    let mut whole = begun();
    let mut saved = begun();
    play_on::<R, Idler>(&mut whole, |_| false);
    play_on::<R, Idler>(&mut saved, |run| run.ticks() == whole.ticks() - 1);
    saved.replay().encode()
}

fn go_on(player: &mut impl Player) {
    player.press("continue");
    player.press("resume");
}

/// Waits until the board on the screen has these aliases, and returns it.
fn wait_for_rows(player: &mut impl Player, aliases: Value) -> Value {
    let state = player.wait_until("the rows", |state| {
        let rows = state["board"]["entries"].as_array();
        rows.is_some_and(|rows| {
            rows.iter()
                .map(|row| row["alias"].clone())
                .collect::<Value>()
                == aliases
        })
    });
    state["board"].clone()
}

fn write(tab: &Tab, text: &str) {
    for letter in text.chars() {
        let code = format!("Key{}", letter.to_ascii_uppercase());
        let down = json!({ "type": "keyDown", "code": code, "key": letter, "text": letter });
        tab.call("Input.dispatchKeyEvent", down);
        tab.key("keyUp", &code);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn on_the_servers_own_site_one_visitor_signs_and_another_refreshes_and_watches() {
    let folder = TempDir::new().unwrap();
    let server = serve(
        folder.path(),
        &["--site", package("site").to_str().unwrap()],
    );
    let page = |game| format!("{}/{game}/?trace", server.url);
    let browsers = [(); 2].map(|()| Browser::with(Storage::Allowed));
    let [mut player, mut watcher] = browsers.each_ref().map(|it| it.new_tab(SMALL));
    watcher.visit(&page("plane-war"));
    watcher.press("records");
    wait_for_rows(&mut watcher, json!([]));

    player.visit(&page("plane-war"));
    player.wait_for("title");
    let run = doomed::<PlaneWar, Ace>();
    player.store_replay("pocket-arcade/plane-war/run.replay", &run);
    player.visit(&page("plane-war"));
    go_on(&mut player);
    let score = player.wait_for("keyboard")["score"].clone();
    write(&player, "Mia");
    player.key("keyDown", "Enter");
    let board = wait_for_rows(&mut player, json!(["Mia"]));
    assert_eq!(
        (&board["you"]["score"], &board["visitors"]),
        (&score, &json!(2))
    );

    watcher.press("refresh");
    assert_eq!(
        wait_for_rows(&mut watcher, json!(["Mia"]))["you"],
        Value::Null
    );
    watcher.press("row-0");
    watcher.wait_for("watch");
    watcher.wait_for_tick(10);

    // The cookie makes her the same visitor in the site's other games.
    player.visit(&page("minesweeper"));
    player
        .wait_for_script("localStorage['pocket-arcade/minesweeper/online.json']?.includes('Mia')");
    assert!(browsers.iter().all(|it| it.take_complaints().is_empty()));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn in_a_frame_of_another_site_with_no_cookies_a_finger_signs_and_watches() {
    let browser = Browser::with(Storage::Blocked);
    let server = serve(&browser.file(""), &["--allow-assisted"]);
    browser.unzip("minesweeper", "game");
    let query = format!(
        "trace&autoplay&seed=2&mode=beginner-no-guess&server={}",
        server.url
    );
    let frame = format!(
        r#"<link rel=icon href=data:,><meta name=viewport content="width=device-width"><body style="margin: 0">
        <iframe src="{}game/?{query}" style="border: 0; width: 100vw; height: 100vh; display: block">"#,
        browser.url()
    );
    fs::write(browser.file("site/store.html"), frame).unwrap();
    let mut tab = browser.new_tab(Device {
        touch: true,
        ..SMALL
    });
    tab.visit(&format!(
        "{}store.html",
        browser.url().replace("127.0.0.1", "localhost")
    ));
    ["key-66", "key-79", "ok"]
        .into_iter()
        .for_each(|key| tab.press(key));
    assert_eq!(wait_for_rows(&mut tab, json!(["BO"]))["you"]["rank"], 1);
    tab.press("row-0");
    tab.wait_for("watch");
    assert_eq!(browser.take_complaints(), [""; 0]);
}

/// Puts TLS in front of the server, under a certificate that is left in `folder`.
fn secure(server: &Server, folder: &Path) -> (Process, String) {
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
        -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:false";
    output_of(
        Command::new("openssl")
            .args(request.split_whitespace())
            .current_dir(folder),
    );
    let (log, writer) = std::io::pipe().unwrap();
    let mut command = Command::new("socat");
    command.args([
        "-d",
        "-d",
        "OPENSSL-LISTEN:0,bind=127.0.0.1,fork,verify=0,cert=cert.pem,key=key.pem",
    ]);
    command
        .arg(format!("TCP:{}", server.address()))
        .current_dir(folder);
    let proxy = Process::spawn(command.stdout(Stdio::null()).stderr(writer));
    drop(command);
    let mut lines = BufReader::new(log).lines().map_while(Result::ok);
    let listening = lines.find(|line| line.contains("listening on")).unwrap();
    std::thread::spawn(move || lines.count());
    (
        proxy,
        format!("https://{}", listening.rsplit(' ').next().unwrap()),
    )
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn over_https_a_first_clear_is_signed_and_another_desktop_races_it() {
    let desktop = Desktop::start();
    let server = serve(&desktop.home(""), &[]);
    let (_proxy, address) = secure(&server, &desktop.home(""));
    let open = |data: &str| {
        let mut command = desktop.command(executable("dorayaki-dash"));
        command.args(["--window", "480x270", "--server", &address, "--data-dir"]);
        desktop.open(
            command
                .arg(desktop.home(data))
                .env("SSL_CERT_FILE", desktop.home("cert.pem")),
        )
    };
    // Saved as the clock begins to be counted into the score.
    let is_past_goal = |run: &Run<DorayakiDash>| run.rules().stats()[0] == ("loops_cleared", 1);
    let mut run = played::<_, Autopilot>(Setup::new::<DorayakiDash>("adventure", 1), is_past_goal);
    let at_the_pole = run.summary().score;
    play_on::<_, Idler>(&mut run, |run| run.summary().score > at_the_pole);
    fs::create_dir(desktop.home("first")).unwrap();
    fs::write(desktop.home("first/run.replay"), run.replay().encode()).unwrap();

    let mut window = open("first");
    go_on(&mut window);
    window.wait_for("keyboard");
    window.keys("N o b y Return");
    let board = wait_for_rows(&mut window, json!(["Noby"]));
    assert!(board["you"]["score"] == run.summary().score && board["you"]["column"] == 1);
    window.press("back");
    window.wait_for("play");
    drop(window);

    let mut window = open("second");
    window.press("records");
    window.press("race-0");
    assert_eq!(window.wait_for("play")["score"], 0);
    assert_eq!(server.board("dorayaki-dash/adventure", "")["visitors"], 2);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_result_made_while_the_server_hangs_arrives_after_a_kill_and_only_once() {
    let desktop = Desktop::start();
    let server = serve(&desktop.home(""), &[]);
    server.signal("STOP");
    let open = || {
        let mut command = desktop.command(executable("doom-dungeon"));
        command.args(["--window", "480x270", "--server", &server.url]);
        desktop.open(command.arg("--data-dir").arg(desktop.home("")))
    };
    fs::write(desktop.home("run.replay"), doomed::<DoomDungeon, Marine>()).unwrap();
    let mut window = open();
    go_on(&mut window);
    window.wait_for("keyboard");
    window.keys("Escape");
    window.wait_for("results");
    drop(window);

    // The second time, it is as if the answer had been lost.
    let files = ["online.json", "waiting-0-classic.replay"].map(|name| desktop.home(name));
    let waiting = fs::read(&files[1]).unwrap();
    server.signal("CONT");
    for _ in 0..2 {
        open().wait_for_notice("Classic: you are number 1");
        assert!(!files[1].exists());
        let profile = fs::read_to_string(&files[0]).unwrap();
        fs::write(&files[0], profile.replace("[]", r#"["classic"]"#)).unwrap();
        fs::write(&files[1], &waiting).unwrap();
    }
    assert_eq!(
        server.board("doom-dungeon/classic", "")["entries"][0]["run"],
        1
    );
    server
        .ask("GET /api/v1/runs/2/replay", "", &[])
        .assert_refused(404, "no run");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_android_library_sends_a_result_through_its_own_java_over_https() {
    let files = TempDir::new().unwrap();
    let server = serve(files.path(), &[]);
    let (_proxy, address) = secure(&server, files.path());
    let tool = |line: &str| {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&files);
        command
    };
    let sources = [
        "shared/android/HttpRequest.java",
        "tests/stand-ins/HttpRequests.java",
    ];
    output_of(tool("javac -d .").args(sources.map(repository)));
    output_of(&mut tool(
        "keytool -importcert -noprompt -file cert.pem -keystore trusted -storepass secret",
    ));
    let _java = Process::spawn(&mut tool(
        "java -Djavax.net.ssl.trustStore=trusted -Djavax.net.ssl.trustStorePassword=secret app.HttpRequests requests",
    ));

    fs::write(files.path().join("run.replay"), doomed::<PlaneWar, Ace>()).unwrap();
    let mut phone = Phone::launch(
        "plane-war",
        files.path(),
        &format!("--trace --continue --server {address}"),
    );
    phone.send("show");
    phone.press("resume");
    ["key-65", "key-76", "ok"]
        .into_iter()
        .for_each(|key| phone.press(key));
    assert_eq!(wait_for_rows(&mut phone, json!(["AL"]))["you"]["rank"], 1);
    phone.press("row-0");
    phone.wait_for("watch");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_server_answers_a_wrong_address_with_the_sites_page() {
    let folder = TempDir::new().unwrap();
    let server = serve(
        folder.path(),
        &["--site", package("site").to_str().unwrap()],
    );
    assert_eq!(server.ask("GET /no/such", "", &[]).status, 404);
    let browser = Browser::with(Storage::Allowed);
    let mut tab = browser.new_tab(SMALL);
    tab.visit(&format!("{}/no/such", server.url));
    tab.wait_for_script("document.body?.innerText.includes('no game at this address')");
}
