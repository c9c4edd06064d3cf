use crate::rules::{Column, Game, Grid};

/// One idea of the strategy guide, with a position in which to try it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    /// Take the middle.
    Middle,
    /// Look for a win, then a block.
    WinThenBlock,
    /// Mind the cell above.
    CellAbove,
    /// Stop an open two early.
    OpenTwo,
    /// Make two threats at once.
    TwoThreats,
    /// Keep a waiting threat.
    WaitingThreat,
    /// The first player wants odd rows, and the second even ones.
    OddAndEven,
}

impl Lesson {
    /// Every lesson, in the order of the guide.
    pub const ALL: [Self; 7] = [
        Self::Middle,
        Self::WinThenBlock,
        Self::CellAbove,
        Self::OpenTwo,
        Self::TwoThreats,
        Self::WaitingThreat,
        Self::OddAndEven,
    ];

    /// The moves that lead to its position.
    pub fn start(self) -> Game {
        Game::parse(Grid::Four, self.moves_and_answers().0).unwrap_or(Game::new(Grid::Four))
    }

    /// Whether `column` puts the idea to use.
    pub fn accepts(self, column: Column) -> bool {
        self.moves_and_answers().1.contains(&column.number())
    }

    const fn moves_and_answers(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Middle => ("", &[4]),
            Self::WinThenBlock => ("353535", &[3]),
            Self::CellAbove => ("53744544412222", &[1, 2, 4, 5, 6, 7]),
            Self::OpenTwo => ("445", &[3, 6]),
            Self::TwoThreats => ("4455", &[3, 6]),
            Self::WaitingThreat => ("53315554223322", &[1, 2, 3, 5, 6, 7]),
            Self::OddAndEven => ("54155544445325", &[2]),
        }
    }
}
