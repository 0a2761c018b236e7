//! Which spot is hovered or focused, and how input moves it.

use super::{
    Control, HotSpot, Point, Rect,
    input::{Direction, Input},
};

/// How much worse a sideways pixel is than one straight ahead, when an arrow seeks a spot.
const SIDEWAYS_COST: i32 = 4;

/// The device used last wins, so that there is never more than one highlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus<A> {
    Nowhere,
    Pointer(Point),
    Keys(A),
    /// The arrow keys have moved to a spot that has only a tooltip. Confirm still takes the
    /// default.
    Reading(Rect),
    /// A refused choice whose shortcut was pressed. It shows why, and Confirm still takes the
    /// default.
    Refused(A),
}

impl<A: Copy + PartialEq> Focus<A> {
    /// The position of the spot that is hovered or focused.
    pub fn find(self, spots: &[HotSpot<A>]) -> Option<usize> {
        match self {
            Self::Nowhere => None,
            Self::Pointer(point) => spots.iter().rposition(|spot| spot.rect.contains(point)),
            Self::Reading(rect) => spots.iter().position(|spot| spot.rect == rect),
            Self::Keys(action) | Self::Refused(action) => {
                spots.iter().position(|spot| spot.action == Some(action))
            }
        }
    }

    /// Follows the input, and returns the action that it chose, if that is allowed.
    pub fn handle(&mut self, input: Input, spots: &[HotSpot<A>]) -> Option<A> {
        let chosen = match input {
            Input::PointAt(point) => return self.move_to(Self::Pointer(point)),
            Input::PointerLeft => return self.move_to(Self::Nowhere),
            Input::MouseUp | Input::Type(_) | Input::Scroll(_) => return None,
            Input::Click(point) => {
                *self = Self::Pointer(point);
                &spots[self.find(spots)?]
            }
            Input::Press(control) => self.press(control, spots)?,
        };
        chosen.action.filter(|_| chosen.refusal.is_none())
    }

    fn move_to(&mut self, focus: Self) -> Option<A> {
        *self = focus;
        None
    }

    fn press<'a>(&mut self, control: Control, spots: &'a [HotSpot<A>]) -> Option<&'a HotSpot<A>> {
        let focused = self.find(spots).filter(|_| matches!(self, Self::Keys(_) | Self::Reading(_)));
        let bound_to = |control| spots.iter().position(|spot| spot.controls.contains(&control));
        let start = focused.or_else(|| bound_to(Control::Confirm)).unwrap_or_default();
        let target = match (control, focused) {
            (Control::Confirm, Some(at)) if spots[at].action.is_some() => return spots.get(at),
            (Control::Move(direction), _) => nearest(spots, start, direction).unwrap_or(start),
            (Control::Next, _) => in_turn(spots, start + 1..start + 1 + spots.len())?,
            (Control::Previous, _) => in_turn(spots, (start..start + spots.len()).rev())?,
            _ => {
                let spot = &spots[bound_to(control)?];
                let refused = spot.action.filter(|_| spot.refusal.is_some());
                *self = refused.map_or(Self::Nowhere, Self::Refused);
                return Some(spot);
            }
        };
        let spot = spots.get(target)?;
        *self = spot.action.map_or(Self::Reading(spot.rect), Self::Keys);
        None
    }
}

/// The first spot with an action among `positions`, which wrap around.
fn in_turn<A>(spots: &[HotSpot<A>], positions: impl Iterator<Item = usize>) -> Option<usize> {
    positions.map(|position| position % spots.len()).find(|&at| spots[at].action.is_some())
}

pub(super) fn nearest<A>(
    spots: &[HotSpot<A>],
    start: usize,
    direction: Direction,
) -> Option<usize> {
    let from = spots.get(start)?.rect;
    let choices = spots.iter().enumerate();
    let costs = choices.filter_map(|(at, spot)| Some((cost(from, spot.rect, direction)?, at)));
    costs.min().map(|(_, position)| position)
}

/// How far `to` is from `from`, or `None` if it does not lie in that direction.
fn cost(from: Rect, to: Rect, direction: Direction) -> Option<(i32, i32)> {
    let (right, down) = (to.center().x - from.center().x, to.center().y - from.center().y);
    let gap_across = (to.x - from.right()).max(from.x - to.right()).max(0);
    let gap_down = (to.y - from.bottom()).max(from.y - to.bottom()).max(0);
    let (is_ahead, ahead, gap, drift) = match direction {
        Direction::Up => (to.center().y < from.y, -down, gap_across, right),
        Direction::Down => (to.center().y >= from.bottom(), down, gap_across, right),
        Direction::Left => (to.x < from.x && to.right() < from.right(), -right, gap_down, down),
        Direction::Right => (to.x > from.x && to.right() > from.right(), right, gap_down, down),
    };
    is_ahead.then_some((ahead + SIDEWAYS_COST * gap, drift.abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row() -> Vec<HotSpot<&'static str>> {
        let at = |x| Rect::new(x, 0, 10, 10);
        vec![
            HotSpot::new(at(0), "locked").on_key('L').refused(Some("no key".into())),
            HotSpot::new(at(20), "default").on(Control::Confirm),
            HotSpot::note(at(40), "only a note".into()),
            HotSpot::new(at(60), "other"),
        ]
    }

    fn chosen_by(controls: &[Control]) -> Vec<&'static str> {
        let mut focus = Focus::Nowhere;
        controls.iter().filter_map(|&key| focus.handle(Input::Press(key), &row())).collect()
    }

    #[test]
    fn confirm_takes_the_default_until_something_is_focused() {
        assert_eq!(chosen_by(&[Control::Confirm]), ["default"]);
        let right = Control::Move(Direction::Right);
        assert_eq!(chosen_by(&[right, Control::Confirm]), ["default"], "from the note");
        assert_eq!(chosen_by(&[right, right, Control::Confirm]), ["other"]);
        assert_eq!(chosen_by(&[Control::Previous, Control::Previous, Control::Confirm]), ["other"]);
    }

    #[test]
    fn a_refused_spot_is_never_chosen_and_does_not_take_confirm() {
        assert_eq!(chosen_by(&[Control::Shortcut('L'), Control::Confirm]), ["default"]);
        assert_eq!(Focus::Nowhere.handle(Input::Click(Point::new(5, 5)), &row()), None);
    }

    #[test]
    fn a_screen_without_spots_ignores_every_control() {
        for control in [Control::Next, Control::Previous, Control::Move(Direction::Up)] {
            assert_eq!(Focus::<()>::Nowhere.handle(Input::Press(control), &[]), None);
        }
    }
}
