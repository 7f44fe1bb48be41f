use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{case, castell, number, project, table};

fn simulate(scenario: &Path) -> (TempDir, Value) {
    let out = TempDir::new().unwrap();
    castell().arg("simulate").arg(scenario).arg("--out").arg(out.path()).assert().success();
    let summary = serde_json::from_slice(&fs::read(out.path().join("summary.json")).unwrap());
    (out, summary.unwrap())
}

/// A folder with `scenario.toml` and `pose.csv`.
fn written(scenario: &str, angles: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("scenario.toml"), scenario).unwrap();
    fs::write(folder.path().join("pose.csv"), angles).unwrap();
    folder
}

fn simulate_text(scenario: &str, angles: &str) -> (TempDir, Value) {
    simulate(&written(scenario, angles).path().join("scenario.toml"))
}

#[test]
fn chains_follow_mujoco() {
    for name in ["chain-free", "chain-sprung"] {
        let (out, _) = simulate(&case(&format!("{name}.toml")));
        let rows = table(&out.path().join("trajectory.csv"));
        let expected = table(&case(&format!("{name}.expected.csv")));
        assert_eq!(rows.len(), expected.len());
        for (row, expected) in rows.iter().zip(&expected) {
            for column in expected.keys() {
                let apart = (number(row, column) - number(expected, column)).abs();
                assert!(apart < 0.005, "{name}, {column} at {} s: {apart}", row["time_s"]);
            }
        }
    }
}

#[test]
fn a_pose_from_a_reports_joints_has_its_statics_and_its_forecast() {
    let clip = fs::read_to_string(case("statics.toml")).unwrap();
    let roster = &clip[clip.find("[[person]]").unwrap()..];
    let joints = fs::read_to_string(case("statics.expected-joints.csv")).unwrap();
    let (out, summary) =
        simulate_text(&format!("angles = 'pose.csv'\nframe = 1\n{roster}"), &joints);
    let expected = &table(&case("statics.expected-frames.csv"))[1];
    for index in ["eccentricity_m", "folding_m", "suffering"] {
        assert!(
            (summary[index].as_f64().unwrap() - number(expected, index)).abs() < 1e-3,
            "{index}"
        );
    }
    assert_eq!(summary["forecast"], "holds");
    let expected = &table(&case("statics.expected-joints.csv"))[12..24];
    for (row, expected) in table(&out.path().join("joints.csv")).iter().zip(expected) {
        assert!((number(row, "torque_nm") - number(expected, "torque_nm")).abs() < 0.1, "{row:?}");
    }
}

#[test]
fn a_push_just_past_the_margin_fells_a_casteller_and_one_just_short_does_not() {
    let pushed = |force_n: f64| {
        let push = format!("[[push]]\nforce_n = {force_n}\nat_s = 2\nduration_s = 0.2");
        simulate_text(&format!("[[person]]\nid = 'Pau'\nmass_kg = 70\n{push}"), "").1
    };
    let margin = pushed(10.0)["push_margin"].as_f64().unwrap();
    assert_ne!(pushed(9.9 * margin)["forecast"], "falls");
    let felled = pushed(10.2 * margin);
    assert_eq!(
        (&felled["forecast"], &felled["critical_joint"]),
        (&"falls".into(), &"ankle".into())
    );
}

#[test]
fn an_angle_table_from_a_catalan_spreadsheet_gives_the_same_trajectory() {
    let trajectory = |angles: &str| {
        let (out, _) = simulate_text("angles = 'pose.csv'\nduration_s = 0.5", angles);
        fs::read(out.path().join("trajectory.csv")).unwrap()
    };
    assert_eq!(
        trajectory("\u{feff}Assaig;;;\r\n\r\nNom;Cama;Cuixa;Tronc\r\nPau;-10,5°;12;-4\r\n;;;\r\n"),
        trajectory("person,joint,theta_deg\nPau,hip,-4\nPau,ankle,-10.5\nPau,knee,12\n"),
    );
}

#[test]
fn every_example_runs_and_draws_its_page() {
    let files =
        fs::read_dir(project("examples/scenarios")).unwrap().map(|entry| entry.unwrap().path());
    let scenarios: Vec<_> = files.filter(|path| path.extension().unwrap() == "toml").collect();
    assert!(scenarios.len() >= 2);
    for scenario in scenarios {
        let page = fs::read_to_string(simulate(&scenario).0.path().join("report.html")).unwrap();
        assert!(page.contains("<polyline") && page.contains("Simulated"), "{scenario:?}");
    }
}

#[test]
fn a_bad_scenario_is_refused_with_its_place_and_writes_nothing() {
    let link = "[[link]]\nlength_m = 1\nmass_kg = 1\n";
    let pose = "person,shank,thigh,trunk\nPau,0,0,0\n";
    let posed = "angles = 'pose.csv'\n[[person]]\nid = 'Pau'\n";
    for (scenario, angles, expected) in [
        (format!("duration_s = 1e9\n{link}"), "", "duration_s"),
        (format!("duration_s = 600\n{}", link.repeat(96)), "", "too long"),
        (format!("{link}{link}stifness = 3"), "", "`stiffness`"),
        (format!("{link}{link}damping = -3"), "", "[[link]] 2"),
        (format!("{link}com = 0\ninertia = 0"), "", "`inertia`"),
        ("format = 1".to_owned(), "", "nothing to simulate"),
        (format!("{posed}[[person]]\nid = 'Mar'"), pose, "has no angle at the ankle"),
        (posed.replace("Pau", "Paula"), pose, "pose.csv, line 2"),
        (format!("{posed}[[push]]\nforce_n = 1\nat_s = 9\nduration_s = 1"), pose, "after the end"),
    ] {
        let folder = written(&scenario, angles);
        let arguments = ["simulate", "scenario.toml", "--out", "out"];
        let refusal = castell().current_dir(&folder).args(arguments).assert().code(1);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(message.contains(expected), "{message}");
        assert!(!folder.path().join("out").exists());
    }
}
