//! Who is saying what.

use std::collections::HashMap;

use survivors_rules::Run;
use survivors_schema::{Enemy, Localized, Occasion};

#[derive(Default)]
pub struct Speech {
    /// How often each kind of demon has spoken in this wave.
    turns: HashMap<&'static str, usize>,
    /// The latest line of each foe that has spoken.
    lines: HashMap<u32, Localized>,
}

impl Speech {
    /// The kind's next line. Each wave starts at another, so that none is always the first.
    pub fn next_line(&mut self, run: &Run, enemy: &Enemy, occasion: Occasion) -> Option<Localized> {
        let lines = run.rules().content().lines_of(enemy, occasion);
        let turn = self.turns.entry(enemy.id.key().as_str()).or_default();
        let position = (*turn + run.wave_number() as usize).checked_rem(lines.len())?;
        *turn += 1;
        Some(lines[position])
    }

    /// With no line for the occasion, it takes one of the fight's.
    pub fn speak(&mut self, run: &Run, id: u32, enemy: &Enemy, occasion: Occasion) {
        let line = self.next_line(run, enemy, occasion);
        let line = line.or_else(|| self.next_line(run, enemy, Occasion::Fight));
        self.lines.extend(line.map(|line| (id, line)));
    }

    pub fn line_of(&self, id: u32) -> Option<Localized> {
        self.lines.get(&id).copied()
    }
}
