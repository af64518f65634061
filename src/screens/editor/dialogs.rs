//! What opens over the editor.

use teratrias_game::text::{editor as words, level_files};

use super::analysis::use_analysis;
use super::share_check::ShareCheck;
use super::state::use_editor;
use crate::screens::guide::{GestureTable, KeyTable};
use crate::screens::import::IMPORT;
use crate::screens::prelude::*;

pub const MENU: DialogId = DialogId("menu");
pub const HELP: DialogId = DialogId("help");
pub const SHARE: DialogId = DialogId("share");

#[component]
pub fn EditorDialogs() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (state, analysis) = (use_editor(), use_analysis());
    let export = move || {
        navigation.close_all();
        if state.finished().is_some() {
            store.export_sketch(state.sketch(), analysis.findings.get_untracked());
        }
    };
    view! {
        <Dialog id=MENU heading=ui::MENU class="menu">
            <div class="stack">
                <Button action="new" label=level_files::NEW_STAGE icon="plus" on_press=move || navigation.go(store.blank_draft_route()) />
                <Button action="duplicate" label=words::DUPLICATE icon="duplicate" on_press=move || navigation.go(store.duplicate_route(state.sketch())) />
                <Button action="import" label=level_files::IMPORT_HEADING icon="import" on_press=move || navigation.open_dialog(IMPORT) />
                <Button action="export" label=level_files::EXPORT icon="export" on_press=export />
                <Button action="guide" label=words::HOW_TO_DRAW icon="help" on_press=move || navigation.open_dialog(HELP) />
                <Link action="my-stages" label=ui::MY_STAGES icon="folder" to=Route::MyStages />
                <HomeLink />
            </div>
        </Dialog>
        <Dialog id=HELP heading=words::HOW_TO_DRAW class="wide">
            <div class="guide-controls"><KeyTable rows=words::KEYS.to_vec() /> <GestureTable rows=&words::GESTURES /></div>
        </Dialog>
        <ShareStageDialog id=SHARE level=Signal::derive(move || state.sketch().level())>
            <ShareCheck findings=analysis.findings />
        </ShareStageDialog>
    }
}
