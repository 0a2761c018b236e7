//! Adventures that start somewhere other than the beginning.

use rpg_rules::{Adventure, Creation, Rules, Save, SetupError};

use super::Rpg;

/// A ready hero at full health, after `edit` has changed what a save says of them.
pub fn staged(
    rules: &Rules,
    name: &str,
    seed: u64,
    edit: impl FnOnce(&mut Save),
) -> Result<Adventure, SetupError> {
    let creation = Creation::new(rules, seed);
    let mut save = creation.begin(&creation.quick(name))?.0.save();
    edit(&mut save);
    // Restoring brings it down to the maximum.
    save.health = u32::MAX;
    Adventure::restore(rules, &save)
}

impl Rpg {
    pub(super) fn show(&mut self, adventure: Adventure) {
        self.session.adopt(adventure);
        self.begin();
        self.log_ready_turns();
    }
}
