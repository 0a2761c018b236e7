//! The numbered choices, by which the whole game can be played.

mod labels;
mod lists;

use rpg_rules::Adventure;
use rpg_schema::Saying;

use crate::{MAX_CHOICES, NumberedChoice, intent::Intent, telling::Narrator};

/// A choice, and what choosing it means.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub label: String,
    pub help: String,
    pub intent: Intent,
}

impl Entry {
    pub fn plain(narrator: &Narrator, label: Saying, intent: Intent) -> Self {
        Self { label: narrator.say(label, &[]), help: String::new(), intent }
    }

    pub fn into_choice(self) -> NumberedChoice {
        let opens_menu = matches!(self.intent, Intent::Open(_) | Intent::NextPage);
        NumberedChoice { label: self.label, help: self.help, opens_menu }
    }
}

/// Lists and words an adventure's menus.
pub(crate) struct Menus<'a> {
    narrator: &'a Narrator,
    adventure: &'a Adventure,
}

impl<'a> Menus<'a> {
    pub fn new(narrator: &'a Narrator, adventure: &'a Adventure) -> Self {
        Self { narrator, adventure }
    }
}

/// One page of a menu, with `last` at its foot. The first page follows the last.
pub(crate) fn paged(
    narrator: &Narrator,
    entries: Vec<Entry>,
    last: Option<Entry>,
    page: usize,
) -> Vec<Entry> {
    let room = MAX_CHOICES - usize::from(last.is_some());
    if entries.len() <= room {
        return entries.into_iter().chain(last).collect();
    }
    let each = room - 1;
    let pages = entries.len().div_ceil(each);
    let page = page % pages;
    let label = narrator.say(Saying::NextPage, &[&(page + 1), &pages]);
    let turn = Entry { label, help: String::new(), intent: Intent::NextPage };
    entries.into_iter().skip(page * each).take(each).chain([turn]).chain(last).collect()
}
