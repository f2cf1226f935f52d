//! Calls to the page, whose arguments and replies cross as JSON or as bytes.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::saves::Unavailable;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Runs a call given as JSON and returns the length of its reply: JSON, or a file's bytes.
    fn goraku_call(json: *const u8, length: usize) -> usize;
    /// Copies the last reply out.
    fn goraku_reply(into: *mut u8);
}

pub fn call_for_bytes(name: &str, arguments: impl Serialize) -> Vec<u8> {
    let json = serde_json::to_vec(&(name, arguments)).expect("arguments are plain data");
    // SAFETY: the page reads just these bytes, and writes just as many as it said it would.
    unsafe {
        let mut reply = vec![0; goraku_call(json.as_ptr(), json.len())];
        goraku_reply(reply.as_mut_ptr());
        reply
    }
}

pub fn call<T: DeserializeOwned>(name: &str, arguments: impl Serialize) -> T {
    let reply = call_for_bytes(name, arguments);
    serde_json::from_slice(&reply).expect("the page and the program come from one build")
}

pub fn tell(name: &str, arguments: impl Serialize) {
    call::<()>(name, arguments);
}

/// The page wraps a fallible call's result in an array, and gives null if the call failed.
pub fn attempt<T: DeserializeOwned>(name: &str, arguments: &[&str]) -> Result<T, Unavailable> {
    call::<Option<(T,)>>(name, arguments).map(|(result,)| result).ok_or(Unavailable)
}
