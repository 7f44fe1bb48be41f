//! Castells of several columns: their rosters, loads, shapes and changes.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::fs;

use nalgebra::{Rotation3, Vector3};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::analyze::{Bench, stderr};
use crate::support::{Row, castell, number, project, real, table};
use crate::verdict::{Point, Sample};

const TRUNK: [&str; 4] = ["segon", "terç", "quart", "quint"];
const JOINTS: [&str; 4] = ["ankle", "knee", "hip", "shoulder"];
const HEIGHTS_M: [f64; 4] = [0.0, 0.41, 0.82, 1.3];
const RADIUS_M: f64 = 0.42;

/// What is done to a ring of straight columns: from a level, a column, a joint and a time to its place.
type Change<'a> = &'a dyn Fn(usize, usize, usize, f64, Vector3<f64>) -> Vector3<f64>;

/// The trunk of a castell de 8, filmed for 6 s from 14 m with marks up to 1 cm off. Column 1 faces x.
fn filmed(columns: usize, azimuth_deg: f64, change: Change) -> Sample {
    let (sin, cos) = azimuth_deg.to_radians().sin_cos();
    let (right, away) = (Vector3::new(cos, sin, 0.0), Vector3::new(-sin, cos, 0.0));
    let eye = Vector3::z() * 1.6 - away * 14.0;
    let ahead = (Vector3::z() * 4.0 - eye).normalize();
    let pixel = |point: Vector3<f64>| {
        let ray = (point - eye) / (point - eye).dot(&ahead);
        [539.5 + 2800.0 * ray.dot(&right), 959.5 + 2800.0 * ray.dot(&ahead.cross(&right))]
    };
    let line = |side: f64| [2.0, 6.0].map(|z| pixel(right * side + Vector3::z() * z)).concat();
    let toml = format!(
        "castell = \"{columns}d8\"\nfps = 15\n[calibration]\nimage_size = [1080, 1920]\nfocal_px = 2800\n\
         plumb = {:?}\nknown_length = {{ line = {:?}, metres = 4 }}\n",
        [line(-1.5), line(1.5)],
        line(0.0)
    );
    let (mut rng, mut points) = (ChaCha8Rng::seed_from_u64(3), Vec::new());
    for (frame, level) in (0..90).flat_map(|frame| (0..4).map(move |level| (frame, level))) {
        for (column, joint) in
            (0..columns).flat_map(|column| (0..4).map(move |joint| (column, joint)))
        {
            let (time_s, z) =
                (f64::from(frame) / 15.0, 1.5 + 1.4 * level as f64 + HEIGHTS_M[joint]);
            let (sin, cos) = (TAU * column as f64 / columns as f64).sin_cos();
            let sway = 0.003 * (z - 1.5) * (2.0 * time_s).sin();
            let at = Vector3::new(sway - RADIUS_M * cos, -RADIUS_M * sin, z);
            points.push(Point {
                frame,
                person: format!("{}-{}", TRUNK[level], column + 1),
                joint: JOINTS[joint].to_owned(),
                at: pixel(change(level, column, joint, time_s, at))
                    .map(|c| c + rng.random_range(-2.0..2.0)),
                source: "manual",
            });
        }
    }
    Sample { toml, points }
}

const STILL: Change = &|_, _, _, _, at| at;

/// From 0 at 3 s to 1 at 4 s.
fn ramp(time_s: f64) -> f64 {
    (time_s - 3.0).clamp(0.0, 1.0)
}

/// The people of `from` lean out from their ankles, and carry those above with them.
fn opening(
    from: usize,
    by_m: f64,
) -> impl Fn(usize, usize, usize, f64, Vector3<f64>) -> Vector3<f64> {
    move |level, _, joint, time_s, at| {
        let share =
            if level == from { HEIGHTS_M[joint] / HEIGHTS_M[3] } else { f64::from(level > from) };
        at + at.xy().normalize().push(0.0) * by_m * share * ramp(time_s)
    }
}

