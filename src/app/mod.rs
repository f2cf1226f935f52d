//! The one macroquad loop, and the shell around the games.

mod backup;
mod daily;
mod menu;
mod notice;
mod page;
mod records;
mod settings;
mod sheets;
mod shelf;
mod shell;
mod stage;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

use crate::platform::Host;
use crate::ui::Ui;

/// Opens the window, natively at a link, and runs until it closes.
pub fn run(link: Option<String>) {
    macroquad::Window::from_config(window(), async {
        macroquad::input::simulate_mouse_with_touch(false);
        let mut shell = shell::Shell::new(Ui::new(Host::new(link)));
        loop {
            shell.frame();
            macroquad::window::next_frame().await;
        }
    });
}

/// Every field is given, because the defaults would bring miniquad's logo into the download.
fn window() -> Conf {
    let platform = miniquad::conf::Platform { blocking_event_loop: true, ..Default::default() };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Goraku".to_owned(),
        window_width: 1100,
        window_height: 740,
        high_dpi: true,
        fullscreen: false,
        sample_count: 1,
        window_resizable: true,
        icon: None,
        platform,
    };
    let on_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        specific_key: None,
        touch: true,
    };
    Conf {
        miniquad_conf,
        update_on: Some(on_input),
        default_filter_mode: miniquad::FilterMode::Linear,
        draw_call_vertex_capacity: 10_000,
        draw_call_index_capacity: 5_000,
    }
}
