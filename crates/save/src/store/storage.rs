//! The place where texts are kept between visits.

/// Why a text could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The browser allows no storage.
    Blocked,
    /// There is no room left.
    Full,
}

/// Texts by key, which other tabs may change between any two calls.
pub trait Storage: Send + Sync + 'static {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under `key`, or changes nothing.
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    /// Forgets `key`.
    fn remove(&self, key: &str);
    /// Every key in use.
    fn keys(&self) -> Vec<String>;
}
