//! Which relays the window uses: those on the command line, or else those in `relays.json` in its config folder.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::OnceLock;

use directories::ProjectDirs;
use serde::Deserialize;

static CHOSEN: OnceLock<Vec<String>> = OnceLock::new();

/// Has the window use these relays instead of the file's, unless there are none.
pub fn choose_relays(relays: Vec<String>) {
    if !relays.is_empty() {
        CHOSEN.get_or_init(|| relays);
    }
}

/// Gives a relay's address back unchanged, because every device must hash the same text to agree on a room's relay.
pub fn check_relay(address: &str) -> Result<String, String> {
    let names_host = |uri: http::Uri| uri.host().is_some_and(|host| !host.is_empty());
    let is_websocket = address.starts_with("ws://") || address.starts_with("wss://");
    if is_websocket && !address.contains(['#', '@']) && address.parse().is_ok_and(names_host) {
        Ok(address.to_owned())
    } else {
        Err(format!("{address:?} is not an address like wss://relay.example.org"))
    }
}

/// The relays in a file like the site's `relays.json`. A file that is not there has none.
pub fn read_relays(path: &Path) -> Result<Vec<String>, String> {
    #[derive(Deserialize)]
    struct List {
        relays: Vec<String>,
    }
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        text => text.map_err(|error| error.to_string())?,
    };
    let list: List = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    list.relays.iter().map(|address| check_relay(address)).collect()
}

pub fn relays() -> Vec<String> {
    let from_file = || {
        let path = ProjectDirs::from("", "", "goraku")?.config_dir().join("relays.json");
        read_relays(&path).inspect_err(|cause| eprintln!("{} gives no relays: {cause}", path.display())).ok()
    };
    CHOSEN.get().cloned().or_else(from_file).unwrap_or_default()
}
