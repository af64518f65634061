//! What the additional experiments cost: their download, and a frame of each at its busiest.

use anyhow::{Result, ensure};
use teratrias_arcade::dolphin::{DolphinRun, dolphin_bot};
use teratrias_arcade::flappy::{FlappyRun, flappy_bot};
use teratrias_arcade::{ButtonRun, Buttons, TICKS_A_SECOND, Tape, ticks};
use teratrias_game::Experiment;
use teratrias_tests::{ArcadeGame, Device, EXPERIMENTS_BUDGET, Key, Site, Tab};

use crate::figures::{Targets, heading, median, percentile, row};
use crate::{beat, ginkgo};

const SEED: u32 = 5;
const FRAMES: u32 = 300;

/// Brings a game from its first screen to its busiest scene.
type Staging = fn(&Tab, &ArcadeGame) -> Result<()>;

pub fn lab(targets: &mut Targets) -> Result<()> {
    let size = Site::built().experiments().compressed().size();
    let scenes: [(Experiment, Staging); _] = [
        (Experiment::Flappy, |tab, game| {
            let things = |run: &FlappyRun| {
                run.world.bullets.len() + run.world.course.cats.len() + 3 * run.events.len()
            };
            play_to_busiest(tab, game, FlappyRun::new(SEED), flappy_bot(60), things);
            Ok(())
        }),
        (Experiment::Dolphin, |tab, game| {
            play_to_busiest(tab, game, DolphinRun::new(SEED), dolphin_bot, |run| {
                run.fish.len() + run.shots.len()
            });
            Ok(())
        }),
        (Experiment::Ginkgo, ginkgo::stage),
        (Experiment::Beat, beat::stage),
    ];

    heading(&[
        "Game",
        "First screen ms",
        "Busiest ms",
        "95th percentile",
        "Busiest to first screen",
    ]);
    let mut worst = 0.0_f64;
    for (experiment, stage) in scenes {
        let tab = Device::desktop().for_benchmark().animated().open("#/lab");
        tab.hold_frames();
        if experiment == Experiment::Beat {
            // Frames are held, so it must keep time by them and not by a sound device.
            tab.remove_sound_device();
        }
        let game = tab.enter(experiment);
        game.seed(SEED);
        let baseline = median(&game.frame_costs(FRAMES / 2));
        stage(&tab, &game)?;
        let from = game.tick();
        let costs = game.frame_costs(FRAMES);
        game.expect_screen("playing");
        ensure!(
            game.tick() + 1 >= from + FRAMES,
            "{experiment:?} stood still"
        );
        tab.screenshot(experiment.name());
        let (typical, high) = (median(&costs), percentile(&costs, 95));
        let figures =
            [baseline, typical, high, typical / baseline].map(|figure| format!("{figure:.1}"));
        row(&[
            &experiment.name(),
            &figures[0],
            &figures[1],
            &figures[2],
            &figures[3],
        ]);
        worst = worst.max(high);
    }
    targets.judge(
        worst <= 4.0,
        format!("a frame costs {worst:.1} ms of script at the 95th percentile (target 4)"),
    );
    targets.judge(
        size <= EXPERIMENTS_BUDGET,
        format!("the experiments are {size} bytes in Brotli (target {EXPERIMENTS_BUDGET})"),
    );
    ginkgo::report_core()
}

/// Records five minutes natively, and replays them up to the frames with the most `things`.
fn play_to_busiest<R: ButtonRun>(
    tab: &Tab,
    game: &ArcadeGame,
    mut run: R,
    mut player: impl FnMut(&R) -> Buttons,
    things: impl Fn(&R) -> usize,
) {
    let mut counts = Vec::new();
    let tape = Tape::record(&mut run, ticks(300.0), |run| {
        counts.push(things(run));
        player(run)
    });
    let stretches = counts[..counts.len() - FRAMES as usize]
        .windows(FRAMES as usize)
        .enumerate();
    let busiest = stretches.max_by_key(|(_, stretch)| stretch.iter().sum::<usize>());
    game.start(|_| tab.press(Key::ENTER));
    game.load(&tape);
    game.pass(busiest.map_or(0, |(tick, _)| tick) as f32 / TICKS_A_SECOND as f32);
}
