//! From a roster's person to a mechanical body.

use crate::clip::Person;
use crate::mechanics::body::Body;

/// The person's body, with their own values where they have any.
///
/// Links whose share of the mass is not given divide the rest in the published proportions.
pub fn body_of(person: &Person) -> Body {
    let mass_kg = person.mass_kg.value;
    let mut body = Body::new(mass_kg, person.height_m.value, person.sex, person.age);
    let pairs = || body.segments.iter().zip(&person.links);
    let given: f64 = pairs().filter_map(|(_, own)| own.mass_share).sum();
    let open_kg: f64 = pairs().filter(|p| p.1.mass_share.is_none()).map(|p| p.0.mass_kg).sum();
    for (segment, own) in body.segments.iter_mut().zip(&person.links) {
        let share = own.mass_share.unwrap_or((1.0 - given) * segment.mass_kg / open_kg);
        segment.mass_kg = mass_kg * share;
        segment.com = own.com.unwrap_or(segment.com);
        segment.gyration = own.gyration.unwrap_or(segment.gyration);
        segment.length_m = own.length_m.unwrap_or(segment.length_m);
        segment.strength = person.strength.unwrap_or(1.0) * own.strength.unwrap_or(1.0);
    }
    body
}
