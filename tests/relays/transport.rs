//! What `net::Transport` promises. `tests/browser/relays.test.js` asks the same of the page.

use std::io::copy;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

use goraku::net::{Delivery, MOST_MESSAGE_BYTES, Transport};

use crate::broker::{Broker, Device, topic};

fn message(member: &str, payload: &[u8], was_kept: bool) -> Delivery {
    Delivery::Message { topic: topic(member), payload: payload.to_vec(), was_kept }
}

/// Connects `a` through a wire that the test holds. It also gives the wire's address, its socket at the broker,
/// and a thread that ends when the broker hangs up.
fn open_by_wire(broker: &Broker) -> (Device, String, TcpStream, thread::JoinHandle<()>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (host, path) = broker.address.trim_start_matches("ws://").split_once('/').unwrap();
    let address = format!("ws://{}/{path}", listener.local_addr().unwrap());
    let mut device = Device::opening(&address, "a");
    let (near, far) = (listener.accept().unwrap().0, TcpStream::connect(host).unwrap());
    let pump = |from: &TcpStream, to: &TcpStream| {
        let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
        thread::spawn(move || {
            _ = copy(&mut from, &mut to);
            _ = to.shutdown(Shutdown::Write);
        })
    };
    pump(&near, &far);
    let until_broker_hangs_up = pump(&far, &near);
    assert_eq!(device.hear(), Delivery::Opened(address.clone()));
    (device, address, far, until_broker_hangs_up)
}

pub fn message_comes_live_and_is_kept_for_a_latecomer(broker: Broker) {
    let [mut a, mut b] = ["a", "b"].map(|member| Device::open(&broker.address, member));
    let bytes: Vec<u8> = (0..=255).collect();
    a.say(&bytes);
    assert_eq!(b.hear(), message("a", &bytes, false));
    assert_eq!(Device::open(&broker.address, "c").hear(), message("a", &bytes, true));
}

pub fn empty_message_erases_the_kept_one(broker: Broker) {
    let mut a = Device::open(&broker.address, "a");
    for payload in [&b"secret"[..], b""] {
        a.say(payload);
        assert_eq!(a.hear(), message("a", payload, false));
    }
    let mut b = Device::open(&broker.address, "b");
    b.say(b"first");
    assert_eq!(b.hear(), message("b", b"first", false));
}

pub fn broken_connection_sends_the_will(broker: Broker) {
    let (mut a, address, wire, _) = open_by_wire(&broker);
    let mut b = Device::open(&broker.address, "b");
    a.say(b"move");
    assert_eq!([a.hear(), b.hear()], [(); 2].map(|()| message("a", b"move", false)));
    wire.shutdown(Shutdown::Both).unwrap();
    assert_eq!(b.hear(), message("a", b"", false));
    assert_eq!(a.hear(), Delivery::Closed(address));
    assert_eq!(Device::open(&broker.address, "c").hear(), message("a", b"move", true));
}

pub fn leaving_follows_the_last_message_and_does_not_erase_it(broker: Broker) {
    let [mut a, mut b] = ["a", "b"].map(|member| Device::open(&broker.address, member));
    a.say(b"move");
    drop(a);
    assert_eq!([b.hear(), b.hear()], [message("a", b"move", false), message("a", b"", false)]);
    assert_eq!(Device::open(&broker.address, "c").hear(), message("a", b"move", true));
}

pub fn closing_sends_no_will(broker: Broker) {
    let (mut a, address, _wire, until_broker_hangs_up) = open_by_wire(&broker);
    let mut b = Device::open(&broker.address, "b");
    a.network.close(&address);
    until_broker_hangs_up.join().unwrap();
    b.say(b"next");
    assert_eq!(b.hear(), message("b", b"next", false));
    assert_eq!(a.network.deliveries(), []);
}

pub fn largest_message_passes_and_a_larger_is_refused(broker: Broker) {
    let [mut a, mut b] = ["a", "b"].map(|member| Device::open(&broker.address, member));
    a.say(&vec![1; MOST_MESSAGE_BYTES + 1]);
    a.say(&vec![2; MOST_MESSAGE_BYTES]);
    assert!(b.hear() == message("a", &vec![2; MOST_MESSAGE_BYTES], false));
}

pub fn broker_that_has_gone_is_closed(broker: Broker) {
    let address = broker.address.clone();
    let mut a = Device::open(&address, "a");
    drop(broker);
    // A broker may send the wills as it stops.
    let is_message = |delivery: &Delivery| matches!(delivery, Delivery::Message { .. });
    let closed = std::iter::repeat_with(|| a.hear()).find(|delivery| !is_message(delivery));
    assert_eq!(closed, Some(Delivery::Closed(address.clone())));
    a.say(b"lost");
    a.network.open(&address, &topic("+"), &topic("a"));
    assert_eq!(a.hear(), Delivery::Closed(address));
}
