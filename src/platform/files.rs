//! Files fetched from the site and kept by the browser; `web/files.js` is the other end.
//!
//! Nothing here waits: ask again in a later frame, which the page asks for when there is news.

use std::task::Poll;

use super::window::calls::{call, call_for_bytes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Missing,
    Damaged,
}

/// Fetches a file of a folder, from the browser's store if it is there. One that `is_sound` accepts
/// is stored, and any other is dropped from the store. After a failure, asking again starts afresh.
pub fn fetch(folder: &str, name: &str, is_sound: &dyn Fn(&[u8]) -> bool) -> Poll<Result<Vec<u8>, Failure>> {
    let Some(came) = call::<Option<bool>>("requestFile", [folder, name]) else { return Poll::Pending };
    if !came {
        return Poll::Ready(Err(Failure::Missing));
    }
    let bytes = call_for_bytes("fileBytes", [folder, name]);
    let is_sound = is_sound(&bytes);
    call::<()>("settleFile", (folder, name, is_sound));
    Poll::Ready(if is_sound { Ok(bytes) } else { Err(Failure::Damaged) })
}

/// How many files of a folder are stored, unless the browser cannot store them.
pub fn count_kept(folder: &str) -> Option<usize> {
    call("countKeptFiles", [folder])
}
