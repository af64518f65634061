//! Parts of a view that follow signals.
//!
//! Leptos compiles its machinery once for each type of closure. These box theirs, so that the
//! download holds that machinery once.

use leptos::either::Either;
use leptos::prelude::*;

/// A view, or none, built afresh whenever a signal that it reads changes.
///
/// Afresh, and not patched in place, so that its CSS animations start again.
pub fn view(build: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    boxed_view(Box::new(build))
}

fn boxed_view(build: Box<dyn Fn() -> Option<AnyView> + Send>) -> AnyView {
    let mut is_left = false;
    let alternate = move || {
        let view = build().unwrap_or_else(|| ().into_any());
        is_left = !is_left;
        if is_left {
            Either::Left(view)
        } else {
            Either::Right(view)
        }
    };
    alternate.into_any()
}

/// A text or an attribute, updated in place.
pub fn text<T: ToString>(read: impl Fn() -> T + Send + 'static) -> Box<dyn Fn() -> String + Send> {
    Box::new(move || read().to_string())
}

/// Touches the outside world: once the view is there, and whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// Sets a signal, and wakes nothing if it already holds `value`.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
