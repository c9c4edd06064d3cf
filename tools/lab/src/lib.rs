//! What the generators and benchmarks in `src/bin` share.

mod games;

pub use games::play_out;
