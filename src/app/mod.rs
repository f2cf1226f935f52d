//! The one macroquad loop, and the shell around the games.

mod animal_sheet;
mod backup;
mod keeping;
mod notice;
mod pages;
mod ribbon;
mod screen;
mod services;
mod settings;
mod sheets;
mod shell;
pub mod tune;
mod volume_sheet;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

use crate::platform::{Disk, Window};
use crate::ui::paint::Gpu;
pub use shell::Shell;

/// Opens the window, natively at a link, and runs until it closes.
pub fn run(link: Option<String>) {
    // Some versions of WebKit compile SIMD wrongly, and sound saves would then be taken for damaged ones.
    #[cfg(target_arch = "wasm32")]
    if !crate::games::chains::rules::field::resolves_known_chain() {
        return crate::platform::report_miscompiled();
    }
    macroquad::Window::from_config(window(), async {
        macroquad::input::simulate_mouse_with_touch(false);
        let mut shell = Shell::new(Box::new(Window::new(link)), Disk::open(), Box::new(Gpu::open()));
        loop {
            shell.frame();
            macroquad::window::next_frame().await;
        }
    });
}

/// The loop sleeps until there is input, or a frame is asked for.
fn window() -> Conf {
    let platform = miniquad::conf::Platform { blocking_event_loop: true, ..Default::default() };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Goraku".to_owned(),
        window_width: 1100,
        window_height: 740,
        high_dpi: true,
        icon: None,
        platform,
        ..Default::default()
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
    Conf { miniquad_conf, update_on: Some(on_input), ..Conf::default() }
}
