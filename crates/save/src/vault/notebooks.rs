//! The notebooks of the additional experiments.

use super::Vault;
use crate::{Notebook, Storage};

impl<S: Storage> Vault<S> {
    /// What the experiment of this name remembers.
    pub fn notebook(&mut self, experiment: &str) -> Notebook {
        self.document(experiment).unwrap_or_default()
    }

    /// Merges `news` into what is stored, so that no tab can lower another's score. Counts the scores that rose.
    pub fn add_to_notebook(&mut self, experiment: &str, news: Notebook) -> usize {
        let mut notebook = self.notebook(experiment);
        let risen = notebook.merge(news);
        self.store_document(experiment, &notebook);
        risen
    }

    /// Options that were set on this device stay as they are.
    pub(super) fn import_notebook(&mut self, experiment: &str, mut notebook: Notebook) -> usize {
        notebook.options.extend(self.notebook(experiment).options);
        self.add_to_notebook(experiment, notebook)
    }

    pub(super) fn forget_bests(&mut self) {
        for (experiment, mut notebook) in self.documents::<Notebook>() {
            notebook.bests.clear();
            self.store_document(&experiment, &notebook);
        }
    }
}
