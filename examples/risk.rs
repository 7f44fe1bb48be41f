//! Prints a pilar's risk twice a second: `cargo run --release --example risk -- CLIP.toml`.

use castell::{Analysis, Clip, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).unwrap_or("annotations/collapse.toml".into());
    let Analysis::Pilar(pilar) = Clip::load(path)?.analyze(&Options::default())? else {
        return Err("that clip is not a pilar".into());
    };
    for warning in &pilar.warnings {
        eprintln!("warning: {warning}");
    }
    for frame in pilar.frames.iter().step_by(15) {
        let risk = frame.risk.map_or(String::new(), |risk| format!("{:.0}%", 100.0 * risk.value));
        println!("{:6.2} s  {risk:>4}  {}", frame.time_s, frame.level);
    }
    if let Some(place) = pilar.critical {
        println!("Critical joint: {}, {}", place.person, place.joint);
    }
    Ok(())
}
