//! Teaches a clone to show and merge workbooks.

mod driver;
mod setup;
mod sides;

pub use driver::GitDriver;
pub(super) use setup::SetupCommand;
pub use setup::setup_git;