fn analysed(sample: &Sample) -> Bench {
    let bench = sample.bench();
    bench.analyze(&[]).success();
    bench
}

fn at<'a>(rows: &'a [Row], frame: u32, key: &str, name: &str) -> &'a Row {
    rows.iter().find(|row| row["frame"] == frame.to_string() && row[key] == name).unwrap()
}

#[test]
fn the_torre_has_its_expected_spreads_and_loads() {
    let Some(cases) = real("../cases") else { return };
    let bench = Bench::on(cases.join("torre.toml"));
    bench.analyze(&[]).success();
    for (file, key, column, most) in
        [("levels", "level", "spread_m", 0.01), ("people", "person", "carries_kg", 1.0)]
    {
        let found = bench.table(&format!("{file}.csv"));
        for wanted in table(&cases.join(format!("torre.expected-{file}.csv"))) {
            let own = at(&found, wanted["frame"].parse().unwrap(), key, &wanted[key]);
            assert!((number(own, column) - number(&wanted, column)).abs() < most, "{own:?}");
        }
    }
    assert_eq!(bench.summary()["changes"][0]["level"], "terç");
}

#[test]
fn a_three_that_opens_has_its_level_and_moment_found_from_any_side() {
    for (azimuth_deg, level) in [(40.0, 2), (135.0, 1), (205.0, 3), (310.0, 2)] {
        let bench = analysed(&filmed(3, azimuth_deg, &opening(level, 0.1)));
        let (summary, rows) = (bench.summary(), bench.table("levels.csv"));
        let first = &summary["changes"][0];
        assert_eq!(
            [&first["level"], &first["way"]],
            [TRUNK[level], "opens"],
            "{}",
            summary["changes"]
        );
        assert!((first["time_s"].as_f64().unwrap() - 3.0).abs() < 0.35, "{first}");
        let movers = summary["moved_first"].as_array().unwrap();
        assert!(
            !movers.is_empty()
                && movers.iter().all(|id| id.as_str().unwrap().starts_with(TRUNK[level])),
            "{movers:?}"
        );
        assert!((summary["azimuth_deg"]["value"].as_f64().unwrap() - azimuth_deg).abs() < 2.0);
        for (frame, out_m) in [(20, 0.0), (80, 0.1 * HEIGHTS_M[2] / HEIGHTS_M[3])] {
            let miss_m = number(at(&rows, frame, "level", TRUNK[level]), "spread_m")
                - 3f64.sqrt() * (RADIUS_M + out_m);
            assert!(miss_m.abs() < 0.025, "{azimuth_deg}: {miss_m}");
        }
    }
}

#[test]
fn a_castell_that_only_sways_has_no_change_and_is_never_calm() {
    for columns in 2..=4 {
        let bench = analysed(&filmed(columns, 20.0, STILL));
        let summary = bench.summary();
        assert_eq!([&summary["changes"], &summary["level"]], [&json!([]), &json!("unknown")]);
        assert_eq!(summary["reason_codes"][0], "risk-withheld");
        assert!(
            bench
                .table("frames.csv")
                .iter()
                .all(|row| row["risk"].is_empty() && row["level"] == "unknown")
        );
    }
}

#[test]
fn a_twist_a_tilt_and_an_offset_are_each_read_as_what_they_are() {
    type Moved<'a> = &'a dyn Fn(Vector3<f64>) -> Vector3<f64>;
    let right = Vector3::new(25f64.to_radians().cos(), 25f64.to_radians().sin(), 0.0);
    let twist = |at| Rotation3::new(Vector3::z() * 25f64.to_radians()) * at;
    let tilt = |at: Vector3<f64>| at + Vector3::z() * at.dot(&right) * 12f64.to_radians().tan();
    let shift = |at| at + right * 0.15;
    let cases: [(&str, &str, f64, Moved); 3] = [
        ("twists", "twist_deg", 25.0, &twist),
        ("tilts", "tilt_deg", 12.0, &tilt),
        ("shifts", "offset_m", 0.15, &shift),
    ];
    for (way, column, size, moved) in cases {
        let change: Change =
            &|level, _, _, time_s, at| at.lerp(&moved(at), f64::from(level == 3) * ramp(time_s));
        let bench = analysed(&filmed(4, 25.0, change));
        let (changes, rows) = (&bench.summary()["changes"], bench.table("levels.csv"));
        assert_eq!(
            [&changes[0]["level"], &changes[0]["way"], &changes[1]],
            [&json!("quint"), &json!(way), &Value::Null]
        );
        let found = number(at(&rows, 71, "level", "quint"), column);
        assert!((found / size - 1.0).abs() < 0.15, "{way}: {found}");
    }
}

