//! The one oscillator.

/// A sine of whole turns, close enough for the ear and several times faster than `sin`.
#[inline(always)]
pub fn wave(turns: f32) -> f32 {
    let x = 2.0 * (turns - turns.floor()) - 1.0;
    let parabola = 4.0 * x * (x.abs() - 1.0);
    parabola * (0.775 + 0.225 * parabola.abs())
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    #[test]
    fn the_wave_is_a_sine() {
        assert!(
            (0..100).map(|i| i as f32 / 37.0).all(|turns| (wave(turns) - (turns * TAU).sin()).abs() < 0.002)
        );
    }
}
