//! Loads the experiments' own wasm module, and keeps the save for it.

use leptos::ev;
use leptos::prelude::*;
use teratrias_intercom::{Briefing, Experiment, FromLab, HOST, ToLab};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

use crate::browser::{self, on_window};
use crate::live;
use crate::screens::waiting::{failed, waiting};
use crate::store::Store;
use crate::text::lab;
use crate::widgets::{arrive, ask_to_persist};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Module {
    Unasked,
    Awaited,
    Ready,
    Failed,
}

thread_local! {
    /// It outlives the screen, since a module is loaded once and a player may leave before it comes.
    static MODULE: ArcRwSignal<Module> = ArcRwSignal::new(Module::Unasked);
}

pub fn cabinet(store: Store, experiment: Experiment) -> AnyView {
    let module = MODULE.with(Clone::clone);
    if module.get_untracked() == Module::Unasked {
        module.set(Module::Awaited);
        browser::spawn(load(module.clone()));
    }
    let module = RwSignal::from(module);
    let name = store.say(lab::name(experiment));
    arrive(name, "#lab [data-lead]");

    let brief = move || {
        if module.get() == Module::Ready {
            tell(&ToLab::Open(briefing(store, experiment)));
        }
    };
    live::effect(brief);
    let has_record = StoredValue::new(false);
    on_window(ev::storage, move |_| brief());
    on_window(ev::Custom::new(FromLab::EVENT), move |event| {
        match hear(&event) {
            Some(FromLab::Note(news)) => {
                let risen =
                    store.with_vault(|vault| vault.add_to_notebook(experiment.name(), news));
                has_record.update_value(|has| *has |= risen > 0);
            }
            Some(FromLab::Mute(is_muted)) => {
                store.change_settings(|settings| settings.muted = is_muted)
            }
            _ => {}
        }
    });
    on_cleanup(move || {
        tell(&ToLab::Close);
        // Not before, since Firefox asks the player, and a record can be set in mid-run.
        if has_record.try_get_value() == Some(true) {
            ask_to_persist();
        }
    });

    let stand_in = live::view(move || match module.get() {
        Module::Ready => None,
        Module::Unasked | Module::Awaited => Some(waiting(store, name.into(), lab::LOADING, None)),
        Module::Failed => {
            // A browser remembers that an import failed for as long as the page lives.
            let reload = Callback::new(|()| _ = window().location().reload());
            Some(failed(
                store,
                name.into(),
                store.fill(lab::FAILED, &[]),
                reload,
            ))
        }
    });
    view! { <div id=HOST></div> {stand_in} }.into_any()
}

fn briefing(store: Store, experiment: Experiment) -> Briefing {
    let settings = store.settings();
    Briefing {
        experiment,
        language: store.language(),
        is_calm: store.reduces_motion(),
        volume: settings.volume,
        is_muted: settings.muted,
        notebook: store.with_vault(|vault| vault.notebook(experiment.name())),
    }
}

async fn load(module: ArcRwSignal<Module>) {
    let report = module.clone();
    // It is never removed: the module says one of these once.
    window_event_listener_untyped(FromLab::EVENT, move |event| {
        match hear(event.unchecked_ref()) {
            Some(FromLab::Ready) => report.set(Module::Ready),
            Some(FromLab::Failed) => report.set(Module::Failed),
            _ => {}
        }
    });
    if add_files().await.is_none() {
        module.set(Module::Failed);
    }
}

async fn add_files() -> Option<()> {
    browser::add_style_sheet("arcade.css")?.await.ok()?;
    let script: HtmlElement = document().create_element("script").ok()?.unchecked_into();
    script.set_attribute("type", "module").ok()?;
    script
        .set_attribute("src", &browser::release_file("start-lab.js")?)
        .ok()?;
    browser::add_to_head(&script)?.await.ok().map(drop)
}

fn tell(message: &ToLab) -> Option<bool> {
    let init = CustomEventInit::new();
    init.set_detail(&message.write().into());
    let event = CustomEvent::new_with_event_init_dict(ToLab::EVENT, &init).ok()?;
    window().dispatch_event(&event).ok()
}

fn hear(event: &CustomEvent) -> Option<FromLab> {
    FromLab::read(&event.detail().as_string()?)
}
