//! `castell tug`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Row, case, castell, number, project, table};

/// A game's results.
struct Played {
    folder: TempDir,
    said: String,
}

impl Played {
    fn of_file(game: &Path) -> Played {
        let folder = TempDir::new().unwrap();
        let run = castell().arg("tug").arg(game).arg("--out").arg(folder.path()).assert().success();
        let said = [&run.get_output().stdout[..], &run.get_output().stderr].concat();
        Played { folder, said: String::from_utf8(said).unwrap() }
    }

    fn of(text: &str) -> Played {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("game.toml"), text).unwrap();
        Played::of_file(&folder.path().join("game.toml"))
    }

    fn rows(&self, name: &str) -> Vec<Row> {
        table(&self.folder.path().join(name))
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn summary(&self) -> Value {
        serde_json::from_str(&self.text("summary.json")).unwrap()
    }
}

fn case_with(name: &str, top: &str) -> String {
    format!("{top}\n{}", fs::read_to_string(case(name)).unwrap())
}

const PLAYERS: &str = "[[player]]\n[[player]]\n";

#[test]
fn every_game_matches_scipy() {
    for name in ["even", "arms", "legs", "stance", "let-up", "quick-pull", "arm-pull"] {
        let rows = Played::of_file(&case(&format!("game-{name}.toml"))).rows("game.csv");
        let expected = table(&case(&format!("game-{name}.expected.csv")));
        assert_eq!(rows.len(), expected.len(), "{name}");
        for (row, expected) in rows.iter().zip(&expected) {
            for column in expected.keys() {
                let allowed = match &column[..4] {
                    "tens" => 0.01,
                    "tors" => 0.01,
                    _ => 0.0002,
                };
                let error = (number(row, column) - number(expected, column)).abs();
                assert!(error <= allowed, "{name}: {column} is off by {error} in {expected:?}");
            }
        }
    }
}

#[test]
fn the_first_slip_is_timed_and_what_follows_is_invalid() {
    let played = Played::of(&case_with("game-let-up.toml", "friction = 0.86"));
    let expected = table(&case("game-let-up.expected.csv"));
    let first = expected.iter().position(|row| number(row, "slip_1") > 0.86).unwrap();
    let failure = &played.summary()["first_failure"];
    assert_eq!((&failure["what"], &failure["player"]), (&"slips".into(), &1.into()));
    assert_eq!((failure["time_s"].as_f64().unwrap() * 100.0).ceil() as usize, first);
    for (index, row) in played.rows("game.csv").iter().enumerate() {
        assert_eq!(row["valid"] == "1", index < first);
    }
    assert!(played.said.starts_with("Player 1 slips at 2."), "{}", played.said);
}

#[test]
fn a_stumble_and_a_broken_rope_are_reported() {
    let stumble = Played::of(&case_with("game-quick-pull.toml", "stumble_rad_s2 = 0.5")).summary();
    assert_eq!(stumble["first_failure"]["what"], "stumbles");
    assert_eq!(stumble["first_failure"]["player"], 1);
    assert_eq!(stumble["invalid_from_s"], Value::Null);

    // Stronger than the tension before the pull and after it, but not than its spike.
    let expected = table(&case("game-arm-pull.expected.csv"));
    let strength = 1.1 * number(&expected[500], "tension_n");
    let broken =
        Played::of(&case_with("game-arm-pull.toml", &format!("rope_strength_n = {strength}")));
    assert_eq!(broken.summary()["first_failure"]["what"], "rope-breaks");
}

#[test]
fn a_slack_rope_and_no_equilibrium_are_results() {
    let heavy = "[[player]]\nmass_kg = 400\n[[player]]\nmass_kg = 400\n";
    for duration in ["", "duration_s = 1"] {
        for (players, state, tension, words) in
            [(PLAYERS, "slack", "0.000", "is slack"), (heavy, "collapses", "", "no equilibrium")]
        {
            let played = Played::of(&format!("{duration}\nrope_length_m = 9\n{players}"));
            let row = &played.rows("game.csv")[0];
            assert_eq!((&*row["state"], &*row["tension_n"]), (state, tension));
            assert!(played.said.contains(words), "{}", played.said);
            assert!(!(played.text("game.csv") + &played.text("summary.json")).contains("NaN"));
        }
    }
}

