//! The paper's claims, one test each, against what its equations give. The manual has the table.

use super::*;

/// Table 1, with player 1 a kilogram heavier, as in all the paper's figures.
fn base() -> Game {
    let mut game = Game::default();
    game.players[0].mass_kg = 41.0;
    game
}

/// How much more friction player 2 needs than player 1, once they have set `key`.
fn handicap(mut game: Game, key: &str, value: f64) -> f64 {
    game.players[1].set(key, value).unwrap();
    let [first, second] = deadlock(&game, Legs::Elastic).unwrap().slips().map(Option::unwrap);
    second - first
}

/// Five seconds in which player 2 makes one quick move.
fn played(mut game: Game, control: Control, to: f64) -> Play {
    game.moves.push(Move { player: 1, control, to, at_s: 2.5, width_s: 0.1 });
    play(&game, 5.0, Thresholds::default()).unwrap()
}

fn let_up(body_drag: f64) -> [f64; 2] {
    let mut game = base();
    game.players[1].stance_rad = 0.8;
    game.players.iter_mut().for_each(|player| player.body_drag = body_drag);
    played(game, Control::Stance, 1.2).record.peak_slip.map(Option::unwrap)
}

#[test]
fn the_lighter_players_arm_pull_or_lean_only_worsens_their_slip_ratio() {
    for (key, from, to) in [("arm_activation", 1.0, 0.5), ("stance_rad", 1.2, 0.7)] {
        let values = (0..=10).map(|step| from + (to - from) * f64::from(step) / 10.0);
        let handicaps: Vec<f64> = values.map(|value| handicap(base(), key, value)).collect();
        assert!(handicaps[0] > 0.0 && handicaps.is_sorted(), "{key}: {handicaps:?}");
    }
}

#[test]
fn a_fast_let_up_spikes_the_opponents_slip_ratio_to_about_0_9() {
    assert!((let_up(100.0)[0] - 0.887).abs() < 0.001, "{:?}", let_up(100.0));
}

#[test]
fn with_little_body_drag_the_one_who_lets_up_spikes_higher() {
    let [opponent, own] = let_up(10.0);
    assert!((own - 1.51).abs() < 0.01 && (opponent - 0.84).abs() < 0.01, "{own}, {opponent}");
}

#[test]
fn a_quick_pull_jerks_the_opponents_torso_more_and_spikes_ones_own_slip_ratio() {
    let Play { rows, record } = played(base(), Control::Stance, 1.0);
    assert!(record.peak_torso_accel[0] > record.peak_torso_accel[1]);
    let [opponent, own] = record.peak_slip.map(Option::unwrap);
    assert!(own > opponent && own > 1.1 * rows[500].slips()[1].unwrap());
}

/// The paper has 25%, for a ramp that it does not give.
#[test]
fn a_strong_arm_pull_overshoots_the_final_tension_by_18_per_cent() {
    let mut game = base();
    (game.players[1].arm_stiffness, game.players[1].hip_stiffness) = (2500.0, 800.0);
    let Play { rows, record } = played(game, Control::Arms, 0.5);
    let overshoot = record.peak_tension_n / rows[500].tension_n - 1.0;
    assert!((overshoot - 0.18).abs() < 0.005, "{overshoot}");
}

/// The one disagreement: the paper has 1.8.
#[test]
fn leg_extension_wins_from_1_20_and_would_need_a_heavier_opponent_for_1_8() {
    let wins_between = |game: Game, low, high| {
        handicap(game.clone(), "leg_activation", low) > 0.0
            && handicap(game, "leg_activation", high) < 0.0
    };
    assert!(wins_between(base(), 1.19, 1.21));
    let mut heavier = base();
    heavier.players[0].mass_kg = 44.4;
    assert!(wins_between(heavier, 1.78, 1.82));
}
