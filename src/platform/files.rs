//! Files fetched from the site and kept by the browser; `web/files.js` is the other end.
//!
//! Nothing here waits: ask again in a later frame, which the page asks for when there is news.

use std::ops::Range;
use std::task::Poll;

use super::window::calls::{call, call_for_bytes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Missing,
    Damaged,
}

/// Fetches a file of a folder, or a range of its bytes, from the browser's store if it is there. What `is_sound`
/// accepts is stored, and anything else is dropped from the store. After a failure, asking again starts afresh.
pub fn fetch(
    folder: &str,
    name: &str,
    range: Option<Range<usize>>,
    is_sound: &dyn Fn(&[u8]) -> bool,
) -> Poll<Result<Vec<u8>, Failure>> {
    let name = &*range.map_or(name.to_owned(), |range| format!("{name}@{}-{}", range.start, range.end - 1));
    let Some(came) = call::<Option<bool>>("requestFile", [folder, name]) else { return Poll::Pending };
    if !came {
        return Poll::Ready(Err(Failure::Missing));
    }
    let bytes = call_for_bytes("fileBytes", [folder, name]);
    let is_sound = is_sound(&bytes);
    call::<()>("settleFile", (folder, name, is_sound));
    Poll::Ready(if is_sound { Ok(bytes) } else { Err(Failure::Damaged) })
}

/// Whether the whole of a file is stored.
pub fn is_kept(folder: &str, name: &str) -> Poll<bool> {
    call::<Option<bool>>("isFileKept", [folder, name]).map_or(Poll::Pending, Poll::Ready)
}

/// How many of a folder's numbered files are stored whole, unless the browser cannot store them.
pub fn count_kept(folder: &str) -> Option<usize> {
    call("countKeptFiles", [folder])
}
