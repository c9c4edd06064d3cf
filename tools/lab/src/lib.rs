//! What the generators and benchmarks in `src/bin` share.
