//! The warm-ups, against the solver, and the words that name a button.

use teratrias_coach::Deed;
use teratrias_game::elements::Element;
use teratrias_game::input::{Intent, Layout};
use teratrias_game::play::Game;
use teratrias_game::text::{advice, clues, things, ui, warm_up as words};
use teratrias_game::warm_up::{Controller, Step, actions, next_action, room};
use teratrias_puzzle::{
    Action, Board, Campaign, Item, Language, Letter, Level, Run, State, Status, Terrain, Tool,
};
use teratrias_solver::{Options, Verdict, Work, solve};

fn rooms() -> impl Iterator<Item = (Element, Level)> {
    (Element::ALL.into_iter()).map(|element| (element, room(element).expect("each has a room")))
}

fn can_be_cleared(room: &Level, state: &State) -> bool {
    let answer = solve(state, Options::default(), Work::MAX);
    assert!(answer.verdict.is_proved());
    let run = answer.solution.map(|it| it.run).unwrap_or_default();
    let mut end = state.clone();
    run.iter().for_each(|&action| _ = end.apply(action));
    answer.verdict == Verdict::Optimal && room.budget.is_none_or(|most| end.moves() <= most)
}

/// The board with `element` out of use. A pit is of use by being in the way, so it becomes floor.
fn without(element: Element, board: &Board) -> Board {
    let mut setup = board.to_setup();
    setup.abilities.throw &= element != Element::Throwing;
    for cell in setup.terrain.size().cells() {
        if Element::of_terrain(setup.terrain[cell]) == Some(element) {
            setup.terrain[cell] = match setup.terrain[cell] {
                Terrain::Pit | Terrain::Plate => Terrain::Space,
                _ => Terrain::Wall,
            };
        }
        setup.items[cell].take_if(|item| Element::of_item(*item) == element);
    }
    Board::new(setup).expect("the key and its hole are still there")
}

#[test]
fn each_room_can_be_cleared_with_its_element_and_not_without() {
    for (element, room) in rooms() {
        assert!(Element::all_on(&room.board).contains(&element));
        assert!(can_be_cleared(&room, room.board.start()), "{element:?}");
        // No board is valid without a key.
        if element != Element::Basics {
            let board = without(element, &room.board);
            assert!(!can_be_cleared(&room, board.start()), "{element:?}");
        }
    }
}

#[test]
fn a_room_is_reset_exactly_where_the_solver_finds_a_dead_end() {
    let mut dead_ends = 0;
    for (element, room) in rooms() {
        let (mut reached, mut looked_at) = (vec![room.board.start().clone()], 0);
        while let Some(state) = reached.get(looked_at).cloned() {
            looked_at += 1;
            let goes_on = next_action(&room, &state).is_some();
            assert_eq!(goes_on, can_be_cleared(&room, &state), "{element:?}");
            dead_ends += usize::from(!goes_on);
            for action in actions().filter(|_| goes_on) {
                let mut next = state.clone();
                if next.apply(action).is_ok()
                    && next.status() != Status::Won
                    && !reached.iter().any(|seen| seen.is_same_position(&next))
                {
                    reached.push(next);
                }
            }
        }
    }
    assert!(dead_ends > 0);
}

/// Does what each line says until the room is cleared, and gives the lines.
fn follow(room: &Level, mut game: Game, controller: Controller, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    while game.state().status() != Status::Won {
        let action = next_action(room, game.state()).expect("advice leads into no dead end");
        let step = Step::toward(action, game.state(), game.aim());
        lines.push(step.words(game.state(), game.aim(), controller, language));
        assert!(lines.len() <= 12, "{lines:?}");
        game.handle(step.intent());
    }
    lines
}

#[test]
fn the_lines_lead_through_each_room_in_a_few_moves() {
    for (element, room) in rooms() {
        let game = Game::new(&room.board);
        let lines = follow(&room, game, Controller::Touch, Language::English);
        let swipes = lines.iter().filter(|line| line.starts_with("Swipe"));
        assert!((2..=5).contains(&swipes.count()), "{element:?}: {lines:?}");
    }
}

#[test]
fn the_lines_use_the_words_of_the_device() {
    let room = room(Element::Tool(Tool::Jump)).expect("it has a room");
    let lines = |controller, language| {
        follow(&room, Game::new(&room.board), controller, language)[..3].join(" ")
    };
    let keyboard = Controller::Keyboard(Layout::default());
    assert_eq!(
        [Controller::Touch, keyboard, Controller::Gamepad].map(|it| lines(it, Language::English)),
        [
            "Swipe right. Tap “Get”. Tap “Jump”.",
            "Press the right arrow. Press Space for “Get”. Press Enter for “Jump”.",
            "Push right. Press A for “Get”. Press X for “Jump”.",
        ]
    );
    assert_eq!(
        lines(Controller::Touch, Language::Korean),
        "화면을 오른쪽으로 미세요. ‘줍기’ 버튼을 누르세요. ‘점프’ 버튼을 누르세요."
    );
}

#[test]
fn an_aim_that_is_not_wanted_is_dropped_first() {
    let room = room(Element::Gate).expect("it has a room");
    let mut game = Game::new(&room.board);
    game.take_up(&"rg".parse::<Run>().expect("it is a run"));
    game.handle(Intent::Use);
    let lines = follow(&room, game, Controller::Touch, Language::English);
    assert_eq!(lines[0], "Tap “Cancel”.");
}

#[test]
fn an_offer_names_three_elements_and_counts_the_rest() {
    let offer = |elements| words::offer(elements, Language::English);
    assert_eq!(offer(&Element::ALL[1..3]), "New to you: Ice, Glue.");
    assert_eq!(
        offer(&Element::ALL[1..6]),
        "New to you: Ice, Glue, Pit and 2 more."
    );
    assert!(offer(&Element::ALL).starts_with("First time?"));
}

#[test]
fn a_hint_names_the_button_that_does_it() {
    let stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
    let mut labels = Vec::new();
    for level in stages.filter_map(teratrias_stages::level) {
        let mut state = level.board.start().clone();
        for &action in level.solution.iter().flat_map(|run| run.iter()) {
            let label = match Step::toward(action, &state, None) {
                Step::Go(_) => ui::MOVE,
                // On a key's own hole, only the picture of the hand puts it down.
                Step::Press(_) if action == Action::Put => ui::PUT,
                Step::Press(control) => control.label(&state, None),
            };
            for language in Language::ALL {
                let hint = advice::action(action, &state, language);
                assert!(hint.contains(label.get(language)), "{hint}");
                assert!(!hint.contains(ui::USE.get(language)), "{hint}");
            }
            if !labels.contains(&label) {
                labels.push(label);
            }
            state.apply(action).expect("the solution is sound");
        }
    }
    // Move, Get, Put, Unlock, Throw and the five tools.
    assert_eq!(labels.len(), 10);
}

#[test]
fn a_clue_names_the_button_that_does_it() {
    let key = Item::Key(Letter::A);
    let verb = |item| things::use_verb(Some(item));
    let uses = Tool::ALL.map(|tool| (Deed::Use(tool), verb(Item::Tool(tool))));
    let others = [
        (Deed::Get(key), ui::GET),
        (Deed::Put(key), ui::PUT),
        (Deed::Throw(key), ui::THROW),
        (Deed::Hook(key), verb(Item::Tool(Tool::Hook))),
        (Deed::Unlock(Letter::A), verb(key)),
    ];
    for (deed, label) in uses.into_iter().chain(others) {
        for language in Language::ALL {
            let clue = clues::spot(Some(deed), language);
            assert!(clue.contains(label.get(language)), "{clue}");
        }
    }
}