#[test]
fn a_sweep_gives_what_each_of_its_games_gives_alone() {
    let played = Played::of_file(&project("examples/games/figure-3.toml"));
    let rows = played.rows("sweep.csv");
    for (name, change, value) in [
        ("arms", "arm_activation", 0.6),
        ("legs", "leg_activation", 1.4),
        ("stance", "stance_rad", 0.8),
    ] {
        let row = rows.iter().find(|row| row["change"] == change && number(row, "value") == value);
        let expected = &table(&case(&format!("game-{name}.expected.csv")))[0];
        assert!((number(row.unwrap(), "slip_2") - number(expected, "slip_2")).abs() < 1e-5);
    }
    let crossing = played.summary()["sweeps"][1]["advantage_changes_at"][0].as_f64().unwrap();
    assert!((crossing - 1.20).abs() < 0.01, "{crossing}");
}

#[test]
fn every_example_plays_without_a_warning() {
    for entry in fs::read_dir(project("examples/games")).unwrap() {
        let played = Played::of_file(&entry.unwrap().path());
        assert!(!played.said.contains("warning"), "{}", played.said);
        assert!(played.text("report.html").contains("<polyline"));
    }
}

#[test]
fn a_move_that_the_game_cuts_short_is_warned_of() {
    let step =
        |at_s| format!("[[move]]\nplayer=1\nchange='hip_rad'\nto=0.1\nat_s={at_s}\nwidth_s=0.1\n");
    let played = Played::of(&format!("duration_s = 1\n{PLAYERS}{}{}", step(0), step(4)));
    let codes = serde_json::json!(["move-under-way", "move-too-late"]);
    assert_eq!(played.summary()["warning_codes"], codes);
}

#[test]
fn bad_games_are_refused_with_their_place_and_cure() {
    let step = "[[move]]\nto = 1\nat_s = 1\n";
    for (text, words) in [
        ("[[player]]".to_owned(), "a game has 2 players"),
        (format!("{PLAYERS}mas_kg = 4"), "Did you mean `mass_kg`?"),
        (format!("{PLAYERS}stance_rad = 70"), "player 2: `stance_rad` is 70"),
        (format!("{PLAYERS}friction = 1"), "top of the file"),
        (format!("duration_s = 1e9\n{PLAYERS}"), "to 600"),
        (format!("{PLAYERS}{step}player = 3\nchange = 'stance_rad'\nwidth_s = 1"), "no player 3"),
        (
            format!("{PLAYERS}{step}player = 1\nchange = 'stance_rad'\nwidth_s = 0"),
            "move 1: `width_s`",
        ),
        (format!("{PLAYERS}{step}player = 1\nchange = 'leg_activation'\nwidth_s = 1"), "legs keep"),
        (
            format!("{PLAYERS}[[sweep]]\nchange = 'mass_kg'\nvalues = [4, -4]"),
            "sweep 1: `mass_kg` is -4",
        ),
        (
            format!(
                "duration_s = 600\n{PLAYERS}[[sweep]]\nchange = 'gravity'\nfrom = 1\nto = 9\nsteps = 9000"
            ),
            "minutes",
        ),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("bad.toml"), &text).unwrap();
        let run = castell().current_dir(&folder).args(["tug", "bad.toml", "--out", "out"]).assert();
        let said = String::from_utf8_lossy(&run.code(1).get_output().stderr).into_owned();
        assert!(said.contains("bad.toml") && said.contains(words), "{text}\n{said}");
        assert!(!folder.path().join("out").exists());
    }
}
