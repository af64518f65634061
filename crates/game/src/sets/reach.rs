//! Which ways of passing a link on are open to one of its length.

/// The longest link that [`crate::qr::QrPicture`] draws.
pub const MAX_QR_CHARS: usize = 1091;

/// Some chats cut a message at this length.
pub const MAX_CHAT_CHARS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    QrCode,
    Chat,
    /// Only mail, a document or a file is sure to carry it.
    Mail,
}

impl Reach {
    pub fn of(link: &str) -> Self {
        match link.len() {
            ..=MAX_QR_CHARS => Self::QrCode,
            length if length <= MAX_CHAT_CHARS => Self::Chat,
            _ => Self::Mail,
        }
    }
}
