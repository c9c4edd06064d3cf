//! Exact scores of the positions that are slow to search.
//!
//! The file is `FOURBK02`, the deepest ply as a byte, the entries, and a checksum of all that.
//! Entries are in order of key: each is its key's distance from the last, seven bits to a byte with
//! the top bit set on all but the final one, and then a byte: its score plus 32, plus 64
//! if the book also has the position after each of its best moves.

use thiserror::Error;

use super::Score;
use super::board::Node;
use crate::rules::{Column, Grid, Position};

const MAGIC: &[u8] = b"FOURBK02";
const KEY_BITS: u32 = 56;
const SCORE_OFFSET: i8 = 32;
const BEST_MOVES_LISTED: u8 = 64;

/// Why some bytes are not a book.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum BookError {
    /// They do not start as a book of this version does.
    #[error("this is not an opening book, or it is of another version")]
    NotABook,
    /// There are more than [`Book::MAX_BYTES`] of them.
    #[error("an opening book has at most {} bytes", Book::MAX_BYTES)]
    TooLarge,
    /// They are cut short or altered.
    #[error("the opening book is damaged or incomplete")]
    Damaged,
}

/// The opening book. The default one is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// Each key above its byte, in order.
    entries: Vec<u64>,
    last_ply: u8,
}

impl Book {
    /// The most that a book's file may hold.
    pub const MAX_BYTES: usize = 2_000_000;

    /// Checks and reads a book's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        if !bytes.starts_with(MAGIC) {
            return Err(BookError::NotABook);
        }
        if bytes.len() > Self::MAX_BYTES {
            return Err(BookError::TooLarge);
        }
        let (body, sum) = bytes.split_last_chunk().ok_or(BookError::Damaged)?;
        let intact = checksum(body) == u64::from_le_bytes(*sum);
        body.get(MAGIC.len()..).filter(|_| intact).and_then(Self::read).ok_or(BookError::Damaged)
    }

    fn read(body: &[u8]) -> Option<Self> {
        let (&last_ply, rest) = body.split_first()?;
        let (mut bytes, mut entries, mut key) = (rest.iter(), Vec::new(), 0);
        while bytes.len() > 0 {
            let mut shifts = (0..KEY_BITS).step_by(7);
            loop {
                let byte = bytes.next()?;
                key += u64::from(byte & 0x7f) << shifts.next()?;
                if byte & 0x80 == 0 {
                    break;
                }
            }
            let value = *bytes.next()?;
            if key >> KEY_BITS != 0 || value >= 128 || score_of(value).value().abs() > 18 {
                return None;
            }
            entries.push(key << 8 | u64::from(value));
        }
        entries.shrink_to_fit();
        Some(Self { entries, last_ply })
    }

    /// The book that ships, `core/engine/assets/book.bin`. A browser fetches that file instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Self {
        Self::from_bytes(include_bytes!("../../assets/book.bin")).unwrap_or_default()
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &[self.last_ply]].concat();
        let mut last = 0;
        for entry in &self.entries {
            let mut gap = (entry >> 8) - std::mem::replace(&mut last, entry >> 8);
            while gap >= 0x80 {
                bytes.push(gap as u8 | 0x80);
                gap >>= 7;
            }
            bytes.extend([gap as u8, *entry as u8]);
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    /// How many positions it holds, counting one and its mirror image as one.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The score of `position`, if it holds that or its mirror image.
    pub fn score(&self, position: &Position) -> Option<Score> {
        self.value(position).map(score_of)
    }

    /// All the columns that keep the exact score of `position`, from the left, if it knows them.
    pub fn best_columns(&self, position: &Position) -> Option<Vec<Column>> {
        let value = self.value(position).filter(|value| value & BEST_MOVES_LISTED != 0)?;
        let score_after = |column| self.score(&position.after(column)?);
        let is_best = |&column: &Column| score_after(column) == Some(-score_of(value));
        Some(position.open_columns().filter(is_best).collect())
    }

    /// Adds the exact `score` of a position of the standard board.
    pub fn insert(&mut self, position: &Position, score: Score) {
        self.add(position, (score.value() + SCORE_OFFSET) as u8);
    }

    /// Adds the exact `score` of a position, and every one of the columns that keep it.
    pub fn insert_best(&mut self, position: &Position, score: Score, best: &[Column]) {
        for child in best.iter().filter_map(|&column| position.after(column)) {
            self.insert(&child, -score);
        }
        self.add(position, (score.value() + SCORE_OFFSET) as u8 | BEST_MOVES_LISTED);
    }

    fn add(&mut self, position: &Position, value: u8) {
        let key = Node::new(position).key();
        let entry = key << 8 | u64::from(value);
        match self.find(key) {
            Ok(at) => self.entries[at] = entry | self.entries[at] & u64::from(BEST_MOVES_LISTED),
            Err(at) => self.entries.insert(at, entry),
        }
        self.last_ply = self.last_ply.max(position.ply() as u8);
    }

    pub(super) fn last_ply(&self) -> i32 {
        self.last_ply.into()
    }

    pub(super) fn score_of_key(&self, key: u64) -> Option<Score> {
        self.find(key).ok().map(|at| score_of(self.entries[at] as u8))
    }

    fn value(&self, position: &Position) -> Option<u8> {
        if position.grid() != Grid::Four || position.ply() > self.last_ply.into() {
            return None;
        }
        self.find(Node::new(position).key()).ok().map(|at| self.entries[at] as u8)
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&key, |entry| entry >> 8)
    }
}

fn score_of(value: u8) -> Score {
    Score::new((value % BEST_MOVES_LISTED) as i8 - SCORE_OFFSET)
}

/// 64-bit FNV-1a.
fn checksum(bytes: &[u8]) -> u64 {
    let add = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, add)
}
