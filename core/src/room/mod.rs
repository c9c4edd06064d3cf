//! The referee of an online room.
