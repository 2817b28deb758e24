//! A line on standard error that shows what the solver is doing, once it has taken a second.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::ProgressBar;
use substrings::Progress;

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
struct Status {
    set: usize,
    progress: Progress,
}

/// Does nothing unless standard error is a terminal, and erases its line when dropped.
pub(crate) struct Spinner(Option<Live>);

struct Live {
    bar: ProgressBar,
    status: Arc<Mutex<Option<Status>>>,
    stop: mpsc::Sender<()>,
    painter: JoinHandle<()>,
}

impl Spinner {
    pub(crate) fn start() -> Self {
        Self(io::stderr().is_terminal().then(|| Live::start(ProgressBar::new_spinner(), DELAY)))
    }

    pub(crate) fn report(&self, set: usize, progress: Progress) {
        if let Some(Ok(mut status)) = self.0.as_ref().map(|live| live.status.lock()) {
            *status = Some(Status { set, progress });
        }
    }
}

impl Live {
    fn start(bar: ProgressBar, delay: Duration) -> Self {
        let status = Arc::default();
        let (stop, stopped) = mpsc::channel();
        let shown = bar.clone();
        let latest = Arc::clone(&status);
        let painter = thread::spawn(move || paint(&shown, &latest, &stopped, delay));
        Self { bar, status, stop, painter }
    }
}

fn paint(
    bar: &ProgressBar,
    status: &Mutex<Option<Status>>,
    stopped: &mpsc::Receiver<()>,
    mut wait: Duration,
) {
    while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        if let Some(Status { set, progress }) = status.lock().ok().and_then(|status| *status) {
            bar.set_message(format!("set {set}: {progress} ({} s)", bar.elapsed().as_secs()));
            bar.tick();
        }
        wait = REDRAW;
    }
}

/// Standard output, written with the line out of the way.
impl Write for &Spinner {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &self.0 {
            Some(live) if !live.bar.message().is_empty() => {
                live.bar.suspend(|| io::stdout().write(bytes))
            }
            _ => io::stdout().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some(Live { bar, stop, painter, .. }) = self.0.take() {
            drop(stop);
            _ = painter.join();
            bar.finish_and_clear();
        }
    }
}
