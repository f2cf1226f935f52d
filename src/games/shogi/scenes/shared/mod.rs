//! What the screens share: the board and its input, the sheets, the links, the sessions and the
//! tablebase loader.

pub mod aids;
pub mod banner;
pub mod board;
pub mod board_view;
pub mod cast;
pub mod coach;
pub mod export;
pub mod game_session;
pub mod ladder;
pub mod layout;
pub mod lesson_progress;
pub mod links;
pub mod loader;
pub mod marks;
pub mod move_list;
pub mod new_game;
pub mod piece_input;
pub mod plain_coach;
pub mod puzzle_chooser;
pub mod puzzle_session;
pub mod records;
pub mod rivals;
pub mod sheets;
pub mod sprites;
pub mod words;
