//! Summing measurements up, and holding them to their targets.

use anyhow::{Result, ensure};

/// Prints one row of a table.
pub fn row(cells: &[&dyn ToString]) {
    let cells: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
    println!("| {} |", cells.join(" | "));
}

/// Prints the head of a table.
pub fn heading(columns: &[&str]) {
    println!(
        "| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

pub fn median(values: &[f64]) -> f64 {
    percentile(values, 50)
}

/// The least value that more than `percent` of them do not exceed.
pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = sorted.len() * percent / 100;
    (sorted.get(place).or(sorted.last())).map_or(f64::NAN, |&value| value)
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// The targets met and missed so far.
#[derive(Default)]
pub struct Targets {
    missed: Vec<String>,
}

impl Targets {
    pub fn judge(&mut self, is_met: bool, finding: String) {
        println!("\n{}: {finding}", if is_met { "Met" } else { "MISSED" });
        if !is_met {
            self.missed.push(finding);
        }
    }

    pub fn close(self) -> Result<()> {
        ensure!(self.missed.is_empty(), "missed: {}", self.missed.join("; "));
        Ok(())
    }
}
