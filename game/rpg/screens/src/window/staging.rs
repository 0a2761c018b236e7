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
    /// Puts a new hero on screen, after `edit` has changed their save as JSON.
    #[cfg(any(test, feature = "live-reload"))]
    pub(super) fn show_hero(
        &mut self,
        name: &str,
        seed: u64,
        edit: impl FnOnce(&mut serde_json::Value),
    ) -> game_host::Outcome<()> {
        let rules = self.session.rules();
        let mut fields = serde_json::json!(staged(rules, name, seed, |_| {})?.save());
        edit(&mut fields);
        let edited = serde_json::from_value(fields)?;
        self.show(staged(rules, name, seed, |save| *save = edited)?);
        Ok(())
    }

    pub(super) fn show(&mut self, adventure: Adventure) {
        self.session.adopt(adventure);
        self.begin();
        self.log_ready_turns();
    }
}
