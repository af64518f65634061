//! Making a set, the sets in My stages, and a stage's notes in the editor.

use teratrias_game::sets::BUNDLED_SET;
use teratrias_puzzle::{
    Challenge, Language, Level, MAX_SET_STAGES, MarkedRun, SetLink, SetResult, SetRules, StageSet,
    Text,
};
use teratrias_tests::{Device, Key, Stage, Tab, control};

const MARKUP: &str = "<img src=x onerror=alert(1)>";
const SMALL: &str = r#"{"title": "Midterm", "terrain": ["..A"], "items": ["@a."], "briefing": "Before.", "debriefing": "Under the mat."}"#;
const WALLED: &str = r#"{"title": "Walled", "terrain": ["..#A"], "items": ["@a.."]}"#;
const SETS: &str = "[data-shelf=sets]";

fn small() -> Level {
    SMALL.parse().expect("it is a level")
}

fn plain(words: &str) -> Option<Text> {
    Some(Text::Plain(words.to_owned()))
}

fn pick(number: usize) -> String {
    format!(".picks > li:nth-child({number}) button")
}

fn in_row(number: usize, action: &str) -> String {
    format!(".set-stages > li:nth-child({number}) {}", control(action))
}

fn shared_set(tab: &Tab) -> StageSet {
    let link = SetLink::read(&tab.shared_route());
    link.expect("it is a set's link").set
}

fn typed(tab: &Tab, name: &str) -> String {
    let selector = format!("[name={name}]");
    tab.expect_shown(&selector);
    tab.evaluate(&format!("document.querySelector('{selector}').value"))
}

fn begin_set(tab: &Tab, picks: impl IntoIterator<Item = usize>) {
    tab.activate(&control("new-set"));
    tab.activate(&control("add-stages"));
    (picks.into_iter()).for_each(|number| tab.activate(&pick(number)));
}

#[test]
fn five_stages_are_picked_ordered_noted_kept_and_shared_on_a_phone() {
    let tab = Device::phone(360, 640).open("#/my-stages");
    begin_set(&tab, 1..=6);
    tab.tap(&control("done"));
    tab.type_into("[name=set-title]", MARKUP);
    tab.tap(&in_row(1, "later"));
    tab.expect_text(".set-editor [role=status]", "stage 2 of 6");
    tab.tap(&in_row(6, "remove"));
    tab.tap(&in_row(1, "notes"));
    tab.type_into("[name=briefing]", MARKUP);
    tab.type_into("[name=debriefing]", "매트 아래");
    tab.expect_text(".note-boxes", "5 of 400");
    tab.tap(&in_row(1, "remove"));
    tab.tap(&control("put-back"));
    tab.tap(&control("set-blind"));

    tab.reload();
    tab.expect_text(".written", MARKUP);
    tab.expect_absent("img");
    tab.expect_text(".link-length", "fit in a QR code");
    let (_, file) = tab.download_by(&control("export-set"));
    tab.reload();
    tab.tap(&control("share-set"));
    tab.expect_shown(".qr");
    let set = shared_set(&tab);
    assert_eq!(set.title().cloned(), plain(MARKUP));
    assert!(set.rules().hints && set.rules().blind);
    assert_eq!(set.stages().len(), 5);
    for (level, number) in set.stages().iter().zip([2, 1, 3, 4, 5]) {
        let stage = Stage::number(number);
        assert_eq!(level.board, stage.level.board);
        assert_eq!(level.solution, Some(stage.solution));
        assert_eq!(level.briefing, plain(MARKUP).filter(|_| number == 2));
        assert_eq!(level.debriefing, plain("매트 아래").filter(|_| number == 2));
    }
    let exported = StageSet::read_text(&file).unwrap().set;
    assert_eq!(exported.to_link(), set.to_link());
    tab.press(Key::ESCAPE);
    tab.tap(&control("try-set"));
    tab.expect_route(&set.to_link());
}

#[test]
fn a_moved_stage_keeps_the_focus_and_another_tab_follows() {
    let tab = Device::desktop().open("#/my-stages");
    begin_set(&tab, 1..=3);
    tab.click(&control("done"));
    let other = tab.open_another(&tab.route());
    tab.bring_to_front();
    tab.click(&in_row(1, "later"));
    tab.expect_shown(&format!("{}:focus", in_row(2, "later")));
    tab.press(Key::ENTER);
    tab.expect_shown(&format!("{}:focus", in_row(3, "later")));

    other.bring_to_front();
    let title = Stage::number(1).level.title.unwrap();
    other.expect_text(
        ".set-stages > li:nth-child(3)",
        title.get(Language::English),
    );
    other.click(&control("my-stages"));
    other.click(&control("delete-set"));
    other.click(&control("confirm"));
    tab.bring_to_front();
    tab.expect_message("It was deleted");
}

