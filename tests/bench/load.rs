//! A first visit to a stage link, on a slow phone and a slow line.

use teratrias_game::modes::LAST_DAY;
use teratrias_tests::{Device, FIRST_DOWNLOAD_BUDGET, SLOW_BYTES_A_SECOND, Site, Stage};

use crate::figures::{Targets, heading, median, percentile, row};

const VISITS: usize = 7;

pub fn load(targets: &mut Targets) {
    let mut site = Site::built();
    let (all, first) = (
        site.compressed(),
        site.first_download(&LAST_DAY.month().to_string())
            .compressed(),
    );
    heading(&["File", "Bytes in Brotli"]);
    for (name, contents) in &first.0 {
        row(&[&name.trim_end_matches(".br"), &contents.len()]);
    }
    let (size, share) = (first.size(), 100 * first.size() / all.size());
    targets.judge(
        size <= FIRST_DOWNLOAD_BUDGET,
        format!("the first download is {size} bytes, {share}% of the site (target {FIRST_DOWNLOAD_BUDGET})\n"),
    );

    site.0.extend(all.0);
    let host = site.publish();
    let stage = Stage::number(18);
    let baseline = 1000.0 * size as f64 / SLOW_BYTES_A_SECOND;
    heading(&[
        "Link",
        "First paint, ms",
        "Playable, ms",
        "Worst",
        "Times the bare transfer",
    ]);
    let (mut slowest_paint, mut slowest) = (0.0_f64, 0.0_f64);
    for (name, route) in [
        ("#/stage/18", stage.route()),
        ("#/level/CODE", stage.level.to_link()),
    ] {
        let visit = |_| {
            let tab = Device::phone(360, 640)
                .for_benchmark()
                .animated()
                .slow()
                .visiting(host.path())
                .open(&route);
            tab.expect_level(&stage.level).by_keys(&stage.solution[..1]);
            let times = "[performance.getEntriesByName('first-contentful-paint')[0]?.startTime, window.playableAt]";
            let [paint, playable] = tab.wait(
                "both",
                || tab.evaluate::<[Option<f64>; 2]>(times),
                |seen| !seen.contains(&None),
            );
            (paint.unwrap_or(f64::NAN), playable.unwrap_or(f64::NAN))
        };
        let (paints, times): (Vec<_>, Vec<_>) = (0..VISITS).map(visit).unzip();
        let [paint, playable, worst] = [median(&paints), median(&times), percentile(&times, 100)];
        row(&[
            &name,
            &paint.round(),
            &playable.round(),
            &worst.round(),
            &format!("{:.2}", playable / baseline),
        ]);
        (slowest_paint, slowest) = (slowest_paint.max(paint), slowest.max(playable));
    }
    targets.judge(
        slowest_paint <= 1000.0,
        format!("something shows after {slowest_paint:.0} ms (target 1000)"),
    );
    targets.judge(
        slowest <= 2500.0,
        format!("a link is playable after {slowest:.0} ms (target 2500)"),
    );
}
