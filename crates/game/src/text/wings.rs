//! The names of the laboratory's wings.

use super::{Phrase, words};
use crate::wing::Wing;

pub fn name(wing: Wing) -> Phrase {
    match wing {
        Wing::Reception => words!("Reception", "접수처"),
        Wing::Archive => words!("Archive", "기록 보관실"),
        Wing::BoilerRoom => words!("Boiler Room", "보일러실"),
        Wing::Greenhouse => words!("Greenhouse", "온실"),
        Wing::Aquarium => words!("Aquarium", "수족관"),
        Wing::Observatory => words!("Observatory", "천문대"),
    }
}
