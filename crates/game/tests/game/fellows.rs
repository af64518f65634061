//! The other subjects.

use teratrias_game::fellows::Spirits::{Bright, Gloomy, Uneasy};
use teratrias_game::fellows::{Fellow, Remark, after_stage, at_ending, speaker, while_waiting};
use teratrias_game::text::{Phrase, fellows};
use teratrias_puzzle::{
    Campaign, Ending, Language, Points, Progress, StageId, StageResult, Target,
};

const TARGET: Target = Target {
    par: 10,
    budget: 40,
};

/// Clears `stage` for `points`, and gives what is said on its result.
fn play(progress: &mut Progress, stage: StageId, points: Points) -> Option<Remark> {
    let earlier = progress.result(stage);
    let moves = TARGET.budget.saturating_add_signed(-points);
    progress.record(stage, StageResult::cleared(TARGET, moves, false));
    after_stage(stage, earlier, progress)
}

fn play_all(progress: &mut Progress, points: Points) -> Vec<Remark> {
    let stages = progress.campaign().stages();
    stages.filter_map(|it| play(progress, it, points)).collect()
}

fn every_line() -> Vec<Phrase> {
    let mut lines = Vec::new();
    for campaign in Campaign::ALL {
        let scenes = campaign.stages().filter_map(fellows::scene);
        let small_talk = Fellow::ALL.map(|fellow| fellows::small_talk(fellow, campaign, 0));
        for each in scenes.map(|scene| scene.lines).chain(small_talk) {
            lines.extend([Bright, Uneasy, Gloomy].map(|spirits| each.get(spirits)));
        }
        for fellow in Fellow::ALL {
            let news = (1..fellows::ROUNDS).map(|it| fellows::small_talk(fellow, campaign, it));
            lines.extend(news.map(|lines| lines.get(Bright)));
            lines.push(fellows::relief(fellow, campaign));
            lines.extend(
                [Ending::Happy, Ending::Bad].map(|it| fellows::farewell(fellow, campaign, it)),
            );
        }
    }
    lines
}

#[test]
fn gloom_spreads_along_the_bench_one_subject_at_a_time() {
    let bench = |total| Fellow::ALL.map(|fellow| fellow.spirits(total));
    assert_eq!([Points::MAX, 0].map(bench), [[Bright; 4]; 2]);
    assert_eq!(bench(-1), [Uneasy, Bright, Bright, Bright]);
    assert_eq!(bench(-21), [Gloomy, Uneasy, Uneasy, Bright]);
    assert_eq!([-46, Points::MIN].map(bench), [[Gloomy; 4]; 2]);
    for total in -60..0 {
        let (now, before) = (bench(total), bench(total + 1));
        assert!(now.is_sorted() && now <= before, "{total}");
        assert!(now.iter().zip(before).filter(|(a, b)| *a != b).count() <= 1);
    }
}

#[test]
fn each_subject_speaks_three_times_in_a_campaign_in_the_spirits_of_its_total() {
    for campaign in Campaign::ALL {
        let [good, poor] = [5, -40].map(|points| play_all(&mut Progress::new(campaign), points));
        for fellow in Fellow::ALL {
            assert_eq!(good.iter().filter(|it| it.fellow == fellow).count(), 3);
        }
        assert_eq!(poor.len(), good.len());
        for (good, poor) in good.iter().zip(poor) {
            assert_eq!((good.spirits, poor.spirits), (Bright, Gloomy));
            assert_ne!(good.line, poor.line);
        }
    }
}

#[test]
fn a_preview_and_a_retry_are_met_with_silence() {
    let mut progress = Progress::new(Campaign::Classic);
    let stages: Vec<_> = Campaign::Classic.stages().collect();
    assert_eq!(play(&mut progress, stages[3], 0), None);
    play(&mut progress, stages[0], 0);
    assert!(play(&mut progress, stages[1], -20).is_some());
    assert_eq!(play(&mut progress, stages[1], 20), None);
}

#[test]
fn mending_a_bad_ending_lifts_each_subject_once_and_the_last_to_sink_first() {
    for campaign in Campaign::ALL {
        let mut progress = Progress::new(campaign);
        play_all(&mut progress, -4);
        assert_eq!(play_all(&mut progress, -9), []);
        let mended = play_all(&mut progress, 1);
        let order: Vec<_> = mended.iter().rev().map(|it| it.fellow).collect();
        assert_eq!(order, Fellow::ALL);
        assert!(mended.iter().all(|it| it.spirits == Bright));
        assert_eq!(play_all(&mut progress, 9), []);
    }
}

#[test]
fn the_waiting_room_and_the_endings_follow_the_progress() {
    let mut progress = Progress::new(Campaign::Classic);
    let mut speakers = Vec::new();
    for stage in Campaign::Classic.stages().take(4) {
        speakers.push(speaker(&progress));
        play(&mut progress, stage, -1);
    }
    assert_eq!(speakers, Fellow::ALL);
    let spirits = while_waiting(&progress).map(|it| it.spirits);
    assert_eq!(spirits, [Uneasy, Bright, Bright, Bright]);
    assert_eq!(at_ending(&progress), None);

    for (points, ending) in [(-1, Ending::Bad), (1, Ending::Happy)] {
        play_all(&mut progress, points);
        let lines = Fellow::ALL.map(|it| fellows::farewell(it, Campaign::Classic, ending));
        assert_eq!(
            at_ending(&progress).map(|all| all.map(|it| it.line)),
            Some(lines)
        );
    }
}

#[test]
fn a_bright_waiting_room_has_a_new_line_after_every_stage() {
    let mut heard = Vec::new();
    for campaign in Campaign::ALL {
        let mut progress = Progress::new(campaign);
        for stage in campaign.stages() {
            play(&mut progress, stage, 1);
            let line = while_waiting(&progress)[speaker(&progress) as usize].line;
            assert!(!heard.contains(&line), "{line:?}");
            heard.push(line);
        }
    }
}

#[test]
fn no_two_lines_are_the_same_and_each_is_short() {
    for (language, longest) in [(Language::English, 56), (Language::Korean, 32)] {
        let lines: Vec<_> = every_line().iter().map(|it| it.get(language)).collect();
        for (index, line) in lines.iter().enumerate() {
            assert!(!lines[..index].contains(line), "{line}");
            assert!(line.chars().count() <= longest, "{line}");
        }
    }
}

#[test]
fn every_subject_is_drawn_in_all_spirits() {
    let art = include_str!("../../../../public/art/fellows.svg");
    for subject in Fellow::ALL.map(Fellow::name).into_iter().chain(["weather"]) {
        for spirits in [Bright, Uneasy, Gloomy] {
            let id = format!("id=\"{subject}-{}\"", spirits.name());
            assert!(art.contains(&id), "{id}");
        }
    }
}
