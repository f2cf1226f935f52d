//! Where the window gets its relays.

use goraku::platform::{check_relay, read_relays};

#[test]
fn address_is_kept_as_written_or_refused() {
    for address in ["wss://Relay.example.org", "ws://127.0.0.1:9001/mqtt?x=1", "ws://[::1]:9001/"] {
        assert_eq!(check_relay(address).as_deref(), Ok(address));
    }
    for address in ["", "example.org", "https://example.org", "wss://", "wss://a b", "wss://example.org/#x"] {
        assert!(check_relay(address).is_err(), "{address}");
    }
}

#[test]
fn file_gives_its_relays_or_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("relays.json");
    assert_eq!(read_relays(&path), Ok(Vec::new()));
    let read = |text: &str| {
        std::fs::write(&path, text).unwrap();
        read_relays(&path)
    };
    assert_eq!(read(r#"{"relays": ["wss://example.org"], "ice": []}"#).unwrap(), ["wss://example.org"]);
    assert!(read(r#"{"relay": []}"#).unwrap_err().contains("relays"));
    assert!(read(r#"{"relays": ["example.org"]}"#).unwrap_err().contains("example.org"));
}
