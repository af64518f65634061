//! The links that the game hands out.

use teratrias_puzzle::Link;

use crate::Tab;

impl Tab {
    /// The link in the open share dialog, from the `#` on. The rest of it must be this site.
    #[track_caller]
    pub fn shared_route(&self) -> String {
        self.expect_shown(".sharing textarea");
        let link: String = self.evaluate("document.querySelector('.sharing textarea').value");
        let site: String = self.evaluate("location.origin + location.pathname");
        let route = link.strip_prefix(&site);
        route.expect("the link leads to this site").to_owned()
    }

    /// What that link holds.
    #[track_caller]
    pub fn shared_link(&self) -> Link {
        Link::read(&self.shared_route()).expect("it is a stage link")
    }
}
