//! The kinds of picture that a cell can name.

use sheetbake_types::Text;

/// Where such pictures are kept, and the size that they must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub folder: &'static str,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Exactly {
        width: u32,
        height: u32,
    },
    /// Any number of square frames, from left to right.
    Strip {
        tallest: u32,
    },
}

impl Kind {
    pub const fn exactly(folder: &'static str, width: u32, height: u32) -> Self {
        Self { folder, shape: Shape::Exactly { width, height } }
    }

    pub const fn strip(folder: &'static str, tallest: u32) -> Self {
        Self { folder, shape: Shape::Strip { tallest } }
    }

    /// The picture that a cell names, with `.png` or without.
    pub fn name(self, cell: Text) -> String {
        format!("{}/{}", self.folder, cell.strip_suffix(".png").unwrap_or(&cell))
    }
}

impl Shape {
    pub fn fits(self, (wide, high): (u32, u32)) -> bool {
        match self {
            Self::Exactly { width, height } => (wide, high) == (width, height),
            Self::Strip { tallest } => high <= tallest && wide.is_multiple_of(high),
        }
    }
}
