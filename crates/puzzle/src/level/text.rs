//! Words that a level holds in more than one language.

/// A language of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`
    English,
    /// `ko`
    Korean,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// The two-letter code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// A title or a note.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    /// The same words for every reader.
    Plain(String),
    /// Words in each language.
    Translated {
        /// In English.
        en: String,
        /// In Korean.
        ko: String,
    },
}

impl Text {
    /// The words for a reader of `language`.
    pub fn get(&self, language: Language) -> &str {
        match (self, language) {
            (Self::Plain(words), _)
            | (Self::Translated { en: words, .. }, Language::English)
            | (Self::Translated { ko: words, .. }, Language::Korean) => words,
        }
    }

    /// Each language trimmed and cut to `most` characters. One language serves for an empty other.
    pub fn tidy(&self, most: usize) -> Option<Self> {
        let tidy = |words: &str| {
            let words: String = words.trim().chars().take(most).collect();
            Some(words.trim_end().to_owned()).filter(|words| !words.is_empty())
        };
        match self {
            Self::Plain(words) => tidy(words).map(Self::Plain),
            Self::Translated { en, ko } => match (tidy(en), tidy(ko)) {
                (Some(en), Some(ko)) => Some(Self::Translated { en, ko }),
                (en, ko) => en.or(ko).map(Self::Plain),
            },
        }
    }

    /// The characters of its longest language.
    pub fn longest(&self) -> usize {
        let [en, ko] = Language::ALL.map(|language| self.get(language).chars().count());
        en.max(ko)
    }
}
