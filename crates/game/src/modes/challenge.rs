//! The marks on a link: that its run was made with help, or that its day is to be played blind.

use teratrias_puzzle::{Challenge, Level};

/// It follows the run's code, where a release that does not know it passes over it.
const HELP_MARK: &str = "&assisted=1";

/// It follows a daily's address, which then opens blind.
pub const BLIND_MARK: &str = "?blind=1";

/// The link to `level` and its notes with a clear of it, from the `#` on.
pub fn challenge_link(level: &Level, challenge: &Challenge, is_assisted: bool) -> String {
    level.to_link_with_notes()
        + &challenge.to_parameter()
        + if is_assisted { HELP_MARK } else { "" }
}

/// Whether a challenge's link says that its run was made with help.
pub fn has_help_mark(link: &str) -> bool {
    has_mark(link, "assisted1")
}

/// Whether a daily's address has the [`BLIND_MARK`].
pub fn has_blind_mark(link: &str) -> bool {
    has_mark(link, "blind1")
}

/// Finds a mark by its letters, however the link was folded, quoted or percent-encoded on its way.
fn has_mark(link: &str, mark: &str) -> bool {
    let mut pieces = link.split('%');
    let unescaped = pieces.next().into_iter();
    let plain = unescaped.chain(pieces.filter_map(|piece| piece.get(2..)));
    let signs = plain.flat_map(str::chars);
    let letters: String = signs.filter(char::is_ascii_alphanumeric).collect();
    letters.contains(mark)
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Link;

    use super::*;

    #[test]
    fn the_mark_travels_with_the_link_and_does_not_disturb_it() {
        let level: Level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse().unwrap();
        let challenge = Challenge::new(&level.board, "rgrx".parse().unwrap()).unwrap();
        let [plain, marked] = [false, true].map(|is| challenge_link(&level, &challenge, is));
        assert_eq!(plain, level.to_challenge_link(&challenge));
        assert_eq!(Link::read(&marked), Link::read(&plain));
        assert!(!has_help_mark(&plain));

        let escaped = marked.replace('&', "%26").replace('=', "%3D");
        assert!(has_help_mark(&escaped) && has_help_mark(&marked.replace('&', "&amp;")));
        for fold in ["\r\n> ", "%0A%3E%20"] {
            for place in 0..marked.len() {
                let (before, after) = marked.split_at(place);
                assert!(has_help_mark(&format!("{before}{fold}{after}).")));
            }
        }
    }
}
