//! Which key means what in the editor.

use teratrias_puzzle::Direction;

use crate::input::KeyPress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Point(Direction),
    /// Moves the cursor with the brush down.
    Drag(Direction),
    Draw,
    Erase,
    /// Perhaps a sign of the level format.
    Type(char),
    EarlierBrush,
    LaterBrush,
    Undo,
    Redo,
    Test,
    Route,
    Close,
    Help,
}

impl Command {
    /// `None` leaves the key to the browser. Alt and AltGr type signs on many layouts.
    pub fn of(press: KeyPress<'_>) -> Option<Self> {
        let sign = typed(press);
        let letter = sign.map(|sign| sign.to_ascii_lowercase());
        match (press.command, press.alt) {
            (true, false) if letter == Some('z') && !press.shift => return Some(Self::Undo),
            (true, false) => return matches!(letter, Some('y' | 'z')).then_some(Self::Redo),
            (_, true) if !sign?.is_ascii_punctuation() => return None,
            _ => {}
        }
        let step = if press.shift { Self::Drag } else { Self::Point };
        Some(match (press.key, letter) {
            ("ArrowUp", _) => step(Direction::Up),
            ("ArrowDown", _) => step(Direction::Down),
            ("ArrowLeft", _) => step(Direction::Left),
            ("ArrowRight", _) => step(Direction::Right),
            (" " | "Enter", _) => Self::Draw,
            ("Backspace" | "Delete", _) => Self::Erase,
            ("Escape", _) => Self::Close,
            (_, Some('[')) => Self::EarlierBrush,
            (_, Some(']')) => Self::LaterBrush,
            (_, Some('z')) => Self::Undo,
            (_, Some('y')) => Self::Redo,
            (_, Some('t')) => Self::Test,
            (_, Some('r')) => Self::Route,
            (_, Some('?')) => Self::Help,
            // No other sign is one of these letters, so they need no Shift.
            (_, Some(tool @ ('j' | 'k' | 'x'))) => Self::Type(tool.to_ascii_uppercase()),
            _ => Self::Type(sign?),
        })
    }

    /// Whether holding its key does it again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Point(_) | Self::Drag(_) | Self::Undo | Self::Redo
        )
    }
}

/// The character typed, or the letter at the key's position where an input method hides that.
fn typed(press: KeyPress<'_>) -> Option<char> {
    let Some(letter) = press.name().strip_prefix("Key") else {
        return press.key.parse().ok();
    };
    let letter: char = letter.parse().ok()?;
    Some(if press.shift {
        letter
    } else {
        letter.to_ascii_lowercase()
    })
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Item, Terrain};

    use super::*;

    fn press<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress {
            key,
            code,
            ..KeyPress::default()
        }
    }

    #[test]
    fn no_command_takes_the_key_of_a_sign() {
        for sign in Terrain::all()
            .map(Terrain::sign)
            .chain(Item::all().map(Item::sign))
        {
            assert_eq!(
                Command::of(press(&sign.to_string(), "")),
                Some(Command::Type(sign))
            );
        }
    }

    #[test]
    fn signs_come_through_an_input_method_and_alt_gr() {
        let shifted = KeyPress {
            shift: true,
            ..press("ㅁ", "KeyA")
        };
        let alt_gr = KeyPress {
            command: true,
            alt: true,
            ..press("@", "KeyQ")
        };
        assert_eq!(Command::of(press("ㅁ", "KeyA")), Some(Command::Type('a')));
        assert_eq!(Command::of(shifted), Some(Command::Type('A')));
        assert_eq!(Command::of(alt_gr), Some(Command::Type('@')));
    }

    #[test]
    fn the_browser_keeps_its_shortcuts() {
        let paste = KeyPress {
            command: true,
            ..press("v", "KeyV")
        };
        let back = KeyPress {
            alt: true,
            ..press("ArrowLeft", "ArrowLeft")
        };
        assert_eq!(
            [paste, back, press("Tab", "Tab")].map(Command::of),
            [None; 3]
        );
    }
}
