//! The public API. A change that breaks these tests breaks other people's programs.

use castell::{Analysis, Clip, Joint, Level, Options, Verdict};

use crate::support::{case, number, table};

#[test]
fn a_pilars_figures_are_those_of_its_tables() {
    let (clip, out) = (Clip::load(case("statics.toml")).unwrap(), tempfile::tempdir().unwrap());
    let mut options = Options::default();
    (options.smoothing, options.samples, options.seed) = (false, 8, 3);
    assert!(clip.write_report(&out, &options).unwrap().is_file());
    let Analysis::Pilar(pilar) = clip.analyze(&options).unwrap() else { panic!("not a pilar") };
    let rows = table(&out.path().join("frames.csv"));
    assert_eq!(pilar.frames.len(), rows.len());
    for (frame, row) in pilar.frames.iter().zip(&rows) {
        for (column, figure) in [
            ("eccentricity_m", frame.eccentricity_m),
            ("folding_m", frame.folding_m),
            ("suffering", frame.suffering),
            ("risk", frame.risk),
        ] {
            let (value, [low, high]) = (figure.unwrap().value, figure.unwrap().band.unwrap());
            assert!((value - number(row, column)).abs() < 1e-3 && low <= value && value <= high);
        }
        assert_eq!(
            (frame.frame.to_string(), frame.level.name()),
            (row["frame"].clone(), &*row["level"])
        );
        assert_eq!(frame.forecast == Some(Verdict::Falls), frame.time_to_fall_s.is_some());
        assert_ne!(frame.level, Level::Unknown);
    }
    let ankle = &pilar.frames[1].joints[0];
    assert_eq!((ankle.place.person.as_str(), ankle.place.joint), ("baix", Joint::Ankle));
    assert!((ankle.torque_nm.value + 74.24).abs() < 0.1 && (ankle.theta_deg + 9.725).abs() < 0.01);
    assert!(ankle.suffering.is_some() && pilar.critical.is_some() && pilar.warning_s.is_none());
    assert!(pilar.warnings.iter().any(|warning| warning.code() == "no-plumb-line"));
}

#[test]
fn a_match_gives_its_tension_and_slip_ratios() {
    let mut options = Options::default();
    options.smoothing = false;
    let analysis = Clip::load(case("match.toml")).unwrap().analyze(&options).unwrap();
    let Analysis::Tug(tug) = analysis else { panic!("not a tug of war") };
    let (frame, row) = (&tug.frames[15], &table(&case("match.expected-frames.csv"))[15]);
    assert!((frame.tension_n.unwrap().value - number(row, "tension_n")).abs() < 15.0);
    assert!((frame.slip_left.unwrap().value - number(row, "slip_left")).abs() < 0.01);
    assert!((frame.slip_right.unwrap().value - number(row, "slip_right")).abs() < 0.01);
}

#[test]
fn an_error_names_the_file() {
    let error: castell::Error = Clip::load("no-such-clip.toml").unwrap_err();
    assert!(error.to_string().starts_with("no-such-clip.toml"));
}
