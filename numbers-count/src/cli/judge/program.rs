//! Runs a program on one input, within limits of time and output, and leaves no process behind.

use std::ffi::OsString;
use std::io::{ErrorKind::NotFound, ErrorKind::PermissionDenied, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use subprocess::{Exec, Job, Redirection::Pipe};
#[cfg(unix)]
use {std::os::unix::process::ExitStatusExt as _, subprocess::unix::ExitStatusExt as _};
#[cfg(windows)]
use {std::os::windows::process::ExitStatusExt as _, subprocess::windows::ExitStatusExt as _};

/// The limit for standard output and standard error together.
pub(super) const OUTPUT_MIB: usize = 16;
/// The error code of Windows for a file that is no program.
const BAD_EXE: Option<i32> = Some(193);
const POLL: Duration = Duration::from_millis(1);
/// A child that could not be stopped may hold the pipes open. Its output is awaited only this long.
const LAST_WAIT: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Success,
    Crash(ExitStatus),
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
        signal_hook::flag::register(signal_hook::consts::SIGHUP, IS_INTERRUPTED.clone())?;
    }
    // On Unix the program has a process group of its own, which Ctrl-C and Ctrl-\ do not reach.
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, IS_INTERRUPTED.clone())?;
    }
    Ok(())
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// `words` are the program and its arguments. The program runs in `folder`.
pub(super) fn run(words: &[OsString], folder: &Path, input: &str, limit: Duration) -> Result<Run> {
    let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind())?;
    // The output goes to pipes, because a program that opens `/dev/stdout` would empty a file.
    let command = Exec::cmd(&words[0]).args(&words[1..]).stdin(stdin).stdout(Pipe).stderr(Pipe);
    #[cfg(unix)]
    let command = subprocess::ExecExt::setpgid(command);
    let name = words[0].display();
    let state = if Path::new(&words[0]).exists() { "not a command" } else { "not installed" };
    let mut job = command.cwd(folder).start().map_err(|error| match error.kind() {
        NotFound | PermissionDenied => anyhow!("cannot start `{name}`: it is {state}"),
        _ if error.raw_os_error() == BAD_EXE => anyhow!("cannot start `{name}`: it is {state}"),
        _ => anyhow!("cannot start `{name}`: {error}"),
    })?;

    let start = Instant::now();
    let mut pipes = job.communicate()?.limit_time(POLL).limit_size(OUTPUT_MIB << 20);
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let mut status = None;
    while status.is_none()
        && stdout.len() + stderr.len() <= OUTPUT_MIB << 20
        && start.elapsed() <= limit
        && !is_interrupted()
    {
        // Closed pipes are read at once, so then the waiting is done on the program.
        let are_closed = pipes.read_to(&mut stdout, &mut stderr).is_ok();
        status = job.wait_timeout(if are_closed { POLL } else { Duration::ZERO })?;
    }
    stop(&job);
    ensure!(!is_interrupted(), "interrupted");
    _ = pipes.limit_time(LAST_WAIT).read_to(&mut stdout, &mut stderr);

    // The standard library's `ExitStatus` knows the names of signals.
    let ending = match status.and_then(|status| status.into_raw()).map(ExitStatus::from_raw) {
        _ if stdout.len() + stderr.len() > OUTPUT_MIB << 20 => Ending::TooMuchOutput,
        Some(status) if status.success() => Ending::Success,
        Some(status) => Ending::Crash(status),
        None => Ending::OutOfTime,
    };
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Run { ending, stdout, stderr })
}

/// Ends the program and its children.
fn stop(job: &Job) {
    let pid = job.pid().cast_signed();
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(nix::unistd::Pid::from_raw(pid), nix::sys::signal::SIGKILL);
    if cfg!(windows) && job.poll().is_none() {
        _ = Command::new("taskkill").args(["/f", "/t", "/pid", &pid.to_string()]).output();
    }
    _ = job.kill();
}
