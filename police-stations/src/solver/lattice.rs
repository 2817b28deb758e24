//! The integer points under a line, without visiting them: how many there are, and the corners of
//! their convex hull. Both are Euclid's algorithm on the line's slope, in O(log) steps.
//!
//! |a|, b and |x| are at most 10⁹ and |c| at most 10¹⁸, so c − a·x fits an `i64`. Sums are taken
//! only where the line is inside the city, so they stay below 4·10¹⁸.

/// The integers from `first` to `last`, inclusive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) first: i64,
    pub(super) last: i64,
}

impl Span {
    pub(super) fn len(self) -> i64 {
        self.last - self.first + 1
    }

    /// The part where factor·x ≤ limit, if there is one.
    pub(super) fn restrict(self, factor: i64, limit: i128) -> Option<Self> {
        let holds = |x| i128::from(factor) * i128::from(x) <= limit;
        let quotient = || limit.div_euclid(factor.abs().into()) as i64;
        match (holds(self.first), holds(self.last)) {
            (true, true) => Some(self),
            (true, false) => Some(Self { last: quotient(), ..self }),
            (false, true) => Some(Self { first: -quotient(), ..self }),
            (false, false) => None,
        }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { first: -self.last, last: -self.first }
    }
}

/// The half-plane a·x + b·y ≤ c, with b > 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) a: i64,
    pub(super) b: i64,
    pub(super) c: i64,
}

/// A move between columns, and how much it changes the slack c − a·x − b·y.
#[derive(Clone, Copy)]
struct Stride {
    columns: i64,
    slack: i64,
}

impl Stride {
    fn add(&mut self, times: i64, opposite: Self) {
        self.columns += times * opposite.columns;
        self.slack -= times * opposite.slack;
    }
}

impl Line {
    /// The highest integer y under the line in column `x`.
    pub(super) fn top(self, x: i64) -> i64 {
        (self.c - self.a * x).div_euclid(self.b)
    }

    pub(super) fn mirrored(self) -> Self {
        Self { a: -self.a, ..self }
    }

    /// The sum of [`Line::top`] over `span`.
    pub(super) fn sum_of_tops(self, span: Span) -> i64 {
        // The sum of ⌊(slope·i + start) / divisor⌋ for i < count. Take out the whole parts, then
        // count what is left by rows instead of columns, which swaps the slope and the divisor.
        let (mut slope, mut start) = (-self.a, self.c - self.a * span.first);
        let (mut count, mut divisor, mut sum) = (span.len(), self.b, 0);
        while count > 0 {
            sum += slope.div_euclid(divisor) * (count * (count - 1) / 2);
            sum += start.div_euclid(divisor) * count;
            slope = slope.rem_euclid(divisor);
            let end = slope * count + start.rem_euclid(divisor);
            (count, start) = (end / divisor, end % divisor);
            (slope, divisor) = (divisor, slope);
        }
        sum
    }

    /// Visits the columns of `span` whose tops are corners of the tops' upper hull.
    pub(super) fn hull_corners(self, span: Span, mut visit: impl FnMut(i64)) {
        self.approach(span, &mut visit);
        self.mirrored().approach(span.mirrored(), |x| visit(-x));
    }

    /// From the left, the hull comes ever closer to the line, so its next corner lies along the
    /// shortest stride that brings a top closer. Such strides only get longer, and the Stern–Brocot
    /// tree yields them in order from one that comes `closer` and one that goes `away`.
    fn approach(self, span: Span, mut visit: impl FnMut(i64)) {
        let (mut x, mut slack) = (span.first, (self.c - self.a * span.first).rem_euclid(self.b));
        let mut away = Stride { columns: 1, slack: (-self.a).rem_euclid(self.b) };
        let mut closer = Stride { columns: 1, slack: self.b - away.slack };
        visit(x);
        while slack > 0 && away.slack > 0 && x + closer.columns <= span.last {
            if closer.slack <= slack {
                let times = (slack / closer.slack).min((span.last - x) / closer.columns);
                x += times * closer.columns;
                slack -= times * closer.slack;
                visit(x);
            } else if away.slack >= closer.slack {
                away.add(away.slack / closer.slack, closer);
            } else {
                let until_it_fits = (closer.slack - slack - 1) / away.slack + 1;
                closer.add(until_it_fits.min((closer.slack - 1) / away.slack), away);
            }
        }
    }
}
