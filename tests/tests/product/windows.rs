//! The Windows zips, under Wine.

use crate::gamepad::{self, Hands};
use crate::{EXAMPLE, GAMES, desktops, golden, lag};
use harness::{Desktop, Player, Wine, executable, output_of, repository};
use std::process::Command;

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn they_open_no_console_have_an_icon_and_play() {
    let desktop = Desktop::start();
    let wine = Wine::boot(&desktop);
    // `./build.sh test-packages` builds only the example's; any other that is there is tried too.
    let is_built = |game: &&str| repository(&format!("dist/{game}-windows-x86_64.zip")).exists();
    for game in GAMES
        .into_iter()
        .filter(|game| *game == EXAMPLE || is_built(game))
    {
        let file = wine.install(game);
        let headers = output_of(
            Command::new("x86_64-w64-mingw32-objdump")
                .arg("-p")
                .arg(&file),
        );
        assert!(
            headers.contains("(Windows GUI)"),
            "{game} would open a console"
        );
        let group_icon = "ID: 0x00000e";
        let version = "ID: 0x000010";
        assert!(
            headers.contains(group_icon) && headers.contains(version),
            "{game}"
        );
        assert!(
            !headers.contains("DLL Name: lib"),
            "{game} needs one of MinGW's libraries"
        );

        let simulate = ["simulate", "--seed", "7", "--ticks", "3600"];
        let on_linux = output_of(Command::new(executable(game)).args(simulate));
        assert_eq!(output_of(wine.command(game).args(simulate)), on_linux);
        for (replay, line) in golden::of(game) {
            assert_eq!(
                output_of(wine.command(game).arg("verify").arg(replay)).trim(),
                line
            );
        }

        let pad = wine.plug_pad(game);
        let window = desktop.open(
            wine.command(game)
                .args(["--window", "320x180", "--seed", "1"]),
        );
        let mut hands = Hands(window, pad);
        gamepad::play(game, &mut hands);
        let Hands(mut window, _) = hands;
        window.point(160.0, 120.0);
        window.keys("Escape");
        window.wait_for("pause");
        let roaming = format!("wine/drive_c/users/{}/AppData/Roaming", user());
        let data = desktop.home(&format!("{roaming}/pocket-arcade/{game}"));
        assert_eq!(harness::saved_runs(&data).len(), 1);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn under_a_window_manager_drops_fullscreen_the_mouse_and_the_scale_work() {
    // For a Russian layout Wine 8 makes scan codes up.
    let desktop = Desktop::managed("fr");
    let wine = Wine::boot(&desktop);
    let settings = wine.install(EXAMPLE).with_file_name("settings.json");
    let open = |arguments: &str| desktop.open(wine.command(EXAMPLE).args(arguments.split(' ')));
    let mut window = open("--data-dir . --window 400x300");
    desktops::go_fullscreen_and_back(&mut window, &settings);
    desktops::drop_files(&desktop, &mut window, EXAMPLE);
    desktops::release_a_button_outside(&mut window, &settings);
    drop(window);

    // This key is labelled Q.
    let mut window = open("--data-dir french --window 400x300");
    window.press("start");
    window.wait_for("play");
    window.xdotool("keydown a");
    window.wait_for_stat("x", |x| x < 190);
    window.xdotool("keyup a");
    drop(window);

    lag::in_a_window(&mut open("--trace-frames --window 320x240"), EXAMPLE);
    wine.set_dpi(192);
    // As near to twice 1280x720 as this screen allows.
    assert_eq!(open("--data-dir new").area()[2], 1440);
}

fn user() -> String {
    output_of(Command::new("id").arg("-un")).trim().into()
}
