//! Shares the pieces of an input among threads, and puts their results back in order.

use std::cell::LazyCell;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

/// More would only wait for their turn.
const MAX_THREADS: usize = 4;

const NAP: Duration = Duration::from_micros(100);

/// The turn once a piece has failed.
const NOBODY: usize = usize::MAX;

/// Takes piece after piece through three steps, until `fetch` says that there are no more.
///
/// Only `prepare` runs on several threads at once. One thread does all three steps for a piece, so
/// that it stays in one core's cache. There is a thread for `first`, and one for each `spare`.
pub fn in_order<P: Send, E: Send>(
    first: P,
    spare: impl Fn() -> Option<P>,
    fetch: impl FnMut(usize, &mut P) -> bool + Send,
    prepare: impl Fn(usize, &mut P) -> Result<(), E> + Sync,
    take: impl FnMut(&P) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (source, take, turn) = (Mutex::new((0, fetch)), Mutex::new(take), AtomicUsize::new(0));
    let next = |piece: &mut P| {
        let (count, fetch) = &mut *source.lock().expect("no thread panics");
        *count += 1;
        Some(*count - 1).filter(|&index| fetch(index, piece))
    };
    let work = |mut piece: P| {
        while let Some(index) = next(&mut piece) {
            let prepared = prepare(index, &mut piece);
            // The wait is usually shorter than going to sleep, but not on a busy machine.
            for tries in (0u64..).take_while(|_| turn.load(Ordering::Acquire) < index) {
                if tries < 200 { thread::yield_now() } else { thread::sleep(NAP) }
            }
            if turn.load(Ordering::Acquire) == NOBODY {
                break;
            }
            let result = prepared.and_then(|()| take.lock().expect("no thread panics")(&piece));
            turn.store(if result.is_ok() { index + 1 } else { NOBODY }, Ordering::Release);
            result?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        // Counting the cores reads several files, which a small input need not wait for.
        let cores = LazyCell::new(|| thread::available_parallelism().map_or(1, usize::from));
        let spawn = |nth| {
            let piece = spare().filter(|_| nth < *cores)?;
            thread::Builder::new().spawn_scoped(scope, || work(piece)).ok()
        };
        let helpers: Vec<_> = (1..MAX_THREADS).map_while(spawn).collect();
        work(first)?;
        helpers.into_iter().try_for_each(|helper| helper.join().expect("no thread panics"))
    })
}

/// Reads a file from an offset of its own, so that threads can share the file.
pub struct ReadAt<'a>(pub &'a File, pub u64);

impl Read for ReadAt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let len = std::os::unix::fs::FileExt::read_at(self.0, buffer, self.1)?;
        #[cfg(windows)]
        let len = std::os::windows::fs::FileExt::seek_read(self.0, buffer, self.1)?;
        #[cfg(not(any(unix, windows)))]
        let len = io::Seek::seek(&mut self.0, io::SeekFrom::Start(self.1))
            .and_then(|_| self.0.read(buffer))?;
        self.1 += len as u64;
        Ok(len)
    }
}
