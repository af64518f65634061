//! `cargo xtask play`.

use std::net::TcpListener;
use std::thread;

use anyhow::{Context, Result};

use crate::process::say;
use crate::project::Project;
use crate::server::Server;
use crate::site;
use crate::tools::WasmTools;

/// Always the same, because a browser keeps a separate save for each port.
const USUAL_PORT: u16 = 8018;

/// Builds the site and serves it until interrupted.
pub fn run(project: &Project, port: Option<u16>) -> Result<()> {
    // Taken first, so that a refusal does not come after minutes of building.
    let listener = match port {
        Some(port) => Server::listen(port).with_context(|| format!("cannot use port {port}"))?,
        None => listen_near(USUAL_PORT)?,
    };
    let is_displaced = port.is_none() && listener.local_addr()?.port() != USUAL_PORT;

    site::build(project, &WasmTools::set_up(project)?)?;
    let server = Server::start(listener, &project.dist(), "/")?;
    if is_displaced {
        say(format!(
            "Port {USUAL_PORT} is busy. Progress made there does not show on another port."
        ));
    }
    println!("\nPlay Teratrias at {}\nCtrl+C stops it.", server.url());
    loop {
        thread::park();
    }
}

/// The first free port from `port` on, or else any.
fn listen_near(port: u16) -> Result<TcpListener> {
    (port..=port.saturating_add(20))
        .find_map(|port| Server::listen(port).ok())
        .map_or_else(|| Server::listen(0), Ok)
        .context("cannot listen on 127.0.0.1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_port_gives_way_to_another_on_loopback() {
        let other_program = Server::listen(0).unwrap();
        let busy = other_program.local_addr().unwrap().port();
        let address = listen_near(busy).unwrap().local_addr().unwrap();
        assert!(address.ip().is_loopback());
        assert_ne!(address.port(), busy);
    }
}