#[test]
fn a_hidden_column_weighs_all_the_same_and_is_said_to_be_unknown() {
    let whole = filmed(3, 340.0, STILL);
    let hidden = whole.clone().without(|point| point.person.ends_with('3'));
    let [whole, guessed, given] =
        [&whole, &hidden, &hidden.clone().with("", "azimuth_deg = 340")].map(analysed);
    let loads = |bench: &Bench| {
        Vec::from_iter(bench.table("people.csv").into_iter().map(|row| row["carries_kg"].clone()))
    };
    assert_eq!(loads(&whole), loads(&guessed));
    let codes = guessed.summary()["reason_codes"].to_string();
    assert!(
        codes.contains("people-unseen") && codes.contains("columns-taken-as-square"),
        "{codes}"
    );
    let spread_m = number(at(&given.table("levels.csv"), 40, "level", "quart"), "spread_m");
    assert!((spread_m - 3f64.sqrt() * RADIUS_M).abs() < 0.025, "{spread_m}");
    assert!(given.table("joints.csv").iter().all(|row| !row["person"].ends_with('3')));
}

#[test]
fn torques_run_from_the_arms_helping_to_a_column_that_stands_alone() {
    // Straight columns, but for the quints, whose shoulders are 10 cm inward.
    let leaning: Change = &|level, _, joint, _, at| {
        at - at.xy().normalize().push(0.0) * 0.1 * f64::from(level == 3 && joint == 3)
    };
    let exact = "model = { point_error_m = 0, mark_error_px = 0, plumb_error_deg = 0 }";
    let sample = filmed(2, 0.0, leaning).without(|point| point.frame > 0).with("", exact);
    let bench = analysed(&sample);
    let rows = bench.table("joints.csv");
    let hip = rows.iter().find(|row| row["person"] == "quint-1" && row["joint"] == "hip").unwrap();
    // A dos and half of the two above them, on the shoulders; and the quint's own trunk.
    let alone_nm = 9.81 * 0.1 * (38.0 + 22.0 + 56.0 * 0.678 * 0.626);
    let arms_nm = 9.81 * 0.15 * 56.0 * (HEIGHTS_M[3] - HEIGHTS_M[2]);
    let [value, low, high] =
        ["torque_nm", "torque_low_nm", "torque_high_nm"].map(|own| -number(hip, own));
    assert!((value / alone_nm - 1.0).abs() < 0.2, "{value} {alone_nm}");
    assert!(
        (0.0..3.0).contains(&(low - value)) && (0.0..3.0).contains(&(value - arms_nm - high)),
        "{hip:?}"
    );
}

