//! The command line, for tests that compare it with the page.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use crate::variables;

/// Runs `teratrias` to its end, with `input` as its standard input.
#[track_caller]
pub fn teratrias(arguments: &[&str], input: &str) -> Output {
    let mut child = Command::new(variables::path(variables::COMMAND))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the command starts");
    let sent = child
        .stdin
        .take()
        .map(|mut it| it.write_all(input.as_bytes()));
    assert!(matches!(sent, Some(Ok(()))), "the command takes its input");
    child.wait_with_output().expect("the command ends")
}
