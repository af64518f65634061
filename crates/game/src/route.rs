//! Addresses. All come after the `#`, so that the site works from any folder of any host.

use std::fmt;
use std::sync::Arc;

use crate::Experiment;
use crate::editor::DraftId;
use crate::modes::{Date, Mode};
use crate::practice::Course;
use teratrias_puzzle::{Campaign, Fragment, Link, LinkError, StageId};

/// All that can stand after the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Route(Route),
    /// A stage that the address itself holds. Its notes are left for [`Link::read`], which loads later.
    Link(Arc<Link>),
    /// The whole address of a set or of a transfer. Their readers load later too.
    Coded(String),
}

impl Address {
    /// Reads `location.hash`.
    pub fn parse(hash: &str) -> Result<Self, RouteError> {
        let fragment = Fragment::all_in(hash).into_iter().next();
        if let Some(link) = fragment.as_ref().and_then(Link::without_notes_in) {
            return Ok(Self::Link(Arc::new(link.map_err(RouteError::Link)?)));
        }
        if (fragment.as_ref())
            .is_some_and(|it| it.starts_with("/set/") || it.starts_with("/transfer/"))
        {
            return Ok(Self::Coded(hash.to_owned()));
        }
        let mended = |error| {
            fragment
                .and_then(|it| Route::in_fragment(&it).ok())
                .ok_or(error)
        };
        Route::parse(hash).or_else(mended).map(Self::Route)
    }
}

/// A screen of the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Title,
    Stages(Campaign),
    Stage(StageId),
    Ending(Campaign),
    Run(Mode),
    Practice(Course),
    /// What the player has found and mastered in Practice.
    Ideas,
    /// Without a date, today.
    Daily(Option<Date>),
    /// Without a draft, the latest.
    Editor(Option<DraftId>),
    Test(DraftId),
    MyStages,
    /// The tables of everyone's results.
    Results,
    /// Without an experiment, the list of them.
    Lab(Option<Experiment>),
    Settings,
    Help,
}

/// Why an address leads nowhere. Each quotes the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    NoSuchPage(String),
    NoSuchStage(String),
    NoSuchDate(String),
    /// A stage link that ends before its stage.
    Cut,
    Link(LinkError),
}

/// The most of an address that an error repeats.
const MAX_QUOTE_CHARS: usize = 60;

/// More than the longest route has characters.
const MAX_FOLDS: usize = 24;

impl Route {
    /// Passes over parameters, and punctuation at the end.
    fn parse(hash: &str) -> Result<Self, RouteError> {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let path = hash.split(['?', '&', '#']).next().unwrap_or_default();
        let path = path.trim_end_matches(|sign: char| sign.is_ascii_punctuation());
        let path = path.trim_start_matches('/');
        let lowered = path.to_ascii_lowercase();
        let (page, rest) = lowered.split_once('/').unwrap_or((&lowered, ""));
        let no_such_page = || RouteError::NoSuchPage(format!("#/{}", quote(path)));
        match (page, rest) {
            ("", _) => Ok(Self::Title),
            ("stages", "") => Ok(Self::Stages(Campaign::Classic)),
            ("stages", "ex") => Ok(Self::Stages(Campaign::Ex)),
            ("ending", "") => Ok(Self::Ending(Campaign::Classic)),
            ("ending", "ex") => Ok(Self::Ending(Campaign::Ex)),
            ("endless", "") => Ok(Self::Run(Mode::Endless)),
            ("time-attack", "") => Ok(Self::Run(Mode::TimeAttack)),
            ("practice", "") => Ok(Self::Practice(Course::Mix)),
            ("practice", "ideas") => Ok(Self::Ideas),
            ("practice", name) => Course::named(name)
                .map(Self::Practice)
                .ok_or_else(no_such_page),
            ("daily", "") => Ok(Self::Daily(None)),
            ("daily", date) => date
                .parse()
                .map(|date| Self::Daily(Some(date)))
                .map_err(|_| RouteError::NoSuchDate(quote(date))),
            ("editor", "") => Ok(Self::Editor(None)),
            ("editor", draft) => match draft.strip_suffix("/test") {
                Some(id) => id.parse().map(Self::Test),
                None => draft.parse().map(|id| Self::Editor(Some(id))),
            }
            .map_err(|_| no_such_page()),
            ("my-stages", "") => Ok(Self::MyStages),
            ("results", "") => Ok(Self::Results),
            ("lab", "") => Ok(Self::Lab(None)),
            ("lab", name) => Experiment::named(name)
                .map(|one| Self::Lab(Some(one)))
                .ok_or_else(no_such_page),
            ("settings", "") => Ok(Self::Settings),
            ("help", "") => Ok(Self::Help),
            ("stage", "" | "ex") => Err(RouteError::Cut),
            ("stage", name) => name
                .parse()
                .map(Self::Stage)
                .map_err(|_| RouteError::NoSuchStage(quote(name))),
            _ => Err(no_such_page()),
        }
    }

