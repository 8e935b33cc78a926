//! Writes a table's cells as CSV, Markdown or LaTeX. The first row is the heading, and the first
//! column names its row.

pub fn csv_row(cells: &[String]) -> String {
    let quote = |cell: &String| {
        let needed = cell.contains([',', ';', '"', '\n']);
        if needed { ["\"", &cell.replace('"', "\"\""), "\""].concat() } else { cell.clone() }
    };
    cells.iter().map(quote).collect::<Vec<_>>().join(",") + "\n"
}

fn escaped(cell: &str, escape: fn(char, &mut String)) -> String {
    let mut text = String::new();
    cell.chars().for_each(|character| escape(character, &mut text));
    text
}

fn row(cells: &[String], separator: &str, write: fn(&str) -> String) -> String {
    cells.iter().map(|cell| write(cell)).collect::<Vec<_>>().join(separator)
}

pub fn markdown(cells: &[String], columns: usize, note: &str) -> String {
    let write = |cell: &str| {
        escaped(cell, |character, text| {
            text.extend("\\`*_[]<>|~$&".contains(character).then_some('\\'));
            text.push(character);
        })
    };
    let mut text = String::new();
    for (index, cells) in cells.chunks(columns).enumerate() {
        text += &["| ", &row(cells, " | ", write), " |\n"].concat();
        if index == 0 {
            text += &["|:---|", &"---:|".repeat(columns - 1), "\n"].concat();
        }
    }
    text + "\n" + &write(note) + "\n"
}

fn latex_text(cell: &str) -> String {
    escaped(cell, |character, text| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => text.extend(['\\', character]),
        '\\' | '^' | '~' | '<' | '>' | '|' => {
            *text += &format!("\\texttt{{\\symbol{{{}}}}}", character as u32)
        }
        'µ' => *text += "$\\mu$",
        '\u{a0}' => text.push('~'),
        '–' => *text += "--",
        '−' => *text += "$-$",
        _ => text.push(character),
    })
}

/// What a cell has in brackets goes on a second line, or the table would be too wide to read.
fn latex_cell(cell: &str) -> String {
    let text = latex_text(cell);
    match text.split_once('(') {
        Some((figure, detail)) => {
            ["\\vtop{\\hbox{\\strut ", figure, "}\\hbox{\\scriptsize\\strut(", detail, "}}"]
                .concat()
        }
        None => text,
    }
}

/// It needs only `graphicx`, to fit the table to the page.
pub fn latex(cells: &[String], columns: usize, note: &str) -> String {
    let start = "% Needs \\usepackage{graphicx}\n\\noindent\\resizebox{\\linewidth}{!}{%\n\\begin{tabular}{l";
    let mut text = [start, &"l".repeat(columns - 1), "}\n\\hline\n"].concat();
    for (index, cells) in cells.chunks(columns).enumerate() {
        text += &row(cells, " & ", latex_cell);
        text += if index == 0 { " \\\\\n\\hline\n" } else { " \\\\\n" };
    }
    text + "\\hline\n\\end{tabular}}\n\n{\\footnotesize " + &latex_text(note) + "\\par}\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let cells = ["a|b", "50%", "x;y:1_000", "<\"\\"].map(String::from);
        assert_eq!(csv_row(&cells), "a|b,50%,\"x;y:1_000\",\"<\"\"\\\"\n");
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
