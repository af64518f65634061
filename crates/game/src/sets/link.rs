//! The link that sends a set.

use teratrias_puzzle::StageSet;

use super::BUNDLED_SET;

/// The shortest address that gives everyone `set`, from the `#` on.
pub fn set_address(set: &StageSet) -> String {
    match teratrias_stages::set().as_ref() == Some(set) {
        true => BUNDLED_SET.to_owned(),
        false => set.to_link(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bundled_set_goes_by_its_name() {
        let bundled = teratrias_stages::set().unwrap();
        assert_eq!(set_address(&bundled), BUNDLED_SET);
        let part = StageSet::new(None, bundled.rules(), bundled.stages()[..2].to_vec()).unwrap();
        assert_eq!(set_address(&part), part.to_link());
    }
}
