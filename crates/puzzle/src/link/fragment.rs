//! Finds addresses in a text, and undoes what mail and chat apps did to them.

/// What follows one `#/` of a text, up to the next `#`. It begins with an address of the game, or of any other site.
///
/// Where an address ends is for its reader to say, since a fold looks like any other space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    line: usize,
    text: String,
}

impl Fragment {
    /// Every fragment of `text`, in order. It takes time in proportion to the text, and so does reading them all.
    pub fn all_in(text: &str) -> Vec<Self> {
        let (mut all, mut signs) = (Vec::new(), Vec::new());
        let (mut line, mut opened) = (1, None);
        for byte in text.bytes().chain(*b"#") {
            push(&mut signs, byte);
            if signs.pop_if(|sign| *sign == b'#').is_some() {
                let text = String::from_utf8_lossy(signs.trim_ascii());
                if let Some(line) = opened.replace(line)
                    && after(&text, "/").is_some()
                {
                    let text = text.into_owned();
                    all.push(Self { line, text });
                }
                signs.clear();
            }
            line += usize::from(byte == b'\n');
        }
        all
    }

    /// The line of its `#`, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether it begins with `path`, such as `/set/`, in any letter case and however folded.
    pub fn starts_with(&self, path: &str) -> bool {
        after(&self.text, path).is_some()
    }

    /// What follows the `#`, with escapes decoded, and one space for each fold or run of spaces.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Adds a byte, and rewrites the end. An escape may be folded or escaped again, and a fold may be escaped.
fn push(signs: &mut Vec<u8>, byte: u8) {
    signs.push(byte);
    while let Some((start, byte)) = last_escape(signs) {
        signs.truncate(start);
        signs.push(byte);
    }
    let fold = match signs[..] {
        // Spaces, the marks of a quotation, and the backslashes that a shell or Markdown adds.
        [.., b' ' | b'\t' | b'\r' | b'\n' | b'>' | b'|' | b'\\'] => 1,
        // A no-break space, a soft hyphen, a zero-width space and an ideographic space.
        [.., 0xC2, 0xA0 | 0xAD] => 2,
        [.., 0xE2, 0x80, 0x8B] | [.., 0xE3, 0x80, 0x80] => 3,
        [.., b'&', b'g', b't', b';'] => 4,
        _ => return,
    };
    signs.truncate(signs.len() - fold);
    if signs.last() != Some(&b' ') {
        signs.push(b' ');
    }
    // One fold is kept for several, so that looking back past it takes a bounded time.
    if signs.ends_with(b"= = ") {
        signs.truncate(signs.len() - 2);
    }
}

/// The place and the meaning of a `%3F` at the end, or of the `=3D` that mail writes for `=`.
fn last_escape(signs: &[u8]) -> Option<(usize, u8)> {
    let is_fold = |at: usize| matches!(signs[at..], [b' ', ..] | [b'=', b' ', ..]);
    let mut last = signs.iter().enumerate().rev().filter(|it| !is_fold(it.0));
    let mut digit = || char::from(*last.next()?.1).to_digit(16);
    let byte = (digit()? + 16 * digit()?) as u8;
    let (start, &mark) = last.next()?;
    (mark == b'%' || (mark, byte) == (b'=', b'=')).then_some((start, byte))
}

/// What a fold leaves in a fragment. Mail may end a folded line with `=`.
pub(super) const FOLD: [char; 2] = [' ', '='];

/// What follows `word` at the start of a fragment's text, in any letter case and however folded.
pub(super) fn after<'text>(text: &'text str, word: &str) -> Option<&'text str> {
    word.chars().try_fold(text, |text, wanted| {
        (text.trim_start_matches(FOLD))
            .strip_prefix(|sign: char| sign.eq_ignore_ascii_case(&wanted))
    })
}
