//! `castell annotate` as a server. Its page is tested in `tests/browser`.

mod download;
mod home;
#[cfg(unix)]
mod model;
mod phone;
#[cfg(unix)]
mod sessions;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::castell;

const SECRET: &str = "not the clip's";

struct Server {
    child: Child,
    port: u16,
}

impl Server {
    fn start(path: &Path) -> Server {
        Server::start_with(path, &[])
    }

    fn start_with(path: &Path, variables: &[(&str, &Path)]) -> Server {
        Server::start_as(path, variables, &[])
    }

    fn start_as(path: &Path, variables: &[(&str, &Path)], flags: &[&str]) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_castell"));
        command.env("LANGUAGE", "en").env("CASTELL_MODELS", path.with_file_name("no-models"));
        command.envs(variables.iter().copied());
        command.args(["annotate", "--no-open"]).args(flags).arg(path);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
        Server { child, port: port.parse().unwrap() }
    }

    fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Sends a request, and does not wait for the answer. `headers` replace the usual ones.
    fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> TcpStream {
        let (host, length) = (format!("127.0.0.1:{}", self.port), body.len().to_string());
        let usual = [
            ("Host", host.as_str()),
            ("Connection", "close"),
            ("Content-Type", "application/json"),
            ("Content-Length", &length),
        ];
        let kept = usual.iter().filter(|(name, _)| headers.iter().all(|given| given.0 != *name));
        let head: String =
            kept.chain(headers).map(|(n, value)| format!("{n}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    /// The status and the body of the answer.
    fn ask(&self, line: &str, headers: &[(&str, &str)], body: &str) -> (u16, String) {
        answer_on(self.send(line, headers, body))
    }

    fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.ask(&format!("GET {path}"), &[], "").1).unwrap()
    }

    /// Sends an edit of the clip `pilar.toml` as it now is.
    fn edit(&self, edit: &Value, headers: &[(&str, &str)]) -> (u16, String) {
        let version = &self.get("/clips/pilar.toml/clip")["version"];
        let body = json!({ "version": version, "edit": edit }).to_string();
        self.ask("POST /clips/pilar.toml/edits", headers, &body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn answer_on(mut stream: TcpStream) -> (u16, String) {
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    let answer = String::from_utf8_lossy(&answer);
    (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
}

fn photo(path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    image::RgbImage::new(40, 60).save(path).unwrap();
}

/// A server for the new photo `pilar.png`.
fn on_a_photo() -> (TempDir, Server) {
    let folder = tempdir().unwrap();
    photo(&folder.path().join("pilar.png"));
    let server = Server::start(&folder.path().join("pilar.png"));
    (folder, server)
}

#[test]
fn sigterm_stops_the_server_as_ctrl_c_does() {
    let (_folder, mut server) = on_a_photo();
    server.get("/messages");
    let pid = server.child.id().to_string();
    assert!(Command::new("sh").args(["-c", "kill $0", &pid]).status().unwrap().success());
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn other_hosts_and_origins_can_neither_read_nor_edit() {
    let (folder, server) = on_a_photo();
    let table = || fs::read_to_string(folder.path().join("pilar.csv")).unwrap();
    let before = table();
    let edit = json!({ "do": "marks", "rows": [[0, 1, "hip", "manual", 10, 20]] });
    let port = server.port;
    for (name, value) in [
        ("Host", format!("castell.test:{port}")),
        ("Host", format!("localhost.castell.test:{port}")),
        ("Host", "127.0.0.1".into()),
        ("Origin", "http://castell.test".into()),
        ("Origin", format!("http://127.0.0.1:{}", port - 1)),
        ("Origin", "null".into()),
        ("Sec-Fetch-Site", "cross-site".into()),
        ("Sec-Fetch-Site", "same-site".into()),
    ] {
        let header = [(name, value.as_str())];
        assert_eq!(server.ask("GET /clips/pilar.toml/frames/0", &header, "").0, 403, "{header:?}");
        assert_eq!(server.edit(&edit, &header).0, 403, "{header:?}");
    }
    assert_eq!(server.edit(&edit, &[("Content-Type", "text/plain")]).0, 415);
    assert_eq!(table(), before);

    let (host, origin) = (format!("localhost:{port}"), format!("http://localhost:{port}"));
    assert_eq!(server.edit(&edit, &[("Host", &host), ("Origin", &origin)]).0, 200);
    assert!(table().contains("0,segon,hip,10"));
}

#[test]
fn nothing_is_served_but_the_clips_own_files() {
    let root = tempdir().unwrap();
    let folder = root.path().join("season");
    for name in ["outside.png", "season/pilar.png", "season/other.png", "season/.hidden.png"] {
        photo(&root.path().join(name));
    }
    fs::create_dir(folder.join("pilar-report")).unwrap();
    for name in ["notes.txt", "pilar-report/notes.txt"] {
        fs::write(folder.join(name), SECRET).unwrap();
    }
    let outside = root.path().join("outside.png").display().to_string().replace('/', "%2F");
    let one_clip = Server::start(&folder.join("pilar.png"));
    assert_eq!(one_clip.ask("GET /clips/other.png/frames/0", &[], "").0, 404);
    assert_eq!(one_clip.get("/clips")["entries"], json!([]));
    for server in [one_clip, Server::start(&folder)] {
        assert_eq!(server.ask("GET /clips/pilar.toml/frames/0", &[], "").0, 200);
        for path in [
            "/notes.txt",
            "/page/..%2Fnotes.txt",
            "/page/../notes.txt",
            "/clips/notes.txt/clip",
            "/clips/.hidden.png/frames/0",
            "/clips/..%2Foutside.png/frames/0",
            &format!("/clips/{outside}/frames/0"),
            "/clips/pilar.toml/frames/1",
            "/clips/pilar.toml/report/notes.txt",
            "/clips/pilar.toml/report/..%2Fnotes.txt",
        ] {
            assert_eq!(server.ask(&format!("GET {path}"), &[], "").0, 404, "{path}");
        }
    }
}

#[test]
fn an_impossible_edit_is_refused_and_changes_nothing() {
    let (_folder, server) = on_a_photo();
    let before = server.get("/clips/pilar.toml/clip");
    for edit in [
        json!({ "do": "marks", "rows": [[0, 1, "hip", "manual", 1, 1], [0, 9, "hip", "manual", 1, 1]] }),
        json!({ "do": "marks", "rows": [[4_000_000_000_u32, 0, "hip", "manual", 1, 1]] }),
        json!({ "do": "marks", "rows": [[0, 0, "hip", "manual", 1e300, 1]] }),
        json!({ "do": "details", "changes": { "media": "../outside.png" } }),
        json!({ "do": "details", "changes": { "trim": [5, 2] } }),
        json!({ "do": "person", "index": 0, "changes": { "id": "segon" } }),
        json!({ "do": "person", "index": 0, "changes": { "id": "" } }),
        json!({ "do": "person", "index": 0, "changes": { "mass_kg": -3 } }),
        json!({ "do": "castell", "notation": "pd99" }),
        json!({ "do": "teams", "left": u64::MAX, "right": 1 }),
        json!({ "do": "remove-person", "index": 4 }),
    ] {
        let answer: Value = serde_json::from_str(&server.edit(&edit, &[]).1).unwrap();
        assert!(answer["refusal"].is_string(), "{edit}");
        assert_eq!(server.get("/clips/pilar.toml/clip"), before, "{edit}");
    }
}

#[test]
fn another_castell_keeps_the_people_and_points_of_the_levels_that_remain() {
    let (folder, server) = on_a_photo();
    for edit in [
        json!({ "do": "person", "index": 3, "changes": { "id": "Laia", "mass_kg": 21 } }),
        json!({ "do": "marks", "rows": [[0, 3, "hip", "manual", 10, 20]] }),
        json!({ "do": "add-climber" }),
        json!({ "do": "castell", "notation": "pd7f" }),
    ] {
        assert_eq!(server.edit(&edit, &[]).0, 200);
    }
    let clip = Server::start(&folder.path().join("pilar.png")).get("/clips/pilar.toml/clip");
    let people = clip["people"].as_array().unwrap();
    assert_eq!((&people[6]["id"], &people[6]["mass_kg"]), (&json!("Laia"), &json!(21.0)));
    assert_eq!((&people[2]["held"], &people[7]["role"]), (&json!(true), &json!("climber")));
    assert_eq!(clip["rows"], json!([[0, 6, "hip", "manual", 10.0, 20.0]]));
}

#[test]
fn a_new_clip_overwrites_nothing_and_is_found_again() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let clip_of = |name: &str| Server::start(&path(name)).get("/clips")["only"].clone();
    for name in ["pilar.png", "pilar.jpg", "frames/1.png", "frames/2.png"] {
        photo(&path(name));
    }
    fs::write(path("pilar.csv"), SECRET).unwrap();
    for _ in 0..2 {
        assert_eq!(clip_of("pilar.png"), "pilar-2.toml");
        assert_eq!(clip_of("pilar.jpg"), "pilar-3.toml");
        assert_eq!(clip_of("frames"), "frames.toml");
    }
    assert_eq!(fs::read_to_string(path("pilar.csv")).unwrap(), SECRET);
}

#[test]
fn bad_footage_or_a_taken_port_is_an_error_that_leaves_no_clip() {
    let (folder, server) = on_a_photo();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("broken.mp4"), SECRET).unwrap();
    photo(&path("second.png"));
    let taken = server.port.to_string();
    for (name, port, named) in [
        ("broken.mp4", "0", "broken.mp4"),
        ("no.mp4", "0", "no.mp4"),
        ("second.png", &taken, "--port"),
    ] {
        let mut command = castell();
        let run = command.args(["annotate", "--no-open", "--port", port]).arg(path(name)).assert();
        assert!(String::from_utf8_lossy(&run.code(1).get_output().stderr).contains(named));
        assert!(!path(name).with_extension("toml").exists());
    }
}