#[test]
fn the_loads_on_each_level_add_up_to_the_mass_above_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(19);
    let csv = "frame,person,joint,x,y\n0,segon-1,hip,100,300\n0,segon-1,shoulder,100,200\n";
    for name in [
        "2d6",
        "td7",
        "3de7",
        "tres de nou amb folre",
        "4d8",
        "Cuatro de siete",
        "5d7",
        "5d9f",
        "2d9fm",
    ] {
        let bench = Bench::of_files(&format!("castell = \"{name}\""), csv);
        bench.analyze(&[]).success();
        let mut toml = format!("castell = \"{name}\"\n");
        let (mut masses, rows) = (Vec::new(), bench.table("people.csv"));
        for (i, row) in rows.iter().enumerate().rev() {
            let is_gone = row["level"] == "enxaneta" && rng.random_bool(0.5);
            let mass_kg = rng.random_range(20..110);
            masses.push((row["level"].clone(), f64::from(mass_kg * u8::from(!is_gone))));
            let id =
                if row["person"] == "segon-1" { row["person"].clone() } else { format!("n{i}") };
            toml += &format!(
                "[[person]]\nid = \"{id}\"\nlevel = \"{}\"\ncolumn = {}\nmass_kg = {mass_kg}\n",
                row["level"], row["column"]
            );
            toml += if is_gone { "climbs = 5\n" } else { "" };
        }
        let bench = Bench::of_files(&toml, csv);
        bench.analyze(&[]).success();
        let mut carried: BTreeMap<String, f64> = BTreeMap::new();
        for row in bench.table("people.csv") {
            *carried.entry(row["level"].clone()).or_default() += number(&row, "carries_kg");
        }
        for (level, kg) in carried {
            let above_kg: f64 =
                masses.iter().take_while(|own| own.0 != level).map(|own| own.1).sum();
            assert!((kg - above_kg).abs() < 0.03, "{name} {level}: {kg} against {above_kg}");
        }
    }
}

#[test]
fn the_dosos_stand_where_they_usually_do_unless_the_clip_says_otherwise() {
    let csv = "frame,person,joint,x,y\n0,terç-1,hip,100,300\n0,terç-1,shoulder,100,200\n";
    let feet = |toml: &str| {
        let bench = Bench::of_files(toml, csv);
        bench.analyze(&[]).success();
        let people = bench.summary()["people"].as_array().unwrap().clone();
        let dosos = people.iter().filter(|own| own["id"].as_str().unwrap().starts_with("dos"));
        dosos
            .map(|own| own["stands_on"].to_string().replace(|c: char| !c.is_ascii_digit(), ""))
            .collect::<Vec<_>>()
            .join(" ")
    };
    for (name, wanted) in [("2d6", "1 2"), ("3d6", "1 23"), ("4d6", "12 34"), ("5d6", "1 23 4 5")] {
        assert_eq!(feet(&format!("castell = \"{name}\"")), wanted);
    }
    let own = "castell = \"3d6\"\n[[person]]\nid = \"dos-1\"\nstands_on = [\"terç-1\", \"Terc-2\"]\n\
        [[person]]\nid = \"dos-2\"\nstands_on = [\"terç-3\"]";
    assert_eq!(feet(own), "12 3");
}

#[test]
fn a_place_that_cannot_be_is_refused_with_its_person() {
    let csv = "frame,person,joint,x,y\n0,Pau,hip,100,300\n0,Pau,shoulder,100,200\n";
    let cases = [
        ("3d7", "level = \"sisè\"\ncolumn = 1", "baix, segon, terç, quart, dos"),
        ("3d7", "level = \"quart\"\ncolumn = 4", "from 1 to 3"),
        (
            "3d7",
            "level = \"quarts\"\ncolumn = \"plena\"\n[[person]]\nid = \"quart-2\"",
            "same level and column",
        ),
        ("3d7", "level = \"quart\"\ncolumn = 1\nstands_on = [\"Pau\"]", "not on a lower level"),
        ("pd4", "level = \"segon\"", "wider than a pilar"),
    ];
    for (name, keys, words) in cases {
        let bench = Bench::of_files(
            &format!("castell = \"{name}\"\n[[person]]\nid = \"Pau\"\n{keys}"),
            csv,
        );
        let said = stderr(&bench.analyze(&[]).code(1));
        assert!(
            said.contains(words) && said.contains("Pau") && said.contains("clip.toml"),
            "{said}"
        );
    }
}

