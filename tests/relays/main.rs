//! The native window's transport, against the embedded broker and Mosquitto.

mod broker;
mod list;
mod rooms;
mod tls;
mod transport;

/// Runs each function as a test against each broker.
macro_rules! against_both {
    ($($module:ident::$test:ident),* $(,)?) => {
        mod embedded {
            $(#[test] fn $test() { crate::$module::$test(crate::broker::Broker::start("embedded")) })*
        }
        mod mosquitto {
            $(#[test] fn $test() { crate::$module::$test(crate::broker::Broker::start("mosquitto")) })*
        }
    };
}

against_both! {
    transport::message_comes_live_and_is_kept_for_a_latecomer,
    transport::empty_message_erases_the_kept_one,
    transport::broken_connection_sends_the_will,
    transport::leaving_follows_the_last_message_and_does_not_erase_it,
    transport::closing_sends_no_will,
    transport::largest_message_passes_and_a_larger_is_refused,
    transport::broker_that_has_gone_is_closed,
    rooms::two_rooms_play_a_move,
}
