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

/// The line a·x + b·y = c, with b > 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) a: i64,
    pub(super) b: i64,
    pub(super) c: i64,
}

/// A move from the top of one column to the top of another.
#[derive(Clone, Copy)]
struct Stride {
    columns: i64,
    /// Negative if the move comes closer to the line.
    slack_change: i64,
}

impl Stride {
    /// This stride, and then `other` so many `times`.
    fn plus(self, times: i64, other: Self) -> Self {
        Self {
            columns: self.columns + times * other.columns,
            slack_change: self.slack_change + times * other.slack_change,
        }
    }
}

impl Line {
    /// The highest integer y that is not above the line in column `x`.
    pub(super) fn top(self, x: i64) -> i64 {
        (self.c - self.a * x).div_euclid(self.b)
    }

    /// The lowest integer y that is not below the line in column `x`.
    pub(super) fn bottom(self, x: i64) -> i64 {
        -self.flipped().top(x)
    }

    /// With left and right swapped.
    pub(super) fn mirrored(self) -> Self {
        Self { a: -self.a, ..self }
    }

    /// With up and down swapped.
    pub(super) fn flipped(self) -> Self {
        Self { a: -self.a, c: -self.c, ..self }
    }

    /// The part of `span` where this line is not below `other`.
    pub(super) fn where_not_below(self, other: Self, span: Span) -> Option<Span> {
        let limit =
            i128::from(self.c) * i128::from(other.b) - i128::from(other.c) * i128::from(self.b);
        span.restrict(self.a * other.b - other.a * self.b, limit)
    }

    /// The sum of [`Line::top`] over `span`.
    pub(super) fn sum_of_tops(self, span: Span) -> i64 {
        // The sum of ⌊(slope·i + start) / divisor⌋ for i < count. Take out the whole parts, then
        // count what is left by rows instead of columns, which swaps the slope and the divisor.
        let mut slope = -self.a;
        let mut start = self.c - self.a * span.first;
        let mut count = span.len();
        let mut divisor = self.b;
        let mut sum = 0;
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

    /// A top's *slack* is c − a·x − b·y: how far it is below the line, from 0 to b − 1.
    ///
    /// From the left, the hull comes ever closer to the line, so its next corner lies along the
    /// shortest stride that lowers the slack without going below 0. Such strides only get longer,
    /// and the Stern–Brocot tree yields them in order, as sums of one that comes `closer` and one
    /// that goes `away`. For −2x + 5y = 4:
    ///
    /// ```text
    /// x      0  1  2  3     away is (1 column, +2), and closer is (1 column, −3).
    /// top    0  1  1  2     From x = 0, closer fits, and leads to x = 1.
    /// slack  4  1  3  0     There it would cross the line, so it becomes closer + away,
    /// corner •  •     •     (2 columns, −1), which leads to x = 3.
    /// ```
    fn approach(self, span: Span, mut visit: impl FnMut(i64)) {
        let mut x = span.first;
        let mut slack = (self.c - self.a * span.first).rem_euclid(self.b);
        let mut away = Stride { columns: 1, slack_change: (-self.a).rem_euclid(self.b) };
        let mut closer = Stride { columns: 1, slack_change: away.slack_change - self.b };
        visit(x);
        while slack > 0 && away.slack_change > 0 && x + closer.columns <= span.last {
            let fall = -closer.slack_change;
            let rise = away.slack_change;
            if fall <= slack {
                let times = (slack / fall).min((span.last - x) / closer.columns);
                x += times * closer.columns;
                slack -= times * fall;
                visit(x);
            } else if rise >= fall {
                away = away.plus(rise / fall, closer);
            } else {
                let until_it_fits = (fall - slack - 1) / rise + 1;
                let while_it_falls = (fall - 1) / rise;
                closer = closer.plus(until_it_fits.min(while_it_falls), away);
            }
        }
    }
}
