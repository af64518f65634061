//! What another tab has changed.

/// The key of a `storage` event. An event without one means that everything was cleared.
///
/// Each kind of document adds the questions that concern it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change(pub(crate) Option<String>);

impl Change {
    /// The change to `key`, or to every key.
    pub fn new(key: Option<String>) -> Self {
        Self(key)
    }

    pub(crate) fn concerns(&self, key: &str) -> bool {
        self.0.as_ref().is_none_or(|changed| changed == key)
    }

    pub(crate) fn concerns_any(&self, prefix: &str) -> bool {
        self.0.as_ref().is_none_or(|key| key.starts_with(prefix))
    }
}
