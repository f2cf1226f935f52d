//! Rooms and rollback over a simulated network, in one program because each program is slow to build.

mod hostile;
mod mangled;
mod network;
mod readers;
mod real_time;
mod rollback;
mod rooms;
mod simulations;
mod soak;
