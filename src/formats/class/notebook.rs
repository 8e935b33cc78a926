//! Reads what a Jupyter notebook has printed.

use serde_json::Value;

use crate::text::{Result, message};

/// Each cell's outputs, with an empty line between two cells.
pub fn outputs(notebook: &str) -> Result<String> {
    let notebook: Value = serde_json::from_str(notebook).unwrap_or_default();
    let cells = notebook["cells"].as_array().ok_or_else(|| message!("error.notebook"))?;
    let mut printed = String::new();
    for cell in cells {
        for output in cell["outputs"].as_array().into_iter().flatten() {
            append(output, &mut printed);
        }
        end_line(&mut printed);
        if !printed.is_empty() && !printed.ends_with("\n\n") {
            printed.push('\n');
        }
    }
    if printed.trim().is_empty() {
        return Err(message!("skipped.no-outputs"));
    }
    Ok(printed)
}

/// Warnings, errors and pictures are left out.
fn append(output: &Value, printed: &mut String) {
    let data = &output["data"];
    let is_picture =
        data.as_object().is_some_and(|it| it.keys().any(|it| it.starts_with("image/")));
    if output["output_type"] == "stream" && output["name"] != "stderr" {
        // A stream can break off in the middle of a line, and go on in the next output.
        printed.extend(pieces(&output["text"]));
    } else if data.is_object() && !is_picture {
        end_line(printed);
        printed.extend(pieces(&data["text/plain"]));
        end_line(printed);
    }
}

/// A text is one string, or a list of them.
fn pieces(text: &Value) -> impl Iterator<Item = &str> {
    let list = text.as_array().map_or(std::slice::from_ref(text), Vec::as_slice);
    list.iter().filter_map(Value::as_str)
}

fn end_line(printed: &mut String) {
    if !printed.is_empty() && !printed.ends_with('\n') {
        printed.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use super::outputs;

    #[test]
    fn only_what_was_printed_or_shown_as_text_is_read() {
        let notebook = r#"{"cells": [
            {"cell_type": "markdown", "source": ["1 2 3 4"]},
            {"source": "start = [1, 1, 1, 1]", "outputs": [
                {"output_type": "stream", "name": "stdout", "text": ["Black:\n", "3 1"]},
                {"output_type": "stream", "name": "stderr", "text": "10%"},
                {"output_type": "stream", "name": "stdout", "text": " 4 2"},
                {"output_type": "display_data", "data": {"image/png": "", "text/plain": "<Figure>"}}]},
            {"outputs": [{"output_type": "execute_result", "data": {"text/plain": ["[2, 4]"]}}]}
        ]}"#;
        assert_eq!(outputs(notebook).unwrap(), "Black:\n3 1 4 2\n\n[2, 4]\n\n");
    }

    #[test]
    fn a_notebook_that_was_not_run_is_told_from_a_damaged_one() {
        let cause = |text: &str| outputs(text).unwrap_err().key;
        assert_eq!(cause(r#"{"cells": [{"outputs": []}]}"#), "skipped.no-outputs");
        for damaged in [r#"{"cells": [{"#, "[1]", "", &"[".repeat(100_000)] {
            assert_eq!(cause(damaged), "error.notebook");
        }
    }
}
