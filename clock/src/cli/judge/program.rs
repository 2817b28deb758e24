//! Runs a program on one input, within limits of time and output, and leaves no process behind.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// For standard output and standard error together.
pub(super) const OUTPUT_LIMIT_MIB: usize = 16;

const POLL: Duration = Duration::from_millis(1);

/// A child that could not be stopped may hold the pipes open. Its output is awaited only this long.
const LAST_WAIT: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

impl Run {
    pub(super) fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

/// Must be called once, before any program is run.
pub(super) fn prepare() -> Result<()> {
    // Programs inherit the limit. Most judges give a stack of 256 MiB.
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
        _ = getrlimit(RLIMIT_STACK)
            .and_then(|(_, most)| setrlimit(RLIMIT_STACK, most.min(256 << 20), most));
    }
    // On Unix the program has a process group of its own, which Ctrl-C does not reach.
    Ok(ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?)
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// `words` are the program and its arguments.
pub(super) fn run(words: &[OsString], input: &str, time_limit: Duration) -> Result<Run> {
    let stdin = tempfile::tempfile().and_then(|mut file| {
        file.write_all(input.as_bytes())?;
        file.rewind().map(|()| file)
    });
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(stdin.context("cannot write a temporary file")?);
    // A file would not do here: a program that opens `/dev/stdout` would empty that file.
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn().with_context(|| {
        let advice =
            "check that it exists or is installed, or give a source file, as in `--check mine.py`";
        format!("cannot start `{}` ({advice})", words[0].display())
    })?;

    let (sender, chunks) = mpsc::sync_channel(16);
    child.stdout.take().into_iter().for_each(|pipe| forward(pipe, 0, sender.clone()));
    child.stderr.take().into_iter().for_each(|pipe| forward(pipe, 1, sender.clone()));
    drop(sender);

    let mut deadline = Instant::now().checked_add(time_limit);
    let mut streams = [Vec::new(), Vec::new()];
    let mut status = None;
    let ending = loop {
        match (chunks.recv_timeout(POLL), status) {
            (Ok((stream, chunk)), _) => streams[stream].extend(chunk),
            (Err(RecvTimeoutError::Disconnected), Some(status)) => break Ending::Exited(status),
            (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(POLL),
            (Err(RecvTimeoutError::Timeout), _) => {}
        }
        if streams.iter().map(Vec::len).sum::<usize>() > OUTPUT_LIMIT_MIB << 20 {
            break Ending::TooMuchOutput;
        } else if status.is_none()
            && let Some(exited) = child.try_wait()?
        {
            stop(&mut child);
            (status, deadline) = (Some(exited), Some(Instant::now() + LAST_WAIT));
        } else if is_interrupted() || deadline.is_some_and(|end| Instant::now() > end) {
            break status.map_or(Ending::OutOfTime, Ending::Exited);
        }
    };
    stop(&mut child);
    ensure!(!is_interrupted(), "interrupted");
    let [stdout, stderr] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { ending, stdout, stderr })
}

/// Sends all that comes through `pipe`, with the number of its `stream`, from a thread of its own.
fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: usize,
    sender: SyncSender<(usize, Vec<u8>)>,
) {
    thread::spawn(move || {
        let mut chunk = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut chunk)
            && sender.send((stream, chunk[..length].into())).is_ok()
        {}
    });
}

/// Ends the program and its children.
fn stop(child: &mut Child) {
    #[cfg(unix)]
    {
        use nix::sys::signal::{Signal::SIGKILL, killpg};
        _ = killpg(nix::unistd::Pid::from_raw(child.id().cast_signed()), SIGKILL);
    }
    if cfg!(windows) && matches!(child.try_wait(), Ok(None)) {
        _ = Command::new("taskkill").args(["/f", "/t", "/pid", &child.id().to_string()]).output();
    }
    _ = child.kill().and_then(|()| child.wait());
}
