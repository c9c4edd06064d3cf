//! An exact solver for the standard board.