    /// The campaign whose total sets the laboratory's light on this screen, if any does.
    pub fn campaign(self) -> Option<Campaign> {
        match self {
            Self::Stages(campaign) | Self::Ending(campaign) => Some(campaign),
            Self::Stage(stage) => Some(stage.campaign()),
            Self::Title | Self::Settings | Self::Help => Some(Campaign::Classic),
            _ => None,
        }
    }

    /// The route with which `fragment` begins. Any of its spaces may be a fold or the end, so each is tried.
    pub fn in_fragment(fragment: &Fragment) -> Result<Self, RouteError> {
        let paths = possible_paths(fragment.text());
        let joined = paths.last().map_or("", String::as_str);
        let has_date = (joined.strip_prefix("/daily/"))
            .is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()));
        let (mut found, mut fault) = (
            None,
            RouteError::NoSuchPage(format!("#{}", quote(fragment.text()))),
        );
        for path in &paths {
            match (Self::parse(path), found) {
                // A route has no checksum that could tell stage 12, folded, from stage 1 and a 2.
                (Ok(Self::Stage(long)), Some(Self::Stage(short))) if long != short => {
                    return Err(RouteError::NoSuchStage(format!(
                        "{short} {}",
                        long.number() % 10
                    )));
                }
                (Ok(Self::Daily(None)), _) if has_date => {}
                (Ok(Self::Title), _) if paths.len() > 1 => {}
                (Ok(route), _) => found = Some(route),
                (Err(RouteError::NoSuchPage(_)), _) => {}
                (Err(error), _) if matches!(fault, RouteError::NoSuchPage(_)) => fault = error,
                (Err(_), _) => {}
            }
        }
        found.ok_or(fault)
    }
}

