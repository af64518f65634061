//! Files and texts that go into the page, and files that come out.

use std::fs;
use std::path::Path;

use chromiumoxide::cdp::browser_protocol::dom::SetFileInputFilesParams;
use chromiumoxide::cdp::browser_protocol::input::{
    DispatchDragEventParams, DispatchDragEventType, DragData, DragDataItem,
};
use chromiumoxide::cdp::js_protocol::runtime::EvaluateParams;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Tab, control};

/// Files on disk, for as long as this lives.
pub struct Files {
    paths: Vec<String>,
    _folder: TempDir,
}

impl Files {
    /// Writes each under its name.
    pub fn new(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let write = |&(name, bytes): &(&str, &[u8])| {
            let path = folder.path().join(Path::new(name));
            fs::write(&path, bytes).expect("the file is written");
            path.display().to_string()
        };
        Self {
            paths: files.iter().map(write).collect(),
            _folder: folder,
        }
    }
}

impl Tab {
    /// Answers the file picker that is on the page.
    #[track_caller]
    pub fn pick(&self, files: &Files) {
        let input = control("import-file");
        self.expect_shown(&input);
        let last = format!("[...document.querySelectorAll({input:?})].pop()");
        self.send(SetFileInputFilesParams {
            object_id: self.send(EvaluateParams::new(last)).result.object_id,
            ..SetFileInputFilesParams::new(files.paths.clone())
        });
    }

    /// Drags files from outside the browser to the middle of the screen.
    pub fn drop_files(&self, files: &Files) {
        use DispatchDragEventType::{DragEnter, DragOver, Drop};
        const COPY: i64 = 1;
        let middle = self.screen().centre();
        // The protocol requires `items`, which an empty list would leave out.
        let items = vec![DragDataItem::new("text/plain", "")];
        let data = DragData {
            files: Some(files.paths.clone()),
            ..DragData::new(items, COPY)
        };
        for kind in [DragEnter, DragOver, Drop] {
            self.send(DispatchDragEventParams::new(
                kind,
                middle.x,
                middle.y,
                data.clone(),
            ));
        }
    }

    /// Sends the event that pasting `text` would. The protocol cannot fill the clipboard.
    pub fn paste(&self, text: &str) {
        self.evaluate::<()>(&format!(
            "{{
                const clipboardData = new DataTransfer();
                clipboardData.setData('text/plain', {});
                const event = new ClipboardEvent('paste', {{clipboardData, bubbles: true, cancelable: true}});
                void document.activeElement.dispatchEvent(event);
            }}",
            Value::from(text)
        ));
    }

    /// Presses a control that offers a file, and returns the file's name and text.
    #[track_caller]
    pub fn download_by(&self, selector: &str) -> (String, String) {
        self.evaluate::<()>(
            // The page's security policy forbids fetching a blob, so it is caught as it gets its address.
            "void (window.offered = new Promise(offer => {
                let blob;
                URL.createObjectURL = made => (blob = made, '');
                HTMLAnchorElement.prototype.click = function () { offer([this.download, blob]); };
            }))",
        );
        self.activate(selector);
        self.evaluate("offered.then(async ([name, blob]) => [name, await blob.text()])")
    }
}
