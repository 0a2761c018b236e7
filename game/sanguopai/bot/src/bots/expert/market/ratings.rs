//! The ratings of one content's rows, shared by all threads. Each is worked out when first wanted,
//! always from the same seeds.

use std::sync::OnceLock;

use sanguopai_schema::{Content, Effect, HasSkill, Inscription, Scheme};
use sheetbake_types::{Row, Table};

use super::{
    audition::{Candidate, Trial, logarithm},
    merit::Merit,
    rating::Rating,
};

pub struct Ratings {
    pub(super) content: Content,
    baseline: OnceLock<Trial>,
    /// By the name of the table, and then by row.
    skills: [(&'static str, Vec<OnceLock<Rating>>); 8],
    schemes: Vec<OnceLock<Merit>>,
}

impl Ratings {
    /// They also serve a variant of `content` that has the same skills in the same rows.
    pub fn new(content: &Content) -> Self {
        fn blanks<T: Row, Rated>(table: Table<T>) -> (&'static str, Vec<OnceLock<Rated>>) {
            (T::TABLE, table.iter().map(|_| OnceLock::new()).collect())
        }
        Self {
            content: *content,
            baseline: OnceLock::new(),
            skills: [
                blanks(content.generals),
                blanks(content.bonds),
                blanks(content.relics),
                blanks(content.formations),
                blanks(content.inscriptions),
                blanks(content.lord_rules),
                blanks(content.boss_rules),
                blanks(content.rewards),
            ],
            schemes: blanks(content.schemes).1,
        }
    }

    /// An inscription is rated as if every card bore it.
    pub(super) fn of<T: HasSkill>(&self, table: Table<T>, row: &T) -> &Rating {
        let rows = self.skills.iter().find(|it| it.0 == T::TABLE).expect("the table is rated");
        let candidate = match T::TABLE == Inscription::TABLE {
            true => Candidate::Inscription,
            false => Candidate::General,
        };
        rows.1[place(table, row)].get_or_init(|| Rating::new(self, row.skill(), candidate))
    }

    /// What holding the scheme does for one battle.
    pub(super) fn scheme(&self, table: Table<Scheme>, row: &Scheme) -> Merit {
        *self.schemes[place(table, row)].get_or_init(|| {
            let trial = Trial::play(&self.content, Candidate::Scheme(*row));
            let mut merit = trial.merit();
            merit.safety += trial.safety() - self.baseline().safety();
            // Two wins are needed whatever the blow, so an audition seldom finds a use for more damage.
            if matches!(row.effect, Effect::Multiply) {
                merit.power = logarithm(row.value.unwrap_or(1.0)) * row.chance.unwrap_or(1.0);
            }
            merit
        })
    }

    pub(super) fn baseline(&self) -> &Trial {
        self.baseline.get_or_init(|| Trial::play(&self.content, Candidate::Nobody))
    }
}

fn place<T: HasSkill>(table: Table<T>, row: &T) -> usize {
    table.element_offset(row).expect("a view's rows are those of its own content")
}