/// The start of a fragment's text up to each place where a route could end, without its spaces.
fn possible_paths(text: &str) -> Vec<String> {
    let is_of_path = |sign: char| sign.is_ascii_alphanumeric() || matches!(sign, '/' | '-');
    let (mut paths, mut path) = (Vec::new(), String::new());
    for word in text
        .split([' ', '='])
        .filter(|word| !word.is_empty())
        .take(MAX_FOLDS)
    {
        let rest = word.trim_start_matches(is_of_path);
        path += &word[..word.len() - rest.len()];
        let goes_on = match *rest.as_bytes() {
            [] | [b'?' | b'&', ..] => false,
            // As in `#/stage/1.5`.
            [mark, b'0'..=b'9', ..] if mark.is_ascii() => true,
            _ => path.ends_with('/') && !rest.bytes().all(|byte| byte.is_ascii_punctuation()),
        };
        paths.extend((!goes_on).then(|| path.clone()));
        if !rest.is_empty() {
            break;
        }
    }
    paths
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTE_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = |campaign: &Campaign| match campaign {
            Campaign::Classic => "",
            Campaign::Ex => "/ex",
        };
        match self {
            Self::Title => f.write_str("#/"),
            Self::Stages(campaign) => write!(f, "#/stages{}", suffix(campaign)),
            Self::Stage(stage) => write!(f, "#/stage/{stage}"),
            Self::Ending(campaign) => write!(f, "#/ending{}", suffix(campaign)),
            Self::Run(mode) => write!(f, "#/{}", mode.name()),
            Self::Practice(Course::Mix) => f.write_str("#/practice"),
            Self::Practice(course) => write!(f, "#/practice/{}", course.name()),
            Self::Ideas => f.write_str("#/practice/ideas"),
            Self::Daily(None) => f.write_str("#/daily"),
            Self::Daily(Some(date)) => write!(f, "#/daily/{date}"),
            Self::Editor(None) => f.write_str("#/editor"),
            Self::Editor(Some(id)) => write!(f, "#/editor/{id}"),
            Self::Test(id) => write!(f, "#/editor/{id}/test"),
            Self::MyStages => f.write_str("#/my-stages"),
            Self::Results => f.write_str("#/results"),
            Self::Lab(None) => f.write_str("#/lab"),
            Self::Lab(Some(experiment)) => write!(f, "#/lab/{}", experiment.name()),
            Self::Settings => f.write_str("#/settings"),
            Self::Help => f.write_str("#/help"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use teratrias_puzzle::arbitrary::config;
    use teratrias_puzzle::{Idea, Level};

    use super::*;

    fn every_route() -> Vec<Route> {
        let mut routes = vec![Route::Title, Route::Settings, Route::Help];
        let draft = DraftId(0xc0ffee);
        routes.extend([
            Route::Editor(None),
            Route::Editor(Some(draft)),
            Route::Test(draft),
            Route::MyStages,
            Route::Results,
            Route::Lab(None),
        ]);
        routes.extend(Experiment::ALL.map(|one| Route::Lab(Some(one))));
        routes.extend(Mode::ALL.map(Route::Run));
        routes.extend([Route::Practice(Course::Mix), Route::Ideas]);
        routes.extend(
            Idea::ALL
                .iter()
                .map(|&idea| Route::Practice(Course::Drill(idea))),
        );
        routes.extend([None, Date::new(2027, 1, 31)].map(Route::Daily));
        for campaign in Campaign::ALL {
            routes.extend([Route::Stages(campaign), Route::Ending(campaign)]);
            routes.extend(campaign.stages().map(Route::Stage));
        }
        routes
    }

    #[test]
    fn a_route_survives_what_chat_apps_add() {
        for route in every_route() {
            for addition in [
                "",
                "/",
                ".",
                ")",
                ").",
                "%29",
                "?utm_source=chat",
                "&fbclid=1",
            ] {
                assert_eq!(
                    Address::parse(&format!("{route}{addition}")),
                    Ok(Address::Route(route))
                );
            }
        }
        assert_eq!(
            Address::parse("#/Stage/7%22%3E"),
            Address::parse("#/stage/7")
        );
        assert_eq!(Route::parse(""), Ok(Route::Title));
    }

    #[test]
    fn a_bad_address_names_its_fault() {
        use RouteError::{Cut, NoSuchDate, NoSuchPage, NoSuchStage};
        assert_eq!(
            Route::parse("#/daily/2027-02-29"),
            Err(NoSuchDate("2027-02-29".into()))
        );
        assert_eq!(Route::parse("#/stage/19"), Err(NoSuchStage("19".into())));
        assert_eq!(Route::parse("#/stage/"), Err(Cut));
        assert_eq!(Route::parse("#/stage/ex-"), Err(Cut));
        assert_eq!(
            Route::parse("#/help/me"),
            Err(NoSuchPage("#/help/me".into()))
        );
        assert_eq!(
            Address::parse("#/stage/1.5"),
            Err(NoSuchStage("1.5".into()))
        );
        assert_eq!(
            Address::parse("#/%ED%95%9C"),
            Err(NoSuchPage("#/%ED%95%9C".into()))
        );
    }

    #[test]
    fn a_stage_link_is_read_whole_or_not_at_all() {
        let level: Level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse().unwrap();
        let address = Address::parse(&format!("{}).", level.to_link()));
        assert!(matches!(address, Ok(Address::Link(link)) if link.level == level));
        for stump in ["#/level", "#/Level/"] {
            assert_eq!(
                Address::parse(stump),
                Err(RouteError::Link(LinkError::Cut { found: 0 }))
            );
        }
        assert!(matches!(
            Address::parse("#/levels"),
            Err(RouteError::NoSuchPage(_))
        ));
    }

    #[test]
    fn a_long_address_is_quoted_in_part() {
        let quoted = format!("#/{}…", "한".repeat(MAX_QUOTE_CHARS));
        assert_eq!(
            Route::parse(&"한".repeat(9999)),
            Err(RouteError::NoSuchPage(quoted))
        );
    }

    proptest! {
        #![proptest_config(config(2000))]

        #[test]
        fn any_text_is_a_route_or_an_error(hash in "(#/)?(stage/|stages|ending/|daily/2027-)?(ex|[0-9%/-]|\\PC){0,6}") {
            if let Ok(route) = Route::parse(&hash) {
                prop_assert_eq!(Route::parse(&route.to_string()), Ok(route));
            }
        }
    }
}
