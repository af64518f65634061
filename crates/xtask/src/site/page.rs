//! `index.html`, and the files that its `<link data-build>` lines name.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use super::{Files, read_files};

/// Stands for the folder of the release.
pub const RELEASE: &str = "{release}";

/// Only crawlers fetch it.
pub const PREVIEW: &str = "preview.jpg";

/// Where the site will be published. Most chat apps show a picture only from a whole address.
const ADDRESS_VARIABLE: &str = "TERATRIAS_ADDRESS";

#[derive(Default)]
pub struct Page {
    pub html: String,
    /// The style sheets, joined into one each for the first download, the late part and the experiments.
    pub styles: Files,
    /// What keeps its address from release to release.
    pub copies: Files,
}

impl Page {
    pub fn read(root: &Path) -> Result<Self> {
        let text = |name: &str| {
            fs::read_to_string(root.join(name)).with_context(|| format!("cannot read {name}"))
        };
        let mut page = Self::default();
        for (number, line) in (1..).zip(text("index.html")?.lines()) {
            match line.trim().split('"').collect::<Vec<_>>()[..] {
                [
                    "<link data-build=",
                    sheet @ ("style" | "late-style" | "lab-style"),
                    " href=",
                    name,
                    _,
                ] => {
                    let rules = without(&text(name)?, "/*", "*/");
                    page.styles
                        .entry(format!("{sheet}.css"))
                        .or_default()
                        .extend(rules.bytes());
                }
                ["<link data-build=", "inline", " href=", name, _] => page.html += &text(name)?,
                ["<link data-build=", "copy", " href=", name, _] => {
                    page.copies.extend(read_files(&root.join(name))?)
                }
                [tag, ..] if tag.starts_with("<link data-") => {
                    bail!(
                        "index.html, line {number}: expected <link data-build=\"style|late-style|lab-style|inline|copy\" href=\"PATH\" />"
                    )
                }
                _ => page.html.extend([line, "\n"]),
            }
        }
        page.html = without(&page.html, "<!--", "-->");
        if let Ok(address) = env::var(ADDRESS_VARIABLE) {
            page.html = with_whole_preview(&page.html, &address)?;
        }
        Ok(page)
    }
}

/// The text without its comments.
fn without(text: &str, open: &str, close: &str) -> String {
    let mut parts = text.split(open);
    let first = parts.next().unwrap_or_default();
    let after_comments = parts.map(|part| part.split_once(close).map_or("", |(_, rest)| rest));
    [first].into_iter().chain(after_comments).collect()
}

fn with_whole_preview(html: &str, address: &str) -> Result<String> {
    let folder = address.trim().trim_end_matches('/');
    ensure!(
        folder.starts_with("http") && !folder.contains(['"', '#', '?', ' ']),
        "{ADDRESS_VARIABLE}: expected the site's folder, such as https://example.com/teratrias/, found {address:?}"
    );
    Ok(html.replace(
        &format!("\"{PREVIEW}\""),
        &format!("\"{folder}/{PREVIEW}\""),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preview_gets_the_address_of_the_site() {
        let html = include_str!("../../../../index.html");
        let published = with_whole_preview(html, "https://example.com/t/").unwrap();
        assert!(published.contains(r#"content="https://example.com/t/preview.jpg""#));
        assert!(with_whole_preview(html, "example.com").is_err());
    }

    #[test]
    fn only_comments_are_dropped() {
        assert_eq!(
            without("/* a */b { c: d; /* e\n f */ }", "/*", "*/"),
            "b { c: d;  }"
        );
    }
}
