//! The generals on show. One whom the rules have sent away stays until it is seen to leave.

use sanguopai_rules::{Event, Source, View};
use sanguopai_schema::General;

#[derive(Clone, Copy)]
pub struct Member {
    pub general: &'static General,
    /// `None` for one who is no longer held.
    pub slot: Option<usize>,
    /// Whether it has been seen to leave.
    pub has_left: bool,
}

#[derive(Default)]
pub struct Roster {
    before: Vec<&'static General>,
    /// Each with the slot that it had, from the left.
    leaving: Vec<(usize, Member)>,
}

impl Roster {
    /// From left to right.
    pub fn members(&self, view: View<'_>) -> Vec<Member> {
        let held = |(slot, general)| Member { general, slot: Some(slot), has_left: false };
        let mut members = Vec::from_iter(view.generals().enumerate().map(held));
        for &(slot, member) in &self.leaving {
            members.insert(slot.min(members.len()), member);
        }
        members
    }

    pub(super) fn expect(&mut self, events: &[Event]) {
        let before = self.before.iter().enumerate();
        let leaving = before
            .filter(|(_, it)| events.contains(&Event::Left { source: Source::General(it.id) }));
        let member = |(slot, &general)| (slot, Member { general, slot: None, has_left: false });
        self.leaving = leaving.map(member).collect();
    }

    pub(super) fn see_off(&mut self, source: Source) {
        for (_, member) in &mut self.leaving {
            member.has_left |= Source::General(member.general.id) == source;
        }
    }

    pub(super) fn catch_up(&mut self, view: View<'_>) {
        *self = Self { before: view.generals().collect(), leaving: Vec::new() };
    }
}
