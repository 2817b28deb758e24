//! A line on a terminal that shows what the solver is doing, once it has taken a second.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use substrings::Progress;

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// The line is erased when the spinner is dropped.
pub(crate) struct Spinner {
    bar: ProgressBar,
    latest: Arc<Mutex<Option<Progress>>>,
}

impl Spinner {
    pub(crate) fn start() -> Self {
        let latest = Arc::<Mutex<_>>::default();
        let shown = Arc::clone(&latest);
        let line = move |state: &ProgressState, line: &mut dyn fmt::Write| {
            if let (Ok(Some(progress)), true) = (shown.lock().as_deref(), state.elapsed() > DELAY) {
                _ = write!(line, "{progress} ({} s)", state.elapsed().as_secs());
            }
        };
        let style = ProgressStyle::with_template("{line}").expect("the template is valid");
        let bar = ProgressBar::new_spinner().with_style(style.with_key("line", line));
        if !bar.is_hidden() {
            bar.enable_steady_tick(REDRAW);
        }
        Self { bar, latest }
    }

    /// Erases the line, so that a note can take its place.
    pub(crate) fn clear(&self) {
        _ = self.latest.lock().map(|mut latest| *latest = None);
        self.bar.force_draw();
    }

    pub(crate) fn report(&self, progress: Progress) {
        _ = self.latest.lock().map(|mut latest| *latest = Some(progress));
    }
}

/// Writes to standard output, with the line out of the way.
impl Write for &Spinner {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bar.suspend(|| io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
