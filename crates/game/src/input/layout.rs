//! What to call the keys of a stage, so that each name is true of the player's keyboard.

use super::KeyPress;

/// The keys that move, by their names on a US keyboard.
pub const MOVING_PLACES: [&str; 4] = ["KeyW", "KeyA", "KeyS", "KeyD"];

/// Letters that lie in those places on AZERTY or Dvorak, each with a key that does the same anywhere.
const SECOND_KEYS: [(&str, &str); 3] = [("Z", "Backspace"), ("Q", "P"), ("E", "Enter")];

/// What the keys that move would type, once that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout(Option<[char; 4]>);

impl Layout {
    /// What is known after this press. Most browsers tell of the layout in no other way.
    pub fn after(self, press: KeyPress<'_>) -> Self {
        let is_plain = !(press.shift || press.command || press.alt);
        let Some(letter) = press.letter().filter(|_| is_plain) else {
            return self;
        };
        let up = match (press.code, letter) {
            ("KeyW", up) => Some(up),
            ("KeyA", 'q') | ("KeyQ", 'a') | ("KeyZ", 'w') => Some('z'),
            ("KeyQ", 'q') | ("KeyZ", 'z' | 'y') => Some('w'),
            ("KeyD", 'e') => Some(','),
            _ => None,
        };
        let mut moving = match (self.0, up) {
            (Some(known), _) if up.is_none_or(|up| up == known[0]) => known,
            (_, Some('z')) => ['z', 'q', 's', 'd'],
            (_, Some(',')) => [',', 'a', 'o', 'e'],
            (_, Some(up)) => [up, 'a', 's', 'd'],
            (_, None) => return self,
        };
        if let Some(place) = MOVING_PLACES.iter().position(|&code| code == press.code) {
            moving[place] = letter;
        }
        Self(Some(moving))
    }

    /// [`Self::name`] for several keys, with spaces between them.
    pub fn names(self, us_names: &str) -> String {
        let mut names = Vec::from_iter(us_names.split(' ').filter_map(|name| self.name(name)));
        names.dedup();
        names.join(" ")
    }

    /// What to call the key that a US keyboard calls `us_name`. A letter that would move the player,
    /// or still might, gives way to its second key, if it has one.
    pub fn name(self, us_name: &str) -> Option<String> {
        let second = SECOND_KEYS.iter().find(|(first, _)| *first == us_name);
        let second = second.map(|&(_, second)| second.to_owned());
        let Some(moving) = self.0 else {
            return second.or_else(|| Some(us_name.to_owned()));
        };
        let moving = String::from_iter(moving).to_ascii_uppercase();
        match us_name {
            "WASD" => Some(moving),
            // By bytes, since a search for a string would add a kilobyte to the first download.
            _ if matches!(us_name.as_bytes(), [letter] if moving.as_bytes().contains(letter)) => {
                second
            }
            _ => Some(us_name.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Intent;
    use crate::text::controls::KEYS;

    /// The three rows of letters, and each layout's signs in those places.
    const PLACES: &str = "QWERTYUIOPASDFGHJKL;ZXCVBNM,./";
    const QWERTY: &str = "qwertyuiopasdfghjkl;zxcvbnm";
    const QWERTZ: &str = "qwertzuiopasdfghjklöyxcvbnm";
    const AZERTY: &str = "azertyuiopqsdfghjklmwxcvbn,";
    const DVORAK: &str = "',.pyfgcrlaoeuidhtns;qjkxbmwvz";
    const COLEMAK: &str = "qwfpgjluy;arstdhneiozxcvbkm";
    const KOREAN: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣ;ㅋㅌㅊㅍㅠㅜㅡ";
    const RUSSIAN: &str = "йцукенгшщзфывапролджячсмить";
    const GREEK: &str = ";ςερτυθιοπασδφγηξκλ΄ζχψωβνμ";

    /// What each key types, and its place.
    fn keys(signs: &str) -> Vec<[String; 2]> {
        let key = |(sign, place)| [String::from(sign), format!("Key{place}")];
        signs.chars().zip(PLACES.chars()).map(key).collect()
    }

    fn press([key, code]: &[String; 2]) -> KeyPress<'_> {
        KeyPress {
            key,
            code,
            ..KeyPress::default()
        }
    }

    fn learnt(signs: &str) -> Layout {
        let keys = keys(signs);
        keys.iter()
            .map(press)
            .fold(Layout::default(), Layout::after)
    }

    /// What the key that bears `name` does. A keyboard of another script bears the US letters too.
    fn intent_of(name: &str, signs: &str) -> Option<Intent> {
        let bears = |[key, _]: &&[String; 2]| key.eq_ignore_ascii_case(name);
        let (keys, place) = (keys(signs), format!("Key{name}"));
        let key = keys.iter().find(bears);
        let key = key.or(keys.iter().find(|[_, code]| *code == place));
        press(key.unwrap_or(&[name.to_owned(), name.to_owned()])).intent()
    }

    fn assert_names_are_true(layout: Layout, signs: &str) {
        for (us_names, _) in KEYS.iter().filter(|(names, _)| !names.contains('←')) {
            let meant = us_names.split(' ').find_map(|name| intent_of(name, QWERTY));
            for name in layout.names(us_names).split_whitespace() {
                assert_eq!(intent_of(name, signs), meant, "{name} on {signs}");
            }
        }
    }

    #[test]
    fn each_key_that_help_names_does_what_it_says() {
        for signs in [QWERTY, QWERTZ, AZERTY, DVORAK, KOREAN, RUSSIAN, GREEK] {
            assert_names_are_true(Layout::default(), signs);
            assert_names_are_true(learnt(signs), signs);
            for key in keys(signs) {
                assert_names_are_true(Layout::default().after(press(&key)), signs);
            }
        }
        assert_names_are_true(learnt(COLEMAK), COLEMAK);
    }

    #[test]
    fn only_a_letter_that_would_move_changes_its_name() {
        for (signs, names) in [
            (QWERTY, "WASD Z Backspace Q E R"),
            (KOREAN, "WASD Z Backspace Q E R"),
            (AZERTY, "ZQSD Backspace P E R"),
            (DVORAK, ",AOE Z Backspace Q Enter R"),
            (COLEMAK, "WARS Z Backspace Q E"),
        ] {
            assert_eq!(learnt(signs).names("WASD Z Backspace Q E R"), names);
        }
    }

    #[test]
    fn a_change_of_layout_is_followed() {
        let layout = learnt(AZERTY).after(press(&keys(QWERTY)[0]));
        assert_eq!(layout, learnt(QWERTY));
    }
}
