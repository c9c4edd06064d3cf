//! Four in a Row as a state machine with no I/O, clock or threads.

#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod room;
