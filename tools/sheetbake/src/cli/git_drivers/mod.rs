//! Teaches a clone to show and merge workbooks.

mod driver;
mod setup;

pub use driver::GitDriver;
pub(super) use setup::SetupCommand;
pub use setup::setup_git;
