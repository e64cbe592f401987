//! Kills and signals.

use crate::{CLASSIC, Site, file, flight};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::mpsc;

pub fn no_acknowledged_run_is_lost_to_a_kill(mut site: Site) {
    site.restart(&["--rate-factor", "1000"]);
    let (sender, receipts) = mpsc::channel();
    let mut acknowledged = Vec::new();
    std::thread::scope(|scope| {
        for player in 0..4 {
            let site = &site;
            let sender = sender.clone();
            let bearer = format!("Bearer {}", site.visitor());
            scope.spawn(move || {
                for replay in (0..).map(|run| file(&flight(run * 4 + player, 20))) {
                    let headers = [("Authorization", bearer.as_str())];
                    match site.try_ask("POST /api/v1/runs", &headers, &replay) {
                        Some(answer) => sender.send((answer.ok()["id"].clone(), replay)).unwrap(),
                        None => break,
                    }
                }
            });
        }
        drop(sender);
        acknowledged.extend(receipts.iter().take(40));
        site.instances.iter().for_each(|it| it.signal("KILL"));
        acknowledged.extend(receipts);
    });
    if let Some(postgres) = &mut site.postgres {
        postgres.stop();
        postgres.resume();
    }

    site.restart(&["--rate-factor", "1000"]);
    assert!(acknowledged.len() >= 40);
    for (id, replay) in acknowledged {
        let stored = site.ask(&format!("GET /api/v1/runs/{id}/replay"), "", &[]);
        assert_eq!(stored.body, replay);
    }
    assert_ne!(site.board(CLASSIC, "")["players"], 0);
}

pub fn sigterm_finishes_an_upload_that_has_begun(mut site: Site) {
    let token = site.visitor();
    let replay = file(&flight(1, 100));
    let address = site.instances[0].address().to_owned();
    let _idle = TcpStream::connect(&address).unwrap();
    let mut stream = TcpStream::connect(&address).unwrap();
    let mut lines = BufReader::new(stream.try_clone().unwrap())
        .lines()
        .map(Result::unwrap);
    let head = format!(
        "Authorization: Bearer {token}\r\nContent-Length: {}",
        replay.len()
    );
    write!(
        stream,
        "POST /api/v1/runs HTTP/1.1\r\n{head}\r\nExpect: 100-continue\r\n\r\n"
    )
    .unwrap();
    assert_eq!(lines.next().unwrap(), "HTTP/1.1 100 Continue");

    site.instances[0].signal("TERM");
    while TcpStream::connect(&address).is_ok() {}
    stream.write_all(&replay).unwrap();
    assert_eq!(lines.nth(1).unwrap(), "HTTP/1.1 200 OK");
    assert!(site.instances[0].wait().success());
    site.restart(&[]);
    assert_eq!(site.board(CLASSIC, &token)["you"]["rank"], 1);
}
