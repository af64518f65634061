//! The command line as a user or a script meets it.

mod check;
mod generate;
mod input;
mod link;
mod replay;
mod results;
mod show;
mod solve;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const CORRIDOR: &str = r#"{"terrain": ["..A"], "items": ["@a."]}"#;

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).expect("a JSON line"))
            .collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect("one JSON object")
    }
}

/// Runs in an empty folder, so that nothing depends on the repository.
fn teratrias(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().expect("a folder");
    let mut child = Command::new(env!("CARGO_BIN_EXE_teratrias"))
        .args(arguments)
        .current_dir(&folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the command starts");
    // A command may rightly stop reading early.
    let _ = child
        .stdin
        .take()
        .expect("a pipe")
        .write_all(input.as_ref());
    let output = child.wait_with_output().expect("the command ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Ran {
        status: output.status.code().expect("no signal"),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn corridor_with(extra: Value) -> String {
    let mut level: Value = serde_json::from_str(CORRIDOR).expect("JSON");
    level
        .as_object_mut()
        .expect("an object")
        .extend(extra.as_object().expect("an object").clone());
    level.to_string()
}
