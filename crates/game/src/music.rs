//! The puzzle's music: one theme, with a variation for each wing.
//!
//! Each scale holds C, D, E, G and A, the notes of the chimes in [`crate::sound`], so that no move sounds out of key.

use teratrias_arcade::play::Tune;

use crate::route::{Address, Route};
use crate::wing::Wing;

pub const fn tune(wing: Wing) -> Tune {
    Tune(match wing {
        Wing::Reception => include_str!("../music/reception.json"),
        Wing::Archive => include_str!("../music/archive.json"),
        Wing::BoilerRoom => include_str!("../music/boiler-room.json"),
        Wing::Greenhouse => include_str!("../music/greenhouse.json"),
        Wing::Aquarium => include_str!("../music/aquarium.json"),
        Wing::Observatory => include_str!("../music/observatory.json"),
    })
}

/// The wing whose music plays at `address`, if that of `before` played until now. `stage` is the wing of a stage on the screen.
pub fn wing_heard(address: &Address, stage: Option<Wing>, before: Option<Wing>) -> Option<Wing> {
    match address {
        Address::Route(Route::Lab(_)) => None,
        // Its volume is set there.
        Address::Route(Route::Settings) => before.or(Some(Wing::Reception)),
        // These boards follow one another too quickly for each to begin its own piece.
        Address::Route(Route::Run(_) | Route::Practice(_) | Route::Test(_)) => before.or(stage),
        _ => stage.or(before),
    }
}

#[cfg(test)]
mod tests {
    use teratrias_arcade::synth::{Ending, SAMPLE_RATE};
    use teratrias_puzzle::Campaign;

    use super::*;

    fn loudness(samples: &[f32]) -> f32 {
        let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
        (energy / samples.len() as f32).sqrt()
    }

    /// How sharply the wave turns at most. A click is a sharp turn.
    fn sharpest_turn(samples: &[f32]) -> f32 {
        let turn = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
        samples.windows(3).map(turn).fold(0.0, f32::max)
    }

    #[test]
    fn each_wing_has_its_own_even_and_quiet_piece_that_loops_with_no_click() {
        let mut tunes = Vec::new();
        for wing in Campaign::ALL.into_iter().flat_map(Wing::all_in) {
            assert!(!tunes.contains(&tune(wing)), "{wing:?}");
            tunes.push(tune(wing));
            let music = tune(wing).music().unwrap();
            // A second takes 128 KB.
            assert!((90.0..110.0).contains(&music.seconds()), "{wing:?}");
            let samples = music.render(Ending::Loop);
            assert!(samples.iter().all(|it| it.abs() < 0.45), "{wing:?}");
            assert!((0.045..0.07).contains(&loudness(&samples)), "{wing:?}");
            for second in samples.chunks_exact(SAMPLE_RATE as usize) {
                assert!((0.015..0.13).contains(&loudness(second)), "{wing:?}");
            }
            let seam = [&samples[samples.len() - 2..], &samples[..2]].concat();
            assert!(sharpest_turn(&seam) < 0.001, "{wing:?}");
            assert!(sharpest_turn(&samples) < 0.03, "{wing:?}");
        }
    }

    #[test]
    fn a_piece_goes_on_through_menus_and_runs_until_another_wing_or_the_arcade() {
        use Wing::{Aquarium, Archive, Reception};
        let visits = [
            ("#/", None, None),
            ("#/settings", None, Some(Reception)),
            ("#/stage/7", Some(Archive), Some(Archive)),
            ("#/stages", None, Some(Archive)),
            ("#/settings", None, Some(Archive)),
            ("#/endless", Some(Reception), Some(Archive)),
            ("#/daily", Some(Aquarium), Some(Aquarium)),
            ("#/lab", None, None),
            ("#/", None, None),
            ("#/endless", Some(Reception), Some(Reception)),
            ("#/lab/beat", None, None),
        ];
        let mut heard = None;
        for (hash, stage, wanted) in visits {
            heard = wing_heard(&Address::parse(hash).unwrap(), stage, heard);
            assert_eq!(heard, wanted, "{hash}");
        }
    }
}
