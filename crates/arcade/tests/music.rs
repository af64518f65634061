//! What a score sounds like, and what is refused.

use proptest::prelude::*;
use serde_json::json;
use teratrias_arcade::synth::{Ending, MixOrder, Music, SAMPLE_RATE, Score, ScoreError};
use teratrias_puzzle::arbitrary::config;

/// A beat lasts a second, and has two words.
fn arrange(instrument: &str, beats: u16, notes: &str) -> Result<Music, ScoreError> {
    let parts = json!([{"instrument": instrument, "notes": notes}]);
    let score =
        json!({"tempo": 60, "sections": {"a": {"beats": beats, "parts": parts}}, "order": ["a"]});
    serde_json::from_value::<Score>(score)
        .expect("it is a score")
        .arrange()
}

#[test]
fn notes_are_in_tune() {
    for (note, hertz) in [("A4", 440), ("C4", 262), ("F#5", 740), ("Bb2", 117)] {
        let sound = arrange("flute", 1, &format!("{note} -"))
            .unwrap()
            .render(Ending::Once);
        let half_a_second = &sound[..SAMPLE_RATE as usize / 2];
        let crossings = half_a_second
            .windows(2)
            .filter(|pair| pair[0] * pair[1] < 0.0);
        assert!(crossings.count().abs_diff(hertz) <= 2, "{note}");
    }
}

#[test]
fn a_pattern_repeats_on_the_beat_and_a_loop_is_as_long_as_its_beats() {
    let sound = arrange("hat", 3, "x .").unwrap().render(Ending::Loop);
    let is_heard = |half: &[f32]| half[..64].iter().any(|sample| sample.abs() > 0.001);
    let heard: Vec<_> = sound
        .chunks(SAMPLE_RATE as usize / 2)
        .map(is_heard)
        .collect();
    assert_eq!(heard, [true, false, true, false, true, false]);
}

#[test]
fn a_bad_note_is_named_and_too_much_is_refused() {
    let bad = ScoreError::BadNote {
        section: "a".into(),
        part: 1,
        word: 3,
    };
    assert_eq!(arrange("chip", 4, "C4 | - H4"), Err(bad));
    assert_eq!(arrange("chip", 601, "C4"), Err(ScoreError::TooMuch));
    assert_eq!(arrange("chip", u16::MAX, "C4"), Err(ScoreError::TooMuch));
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_notes_are_refused_or_stay_within_full_scale(
        instrument in "chip|lead|flute|pluck|bell|pad|keys|glass|bass|kick|snare|hat|tom",
        notes in "(([A-H][#b]?[0-9]\\+?|-|\\.|x) ?){0,6}",
    ) {
        if let Ok(music) = arrange(&instrument, 2, &notes) {
            prop_assert!(music.render(Ending::Loop).iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}

#[test]
fn an_order_sent_to_the_worker_sounds_the_same_and_is_as_long_as_it_says() {
    for ending in [Ending::Once, Ending::Loop] {
        let music = arrange("flute", 3, "A4 C4").unwrap();
        let wanted = music.render(ending);
        let sent = serde_json::to_string(&MixOrder { music, ending }).unwrap();
        let order: MixOrder = serde_json::from_str(&sent).unwrap();
        assert_eq!(order.length(), wanted.len());
        assert!(order.music.render(order.ending) == wanted);
    }
}
