//! What the generators and benchmarks in `src/bin` share.

mod games;
pub mod positions;

pub use games::play_out;
