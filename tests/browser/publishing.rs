//! The site as a host serves it: its first download, its policy, offline play and updates.

mod browsers;
mod first_download;
mod hosts;

use teratrias_game::modes::{LAST_DAY, Mode};
use teratrias_game::practice::Course;
use teratrias_tests::{
    Device, PAGE_RELEASE, PLAIN_WORKER_MODULE, Site, Stage, Tab, WORKER_MODULE, WORKER_SCRIPT,
    control, daily_level,
};

/// Waits until the service worker has stored `release`, and answers for this page.
pub fn expect_stored(tab: &Tab, release: &str) {
    let is_stored = format!(
        "(async () => {{
            const {{active, installing, waiting}} = await navigator.serviceWorker.getRegistration() ?? {{}};
            return active?.state === 'activated' && !installing && !waiting && !!navigator.serviceWorker.controller
                && !!await caches.match('{release}/{WORKER_SCRIPT}');
        }})()"
    );
    tab.wait(release, || tab.evaluate::<bool>(&is_stored), |&is| is);
}

#[test]
fn after_one_visit_everything_works_with_no_network() {
    let tab = Device::desktop().with_service_worker().open("#/");
    expect_stored(&tab, Site::built().release());
    tab.stop_server();
    tab.reload();

    let stage = Stage::number(7);
    let mut play = tab.play(&stage);
    play.follow_hints();
    tab.expect_attribute("data-result", "gold");
    tab.go(&format!("#/daily/{LAST_DAY}"));
    tab.expect_level(&daily_level(LAST_DAY));
    tab.go("#/practice");
    tab.expect_level(&tab.expect_dealt(Course::Mix, None).1);
    tab.go("#/endless");
    tab.click(&control("start"));
    tab.expect_generated(Mode::Endless, 1);

    tab.go("#/lab");
    tab.hold_frames();
    tab.go("#/lab/flappy");
    tab.click(&control("play"));
    tab.expect_attribute("data-screen", "playing");
    tab.go("#/");

    let link = tab.open_another(&format!("index.html?from=chat{}", stage.level.to_link()));
    link.expect_attribute("data-par", stage.level.par.unwrap());
}

/// The second case is also a browser that was updated while offline, and now prefers the copy that it lacks.
#[test]
fn only_one_copy_of_the_worker_is_stored_and_it_gives_hints_with_no_network() {
    let modules = [WORKER_MODULE, PLAIN_WORKER_MODULE];
    let sites = [Site::built(), Site::built().stored_without_simd()];
    for (site, wanted) in sites.into_iter().zip(modules) {
        let (host, release) = (site.publish(), site.release());
        let device = Device::desktop().with_service_worker();
        let tab = device.visiting(host.path()).open("#/settings");
        expect_stored(&tab, release);
        tab.expect_attribute("data-offline", "ready");
        for module in modules {
            let is_stored = format!("caches.match('{release}/{module}').then(Boolean)");
            assert_eq!(tab.evaluate::<bool>(&is_stored), module == wanted);
        }
        tab.stop_server();
        tab.reload();
        tab.play(&Stage::number(1)).follow_hints();
    }
}

#[test]
fn a_new_release_comes_with_the_next_visit_and_never_during_one() {
    let old = Site::built().with_patient_service_worker();
    let new = old.released_as("release-new");
    let (host, stage) = (old.publish(), Stage::number(7));
    let playing = Device::desktop()
        .with_service_worker()
        .visiting(host.path())
        .open("#/");
    expect_stored(&playing, old.release());
    new.publish_over(host.path());

    let visit = playing.open_another("#/help");
    assert_eq!(visit.evaluate::<String>(PAGE_RELEASE), "release-new");
    expect_stored(&visit, "release-new");
    let fetched: Vec<String> =
        visit.evaluate("performance.getEntriesByType('resource').map(file => file.name)");
    assert!(
        !fetched.iter().any(|name| name.contains(old.release())),
        "{fetched:?}"
    );

    // The host no longer has this tab's solver, and it has not loaded one yet.
    playing.bring_to_front();
    playing.play(&stage).follow_hints();
    assert_eq!(playing.evaluate::<String>(PAGE_RELEASE), old.release());

    playing.stop_server();
    playing.reload();
    assert_eq!(playing.evaluate::<String>(PAGE_RELEASE), "release-new");
}

#[test]
fn a_release_that_arrives_in_part_leaves_the_last_whole_one() {
    let old = Site::built();
    let mut broken = old.released_as("release-new");
    broken.0.remove(&format!("release-new/{WORKER_MODULE}"));
    let host = old.publish();
    let tab = Device::desktop()
        .with_service_worker()
        .visiting(host.path())
        .open("#/");
    expect_stored(&tab, old.release());
    broken.publish_over(host.path());

    let state: String = tab.evaluate(
        "navigator.serviceWorker.ready.then(old => old.update()).then(({installing}) =>
            new Promise(settle => installing.onstatechange = () => settle(installing.state)))",
    );
    assert_eq!(state, "redundant");
    tab.stop_server();
    tab.reload();
    assert_eq!(tab.evaluate::<String>(PAGE_RELEASE), old.release());
    tab.play(&Stage::number(1)).follow_hints();
}

#[test]
fn the_game_can_be_installed_and_asks_nothing_of_another_host() {
    let tab = Device::phone(360, 640)
        .in_full_browser()
        .with_service_worker()
        .open("#/stage/1");
    expect_stored(&tab, Site::built().release());
    assert_eq!(tab.installability_errors(), [""; 0]);
    tab.ask_for_hint();
    let strays: Vec<String> = tab.evaluate(
        "performance.getEntriesByType('resource').map(file => file.name)
            .filter(name => !name.startsWith(location.origin + location.pathname))",
    );
    assert_eq!(strays, [""; 0]);
    assert_eq!(tab.take_faults(), [""; 0]);

    // Another name for the test's own server is another origin, so the policy must refuse it.
    let refused: String = tab.evaluate(
        "new Promise(tell => {
            addEventListener('securitypolicyviolation', event => tell(event.effectiveDirective));
            fetch(location.href.replace('127.0.0.1', 'localhost'), {mode: 'no-cors'}).then(() => tell('none'), () => {});
        })",
    );
    assert_eq!(refused, "connect-src");
    tab.ignore_faults();
}
