//! Writes a table as Markdown or LaTeX. The first row is the heading, and the first column names its row.

use serde::Deserialize;
use tsify::Tsify;

/// A figure, and what qualifies it.
#[derive(Deserialize, Tsify)]
pub struct TableCell {
    pub text: String,
    #[tsify(optional)]
    pub detail: Option<String>,
}

fn escaped(cell: &str, escape: fn(char, &mut String)) -> String {
    let mut text = String::new();
    cell.chars().for_each(|character| escape(character, &mut text));
    text
}

fn row(cells: &[TableCell], separator: &str, write: impl Fn(&TableCell) -> String) -> String {
    cells.iter().map(write).collect::<Vec<_>>().join(separator)
}

pub fn markdown(cells: &[TableCell], columns: usize, note: &str) -> String {
    let write = |cell: &str| {
        escaped(cell, |character, text| {
            text.extend("\\`*_[]<>|~$&".contains(character).then_some('\\'));
            text.push(character);
        })
    };
    let cell = |TableCell { text, detail }: &TableCell| match detail {
        Some(detail) => write(&format!("{text} ({detail})")),
        None => write(text),
    };
    let mut text = String::new();
    for (index, cells) in cells.chunks(columns).enumerate() {
        text += &["| ", &row(cells, " | ", cell), " |\n"].concat();
        if index == 0 {
            text += &["|:---|", &"---:|".repeat(columns - 1), "\n"].concat();
        }
    }
    text + "\n" + &write(note) + "\n"
}

fn latex_text(cell: &str) -> String {
    escaped(cell, |character, text| match character {
        '[' | '*' => text.extend(['{', character, '}']),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => text.extend(['\\', character]),
        '\\' | '^' | '~' | '<' | '>' | '|' => {
            *text += &format!("\\texttt{{\\symbol{{{}}}}}", character as u32)
        }
        'α' => *text += "$\\alpha$",
        'Δ' => *text += "$\\Delta$",
        '≤' => *text += "$\\le$",
        '≥' => *text += "$\\ge$",
        'µ' => *text += "$\\mu$",
        '\u{a0}' => text.push('~'),
        '–' => *text += "--",
        '−' => *text += "$-$",
        '±' => *text += "$\\pm$",
        _ => text.push(character),
    })
}

/// The detail goes on a second line, or the table would be too wide to read.
fn latex_cell(TableCell { text, detail }: &TableCell) -> String {
    let text = latex_text(text);
    match detail.as_deref().map(latex_text) {
        Some(detail) => {
            format!("\\vtop{{\\hbox{{\\strut {text} }}\\hbox{{\\scriptsize\\strut({detail})}}}}")
        }
        None => text,
    }
}

/// It needs `graphicx` to fit the table to the page, and `ctex` if there is Chinese in it.
pub fn latex(cells: &[TableCell], columns: usize, note: &str) -> String {
    let mut texts = cells.iter().map(|cell| cell.text.as_str()).chain([note]);
    let has_chinese = texts.any(|text| text.contains(|mark| mark >= '\u{2e80}'));
    let needs = if has_chinese {
        "% Needs \\usepackage{graphicx} and \\usepackage{ctex}, and XeLaTeX\n"
    } else {
        "% Needs \\usepackage{graphicx}\n"
    };
    let start = "\\noindent\\resizebox{\\linewidth}{!}{%\n\\begin{tabular}{p{9em}";
    let mut text = [needs, start, &"l".repeat(columns - 1), "}\n\\hline\n"].concat();
    for (index, cells) in cells.chunks(columns).enumerate() {
        text += &row(cells, " & ", latex_cell);
        text += if index == 0 { " \\\\\n\\hline\n" } else { " \\\\\n" };
    }
    text + "\\hline\n\\end{tabular}}\n\n\\smallskip\\noindent{\\footnotesize "
        + &latex_text(note)
        + "\\par}\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let cells = ["a|b", "50%", "x;y:1_000", "<\"\\"]
            .map(|text| TableCell { text: text.into(), detail: None });
        assert_eq!(
            markdown(&cells, 2, "*"),
            "| a\\|b | 50% |\n|:---|---:|\n| x;y:1\\_000 | \\<\"\\\\ |\n\n\\*\n"
        );
        let table = latex(&cells, 2, "");
        assert!(
            table.contains("a\\texttt{\\symbol{124}}b & 50\\% \\\\\n\\hline\nx;y:1\\_000 & "),
            "{table}"
        );
    }
}
