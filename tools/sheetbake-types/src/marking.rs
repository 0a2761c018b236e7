//! Tells the ids in a serialized value from its other texts, whatever the value's type.

use std::cell::Cell;

thread_local!(static IS_ON: Cell<bool> = const { Cell::new(false) });

/// While `serialize` runs, each [`Id`](crate::Id) is written as a text that [`table_of`] reads.
pub fn with_marks<T>(serialize: impl FnOnce() -> T) -> T {
    IS_ON.set(true);
    let serialized = serialize();
    IS_ON.set(false);
    serialized
}

/// The table of the id that was written as this mark.
pub fn table_of(mark: &str) -> &str {
    mark.split('[').next().unwrap_or(mark)
}

pub(crate) fn is_on() -> bool {
    IS_ON.get()
}
