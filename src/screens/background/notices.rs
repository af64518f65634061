//! Notices at the top of any screen: a problem with the save, or a file that was just downloaded.

use leptos::ev;
use leptos::html::Div;
use teratrias_save::{SaveProblem, messages};
use web_sys::HtmlElement;

use crate::platform::dom::{effect, on_window};
use crate::platform::files;
use crate::screens::prelude::*;

/// One notice at a time. The player is told once of each problem with the save.
#[component]
pub fn Notices() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let download = RwSignal::from(files::last_download());
    effect(move || {
        _ = navigation.address();
        set_if_changed(download, &None);
    });
    let dismissed = RwSignal::new(0);
    let shown = Memo::new(move |_| {
        let problem = store.problems().read().get(dismissed.get()).cloned();
        (download.get(), problem, store.language.get())
    });
    view! {
        <Keyed key=move || shown.get() let:shown>
            {match shown {
                (Some(file), ..) => view! {
                    <Notice icon="export" on_dismiss=move || download.set(None)><DownloadReceipt file /></Notice>
                }.into_any(),
                (None, Some(problem), _) => view! { <SaveNotice problem on_dismiss=move || *dismissed.write() += 1 /> }.into_any(),
                (None, None, _) => ().into_any(),
            }}
        </Keyed>
    }
}

#[component]
fn SaveNotice(problem: SaveProblem, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let button = move |action: &'static str, label: Phrase, route| {
        let go = move || {
            on_dismiss.run(());
            navigation.go(route);
        };
        view! { <Button action label on_press=go /> }
    };
    let (icon, offer) = match problem {
        SaveProblem::Damaged(_) => ("warning", None),
        SaveProblem::AttemptMoved(_) => (
            "folder",
            Some(button("my-stages", ui::MY_STAGES, Route::MyStages)),
        ),
        _ => (
            "warning",
            Some(button("export", messages::EXPORT, Route::Settings)),
        ),
    };
    let words = messages::problem(&problem, use_store().language());
    view! {
        <Notice icon role="alert" on_dismiss>
            <p>{words}</p>
            {offer}
        </Notice>
    }
}

#[component]
fn Notice(
    icon: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(into)] on_dismiss: Callback<()>,
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    let element = NodeRef::<Div>::new();
    let measure = move || {
        let bottom = element
            .get()
            .map_or(0, |it| it.offset_top() + it.offset_height());
        make_room(bottom);
    };
    effect(move || {
        // An arcade game hides the notice, which then has no height until the next screen.
        _ = navigation.address();
        measure();
    });
    on_window(ev::resize, move |_| untrack(measure));
    on_cleanup(move || {
        make_room(0);
        navigation.rescue_focus();
    });
    view! {
        <div class="save-notice card" role=role node_ref=element>
            <Icon name=icon />
            <div class="notice-body">{children()}</div>
            <Button action="dismiss" label=ui::CLOSE icon="close" look=Look::IconOnly on_press=on_dismiss />
        </div>
    }
}

/// The style sheet moves a stage down by this much, so that the notice covers none of it.
fn make_room(pixels: i32) {
    if let Some(body) = document().body() {
        _ = HtmlElement::style(&body).set_property("--notice-height", &format!("{pixels}px"));
    }
}
