//! The tables of everyone's results.

use crate::screens::prelude::*;

#[component]
pub fn ResultsScreen() -> impl IntoView {}
