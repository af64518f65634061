//! The harness itself: a fault in the page must fail the test that met it.

use teratrias_tests::Device;

#[test]
#[should_panic(expected = "console error: \"on purpose\"")]
fn a_console_error_fails_the_test() {
    let tab = Device::desktop().open("#/");
    tab.evaluate::<()>("console.error('on purpose')");
}

#[test]
#[should_panic(expected = "uncaught exception")]
fn an_uncaught_exception_fails_the_test() {
    let tab = Device::desktop().open("#/");
    tab.evaluate::<()>("reportError(new Error('on purpose'))");
}

#[test]
#[should_panic(expected = "404")]
fn a_request_outside_the_sub_folder_fails_the_test() {
    let tab = Device::desktop().open("#/");
    tab.evaluate::<String>("fetch('/index.html').then(answer => answer.text())");
}
