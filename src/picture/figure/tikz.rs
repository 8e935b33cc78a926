//! A board's shapes as TikZ.

use super::{DARK, Shape, numbered, outline};

/// In millimetres. With its numbers and an indent, a board still fits the line of an `article`.
const WIDEST: f64 = 104.0;

/// TeX's lengths end at about 16,000 units, which is why the hundredths reach only `LARGEST`.
pub fn picture(n: u32, shapes: &[Shape]) -> String {
    let side = 100 * n;
    let unit = (WIDEST / f64::from(n)).min(8.0) / 100.0;
    let width = |hundredths: u32| format!("line width={:.3}mm", f64::from(hundredths) * unit);
    let mut text = format!(
        "% Needs \\usepackage{{tikz}}\n\
         \\begin{{tikzpicture}}[x={unit:.4}mm, y=-{unit:.4}mm, line join=round, {}, font=\\sffamily\\footnotesize]\n\
         \\def\\queen#1#2{{\\filldraw[fill=#1, shift={{(#2)}}]{};}}\n\
         \\foreach \\row in {{1,...,{n}}} \\foreach \\column in {{1,...,{n}}} {{\\ifodd\\numexpr\\row+\\column\\relax\n  \
         \\fill[black!{DARK}] (100*\\column,100*\\row) rectangle +(-100,-100);\\fi}}\n",
        width(3),
        outline([" (", ")--(", ")--cycle"]),
    );
    for (line, middle) in numbered(n) {
        text += &format!(
            "\\node[left] at (0,{middle}) {{{line}}}; \\node[above] at ({middle},0) {{{line}}};\n"
        );
    }
    for shape in shapes {
        text += &match *shape {
            Shape::Fill((x, y), grey) => {
                format!("\\fill[black!{grey}] ({x},{y}) rectangle +(100,100);\n")
            }
            Shape::Dashes((x, y)) => {
                format!("\\draw[densely dashed] ({x},{y}) rectangle +(82,82);\n")
            }
            Shape::Disc((x, y), radius, grey) => {
                format!("\\fill[black!{grey}] ({x},{y}) circle[radius={radius}];\n")
            }
            Shape::Trail((x, y), (to_x, to_y)) => {
                format!("\\draw[dotted, {}] ({x},{y})--({to_x},{to_y});\n", width(4))
            }
            Shape::Ring((x, y)) => format!("\\draw[{}] ({x},{y}) circle[radius=48];\n", width(5)),
            Shape::Line((x, y), (to_x, to_y), hundredths) => {
                format!("\\draw[{}] ({x},{y})--({to_x},{to_y});\n", width(hundredths.into()))
            }
            Shape::Number((x, y), cost, colour) => {
                format!("\\node[{}] at ({x},{y}) {{{cost}}};\n", colour.name())
            }
            Shape::Queen((x, y), colour) => format!("\\queen{{{}}}{{{x},{y}}}\n", colour.name()),
        };
    }
    text + &format!("\\draw (0,0) rectangle ({side},{side});\n\\end{{tikzpicture}}\n")
}
