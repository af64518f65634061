//! A whole round: a maker shares a set, three others play it, and their chat becomes the table.
//!
//! Every link is one that a page handed out. The expected figures come from the runs that were typed.

use serde_json::{Value, json};
use teratrias_puzzle::{Language, Moves, Run, SetLink};
use teratrias_tests::{Device, Stage, Tab, control, teratrias};

const STAGES: usize = 5;
const SITE: &str = "https://example.com/teratrias/";
const CLUE: &str = "Look under the mat.";

/// A line of [`chat`], from 1.
const LINE_OF_THE_CUT_LINK: usize = 4;

struct Player {
    name: &'static str,
    language: Language,
    /// One for each stage that they clear, from the first.
    runs: Vec<Run>,
    /// The stage on which they take a hint, from 0.
    hinted: Option<usize>,
}

fn stages() -> Vec<Stage> {
    Stage::classic().take(STAGES).collect()
}

/// In the order in which the table must put them. The last has the fewest moves, but also the fewest stages.
fn players() -> [Player; 3] {
    let at_par = Vec::from_iter(stages().into_iter().map(|stage| stage.solution));
    let slow = |stage: Stage| {
        stage
            .slow_solution(stage.target.par)
            .expect("there is room to pace")
    };
    [
        Player {
            name: "=SUM(A1)",
            language: Language::English,
            runs: at_par.clone(),
            hinted: Some(1),
        },
        Player {
            name: "김민지",
            language: Language::Korean,
            runs: stages().into_iter().map(slow).collect(),
            hinted: None,
        },
        Player {
            name: "Noor",
            language: Language::English,
            runs: at_par[..2].to_vec(),
            hinted: None,
        },
    ]
}

impl Player {
    /// Plays the set in a fresh browser, and returns the link that it gives them to send back.
    fn play(&self, set: &str) -> String {
        let tab = Device::phone(360, 640).speaking(self.language).open(set);
        tab.expect_attribute("data-set-cleared", 0);
        tab.tap(&control("play-set"));
        for (index, (stage, run)) in stages().iter().zip(&self.runs).enumerate() {
            let mut play = tab.expect_level(&stage.level);
            if self.hinted == Some(index) {
                tab.ask_for_hint();
            }
            play.by_keys(run);
            tab.expect_shown("[data-result]");
            if index == 0 {
                tab.expect_text("[data-result]", CLUE);
            }
            if index + 1 < self.runs.len() || self.runs.len() == STAGES {
                tab.tap(&control("next"));
            }
        }
        // One who stops early shares from the last result, and the others from the set's page.
        if self.runs.len() == STAGES {
            tab.expect_attribute("data-set-total", self.total());
            tab.tap(&control("open-share"));
        } else {
            tab.tap(&control("challenge"));
        }
        tab.type_into(&control("player-name"), self.name);
        let has_name = |link: &String| {
            let result = SetLink::read(link).ok().and_then(|it| it.result?.ok());
            result.is_some_and(|it| it.name.as_str() == self.name)
        };
        let link = tab.wait("the whole name", || tab.shared_route(), has_name);
        format!("{SITE}{link}")
    }

    /// What each stage cost them, by the rules.
    fn moves(&self) -> Vec<Option<Moves>> {
        let of = |(index, stage): (usize, Stage)| {
            let replay = stage.level.board.replay(self.runs.get(index)?);
            Some(replay.winning_moves().expect("the run wins"))
        };
        stages().into_iter().enumerate().map(of).collect()
    }

    fn total(&self) -> Moves {
        self.moves().into_iter().flatten().sum()
    }

    fn row(&self, place: usize) -> String {
        let cell = |(index, moves): (usize, Option<Moves>)| match moves {
            Some(moves) if self.hinted == Some(index) => format!("{moves}*"),
            Some(moves) => moves.to_string(),
            None => "-".to_owned(),
        };
        let cells = Vec::from_iter(self.moves().into_iter().enumerate().map(cell));
        format!("{place} {} {} {}", self.name, cells.join(" "), self.total())
    }

