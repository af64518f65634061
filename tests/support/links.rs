//! The links that the game hands out.

use std::collections::HashSet;

use rqrr::{Grid, SimpleGrid};
use teratrias_puzzle::Link;

use crate::Tab;

impl Tab {
    /// The link in the open share dialog, from the `#` on. The rest of it must be this site.
    #[track_caller]
    pub fn shared_route(&self) -> String {
        self.expect_shown(".sharing textarea");
        let link: String = self.evaluate("document.querySelector('.sharing textarea').value");
        self.route_of(&link)
    }

    /// The same for the QR code on the screen, as a reader of such codes gets it from the drawing.
    #[track_caller]
    pub fn scanned_route(&self) -> String {
        self.expect_shown(".qr");
        let path = self.attributes(".qr path").remove("d").unwrap_or_default();
        let module = |square: &str| {
            let (x, y) = square.split_once('h')?.0.split_once(' ')?;
            Some((x.parse::<usize>().ok()?, y.parse::<usize>().ok()?))
        };
        let dark: HashSet<_> = path.split('M').filter_map(module).collect();
        let side = dark.iter().map(|&(x, _)| x + 1).max().unwrap_or(0);
        let grid = Grid::new(SimpleGrid::from_func(side, |x, y| dark.contains(&(x, y))));
        self.route_of(&grid.decode().expect("the code can be read").1)
    }

    #[track_caller]
    fn route_of(&self, link: &str) -> String {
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
