//! Practice, and its page of ideas.

use teratrias_game::elements::set_of;
use teratrias_game::practice::Course::{Drill, Mix};
use teratrias_game::text::ideas;
use teratrias_puzzle::Language::English;
use teratrias_puzzle::{Campaign, Idea, Ideas, Level, Run};
use teratrias_tests::{Device, Key, SavedGame, Stage, control};

fn solution(level: &Level) -> &Run {
    level.solution.as_ref().expect("it has a solution")
}

fn card(idea: Idea, grasp: &str) -> String {
    format!("[data-idea={idea}][data-grasp={grasp}]")
}

#[test]
fn the_mix_is_resumed_names_its_idea_after_the_clear_and_brings_a_skipped_one_back() {
    let tab = Device::desktop().open("#/");
    tab.click(&control("practice"));
    let (idea, level) = tab.expect_dealt(Mix, None);
    assert_eq!(set_of(&level.board), Campaign::Classic);
    let (opening, rest) = solution(&level).split_at(2);
    let mut play = tab.expect_level(&level);
    play.by_keys(opening);
    let name = ideas::name(idea).get(English);
    assert!(!tab.text("body").contains(name));

    tab.go("#/");
    tab.reload();
    tab.click(&control("continue"));
    play.expect_board();
    play.by_keys(rest);
    tab.expect_text("dialog [data-finish=found]", name);
    tab.click(&control("next"));

    let (missed, mut level) = tab.expect_dealt(Mix, Some(&level));
    let later = [(); 4].map(|()| {
        tab.expect_level(&level);
        tab.press(Key::letter('n'));
        let idea;
        (idea, level) = tab.expect_dealt(Mix, Some(&level));
        idea == missed
    });
    assert_eq!(later, [false, false, false, true]);

    tab.expect_level(&level);
    tab.click(&control("menu"));
    tab.click(&control("ideas"));
    tab.expect_shown(&card(idea, "found"));
    tab.expect_shown(&card(missed, "unknown"));
}

#[test]
fn a_drill_offers_to_teach_ex_elements_and_a_clear_with_help_only_tells_the_idea() {
    let tab = Device::phone(360, 640).open("#/practice/ideas");
    tab.tap(&card(Idea::Pier, "unknown"));
    let (idea, level) = tab.expect_dealt(Drill(Idea::Pier), None);
    assert_eq!(idea, Idea::Pier);
    let mut play = tab.expect_level(&level);
    tab.expect_shown("[data-offer~=frost]");
    tab.tap(&control("hint"));
    tab.tap(&control("hint-offer"));
    tab.expect_shown("[data-assisted]");
    play.by_keys(solution(&level));
    tab.expect_attribute("data-finish", "helped");
    tab.tap(&control("ideas"));
    tab.expect_shown(&card(Idea::Pier, "told"));

    tab.back();
    let (_, next) = tab.expect_dealt(Drill(Idea::Pier), Some(&level));
    tab.expect_level(&next);
}

#[test]
fn the_campaign_finds_ideas_too() {
    let tab = Device::desktop().open("#/practice/ideas");
    tab.load_save(SavedGame::Cleared(9));
    let found: Ideas = Stage::classic().take(9).map(|it| it.level.ideas).collect();
    assert!(!found.is_empty());
    for &idea in Idea::ALL {
        tab.expect_shown(&card(
            idea,
            if found.contains(idea) {
                "found"
            } else {
                "unknown"
            },
        ));
    }
}

#[test]
fn a_failed_download_is_tried_again_and_two_tabs_share_the_stage() {
    let tab = Device::desktop().open("#/");
    tab.evaluate::<()>("void ([window.realFetch, window.fetch] = [fetch, (file, ...rest) => String(file).endsWith('.jsonl') ? Promise.reject() : realFetch(file, ...rest)])");
    tab.go("#/practice");
    tab.expect_text("[role=alert]", "could not be downloaded");
    tab.evaluate::<()>("void (window.fetch = realFetch)");
    tab.click(&control("try-again"));
    let (_, level) = tab.expect_dealt(Mix, None);

    let other = tab.open_another("#/practice");
    other.expect_level(&level);
    other.click(&control("skip"));
    let (_, next) = other.expect_dealt(Mix, Some(&level));
    tab.bring_to_front();
    tab.expect_level(&next);
}
