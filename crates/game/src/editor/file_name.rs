//! The name of an exported level file.

const LONGEST_NAME: usize = 40;

/// The title's words, joined by hyphens. Nothing else of it reaches the file system.
pub fn file_name(title: &str) -> String {
    let is_wordlike = |sign: char| sign.is_alphanumeric();
    let words = title
        .split(|sign| !is_wordlike(sign))
        .filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    let name: String = name.chars().take(LONGEST_NAME).collect();
    match name.trim_end_matches('-') {
        "" => "stage.json".to_owned(),
        name => format!("{name}.json"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_holds_only_words() {
        assert_eq!(file_name("Thin Ice"), "thin-ice.json");
        assert_eq!(file_name("살얼음 2"), "살얼음-2.json");
        assert_eq!(file_name("<img src=x onerror=…>"), "img-src-x-onerror.json");
        assert_eq!(file_name("../..\u{202e}"), "stage.json");
        assert_eq!(file_name(&"가".repeat(80)).chars().count(), 45);
    }
}
