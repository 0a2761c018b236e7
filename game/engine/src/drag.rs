//! Carrying one spot to another with the mouse.

use super::{HotSpot, Point};

/// A press that moves no further than this is a click.
const SLACK: i32 = 3;

/// What dropping a spot on another does, given the action of each.
pub type Dropping<A> = fn(A, A) -> Option<A>;

/// A spot that the mouse is carrying, as its screen should draw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag<A> {
    pub carried: A,
    /// How far it is from its place.
    pub offset: Point,
    /// The spot that it would be dropped on: the nearest that can be dragged, which may be its own.
    pub over: A,
}

/// The mouse button is down on a spot that can be dragged.
#[derive(Clone, Copy)]
pub(super) struct Grip<A> {
    action: A,
    dropping: Dropping<A>,
    from: Point,
    /// `None` until the pointer has moved further than a click does.
    drag: Option<Drag<A>>,
}

impl<A: Copy + PartialEq> Grip<A> {
    pub fn on(spot: &HotSpot<A>, from: Point) -> Option<Self> {
        let (action, dropping) = spot.action.zip(spot.dropping)?;
        Some(Self { action, dropping, from, drag: None })
    }

    pub fn drag(self) -> Option<Drag<A>> {
        self.drag
    }

    pub fn move_to(&mut self, to: Point, spots: &[HotSpot<A>]) {
        let offset = Point::new(to.x - self.from.x, to.y - self.from.y);
        if self.drag.is_none() && offset.x.abs().max(offset.y.abs()) <= SLACK {
            return;
        }
        let distance = |spot: &&HotSpot<A>| {
            spot.rect.center().x.abs_diff(to.x) + spot.rect.center().y.abs_diff(to.y)
        };
        let nearest = spots.iter().filter(|spot| spot.dropping.is_some()).min_by_key(distance);
        let over = nearest.and_then(|spot| spot.action).unwrap_or(self.action);
        self.drag = Some(Drag { carried: self.action, offset, over });
    }

    /// What letting go does: a click's action if it was never moved, and nothing if it is put back.
    pub fn release(self) -> Option<A> {
        match self.drag {
            None => Some(self.action),
            Some(Drag { carried, over, .. }) if carried == over => None,
            Some(Drag { carried, over, .. }) => (self.dropping)(carried, over),
        }
    }
}
