//! Scales of colours, for boards that have too many queens to draw.

use serde::Serialize;
use tsify::Tsify;

/// A value, with its colour as red, green and blue.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Tint {
    pub value: f64,
    pub colour: [u8; 3],
}

const fn tint(value: f64, colour: u32) -> Tint {
    let [_, red, green, blue] = colour.to_be_bytes();
    Tint { value, colour: [red, green, blue] }
}

/// The share of the queens that are attacked. It gets darker all the way, so it reads without colour
/// too. It changes most near 0, where a search ends, and near 3/4, where it begins.
pub const ATTACKED: &[Tint] = &[
    tint(0.0, 0xf7f5ec),
    tint(0.04, 0xf8eba4),
    tint(0.25, 0xf7c35a),
    tint(0.5, 0xf08c45),
    tint(0.62, 0xdc5552),
    tint(0.72, 0x9f2f7a),
    tint(0.82, 0x4a1c72),
    tint(1.0, 0x100d28),
];

/// The number of queens, in times the mean: brown for fewer, and green for more.
pub const DENSITY: &[Tint] = &[
    tint(0.5, 0x5e3409),
    tint(0.75, 0xb97f2e),
    tint(0.9, 0xebd7a8),
    tint(1.0, 0xf4f3ec),
    tint(1.1, 0xa9d8cf),
    tint(1.25, 0x35948d),
    tint(1.5, 0x024441),
];

/// Between two tints it is a mix of them. Past an end of the ramp, it is the colour of that end.
pub fn colour(ramp: &[Tint], value: f64) -> [u8; 3] {
    let next = ramp.partition_point(|tint| tint.value < value).clamp(1, ramp.len() - 1);
    let from = ramp[next - 1];
    let to = ramp[next];
    let share = ((value - from.value) / (to.value - from.value)).clamp(0.0, 1.0);
    let mix = |from: u8, to: u8| f64::from(from) * (1.0 - share) + f64::from(to) * share;
    [0, 1, 2].map(|part| mix(from.colour[part], to.colour[part]).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_attacked_queens_are_always_darker() {
        let lightness = |percent: u32| {
            let [red, green, blue] = colour(ATTACKED, f64::from(percent) / 100.0).map(u32::from);
            2 * red + 7 * green + blue
        };
        assert!((0..100).step_by(2).all(|percent| lightness(percent) > lightness(percent + 2)));
        assert_eq!([0.1, 9.0].map(|value| colour(DENSITY, value)), [[94, 52, 9], [2, 68, 65]]);
    }
}
