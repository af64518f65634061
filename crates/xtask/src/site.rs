//! `cargo xtask build`.

use std::{env, fs};

use anyhow::{Result, ensure};

use crate::process::{Run, say};
use crate::project::Project;
use crate::tools::WasmTools;

/// The packages that run in the browser, for clippy. Trunk builds those that `index.html` links.
pub const PACKAGES: [&str; 2] = ["teratrias-web", "teratrias-worker"];

/// The cargo profile of the site.
pub const PROFILE: &str = "site";

/// Where the site will be published. Most chat apps show a picture only from a whole address.
const ADDRESS_VARIABLE: &str = "TERATRIAS_ADDRESS";

/// Builds the release site in `dist/`.
pub fn build(project: &Project, tools: &WasmTools) -> Result<()> {
    say("Building the site. The first build takes a few minutes.");
    // An offline Trunk keeps cargo offline too.
    tools.command(project, "cargo").arg("fetch").run()?;
    tools
        .trunk_build(project)
        .args(["--release", "--cargo-profile", PROFILE, "--dist"])
        .arg(project.dist())
        .run()?;
    if let Ok(address) = env::var(ADDRESS_VARIABLE) {
        let page = project.dist().join("index.html");
        fs::write(
            &page,
            with_whole_preview(&fs::read_to_string(&page)?, &address)?,
        )?;
    }
    say(format!("The site is in {}", project.dist().display()));
    Ok(())
}

fn with_whole_preview(page: &str, address: &str) -> Result<String> {
    let folder = address.trim().trim_end_matches('/');
    ensure!(
        folder.starts_with("http") && !folder.contains(['"', '#', '?', ' ']),
        "{ADDRESS_VARIABLE}: expected the site's folder, such as https://example.com/teratrias/, found {address:?}"
    );
    Ok(page.replace("\"preview.jpg\"", &format!("\"{folder}/preview.jpg\"")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preview_gets_the_address_of_the_site() {
        let page = include_str!("../../../index.html");
        let published = with_whole_preview(page, "https://example.com/t/").unwrap();
        assert!(published.contains(r#"content="https://example.com/t/preview.jpg""#));
        assert!(with_whole_preview(page, "example.com").is_err());
    }
}
