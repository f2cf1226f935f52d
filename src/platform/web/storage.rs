//! Where the saves are kept.

use super::calls::attempt;
use crate::play::saves::{Storage, Unavailable};

/// localStorage.
pub struct Disk;

impl Disk {
    pub fn open() -> Self {
        Self
    }
}

impl Storage for Disk {
    fn keys(&self, prefix: &str) -> Result<Vec<String>, Unavailable> {
        attempt("keys", &[prefix])
    }

    fn count(&self) -> usize {
        attempt("count", &[]).unwrap_or(0)
    }

    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        attempt("read", &[key])
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
        attempt("write", &[key, text])
    }

    fn remove(&mut self, key: &str) -> Result<(), Unavailable> {
        attempt("remove", &[key])
    }
}
