//! Exact scores of the positions that are slow to search.

use thiserror::Error;

const MAGIC: &[u8] = b"FOURBK01";

/// Why some bytes are not a book.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum BookError {
    /// They do not start as a book of this version does.
    #[error("this is not an opening book, or it is of another version")]
    NotABook,
    /// They are cut short or altered.
    #[error("the opening book is damaged or incomplete")]
    Damaged,
}

/// The opening book. The default one is empty.
#[derive(Debug, Clone, Default)]
pub struct Book {}

impl Book {
    /// Checks and reads a book file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)?;
        if body.is_empty() { Ok(Self {}) } else { Err(BookError::Damaged) }
    }

    /// The book that ships, `core/engine/assets/book.bin`. A browser fetches that file instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Self {
        Self::from_bytes(include_bytes!("../../assets/book.bin")).unwrap_or_default()
    }
}
