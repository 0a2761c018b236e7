//! The screens outside a run.

pub mod collection;
pub mod history;
pub mod new_run;
pub mod title;
