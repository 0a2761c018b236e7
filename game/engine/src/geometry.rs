//! Points and rectangles in canvas pixels, with `y` growing downwards.

/// Everything is drawn inside this rectangle, whatever the window's size.
pub const CANVAS: Rect = Rect::new(0, 0, 640, 360);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Shrinks it on all four sides; a negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        self.inset_by(margin, margin)
    }

    pub const fn inset_by(self, sides: i32, ends: i32) -> Self {
        Self::new(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)
    }

    pub const fn shifted(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    /// A rectangle of the given size with the same centre.
    pub const fn centered(self, width: i32, height: i32) -> Self {
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + left, self.y + top, width, height)
    }

    /// Moves it as little as brings it inside `bounds`.
    pub fn kept_within(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        Self { x, y: self.y.min(bounds.bottom() - self.height).max(bounds.y), ..self }
    }

    /// The part of it that lies in `bounds`. If none does, its size is 0 or less.
    pub fn clipped_to(self, bounds: Self) -> Self {
        let (x, y) = (self.x.max(bounds.x), self.y.max(bounds.y));
        let (right, bottom) =
            (self.right().min(bounds.right()), self.bottom().min(bounds.bottom()));
        Self::new(x, y, right - x, bottom - y)
    }

    pub const fn top(self, height: i32) -> Self {
        Self { height, ..self }
    }

    pub const fn left(self, width: i32) -> Self {
        Self { width, ..self }
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = self.top(height);
        self.y += height;
        self.height -= height;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = self.left(width);
        self.x += width;
        self.width -= width;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Equal cells in reading order, `gap` apart and centred as a block.
    pub fn grid(self, columns: usize, rows: usize, gap: i32) -> impl Iterator<Item = Self> {
        let (columns, rows) = (columns.max(1) as i32, rows.max(1) as i32);
        let (across, down) = ((self.width + gap) / columns, (self.height + gap) / rows);
        let block = self.centered(across * columns - gap, down * rows - gap);
        let first = Self::new(block.x, block.y, across - gap, down - gap);
        (0..columns * rows).map(move |n| first.shifted(n % columns * across, n / columns * down))
    }

    /// Rows that share the height in proportion to their `needs`, so that each has its own if all fit.
    pub fn rows_for(mut self, needs: &[i32], gap: i32) -> Vec<Self> {
        let room = (self.height - gap * (needs.len() as i32 - 1)).max(0);
        let total = needs.iter().sum::<i32>().max(1);
        let heights = needs.iter().map(|need| room * need / total);
        heights.map(|height| self.cut_top(height + gap).top(height)).collect()
    }

    /// A centred row of `count` cells of one width, which overlap when they must.
    pub fn spread(self, count: usize, width: i32, gap: i32) -> impl Iterator<Item = Self> {
        let gaps = (count as i32 - 1).max(0);
        let step = (width + gap).min((self.width - width) / gaps.max(1));
        let first = self.centered(width + step * gaps, self.height).left(width);
        (0..count as i32).map(move |n| first.shifted(n * step, 0))
    }
}
