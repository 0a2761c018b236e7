//! Surfaces, buttons and tooltips, in the look that the games share.

mod buttons;
mod surfaces;
mod tooltip;

pub(super) use self::tooltip::tooltip;
pub use self::{buttons::*, surfaces::*};
