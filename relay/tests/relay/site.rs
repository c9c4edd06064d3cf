use std::fs;

use four_testkit::{RelayProcess, Scratch};
use serde_json::{Value, json};

use crate::{complaint, relay};

fn serving_a_game(arguments: &[&str]) -> (RelayProcess, Scratch) {
    let scratch = Scratch::default();
    let web = scratch.path().join("web");
    fs::create_dir_all(web.join("assets")).unwrap();
    for (name, text) in [
        ("index.html", "<head><!--relay--></head>the game"),
        ("sw.js", "worker"),
        ("assets/core-1a2b.wasm", "plain"),
        ("assets/core-1a2b.wasm.br", "brotli"),
        ("assets/core-1a2b.wasm.gz", "gzip"),
        ("../beside.txt", "not part of the game"),
    ] {
        fs::write(web.join(name), text).unwrap();
    }
    (relay(&[&["--web", web.to_str().unwrap()], arguments].concat()), scratch)
}

#[test]
fn a_rooms_link_is_the_game_with_a_preview() {
    let (relay, _web) = serving_a_game(&["--public-url", "Relay.Example"]);
    for path in ["/r/CDF2HJK3NPQ4", "/r/cdf2hjk3npq4./?utm_source=chat", "/r/%3Cb%3E"] {
        let page = relay.get(path, &[]).unwrap();
        assert!(page.status == 200 && page.body.ends_with("</head>the game"), "{page:?}");
        assert!(page.body.contains(r#"<meta name="four-relay" content="https://relay.example">"#));
        assert!(page.body.contains(r#"<base href="/">"#) && page.body.contains("og:description"));
        assert!(!page.body.contains("<b>"));
        for header in ["cache-control: no-cache", "referrer-policy: no-referrer", "nosniff"] {
            assert!(page.head.contains(header), "{page:?}");
        }
    }
}

#[test]
fn files_come_compressed_and_only_hashed_ones_are_kept_for_good() {
    let (relay, _web) = serving_a_game(&[]);
    for (accepted, body) in [("gzip, br", "brotli"), ("gzip", "gzip"), ("identity", "plain")] {
        let header = format!("Accept-Encoding: {accepted}");
        let file = relay.get("/assets/core-1a2b.wasm", &[&header]).unwrap();
        assert_eq!(file.body, body);
        assert!(file.head.contains("immutable") && file.head.contains("application/wasm"));
    }
    for (path, status) in
        [("/", 200), ("/sw.js", 200), ("/assets/gone.js", 404), ("/../beside.txt", 404)]
    {
        let file = relay.get(path, &[]).unwrap();
        assert!(file.status == status && file.head.contains("no-cache"), "{file:?}");
    }
}

#[test]
fn the_app_link_files_name_the_apps_once_their_signers_are_known() {
    let read = |relay: &RelayProcess, name: &str| -> Value {
        let file = relay.get(&format!("/.well-known/{name}"), &[]).unwrap();
        assert!(file.head.contains("content-type: application/json"));
        serde_json::from_str(&file.body).unwrap()
    };
    assert_eq!(read(&relay(&[]), "assetlinks.json"), json!([]));

    let signed = relay(&["--android-cert", &"ab".repeat(32), "--apple-team", "TEAM123456"]);
    let target = &read(&signed, "assetlinks.json")[0]["target"];
    assert_eq!(target["package_name"], "app.fourinarow");
    assert_eq!(target["sha256_cert_fingerprints"], json!([(["AB"; 32].join(":"))]));
    assert_eq!(
        read(&signed, "apple-app-site-association")["applinks"]["details"],
        json!([{ "appIDs": ["TEAM123456.app.fourinarow"], "components": [{ "/": "/r/*" }] }])
    );
}

#[test]
fn a_wrong_setting_is_named() {
    let running = relay(&[]);
    let (taken, database) = (running.address(), running.database());
    for (arguments, words) in [
        (["--web", "nowhere"], "no browser game at nowhere"),
        (["--public-url", "http://relay.example"], "must start with https://"),
        (["--android-cert", "AB:CD"], "64 hexadecimal digits"),
        (["--listen", taken.authority()], "cannot listen on"),
        (["--database", database.to_str().unwrap()], "another relay is using it"),
        (["--database", "mysql://me:hunter2@localhost/rooms"], "cannot use a mysql:// database"),
    ] {
        let complaint = complaint(&arguments);
        assert!(complaint.contains(words) && !complaint.contains("hunter2"), "{complaint}");
    }
}
