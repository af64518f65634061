//! `cargo xtask play`.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};

use crate::process::{Run, say};
use crate::project::Project;
use crate::site;
use crate::tools::WasmTools;

/// Always the same, because a browser keeps a separate save for each port.
const USUAL_PORT: u16 = 8018;

/// Builds the release site, and has Trunk serve it until interrupted.
pub fn run(project: &Project, chosen_port: Option<u16>) -> Result<()> {
    // Held during the build, so that a refusal does not come after minutes of building.
    let reservation = match chosen_port {
        Some(port) => listen(port).with_context(|| format!("cannot use port {port}"))?,
        None => listen_near(USUAL_PORT)?,
    };
    let port = reservation.local_addr()?.port();

    // `trunk serve` builds too, but it would go on to serve an old site if that failed.
    let tools = WasmTools::set_up(project)?;
    site::build(project, &tools)?;
    if chosen_port.is_none() && port != USUAL_PORT {
        say(format!(
            "Port {USUAL_PORT} is busy. Progress made there does not show on another port."
        ));
    }
    say("Starting the server. Open the address that it prints. Ctrl+C stops it.");
    drop(reservation);
    (tools.trunk(project))
        .args(["serve", "--release", "--port", &port.to_string()])
        // A player's page must not change under them. Trunk has to watch something.
        .args(["--no-autoreload", "--watch", "Trunk.toml"])
        .run_in_place()
}

fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// The first free port from `port` on, or else any.
fn listen_near(port: u16) -> Result<TcpListener> {
    (port..=port.saturating_add(20))
        .find_map(|port| listen(port).ok())
        .map_or_else(|| listen(0), Ok)
        .context("cannot listen on 127.0.0.1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_port_gives_way_to_another_on_loopback() {
        let other_program = listen(0).unwrap();
        let busy = other_program.local_addr().unwrap().port();
        let address = listen_near(busy).unwrap().local_addr().unwrap();
        assert!(address.ip().is_loopback());
        assert_ne!(address.port(), busy);
    }
}
