//! The sheet that hands a game to other programs.

use super::words;
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::study::notation::{lishogi_address, write_kif, write_pgn};
use crate::play::Record;
use crate::play::text::texts;
use crate::ui::{Button, Control, Icon, Request, Sheet};

texts! {
    ADVICE: "lishogi uses KIF, and pychess uses PGN.", "lishogi では KIF を、pychess では PGN を使います。";
    COPY_KIF: "Copy KIF", "KIF をコピー";
    COPY_PGN: "Copy PGN", "PGN をコピー";
    LISHOGI: "Open in lishogi", "lishogi で開く";
}

pub struct Export {
    kif: String,
    pgn: String,
    lishogi: String,
}

impl Export {
    pub fn of(record: &Record<Shogi>) -> Self {
        Self { kif: write_kif(record), pgn: write_pgn(record), lishogi: lishogi_address(record) }
    }

    pub fn sheet<C: Control>(&self, close: C) -> Sheet<'static, C> {
        let copy = |text: &String, label| {
            Button::new::<Request>(Request::Copy(text.clone()), label).icon(Icon::Copy)
        };
        Sheet::new(words::EXPORT, close)
            .words(ADVICE)
            .buttons([copy(&self.kif, COPY_KIF), copy(&self.pgn, COPY_PGN)])
            .buttons([
                Button::new::<Request>(Request::OpenSite(self.lishogi.clone()), LISHOGI).icon(Icon::Link)
            ])
    }
}
