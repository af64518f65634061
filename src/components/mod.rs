//! Controls and pictures that several screens share.

mod backup;
mod button;
mod dialog;
mod download;
mod figures;
mod keyed;
mod lazy;
mod page;
mod pager;
mod picture;
mod qr;
mod share;
mod turns;

pub use backup::{BackupOffer, is_backup_due, save_file};
pub use button::{Button, Choice, FilePicker, Link, Look};
pub use dialog::{Confirm, Dialog, StackedModal};
pub use download::DownloadReceipt;
pub use figures::{Award, Binding, Figure, Keys, MedalPicture, SignedPoints};
pub use keyed::Keyed;
pub use lazy::{DownloadNotice, Lazy, LazyParts, LazyScreen, Need, Part};
pub use page::{BackLink, FailedPage, HomeLink, MessagePage, PageHead, WaitingPage};
pub use pager::Pager;
pub use picture::{Icon, Picture, Portrait, ScreenReaderText, Speech};
pub use qr::QrCode;
pub use share::{
    NameField, ShareButton, ShareDialog, ShareKind, ShareLink, ShareOffer, ShareOffers,
    ShareSetDialog, ShareStageDialog, poster_offer, set_offers, stage_offer,
};
pub use turns::{in_turn, next_task};
