//! Reads text that was typed into a platform's editor, and comes as HTML.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::files::is_among;

/// Each of these stands on lines of its own.
const BLOCKS: &str = "p div pre li tr table ul ol dt dd blockquote h1 h2 h3 h4 h5 h6 hr";
const UNSEEN: &str = "script style title";

/// The text that a browser would show, line for line.
pub fn words(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => page.pass_tag(&String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => page.pass_tag(&String::from_utf8_lossy(&tag.name), false),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
    is_unseen: bool,
    is_preformatted: bool,
    /// A table's row stays on one line, though an editor puts a paragraph into each cell.
    is_in_cell: bool,
    /// Whether white space has come since the last character.
    owes_space: bool,
}

impl Page {
    fn pass_tag(&mut self, name: &str, opens: bool) {
        match name {
            "br" => self.text.push('\n'),
            "td" | "th" => {
                self.is_in_cell = opens;
                self.owes_space = true;
            }
            "tr" | "table" => self.is_in_cell = false,
            "pre" => self.is_preformatted = opens,
            _ if is_among(name, UNSEEN) => self.is_unseen = opens,
            _ => {}
        }
        if is_among(name, BLOCKS) {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        if self.is_in_cell {
            self.owes_space = true;
        } else if !self.is_at_line_start() {
            self.text.push('\n');
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn write(&mut self, text: &str) {
        if self.is_unseen {
            return;
        }
        for character in text.chars() {
            if character.is_ascii_whitespace() && !self.is_preformatted {
                self.owes_space = true;
                continue;
            }
            if std::mem::take(&mut self.owes_space) && !self.is_at_line_start() {
                self.text.push(' ');
            }
            self.text.push(if character == '\u{a0}' { ' ' } else { character });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::words;

    #[test]
    fn it_gives_the_lines_that_were_typed() {
        for (html, typed) in [
            ("<p>Black: <b>3</b> 1</p>\n<p>White:&nbsp;2\n4</p>", "Black: 3 1\nWhite: 2 4\n"),
            (". B<br />\nB .<BR>", ". B\nB .\n"),
            ("<div>1</div><div><br></div><div>2</div>", "1\n\n2\n"),
            ("<pre>1  2\n3 4</pre>5\n6", "1  2\n3 4\n5 6"),
            ("<table><tr><td><p>1</p><td>2<tr><td>3</td><td>4</td></table>", "1 2\n3 4\n"),
            ("<title>1</title><script>if (2<3) '<p>4'</script><!-- 5 --><img alt=6>7", "7"),
            ("a -&gt; b &#40657; &lt;p&gt;", "a -> b 黑 <p>"),
        ] {
            assert_eq!(words(html), typed);
        }
    }
}
