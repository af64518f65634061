//! The most crowded scene of Beat Runner.

use anyhow::Result;
use serde_json::json;
use teratrias_tests::{ArcadeGame, Files, Tab};

/// Loads and starts a chart with 500 entities under formulas: homing, orbiting and turning, all out of the player's reach.
pub fn stage(tab: &Tab, game: &ArcadeGame) -> Result<()> {
    let (orbit_x, orbit_y) = ("x0 + 90 * cos(t + i)", "y0 + 60 * sin(2 * t + i)");
    let kind = |look, shape, motion| json!({"look": look, "shape": shape, "size": [36, 20], "effect": "hurt", "life": 60, "motion": motion});
    let spawn = |name, count| json!({"type": name, "at": 2, "count": count, "x": "1280 * rand(i)", "y": "80 + 380 * rand(i + 999)"});
    let chart = json!({
        "title": "Crowded",
        "music": {"tempo": 120},
        "beats": 60,
        "start": [640, 700],
        "types": {
            "homing": kind("missile", "rectangle", json!({"angle": "atan2(py - y, px - x)", "x": "x + 9 * dt * cos(angle)", "y": "y + 9 * dt * sin(angle)"})),
            "orbiting": kind("bullet", "circle", json!({"angle": "t", "x": orbit_x, "y": orbit_y})),
            "turning": kind("plain", "rectangle", json!({"angle": "t + i", "x": orbit_x, "opacity": "0.6 + 0.4 * sin(t)"})),
        },
        "spawns": [spawn("homing", 200), spawn("orbiting", 200), spawn("turning", 100)],
        "events": [{"drives": "zoom", "since": 0, "duration": 60, "formula": "1 + 0.02 * sin(pi * t)"}],
    });
    game.pick(&Files::new(&[(
        "crowded.json",
        chart.to_string().as_bytes(),
    )]));
    tab.expect_message("is loaded");
    game.click("play");
    game.pass(2.0);
    Ok(())
}