#[test]
fn the_sample_torre_is_drawn_compared_and_refused_by_what_takes_only_pilars() {
    let (torre, bench) =
        (project("annotations/torre.toml"), Bench::on(project("annotations/torre.toml")));
    bench.analyze(&["--frame", "150", "--one-page", "--lang", "ca"]).success();
    assert!(bench.summary()["finding"][0].as_str().unwrap().starts_with("Els terços s'obren"));
    assert!(!bench.text("report.html").contains("El pilar"));

    let steady =
        Sample::of("annotations/torre").without(|point| point.frame >= 85).with("", "").bench();
    fs::write(
        &steady.clip,
        fs::read_to_string(&steady.clip).unwrap().replace("intent-desmuntat", "descarregat"),
    )
    .unwrap();
    let compared = castell()
        .arg("compare")
        .args([&steady.clip, &torre])
        .arg("--out")
        .arg(steady.out())
        .assert();
    compared.success();
    let openings: Vec<_> =
        steady.table("comparison.csv").iter().map(|row| number(row, "peak_opening_m")).collect();
    assert!(
        openings.iter().any(|&m| m < 0.03) && openings.iter().any(|&m| m > 0.1),
        "{openings:?}"
    );

    let pinya = castell().arg("pinya").arg(&torre).arg("--out").arg(bench.out()).assert().code(1);
    assert!(stderr(&pinya).contains("wider than a pilar"));
    assert!(stderr(&bench.analyze(&["--cards"]).code(1)).contains("wider than a pilar"));
}

#[test]
fn the_line_ups_of_a_three_get_their_loads_and_no_ranks() {
    let bench =
        Bench::of_files("", "name,mass_kg\nAnna,60\nPau,62\nJan,64\nOna,30\nNil,34\nMar,40\n");
    let places =
        ["terços=Anna,Pau,Jan", "dos-1=Ona,Nil", "dos-2=Mar"].map(|own| format!("--place={own}"));
    let mut command = castell();
    command.args(["lineup", "3d6", "--roster"]).arg(bench.clip.with_extension("csv")).args(places);
    command.arg("--out").arg(bench.out()).assert().success();
    let rows = bench.table("lineups.csv");
    let loads = |name: &str| {
        Vec::from_iter(rows.iter().filter(|r| r["person"] == name).map(|r| number(r, "carries_kg")))
    };
    // Each dos carries half of an assumed acotxador and enxaneta, of 22 kg each.
    assert_eq!([loads("Anna"), loads("Pau"), loads("Jan")], [[52.0, 56.0], [31.0; 2], [31.0; 2]]);
    assert!(
        rows.iter().all(|row| row["rank"].is_empty())
            && bench.text("report.html").contains("52–56")
    );
}

#[test]
fn a_level_that_sinks_is_a_change_and_one_that_is_lost_from_sight_is_not_called_still() {
    let sinking: Change = &|level, _, joint, time_s, at| {
        let share = if level == 2 { HEIGHTS_M[joint] / HEIGHTS_M[3] } else { f64::from(level > 2) };
        at - Vector3::z() * 0.15 * share * ramp(time_s)
    };
    let first = &analysed(&filmed(3, 20.0, sinking)).summary()["changes"][0];
    assert_eq!([&first["level"], &first["way"]], ["quart", "sinks"]);

    let lost =
        filmed(3, 20.0, STILL).without(|point| point.person == "quart-3" && point.frame > 77);
    let headline = &analysed(&lost).summary()["finding"][0];
    assert!(headline.as_str().unwrap().starts_with("Not measured for some"), "{headline}");
}

#[test]
fn the_pictures_leave_room_for_the_plots() {
    let bench = Bench::on(project("annotations/torre.toml"));
    bench.analyze(&["--samples", "0"]).success();
    let page = fs::read_to_string(bench.out().join("report.html")).unwrap();
    let bytes = |start: &str, end: &str| -> usize {
        page.split(start).skip(1).map(|rest| rest.find(end).unwrap()).sum()
    };
    let taken = bytes("id=\"page-data\">", "</script>") + bytes("<svg", "</svg>");
    assert!((4_000_000..4_300_000).contains(&taken), "{taken} of a short clip's 4.3 MB");
}
