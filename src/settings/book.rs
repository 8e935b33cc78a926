//! Where an algorithm is not the textbook's, even on the textbook's puzzle.
//!
//! Released links fix the defaults of these algorithms. So the page's controls add the setting that
//! makes each the book's, and a run that lacks it gets a remark.

use super::{Given, Value};
use crate::problem::Formulation;
use crate::text::{Message, message};

#[derive(Clone, Copy, PartialEq)]
pub struct BookSetting {
    pub setting: &'static str,
    pub choice: &'static str,
    /// The key of the text that says how a run without it differs.
    remark: &'static str,
}

impl BookSetting {
    pub fn remark(self) -> Message {
        message!(self.remark)
    }
}

impl Given {
    pub(super) fn book_setting(&self) -> Option<BookSetting> {
        let (setting, choice, remark) = match self.algorithm() {
            "beam" => ("move", "shift", "notice.not-books-beam"),
            "genetic" => ("breeding", "textbook", "notice.not-books-breeding"),
            _ => return None,
        };
        let is_textbook = self.formulation() == Formulation::Textbook;
        is_textbook.then_some(BookSetting { setting, choice, remark })
    }

    fn has(&self, book: BookSetting) -> bool {
        self.value(book.setting) == Some(&Value::Name(book.choice))
    }

    /// The setting that this run lacks to be the book's.
    pub fn lacks_for_book(&self) -> Option<BookSetting> {
        self.book_setting().filter(|&book| !self.has(book))
    }

    /// A setting that the reader has chosen otherwise stays.
    pub(super) fn add_book_setting(&mut self) {
        if let Some(book) = self.book_setting().filter(|book| self.value(book.setting).is_none()) {
            self.set(book.setting, Value::Name(book.choice));
        }
    }

    /// The book's setting comes and goes with the puzzle and the algorithm that it belongs to.
    pub(super) fn follow_book(&mut self, before: &Self) {
        if self.book_setting() == before.book_setting() {
            return;
        }
        if let Some(old) = before.book_setting().filter(|&old| self.has(old)) {
            self.remove(old.setting);
        }
        self.add_book_setting();
    }
}
