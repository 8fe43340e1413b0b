//! A child process that cannot hang us, fill our memory or outlive us.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(windows)]
use process_wrap::std::JobObject;
#[cfg(unix)]
use process_wrap::std::ProcessGroup;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Printed;
use crate::Error;

/// How long we go without looking at the clock, the stop flag and the child.
const POLL: Duration = Duration::from_millis(10);

/// How long the pipes may stay open once the child has ended.
const LINGER: Duration = Duration::from_millis(200);

/// Of each stream we keep this many bytes from the start, and at least as many from the end.
const KEPT: usize = 8 << 10;

/// How a wait ended.
pub(super) enum Waited<T> {
    Found(T),
    Ended(ExitStatus),
    TimedOut,
}

/// The index of a stream, and bytes from it.
type Chunk = (usize, Vec<u8>);

/// Dropping it kills the child and all that the child started.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Chunk>,
    /// Standard output, then standard error.
    streams: [Vec<u8>; 2],
    ended: Option<(ExitStatus, Instant)>,
    stop: Arc<AtomicBool>,
}

impl Process {
    pub fn start(mut command: Command, stop: &Arc<AtomicBool>) -> Result<Self, Error> {
        let program = command.get_program().to_string_lossy().into_owned();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(JobObject);
        let mut child = command.spawn().map_err(|cause| Error::Start { program, cause })?;

        // Each pipe has a thread, so that only `wait_for` ever blocks, and never for long.
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        let mut stdin = child.stdin().take().expect("piped");
        thread::spawn(move || to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        let (read, output) = mpsc::sync_channel(16);
        forward(0, child.stdout().take().expect("piped"), read.clone());
        forward(1, child.stderr().take().expect("piped"), read);

        let (input, stop) = (Some(input), Arc::clone(stop));
        Ok(Self { child, input, output, streams: Default::default(), ended: None, stop })
    }

    /// A child that no longer reads is not an error here: it will fail to answer.
    pub fn send(&self, bytes: Vec<u8>) {
        self.input.as_ref().map(|input| input.send(bytes));
    }

    /// Closes the input, and waits for the end. `None` is a time-out.
    pub fn finish(&mut self, limit: Duration) -> Result<Option<ExitStatus>, Error> {
        self.input = None;
        match self.wait_for(limit, |_| None::<()>)? {
            Waited::Ended(status) => Ok(Some(status)),
            _ => Ok(None),
        }
    }

    /// Gathers output until `find` sees what it wants on standard output.
    pub fn wait_for<T>(
        &mut self,
        limit: Duration,
        find: impl Fn(&mut Vec<u8>) -> Option<T>,
    ) -> Result<Waited<T>, Error> {
        let start = Instant::now();
        loop {
            if self.stop.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            if let Some(found) = find(&mut self.streams[0]) {
                return Ok(Waited::Found(found));
            }
            self.streams.iter_mut().for_each(drop_the_middle);
            if self.ended.is_none()
                && let Some(status) = self.child.try_wait()?
            {
                self.ended = Some((status, Instant::now()));
                // What it left running would hold the pipes open.
                _ = self.child.start_kill();
            }
            match self.ended {
                Some((status, when)) if when.elapsed() > LINGER => {
                    return Ok(Waited::Ended(status));
                }
                None if start.elapsed() > limit => return Ok(Waited::TimedOut),
                _ => {}
            }
            match (self.output.recv_timeout(POLL), self.ended) {
                (Ok((stream, bytes)), _) => self.streams[stream].extend(bytes),
                (Err(RecvTimeoutError::Timeout), _) => {}
                (Err(_), Some((status, _))) => return Ok(Waited::Ended(status)),
                (Err(_), None) => thread::sleep(POLL / 100),
            }
        }
    }

    /// What it has printed since the last call.
    pub fn take_printed(&mut self) -> Printed {
        let streams = std::mem::take(&mut self.streams);
        let [stdout, stderr] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Printed { stdout, stderr }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.ended.is_none() {
            _ = self.child.kill();
        }
    }
}

fn forward(stream: usize, mut pipe: impl Read + Send + 'static, to: SyncSender<Chunk>) {
    thread::spawn(move || -> io::Result<()> {
        let mut buffer = vec![0; 64 << 10];
        while let len @ 1.. = pipe.read(&mut buffer)? {
            to.send((stream, buffer[..len].to_vec())).map_err(io::Error::other)?;
        }
        Ok(())
    });
}

fn drop_the_middle(bytes: &mut Vec<u8>) {
    if bytes.len() > 3 * KEPT {
        bytes.splice(KEPT..bytes.len() - KEPT, *b"\n...\n");
    }
}
