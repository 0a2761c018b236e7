//! The kinds of picture that a cell can name.

use sheetbake_types::Text;

pub const ICON: Kind = Kind { folder: "icons", width: 16, height: 16 };
pub const BACKDROP: Kind = Kind { folder: "backdrops", width: 640, height: 360 };
/// For a scheme or relic that names no icon.
pub const UNKNOWN_ICON: &str = "icons/unknown";

/// Where such pictures are kept, and the size that they must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub folder: &'static str,
    pub width: u32,
    pub height: u32,
}

impl Kind {
    /// The picture that a cell names, with `.png` or without.
    pub fn name(self, cell: Text) -> String {
        format!("{}/{}", self.folder, cell.strip_suffix(".png").unwrap_or(&cell))
    }
}
