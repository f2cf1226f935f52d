//! Parts of the program that the site downloads by themselves; `web/parts.js` is the other end.
//!
//! `scripts/site` moves all the code and data that only a [`part!`] reaches into a file of its own. Natively
//! every part is linked in.

use serde::Deserialize;

use super::Host;

/// Why a part cannot be used yet.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    /// This share of it has come. A frame follows when there is news.
    Coming(f32),
    /// Its download failed. Asking again starts another.
    Failed,
}

/// A part that was asked for and has not come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AbsentPart {
    pub name: &'static str,
    pub absence: Absence,
}

/// A value, such as a table of functions, that can be had only once its part has come.
pub struct Part<T: 'static> {
    name: &'static str,
    value: fn() -> &'static T,
}

impl<T> Part<T> {
    /// Only for [`part!`].
    pub(crate) const fn new(name: &'static str, value: fn() -> &'static T) -> Self {
        Self { name, value }
    }

    /// Gives the value, or else has the host fetch the part.
    pub fn get(&self, host: &dyn Host) -> Result<&'static T, AbsentPart> {
        match host.load_part(self.name) {
            Some(absence) => Err(AbsentPart { name: self.name, absence }),
            None => Ok((self.value)()),
        }
    }
}

/// Declares a part by a name of its own and a constant: `static NET: Part<Net> = part!(net: Net = net::NET);`.
///
/// A part named `chains_study` extends the part `chains`, whose file holds whatever both reach. It may therefore
/// be asked for only once `chains` has come.
#[cfg(not(target_arch = "wasm32"))]
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        $crate::platform::Part::<$type>::new(stringify!($name), || const { &$value })
    };
}

/// The splitter cuts the program between an import and an export that are named in this way, and joins the two
/// through the table of functions. The digits would tell apart several cuts that lead into one part.
#[cfg(target_arch = "wasm32")]
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {{
        // SAFETY: each part has a name of its own, so nothing else in the module has this one.
        #[unsafe(export_name = concat!("__wasm_split_00", stringify!($name), "00_export_00000000000000000000000000000000"))]
        extern "C" fn inside() -> &'static $type {
            const { &$value }
        }

        // SAFETY: this is `inside`. A call before the part has come would trap, and `Part::get` makes none.
        #[link(wasm_import_module = "env")]
        #[allow(improper_ctypes, reason = "both ends are this program")]
        unsafe extern "C" {
            #[link_name = concat!("__wasm_split_00", stringify!($name), "00_import_00000000000000000000000000000000")]
            safe fn outside() -> &'static $type;
        }

        $crate::platform::Part::<$type>::new(stringify!($name), || outside())
    }};
}
pub(crate) use part;