    fn csv_line(&self, place: usize) -> String {
        let cell = |number: Option<String>| number.unwrap_or(r#""""#.to_owned());
        let cells = self
            .moves()
            .into_iter()
            .map(|it| cell(it.map(|it| it.to_string())));
        format!(
            "{place},\"{}\",{},{},{},{},\"\"\n",
            self.name.replace('=', "'="),
            Vec::from_iter(cells).join(","),
            self.runs.len(),
            self.total(),
            cell(self.hinted.map(|index| (index + 1).to_string())),
        )
    }

    fn json(&self, place: usize) -> Value {
        let assisted = Vec::from_iter((0..STAGES).map(|index| self.hinted == Some(index)));
        json!({"place": place, "name": self.name, "moves": self.moves(), "assisted": assisted, "total": self.total()})
    }
}

/// Makes the set in My stages, and returns its link from the `#` on.
fn make_set(maker: &Tab) -> String {
    maker.tap(&control("new-set"));
    maker.type_into("[name=set-title]", "Friday's round");
    maker.tap(&control("add-stages"));
    maker.tap(&format!("{}[data-value=bundled]", control("source")));
    for number in 1..=STAGES {
        maker.tap(&format!(".picks > li:nth-child({number}) button"));
    }
    maker.tap(&control("done"));
    maker.tap(&format!(".set-stages > :first-child {}", control("notes")));
    maker.type_into("[name=debriefing]", CLUE);
    maker.tap(&control("share-set"));
    let link = maker.shared_route();
    maker.tap(&control("close"));
    link
}

/// The invitation and the replies, with other talk, a cut link, folded lines and a repeat.
fn chat(set: &str, [helped, slow, early]: &[String; 3]) -> String {
    let lines = slow.as_bytes().chunks(72).map(String::from_utf8_lossy);
    [
        format!("[09:00] Ms Han: Five stages for Friday: {SITE}{set}"),
        "[09:02] Noor: is #3 the one with the glue? see https://example.org/notes#/week/2".into(),
        format!("[09:20] Sam: done ({helped})."),
        format!("[09:21] Noor: {}", &early[..early.len() - 9]),
        "[09:22] Ms Han: Noor, yours was cut off".into(),
        format!(
            "[09:25] 김민지: 메일로 보낸 거 다시 올려요\n> {}입니다",
            Vec::from_iter(lines).join("\n> ")
        ),
        format!("[09:26] Noor: only got this far {early}"),
        format!("[09:40] Sam: did you get mine?? {helped}"),
    ]
    .join("\n")
}

fn expected_csv(players: &[Player]) -> String {
    let heading = |(number, stage): (usize, Stage)| {
        let title = stage.level.title.expect("it has a title");
        format!(
            "\"{number}: {} (par {})\"",
            title.get(Language::English),
            stage.target.par
        )
    };
    let headings = Vec::from_iter((1..).zip(stages()).map(heading)).join(",");
    let lines = String::from_iter((1..).zip(players).map(|(place, it)| it.csv_line(place)));
    format!("\"Place\",\"Name\",{headings},\"Cleared\",\"Total\",\"Assisted\",\"Blind\"\n{lines}")
}

/// What `teratrias results` prints. It must name the cut link, and nothing else, as damaged.
fn printed(format: &str, chat: &str) -> String {
    let output = teratrias(&["results", "-", format], chat);
    let errors = String::from_utf8_lossy(&output.stderr);
    let cause = format!("line {LINE_OF_THE_CUT_LINK}: the link was cut short");
    assert!(
        errors.lines().count() == 1 && errors.contains(&cause),
        "{errors}"
    );
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stdout).expect("it prints UTF-8")
}

#[test]
fn three_replies_to_a_set_make_the_same_table_in_the_page_its_csv_and_the_command() {
    let (maker, players) = (Device::phone(360, 640).open("#/my-stages"), players());
    let set = make_set(&maker);
    let chat = chat(&set, &players.each_ref().map(|player| player.play(&set)));
    let placed = || (1..).zip(&players);

    maker.tap(&control("my-stages"));
    maker.tap(&control("results"));
    maker.paste_log(&chat);
    maker.expect_pars(&Vec::from_iter(stages().iter().map(|it| it.target.par)));
    maker.screenshot("table");
    let rows = Vec::from_iter(placed().map(|(place, it)| it.row(place)));
    assert_eq!(maker.table_rows(), rows);
    assert_eq!(maker.rects("[data-damaged]").len(), 1);
    maker.expect_attribute("data-damaged", LINE_OF_THE_CUT_LINK);

    let csv = expected_csv(&players);
    assert_eq!(maker.table_csv(), csv);
    assert_eq!(printed("--csv", &chat), csv);
    let lines = printed("--json", &chat);
    assert_eq!(lines.lines().count(), players.len());
    for (line, (place, player)) in lines.lines().zip(placed()) {
        let line: Value = line.parse().expect("it is JSON");
        for (field, wanted) in player.json(place).as_object().expect("it is an object") {
            assert_eq!(&line[field], wanted, "{field} in {line}");
        }
    }
}
