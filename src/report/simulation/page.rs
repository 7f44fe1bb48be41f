//! The page of a simulation: the finding, an animation and plots.

use serde_json::json;

use super::{inputs, people};
use crate::analysis::simulation::{Sample, Simulation};
use crate::clip::scenario::{Scenario, Subject};
use crate::lang::Lang;
use crate::mechanics::stance::Plane;
use crate::report::finding::Finding;
use crate::report::methods::{self, Method};
use crate::report::page::Page;
use crate::report::parts::{ParameterRow, parameter_rows, roster_rows};
use crate::report::player::{Playback, thinned};
use crate::report::plot::{Drawing, Line, Plot};
use crate::report::scene::{Node, Sketch, StickFigure, Tone, Window, from_world};
use crate::report::{fall, palette, words};
use crate::study::SimulationStudy;
use crate::terms::Side;

/// The motion in one plane; a chain's has no name.
struct View<'a> {
    plane: Option<Plane>,
    samples: &'a [Sample],
}

impl View<'_> {
    /// A message that depends on which of the castellers' sides is seen.
    fn words(&self, id: &str, lang: Lang) -> String {
        let from = match self.plane {
            Some(Plane::ForeAft(Side::Right)) => "right",
            Some(Plane::ForeAft(Side::Left)) => "left",
            Some(Plane::Sideways) => "front",
            None => return String::new(),
        };
        lang.with(id, json!({ "from": from }))
    }
}

/// The scenario's own picture, and a pilar's other plane if anything happens there.
fn views(simulation: &Simulation) -> Vec<View<'_>> {
    let Some(trial) = &simulation.trial else {
        return vec![View { plane: None, samples: &simulation.samples }];
    };
    let planes = simulation.planes().take(1 + usize::from(trial.other_matters));
    planes.map(|(plane, samples)| View { plane: Some(plane), samples }).collect()
}

pub fn render(study: &SimulationStudy, finding: &Finding, lang: Lang) -> String {
    let SimulationStudy { scenario, simulation, fall, .. } = study;
    let views = views(simulation);
    let moments = thinned(simulation.samples.len(), &[]);
    let scene =
        |view: &View| moments.iter().map(|&i| sketch(&view.samples[i], view.plane)).collect();
    let scenes: Vec<Vec<Sketch>> = views.iter().map(scene).collect();
    let window = Window::around(scenes.iter().flatten());
    let (start, trial) = (&simulation.samples[0], simulation.trial.as_ref());
    let rows = (0..start.thetas_rad.len()).rev().map(|k| {
        json!({
            "name": link_name(scenario, simulation, k, lang),
            "theta": start.thetas_rad[k].to_degrees(),
            "offset": start.points[k].x,
            "torque": start.torques_nm[k],
            "suffering": start.suffering[k],
        })
    });
    let facing = match simulation.planes().next() {
        Some((Plane::ForeAft(facing), _)) => facing.sign(),
        _ => 1.0,
    };
    let context = json!({
        "is_pilar": trial.is_some(),
        "finding": finding,
        "fall": fall.as_ref().map(|fall| fall::card(fall, people(scenario), [facing, 1.0], lang)),
        "views": views.iter().map(|view| view.words("simulate-view", lang)).collect::<Vec<_>>(),
        "plots": plots(scenario, simulation, &views, lang),
        "joints": rows.collect::<Vec<_>>(),
        "roster": roster_rows(people(scenario).iter().rev()),
        "links": inputs::links(scenario),
        "pushes": inputs::pushes(scenario),
        "duration": [ParameterRow::duration(lang, scenario.duration_s, scenario.duration_origin)],
        "parameters": parameter_rows(lang, &simulation.parameters),
    });
    fall::with_card(Page::new(lang, &scenario.name()))
        .simulated(true)
        .changes(&scenario.changes, people(scenario))
        .methods(if trial.is_some() { methods::PUSHED_PILAR } else { &[Method::Chain] })
        .with_player()
        .script(include_str!("simulation.js"))
        .data(&scenes.iter().map(|scene| Playback::new(scene, window)).collect::<Vec<_>>())
        .render(include_str!("simulation.html"), &context)
}

