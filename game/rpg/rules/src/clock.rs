use crate::{Adventure, Event, Fighter, Rules};

const DAY: u64 = 24 * 60;

/// The time in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// From 1.
    pub day: u64,
    pub hour: u32,
    pub minute: u32,
    pub is_night: bool,
}

impl Rules {
    /// The time at [`Save::minutes`](crate::Save).
    pub fn clock(&self, minutes: u64) -> Clock {
        let (settings, hour) = (self.settings(), (minutes % DAY / 60) as u32);
        let is_night = !(settings.dawn_hour..settings.dusk_hour).contains(&hour);
        Clock { day: minutes / DAY + 1, hour, minute: (minutes % 60) as u32, is_night }
    }
}

impl Adventure {
    pub fn clock(&self) -> Clock {
        self.rules.clock(self.state.minutes)
    }

    /// The commands carried out so far.
    pub fn turns(&self) -> u64 {
        self.state.turns
    }

    pub(crate) fn pass(&mut self, minutes: u32) {
        let was_night = self.clock().is_night;
        self.state.minutes += u64::from(minutes);
        match (was_night, self.clock().is_night) {
            (false, true) => self.tell(Event::NightFell),
            (true, false) => self.tell(Event::DayBroke),
            _ => {}
        }
    }

    /// Time out of a fight, in which the hero's statuses run their course.
    pub(crate) fn spend(&mut self, minutes: u32) {
        for _ in 0..minutes.div_ceil(self.rules.settings().turn_minutes.max(1)) {
            self.tick_statuses(Fighter::Hero);
        }
        self.pass(minutes);
    }

    /// The minutes until it is next day, after at least `least` of them.
    pub(crate) fn until_morning(&self, least: u32) -> u32 {
        let then = self.state.minutes + u64::from(least);
        let dawn = u64::from(self.rules.settings().dawn_hour) * 60;
        let more =
            if self.rules.clock(then).is_night { (dawn + DAY - then % DAY) % DAY } else { 0 };
        least + more as u32
    }
}
