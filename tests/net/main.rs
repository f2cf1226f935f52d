//! Rooms and rollback over a simulated network, in one program because each program is slow to build.

mod hostile;
mod network;
mod real_time;
mod rollback;
mod rooms;
mod soak;
