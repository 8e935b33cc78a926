//! `queens2n landscape`

use std::io::{self, Write};

use clap::{ArgMatches, Command};

use super::progress::Progress;
use super::words::say;
use super::{Exit, flags};
use crate::analysis::landscape::{self, Figures, Surveyor};
use crate::picture::of_landscape;
use crate::settings::{self, LANDSCAPE};
use crate::text::{Message, message};

pub fn command() -> Command {
    Command::new("landscape")
        .about("Look at every board of one colour, and say where steepest descent ends")
        .arg(flags::format_flag(&["text", "json", "svg"], "The figures, or the picture"))
        .args(LANDSCAPE.iter().map(|name| flags::flag(name)))
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let (n, moves) = settings::landscape(&flags::given(matches, LANDSCAPE)?)?;
    let format = flags::format(matches);
    if format == "svg" && !landscape::has_picture(n, moves) {
        let drawn = landscape::largest_drawn(moves);
        let max = landscape::LARGEST;
        return Err(message!("error.no-landscape-picture", drawn = drawn, max = max).into());
    }
    let mut surveyor = Surveyor::new(n, moves).map_err(Message::from)?;
    let progress = Progress::start();
    while !surveyor.advance() {
        progress.show(|| (surveyor.progress(), "looking at every board".into()));
    }
    progress.finish();
    let (figures, terrain) = surveyor.finish();
    match (format, terrain) {
        ("json", _) => {
            writeln!(out, "{}", serde_json::to_string(&figures).map_err(io::Error::from)?)?
        }
        ("svg", Some(terrain)) => {
            let wording = of_landscape::messages(&terrain).map(|message| say(&message));
            write!(out, "{}", of_landscape::svg(&terrain, &wording))?;
        }
        _ => print_figures(&figures, out)?,
    }
    Ok(0)
}

fn print_figures(figures: &Figures, out: &mut impl Write) -> io::Result<()> {
    let counts = message!(
        "landscape.counts",
        boards = figures.boards,
        solutions = figures.solutions,
        minima = figures.minima,
        plateaus = figures.plateaus
    );
    let success = format!("{:.2}%", 100.0 * figures.success);
    writeln!(out, "{}", say(&counts))?;
    writeln!(out, "{}", say(&message!("landscape.success", success = success.as_str())))
}
