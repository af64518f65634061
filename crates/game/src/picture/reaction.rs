//! What the subject's face and arms make of an outcome.

use teratrias_puzzle::{Event, Refusal, Status, Tool};

use super::motion::{steps_and_pace, travel_millis};
use crate::play::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// On ice.
    Slide,
    /// On a belt, a Boost or a Jump.
    Thrill,
    /// In glue.
    Strain,
    /// At a blast.
    Flinch,
    /// At a frost.
    Shiver,
    /// Against a wall.
    Bump,
    /// At anything else that cannot be done.
    Shrug,
    Cheer,
    Daze,
}

/// From this time after an outcome, the subject shows `reaction`, or is calm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub wait_millis: u32,
    pub reaction: Option<Reaction>,
}

impl Reaction {
    /// Its `data-reaction`, and the end of its symbols' names in `reactions.svg`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slide => "slide",
            Self::Thrill => "thrill",
            Self::Strain => "strain",
            Self::Flinch => "flinch",
            Self::Shiver => "shiver",
            Self::Bump => "bump",
            Self::Shrug => "shrug",
            Self::Cheer => "cheer",
            Self::Daze => "daze",
        }
    }

    /// The reactions to an outcome, in order. The first begins at once, and the last one stays.
    pub fn cues(outcome: Option<&Outcome>, status: Status) -> Vec<Cue> {
        let passing = outcome.map(Self::passing).unwrap_or_default();
        let lasting = (Self::lasting(status), 0);
        let stretches = (passing.into_iter()).map(|(reaction, millis)| (Some(reaction), millis));
        let mut end = 0;
        let cue = |(reaction, millis): (Option<Self>, u32)| {
            let wait_millis = end;
            end += millis;
            Cue {
                wait_millis,
                reaction,
            }
        };
        stretches.chain([lasting]).map(cue).collect()
    }

    /// The one that stands for them all until the next action, where nothing may move.
    pub fn still(outcome: Option<&Outcome>, status: Status) -> Option<Self> {
        let cues = Self::cues(outcome, status);
        cues.iter().rev().find_map(|cue| cue.reaction)
    }

    fn lasting(status: Status) -> Option<Self> {
        match status {
            Status::Playing => None,
            Status::Won => Some(Self::Cheer),
            Status::Lost => Some(Self::Daze),
        }
    }

    /// Each with its length in milliseconds.
    fn passing(outcome: &Outcome) -> Vec<(Self, u32)> {
        match outcome {
            Outcome::Acted { events, .. } => Self::of_events(events),
            Outcome::Refused {
                refusal: Refusal::Blocked,
                ..
            } => vec![(Self::Bump, 420)],
            Outcome::Refused { .. } | Outcome::NoWalk(_) => vec![(Self::Shrug, 600)],
            _ => Vec::new(),
        }
    }

    fn of_events(events: &[Event]) -> Vec<(Self, u32)> {
        let (steps, _) = steps_and_pace(events);
        let travel = travel_millis(steps);
        let own = events.iter().find_map(|event| match *event {
            Event::Conveyed => Some((Self::Thrill, 300)),
            Event::ToolUsed { tool, .. } => match tool {
                Tool::Boost => Some((Self::Thrill, 300)),
                Tool::Jump => Some((Self::Thrill, 500)),
                Tool::Bomb => Some((Self::Flinch, 700)),
                Tool::Frost => Some((Self::Shiver, 700)),
                Tool::Hook => None,
            },
            _ => None,
        });
        let first = own.or((steps > 1).then_some((Self::Slide, 380)));
        match (first, events.contains(&Event::Stuck)) {
            (Some((ride, _)), true) => vec![(ride, travel), (Self::Strain, 520)],
            (None, true) => vec![(Self::Strain, travel + 520)],
            (Some((reaction, millis)), false) => vec![(reaction, travel + millis)],
            (None, false) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Level, Run, Scene};

    use super::Reaction::*;
    use super::*;

    /// The last outcome of `run`, on a board of one row.
    fn after(terrain: &str, items: &str, run: &str) -> (Outcome, Status) {
        let file = format!(r#"{{"terrain": ["{terrain}"], "items": ["{items}"]}}"#);
        let mut state = file.parse::<Level>().unwrap().board.start().clone();
        let mut outcome = Outcome::Restarted;
        for &action in run.parse::<Run>().unwrap().iter() {
            let from = state.player();
            outcome = match state.apply(action) {
                Ok(events) => Outcome::Acted { from, events },
                Err(refusal) => Outcome::Refused { action, refusal },
            };
        }
        (outcome, state.status())
    }

    #[test]
    fn each_outcome_has_its_reactions_and_its_still() {
        let cases: [(&str, &str, &str, &[Reaction]); 16] = [
            ("....A.", "@....a", "r", &[]),
            (".~#.A.", "@....a", "r", &[]),
            (".1.1A.", "@....a", "r", &[]),
            ("....A.", "@a....", "rg", &[]),
            (".~~.A.", "@....a", "r", &[Slide]),
            (".%..A.", "@....a", "r", &[Strain]),
            (".~~%A.", "@....a", "r", &[Slide, Strain]),
            (".>~.A.", "@....a", "r", &[Thrill]),
            ("....A.", "@B...a", "rgR", &[Thrill]),
            ("..#.A.", "@J...a", "rgR", &[Thrill]),
            ("....A.", "@X...a", "rgx", &[Flinch]),
            ("....A.", "@F...a", "rgx", &[Shiver]),
            (".#..A.", "@....a", "r", &[Bump]),
            ("....A.", "@....a", "g", &[Shrug]),
            ("....A.", "@Xa...", "rgx", &[Flinch, Daze]),
            ("..A...", "@a....", "rgrx", &[Cheer]),
        ];
        for (terrain, items, run, wanted) in cases {
            let (outcome, status) = after(terrain, items, run);
            let cues = Reaction::cues(Some(&outcome), status);
            let seen = Vec::from_iter(cues.iter().filter_map(|cue| cue.reaction));
            assert_eq!(seen, wanted, "{terrain} {run}");
            assert_eq!(cues[0].wait_millis, 0);
            assert!(cues.is_sorted_by(|a, b| a.wait_millis < b.wait_millis));
            let ends_calm = cues.last().unwrap().reaction.is_none();
            assert_eq!(ends_calm, status == Status::Playing);
            let still = Reaction::still(Some(&outcome), status);
            assert_eq!(still.as_ref(), wanted.last());
        }
    }

    #[test]
    fn an_undo_calms_the_subject_and_a_reload_keeps_its_daze() {
        let (outcome, _) = after(".%A.", "@..a", "r");
        let Outcome::Acted { from, .. } = outcome else {
            panic!("the move is allowed");
        };
        let undone = Outcome::Undone { from };
        assert_eq!(Reaction::still(Some(&undone), Status::Playing), None);
        assert_eq!(Reaction::still(None, Status::Lost), Some(Daze));
    }

    #[test]
    fn every_reaction_has_a_face_and_arms() {
        let art = include_str!("../../../../public/art/reactions.svg");
        for reaction in [
            Slide, Thrill, Strain, Flinch, Shiver, Bump, Shrug, Cheer, Daze,
        ] {
            for part in ["face", "arms"] {
                let id = format!(r#"id="{part}-{}""#, reaction.name());
                assert!(art.contains(&id), "{id}");
            }
        }
    }
}
