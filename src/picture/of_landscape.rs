//! The landscape as an SVG figure. It reads in black and white: a valley with a solution is darker,
//! and has a ring at its bottom.

use crate::analysis::landscape::{Terrain, Valley};

const WIDTH: f64 = 1000.0;
const HEIGHT: f64 = 300.0;
const LEFT: f64 = 40.0;
const TOP: f64 = 36.0;

/// The title and the caption are the product's own texts, and have no markup in it.
pub fn svg(terrain: &Terrain, title: &str, caption: &str) -> String {
    let outlines = || terrain.valleys.iter().flat_map(|valley| &valley.outline);
    let highest = outlines().map(|&(_, cost)| cost).max().unwrap_or(0);
    let x = |place: f64| (10.0 * (LEFT + place * (WIDTH - LEFT - 10.0))).round() / 10.0;
    // The ground reaches below a cost of 0, so that the deepest valley has a floor.
    let y = |cost: u8| {
        (TOP + (HEIGHT - TOP - 24.0) * f64::from(highest - cost) / f64::from(highest)).round()
    };
    let whole = HEIGHT + 24.0;
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {whole}\" font-family=\"sans-serif\" font-size=\"14\">\n\
         <rect width=\"{WIDTH}\" height=\"{whole}\" fill=\"#fff\"/>\n<text x=\"{LEFT}\" y=\"20\">{title}</text>\n\
         <text x=\"{LEFT}\" y=\"{}\">{caption}</text>\n",
        whole - 8.0
    );
    for cost in (0..=highest).step_by(usize::from(highest / 6).max(1)) {
        text += &format!(
            "<text x=\"{}\" y=\"{}\" text-anchor=\"end\">{cost}</text>\n",
            LEFT - 8.0,
            y(cost) + 5.0
        );
    }
    for Valley { left, right, solved, outline } in &terrain.valleys {
        let points: String =
            outline.iter().map(|&(place, cost)| format!(" {},{}", x(place), y(cost))).collect();
        let floor = HEIGHT - 6.0;
        let fill = if *solved { "#3f9363" } else { "#c3ced3" };
        text += &format!(
            "<polygon points=\"{},{floor}{points} {},{floor}\" fill=\"{fill}\"/>\n",
            x(*left),
            x(*right)
        );
        if *solved {
            let middle = x((left + right) / 2.0);
            text += &format!(
                "<circle cx=\"{middle}\" cy=\"{}\" r=\"4\" fill=\"#fff\" stroke=\"#000\"/>\n",
                y(0)
            );
        }
    }
    text + "</svg>\n"
}
