//! The largest battle of Ginkgo Defense.

use std::time::Instant;

use anyhow::Result;
use teratrias_arcade::Run;
use teratrias_arcade::ginkgo::{GinkgoRun, Map, Rules};
use teratrias_tests::{ArcadeGame, Files, Key, Tab};

const LEAVES: usize = 200;
const TOWERS: usize = 60;
const TICKS: u32 = 600;

/// A path that winds over 40 × 40 tiles, with towers of every kind along its first turns.
fn map_text() -> String {
    let is_path = |x: usize, y: usize| y.is_multiple_of(2) || x == if y % 4 == 1 { 39 } else { 0 };
    let tower = |x: usize, y: usize| {
        (y % 2 == 1 && x % 3 == 2)
            .then(|| y / 2 * 13 + x / 3)
            .filter(|&count| count < TOWERS)
    };
    let grid = |cell: &dyn Fn(usize, usize) -> String| {
        let row = |y| Vec::from_iter((0..40).map(|x| cell(x, y))).join(" ") + "\n";
        String::from_iter((0..39).map(row))
    };
    let path = grid(&|x, y| u8::from(is_path(x, y)).to_string());
    format!(
        "9999\n{path}{}",
        grid(&|x, y| tower(x, y).map_or("-1".into(), |count| (count % 4).to_string()))
    )
}

/// Plays until the map has this many leaves, and will for all the ticks that are measured.
fn crowded(crowd: f32, leaves: usize) -> Result<GinkgoRun> {
    let mut defence = GinkgoRun::new(
        Map::read(&map_text())?,
        Rules {
            crowd,
            ..Rules::CUSTOM
        },
    );
    let lasts = |mut ahead: GinkgoRun| {
        (0..TICKS + 60).all(|_| {
            ahead.step();
            ahead.leaves.len() >= leaves
        })
    };
    while !defence.is_over() && !lasts(defence.clone()) {
        (0..60).for_each(|_| defence.step());
    }
    anyhow::ensure!(
        !defence.is_over() && defence.towers.len() == TOWERS,
        "the battle ends too early"
    );
    Ok(defence)
}

/// Brings the game to where it has the leaves and the towers, at double speed.
pub fn stage(tab: &Tab, game: &ArcadeGame) -> Result<()> {
    game.pick(&Files::new(&[("largest.txt", map_text().as_bytes())]));
    tab.press(Key::letter('f'));
    let goal = crowded(1.0, LEAVES)?.ticks();
    while game.tick() < goal {
        game.pass(((goal - game.tick()) as f32 / 120.0).min(20.0));
    }
    Ok(())
}

/// Prints the cost of a tick of the rules alone, natively.
pub fn report_core() -> Result<()> {
    let cost = |times: u8| -> Result<f64> {
        let mut defence = crowded(times.into(), LEAVES * usize::from(times))?;
        let began = Instant::now();
        (0..TICKS).for_each(|_| defence.step());
        Ok(began.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS))
    };
    let (usual, tenfold) = (cost(1)?, cost(10)?);
    println!(
        "\nA tick of Ginkgo's rules takes {usual:.0} µs with {LEAVES} leaves, and {tenfold:.0} µs with ten times as many: {:.1} times as long.",
        tenfold / usual
    );
    Ok(())
}