#[test]
fn a_stage_that_cannot_be_cleared_is_flagged_and_the_solver_fills_in_the_rest() {
    let tab = Device::desktop().open("#/my-stages");
    tab.expect_shown(SETS);
    tab.paste(&format!(r#"{{"stages": [{SMALL}, {WALLED}]}}"#));
    tab.expect_text(".set-stages > li:nth-child(2) .doubt", "unsolvable");
    tab.expect_absent(".set-stages > li:nth-child(1) .doubt");
    tab.click(&control("share-set"));
    tab.expect_text(".doubts", "Stage 2: Walled");
    tab.click(&control("share-anyway"));
    let set = shared_set(&tab);
    let solutions = set.stages().iter().map(|it| it.solution.clone());
    assert_eq!(Vec::from_iter(solutions), ["rgrx".parse().ok(), None]);
    assert_eq!(set.stages()[0].debriefing, small().debriefing);
    tab.go("#/my-stages");
    tab.expect_text(SETS, "Not known to be clearable: 1");
}

#[test]
fn practice_fills_a_set_to_its_limit_and_the_long_link_says_so() {
    let tab = Device::desktop().open("#/my-stages");
    begin_set(&tab, 1..=MAX_SET_STAGES - 1);
    tab.click("[data-value=practice]");
    tab.expect_absent(".picks [aria-pressed=true]");
    tab.click(&pick(1));
    tab.expect_text(".picker footer", "full");
    tab.expect_shown(&format!("{}[aria-disabled=true]", pick(2)));
    tab.click(&control("done"));
    tab.expect_text(".link-length", "too many for a QR code");
    tab.click(&control("share-set"));
    let set = shared_set(&tab);
    assert_eq!(set.stages().len(), MAX_SET_STAGES);
    assert!(set.stages().iter().all(|it| it.solution.is_some()));
}

#[test]
fn a_pasted_set_is_received_its_copy_keeps_its_secret_and_a_result_finds_its_table() {
    let set = StageSet::new(plain("Hunt"), SetRules::default(), vec![small()]).unwrap();
    let tab = Device::desktop().open("#/my-stages");
    tab.expect_shown(&format!("{SETS} a[href='{BUNDLED_SET}']"));
    tab.paste(&format!("Play this: https://example.com/{}", set.to_link()));
    tab.expect_route(&set.to_link());
    tab.go("#/my-stages");
    tab.expect_text(SETS, "Received · Cleared: 0 of 1");
    tab.click(&control("copy-set"));
    tab.click(&in_row(1, "notes"));
    let texts = ["set-title", "briefing", "debriefing"].map(|name| typed(&tab, name));
    assert_eq!(texts, ["Hunt (copy)", "Before.", ""]);

    let run = Challenge::new(&small().board, "rgrx".parse().unwrap()).unwrap();
    let result = |name: &str| {
        let (run, assisted) = (run.clone(), false);
        let (name, runs) = (
            name.parse().unwrap(),
            vec![Some(MarkedRun { run, assisted })],
        );
        set.to_result_link(&SetResult { name, runs })
    };
    tab.go("#/my-stages");
    tab.expect_shown(SETS);
    let cut = result("Cy");
    tab.paste(&format!(
        "{}\n{}\n{}",
        result("Ada"),
        result("Bo"),
        &cut[..cut.len() - 3]
    ));
    tab.expect_text(".receipt[role=alert]", "line 3");
    tab.expect_text(".receipt[role=status]", "Players: 2");
    tab.click(&format!("dialog {}", control("open")));
    tab.expect_route("#/results");
    tab.expect_text("main", "Ada");
}

#[test]
fn the_editor_writes_notes_that_travel_and_a_copy_reveals_none_unearned() {
    let tab = Device::desktop().open(&small().to_link_with_notes());
    tab.go("#/my-stages");
    let (_, file) = tab.download_by(&control("export"));
    assert!(
        file.contains("Before.") && !file.contains("the mat"),
        "{file}"
    );
    tab.click(&control("edit"));
    tab.expect_text(".editor h1", "Midterm (copy)");
    tab.click(&control("notes"));
    assert_eq!(
        [typed(&tab, "briefing"), typed(&tab, "debriefing")],
        ["Before.", ""]
    );
    tab.type_into("[name=debriefing]", "In the vase.");
    tab.click(&control("done"));
    tab.click(&control("menu"));
    tab.click(&control("duplicate"));
    tab.expect_text(".editor h1", "Midterm (copy 2)");
    tab.click(&control("share-stage"));
    assert_eq!(tab.shared_link().level.debriefing, plain("In the vase."));

    tab.go(&Stage::number(1).route());
    tab.click(&control("menu"));
    tab.click(&control("edit-copy"));
    tab.expect_text(&control("notes"), "Write notes");
}
