//! The three bundled songs.

use glam::Vec2;
use teratrias_arcade::beat::{
    BeatRun, Contact, FIELD, Outcome, Song, find_safe_run, is_close_call,
};
use teratrias_arcade::synth::{Ending, SAMPLE_RATE};
use teratrias_arcade::{Buttons, Run, Tape, Ticks};

const TAPES: [&str; 3] = [
    include_str!("../fixtures/first-light.tape"),
    include_str!("../fixtures/ember-engine.tape"),
    include_str!("../fixtures/zero-hour.tape"),
];

fn start(song: Song) -> BeatRun {
    BeatRun::new(song.chart().expect("it is a chart").into())
}

#[test]
fn a_recorded_run_finishes_each_song_unhurt_and_standing_still_fails_each() {
    for (song, tape) in Song::ALL.into_iter().zip(TAPES) {
        let (mut played, mut idle) = (start(song), start(song));
        tape.parse::<Tape>().unwrap().replay(&mut played);
        assert_eq!(
            (played.outcome(), played.hits, played.is_over()),
            (Some(Outcome::Cleared), 0, true),
            "{song:?}"
        );
        Tape::record(&mut idle, Ticks::MAX, |_| Buttons::NONE);
        assert_eq!(idle.outcome(), Some(Outcome::Failed), "{song:?}");
    }
}

#[test]
fn no_place_on_the_floor_is_safe_for_a_whole_song() {
    for song in Song::ALL {
        for steps in -10..=10_i32 {
            let mut run = start(song);
            let way = Buttons::toward(Vec2::X * steps as f32, 0.0);
            Tape::record(&mut run, Ticks::MAX, |run| {
                if run.ticks() < 9 * steps.unsigned_abs() {
                    way
                } else {
                    Buttons::NONE
                }
            });
            assert_eq!(run.outcome(), Some(Outcome::Failed), "{song:?}, {steps}");
        }
    }
}

#[test]
fn every_hazard_gives_fair_warning_on_the_screen_lands_on_the_beat_and_leaves_room() {
    for (song, tape) in Song::ALL.into_iter().zip(TAPES) {
        let (mut held, mut warnings) = (tape.parse::<Tape>().unwrap().0.into_iter(), 0);
        Tape::record(&mut start(song), Ticks::MAX, |run| {
            for entity in run
                .entities
                .iter()
                .filter(|entity| entity.active_from > run.beat())
            {
                let kind = &run.chart.kinds[entity.kind];
                if kind.contact == Contact::Hurt {
                    assert!(
                        kind.warning * run.chart.music.beat_seconds >= 0.75
                            && entity.active_from >= kind.warning
                    );
                    assert!(
                        (entity.active_from * 2.0).fract() == 0.0
                            && entity.body.middle == entity.before
                    );
                    assert!(entity.body.overlaps(FIELD / 2.0, FIELD));
                    warnings += 1;
                }
            }
            assert!(!is_close_call(run));
            held.next().unwrap_or_default()
        });
        assert!(warnings > 1000, "{song:?}");
    }
}

#[test]
fn the_songs_last_one_to_two_minutes_get_harder_and_sound_from_start_to_end() {
    let charts = Song::ALL.map(|song| song.chart().unwrap());
    assert!(
        charts.is_sorted_by(|easier, harder| easier.difficulty < harder.difficulty
            && easier.entities() < harder.entities())
    );
    for chart in charts {
        assert!(
            (60.0..=120.0).contains(&chart.seconds()) && chart.seconds() == chart.music.seconds()
        );
        let samples = chart.music.render(Ending::Once);
        let seconds = samples
            .chunks(SAMPLE_RATE as usize)
            .take(chart.seconds() as usize - 3);
        assert!(
            seconds
                .into_iter()
                .all(|second| second.iter().any(|sample| sample.abs() > 0.05))
        );
    }
}

#[test]
fn the_search_finds_an_unhurt_run_where_there_is_one_and_only_there() {
    let mut run = crate::start(|_| {});
    find_safe_run(&run).unwrap().replay(&mut run);
    assert_eq!((run.outcome(), run.hits), (Some(Outcome::Cleared), 0));
    let hopeless = crate::start(|chart| chart["types"]["wasp"]["size"] = 4000.into());
    assert!(find_safe_run(&hopeless).is_err_and(|beat| (3.5..=4.0).contains(&beat)));
}
