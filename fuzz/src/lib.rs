//! The checks that the property tests make, for the targets in `bin/` to make of any input.

#[path = "../../tests/formats/readers.rs"]
pub mod readers;

#[path = "../../tests/net"]
pub mod net {
    pub mod readers;
    mod simulations;
}
