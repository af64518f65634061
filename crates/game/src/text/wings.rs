//! The names of the laboratory's wings.

use super::{Phrase, words};
use crate::wing::Wing;

pub fn name(wing: Wing) -> Phrase {
    match wing {
        Wing::Reception => words!("Reception", "접수처"),
        Wing::Archive => words!("The Archive", "기록 보관실"),
        Wing::BoilerRoom => words!("The Boiler Room", "보일러실"),
        Wing::Greenhouse => words!("The Greenhouse", "온실"),
        Wing::Aquarium => words!("The Aquarium", "수족관"),
        Wing::Observatory => words!("The Observatory", "천문대"),
    }
}
