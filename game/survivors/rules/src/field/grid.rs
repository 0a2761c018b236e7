//! A uniform grid, so that finding neighbours costs the same in any size of crowd.

use std::ops::Range;

use glam::Vec2;

use crate::geometry::{heading, is_within, nearest_on};

const CELL: f32 = 32.0;
/// Being pushed moves a body a little way out of the cell that it is filed in.
const SLACK: f32 = 4.0;
/// Keeps a heap of bodies on one spot from costing the square of their number.
const MOST_PUSHES: u32 = 24;

/// Something that can be hit, copied out so that neighbours lie together in memory.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Body {
    pub at: Vec2,
    pub radius: f32,
    pub id: u32,
    /// Among the fixtures for a chest, and otherwise among the foes.
    pub index: u32,
    pub owner: Owner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Owner {
    #[default]
    Demon,
    /// Steps over obstacles, so that it cannot get stuck between two.
    Boss,
    Obstacle,
    Chest,
}

impl Body {
    pub fn is_demon(&self) -> bool {
        matches!(self.owner, Owner::Demon | Owner::Boss)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    columns: usize,
    rows: usize,
    /// Where each cell's bodies start, row by row; the last is where they all end.
    starts: Vec<u32>,
    bodies: Vec<Body>,
    unsorted: Vec<Body>,
    largest: f32,
}

impl Grid {
    /// Files the bodies by cell, with a counting sort.
    pub fn rebuild(&mut self, size: Vec2, bodies: impl Iterator<Item = Body>) {
        (self.columns, self.rows) = ((size.x / CELL) as usize + 1, (size.y / CELL) as usize + 1);
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        self.unsorted.clear();
        self.largest = 0.0;
        for body in bodies {
            let cell = self.cell(body.at);
            self.starts[cell] += 1;
            self.largest = self.largest.max(body.radius);
            self.unsorted.push(body);
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.bodies.resize(self.unsorted.len(), Body::default());
        for body in self.unsorted.iter().rev() {
            let cell = self.cell(body.at);
            self.starts[cell] -= 1;
            self.bodies[self.starts[cell] as usize] = *body;
        }
    }

    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The bodies that touch a circle.
    pub fn touching(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Body> {
        self.near(at, at, radius).filter(move |body| is_within(body.at, at, radius + body.radius))
    }

    /// The bodies that a circle touches on its way along a segment.
    pub fn swept(&self, from: Vec2, to: Vec2, radius: f32) -> impl Iterator<Item = &Body> {
        self.near(from.min(to), from.max(to), radius).filter(move |body| {
            is_within(body.at, nearest_on(from, to, body.at), radius + body.radius)
        })
    }

    /// Undoes `share` of each overlap between demons, and all of any overlap with an obstacle.
    pub fn push_apart(&mut self, share: f32) {
        for index in 0..self.bodies.len() {
            if self.bodies[index].is_demon() {
                self.push_neighbours(index, share);
            }
        }
        for index in 0..self.bodies.len() {
            if self.bodies[index].owner == Owner::Obstacle {
                self.push_out_of(self.bodies[index]);
            }
        }
    }

    /// The larger body of a pair handles the overlap, so one boss does not widen every body's search.
    fn push_neighbours(&mut self, index: usize, share: f32) {
        let Body { mut at, radius, .. } = self.bodies[index];
        let (columns, rows) = self.area(at, at, 2.0 * radius);
        let mut pushes = 0;
        'search: for row in rows {
            for other_index in self.span(row, &columns) {
                let other = &mut self.bodies[other_index];
                let is_mine =
                    (other.radius < radius) | (other.radius == radius) & (other_index > index);
                if !(is_mine & is_within(at, other.at, radius + other.radius) && other.is_demon()) {
                    continue;
                }
                let push = overlap(at, radius, other) * share;
                let (mass, other_mass) = (radius * radius, other.radius * other.radius);
                let yielded = push * (mass / (mass + other_mass));
                other.at += yielded;
                at += yielded - push;
                pushes += 1;
                if pushes == MOST_PUSHES {
                    break 'search;
                }
            }
        }
        self.bodies[index].at = at;
    }

    fn push_out_of(&mut self, Body { at, radius, .. }: Body) {
        let (columns, rows) = self.area(at, at, radius + self.largest + SLACK);
        for row in rows {
            let span = self.span(row, &columns);
            for other in &mut self.bodies[span] {
                if other.owner == Owner::Demon && is_within(at, other.at, radius + other.radius) {
                    other.at += overlap(at, radius, other);
                }
            }
        }
    }

    fn near(&self, low: Vec2, high: Vec2, radius: f32) -> impl Iterator<Item = &Body> {
        let (columns, rows) = self.area(low, high, radius + self.largest + SLACK);
        rows.flat_map(move |row| &self.bodies[self.span(row, &columns)])
    }

    /// The columns and rows of a box, widened by a margin.
    fn area(&self, low: Vec2, high: Vec2, margin: f32) -> (Range<usize>, Range<usize>) {
        let ((left, top), (right, bottom)) =
            (self.locate(low - margin), self.locate(high + margin));
        (left..right + 1, top..(bottom + 1).min(self.rows))
    }

    /// The positions of the bodies in some neighbouring cells of one row.
    fn span(&self, row: usize, columns: &Range<usize>) -> Range<usize> {
        let start = |column| self.starts[row * self.columns + column] as usize;
        start(columns.start)..start(columns.end)
    }

    fn locate(&self, at: Vec2) -> (usize, usize) {
        let within =
            |value: f32, count: usize| ((value / CELL) as u32 as usize).min(count.max(1) - 1);
        (within(at.x, self.columns), within(at.y, self.rows))
    }

    fn cell(&self, at: Vec2) -> usize {
        let (column, row) = self.locate(at);
        row * self.columns + column
    }
}

/// The move that takes `other` clear of a circle.
fn overlap(at: Vec2, radius: f32, other: &Body) -> Vec2 {
    let offset = other.at - at;
    let distance = offset.length();
    let away = if distance > 1e-3 { offset / distance } else { heading(other.id as f32) };
    away * (radius + other.radius - distance)
}