fn link_name(scenario: &Scenario, simulation: &Simulation, k: usize, lang: Lang) -> String {
    match simulation.trial.as_ref().map(|trial| trial.places[k]) {
        Some(place) => {
            let joint = words::joint_name(lang, place.joint);
            format!("{}, {joint}", people(scenario)[place.person].id)
        }
        None => lang.with("simulate-link", json!({ "number": k + 1 })),
    }
}

fn sketch(sample: &Sample, plane: Option<Plane>) -> Sketch {
    let Sample { time_s, points, suffering, .. } = sample;
    let links = points.len() - 1;
    let load = |k: usize| suffering[k].map_or(Tone::Held, Tone::Load);
    let tone = |k: usize| match plane {
        // Sideways, a leg is one link.
        Some(Plane::Sideways) if k % 3 == 1 => load(k - 1),
        Some(_) => load(k),
        None => Tone::Series(k),
    };
    // A figure's top has the colour of its last link.
    let nodes = |from: usize, to: usize| {
        (from..=to).map(move |k| Node::new(from_world(points[k]), tone(k.min(to - 1))))
    };
    let figures = match plane {
        Some(_) => {
            (0..links).step_by(3).map(|k| StickFigure::person(nodes(k, k + 3).map(Some))).collect()
        }
        None => vec![StickFigure::line(nodes(0, links))],
    };
    Sketch { frame: None, time_s: *time_s, figures }
}

fn plots(scenario: &Scenario, simulation: &Simulation, views: &[View], lang: Lang) -> Vec<Drawing> {
    let samples = &simulation.samples;
    let line = |label: &str, series: usize, value: &dyn Fn(usize) -> Option<f64>| {
        let points = samples.iter().enumerate().map(|(i, sample)| (sample.time_s, value(i)));
        Line::new(label, palette::series(series), points)
    };
    let plot = |title: &str, unit: &str| Plot::new(&lang.text(title), unit);
    let eccentricities = views.iter().enumerate().map(|(k, view)| {
        let label = view.words("simulate-rightward", lang);
        line(&label, k, &|i| Some(100.0 * view.samples[i].eccentricity_m))
    });
    let mut plots = vec![eccentricities.fold(plot("simulate-eccentricity", "cm"), Plot::line)];
    let Subject::Pilar(tower) = &scenario.subject else {
        let angles = (0..samples[0].thetas_rad.len()).map(|k| {
            let name = link_name(scenario, simulation, k, lang);
            line(&name, k, &|i| Some(samples[i].thetas_rad[k].to_degrees()))
        });
        plots.insert(0, angles.fold(plot("simulate-angles", "°"), Plot::line));
        return plots.iter().map(|plot| plot.draw(lang)).collect();
    };
    let for_each_person = |plot: Plot, value: &dyn Fn(usize, usize) -> Option<f64>| {
        let people = tower.people.iter().enumerate();
        people.map(|(who, person)| line(&person.id, who, &|i| value(who, i))).fold(plot, Plot::line)
    };
    for view in views {
        let leans = Plot::new(&view.words("simulate-trunks", lang), "°");
        let trunk =
            |who: usize, i: usize| Some(view.samples[i].thetas_rad[3 * who + 2].to_degrees());
        plots.push(for_each_person(leans, &trunk));
    }
    let worst = |who: usize, i: usize| {
        let own = simulation.planes().flat_map(|(_, own)| &own[i].suffering[3 * who..3 * who + 3]);
        Some(100.0 * own.flatten().copied().reduce(f64::max)?)
    };
    let suffering = for_each_person(plot("simulate-suffering", "%"), &worst);
    plots.push(suffering.limit(100.0, &lang.text("simulate-limit")));
    let pushed = |plot: Plot| {
        tower
            .pushes
            .iter()
            .fold(plot, |plot, push| plot.mark(push.at_s, &lang.text("simulate-push")))
    };
    plots.into_iter().map(|plot| pushed(plot).draw(lang)).collect()
}
