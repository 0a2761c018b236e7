//! Whether a line tells the master to do something, or only asks or wonders.

use rpg_schema::Meaning::{self, *};

use super::sentence::{Piece, Sense, Sentence};

/// After a verb of talking, these begin what is said.
pub(super) const SPEECH: [Meaning; 7] = [About, Question, Whether, Where, Danger, Hint, Help];

impl Sentence {
    /// A question, a musing or a supposition.
    pub fn is_question(&self) -> bool {
        // "Could you open the door, please?" expects no answer.
        let is_request = self.has(May) && self.has(Please);
        (0..self.0.len()).any(|at| {
            let (before, piece, after) = (&self.0[..at], &self.0[at], &self.0[at + 1..]);
            let part = before.rsplit(|it| it.sense == Sense::Pause).next().unwrap_or_default();
            let verb = part.iter().rfind(|it| it.sense.is_verb()).and_then(Piece::meaning);
            let rest = after.split(|it| it.sense == Sense::Pause).next().unwrap_or_default();
            match piece.meaning() {
                Some(Musing) => true,
                Some(Price) => verb != Some(Haggle),
                Some(May | Tag) => !is_request,
                Some(Whether) => {
                    !matches!(verb, Some(Talk | Search | Look))
                        && !before.iter().any(|it| it.is(Parley))
                }
                // 找找有沒有什麼.
                Some(Question) if verb == Some(Search) && part.iter().any(|it| it.is(Whether)) => {
                    false
                }
                Some(Question | Where | Hint | Help) => !matches!(verb, Some(Talk | Parley)),
                // "Too dangerous, run" is no question, but "running is dangerous" is no order.
                Some(Danger) => {
                    verb.is_some_and(|verb| verb != Talk)
                        || rest.iter().any(|it| it.sense.is_verb() && !it.is(Flee))
                }
                Some(Opener) => part.iter().all(|it| it.is_any(&[Any, And, But, Then])),
                Some(Or) => {
                    before
                        .iter()
                        .any(|it| it.sense.is_verb() || it.is_name() || it.direction().is_some())
                        && !before.iter().any(|it| it.is(Not))
                }
                Some(Not) => is_either_way(before, piece, after),
                _ => false,
            }
        })
    }
}

/// Chinese asks by saying a word and then its denial: 賣不賣.
fn is_either_way(before: &[Piece], not: &Piece, after: &[Piece]) -> bool {
    let mut following = not.tokens[1..].iter().chain(after.iter().flat_map(|it| &it.tokens));
    let (said, next) = (before.last().map_or(&[][..], |it| &it.tokens), following.next());
    next.is_some_and(|it| !it.is_ascii()) && (said.first() == next || said.last() == next)
}
