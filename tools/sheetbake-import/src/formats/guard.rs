//! calamine can panic on a damaged file. A designer should read that it is damaged, and no more.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe, PanicHookInfo},
};

use super::faults::damaged;
use crate::diagnostic::Fault;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn guarded<T>(read: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    IS_GUARDED.set(was_guarded);
    outcome.map_err(damaged)?
}

type PanicHook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

/// Wraps a panic hook so that it prints nothing for a damaged workbook.
///
/// Reading such a file can panic. That is always caught and reported as an error of the file, but
/// the program's hook would print the panic first. The hook belongs to the whole process, so it is
/// for `main` to set: `panic::set_hook(quiet_on_damaged_files(panic::take_hook()))`.
pub fn quiet_on_damaged_files(hook: PanicHook) -> PanicHook {
    Box::new(move |panic| {
        if !IS_GUARDED.get() {
            hook(panic);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_panic_in_reading_is_kept_from_the_hook() {
        thread_local!(static PRINTED: Cell<u32> = const { Cell::new(0) });
        let usual = panic::take_hook();
        panic::set_hook(quiet_on_damaged_files(Box::new(move |panic| {
            PRINTED.set(PRINTED.get() + 1);
            usual(panic);
        })));
        assert!(guarded::<()>(|| panic!("a damaged file")).is_err());
        assert_eq!(PRINTED.get(), 0);
        assert!(panic::catch_unwind(|| panic!("a bug")).is_err());
        assert_eq!(PRINTED.get(), 1);
    }
}
