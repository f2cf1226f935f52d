//! A relay behind TLS.

use std::process::Command;

use goraku::net::Delivery;

use crate::broker::{Broker, Device};

/// The roots are read once, from the environment, so the test runs itself again in a process that trusts the relay.
#[test]
fn opens_only_with_a_trusted_certificate() {
    if let Ok(address) = std::env::var("TRUSTED_RELAY") {
        let mut device = Device::open(&address, "a");
        device.say(b"move");
        return assert!(matches!(device.hear(), Delivery::Message { payload, .. } if payload == b"move"));
    }
    let broker = Broker::start("tls");
    assert_eq!(Device::opening(&broker.address, "a").hear(), Delivery::Closed(broker.address.clone()));
    let trusting = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "tls::opens_only_with_a_trusted_certificate"])
        .envs([("TRUSTED_RELAY", &broker.address), ("SSL_CERT_FILE", &broker.certificate)])
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&trusting.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}
