//! Changes one setting, as a control on the page does. Other settings give way where they have to.

use super::conflict::Conflict;
use super::table;
use super::{Entry, Given, Value, resolve};
use crate::run::{HeldHeat, Hold, MOST_HOLDS};
use crate::text::{self, message};

/// The settings that describe the puzzle and the seed, and not the method.
const NOT_METHOD: [&str; 5] = ["n", "seed", "formulation", "white", "blocked"];

/// With no text, the setting goes back to its default.
pub fn amend(entries: &[Entry], name: &str, text: Option<&str>) -> text::Result<Vec<Entry>> {
    let setting = table::find(name)?;
    let value = text.map(|text| setting.read(text)).transpose()?;
    Ok(changed(&Given::read(entries)?, setting.name, value)?.entries())
}

/// The same settings, with a temperature held from a step on, in place of any later ones.
pub fn hold(entries: &[Entry], hold: Hold) -> text::Result<Vec<Entry>> {
    let mut given = Given::read(entries)?;
    let heat = given.get::<HeldHeat>("heat").unwrap_or_default().with(hold);
    let heat = heat.ok_or_else(|| message!("error.heat-full", max = MOST_HOLDS))?;
    given.set("heat", Value::Heat(heat));
    Ok(given.entries())
}

/// The same puzzle, algorithm and seed, with all else at its default, or as the textbook has it.
pub fn with_defaults(entries: &[Entry]) -> text::Result<Vec<Entry>> {
    let mut given = Given::read(entries)?;
    given.retain(|name| name == "algorithm" || NOT_METHOD.contains(&name));
    given.add_book_setting();
    Ok(given.entries())
}

pub(super) fn changed(
    old: &Given,
    name: &'static str,
    value: Option<Value>,
) -> Result<Given, Conflict> {
    let mut given = old.clone();
    // Held temperatures suit only the run in which they were held. Every change but one of `max-steps`
    // makes another run.
    given.retain(|kept| kept != "heat" || name == "max-steps");
    let has_columns = old.columns().is_some();
    let size = match value {
        Some(Value::Board { n, .. }) => Some(Value::Whole(n.into())),
        _ if name == "n" => value.clone(),
        _ => old.value("n").cloned(),
    };
    // Columns and blocked squares belong to one size of board.
    if size.as_ref() != old.value("n") {
        given.retain(|kept| kept != "blocked" && !(has_columns && kept == "start"));
        given.board_size = None;
    }
    match name {
        // One algorithm's settings mean little to another, but a board that was set by hand stays.
        "algorithm" => given.retain(|kept| {
            kept == name
                || NOT_METHOD.contains(&kept)
                || (has_columns && ["start", "move"].contains(&kept))
        }),
        "blocked" | "board" if value.is_some() => given.remove("blocked"),
        _ => {}
    }
    if let Some(size) = size {
        given.set("n", size);
    }

    // A column that is typed twice may be a mistake. So it is refused, and `move` is not changed to suit it.
    let typed_columns = matches!(value, Some(Value::Columns(_)));
    match value {
        Some(value) => given.add(name, value),
        None => given.remove(name),
    }
    given.follow_book(old);
    settle(given, if typed_columns { &["start", "move"] } else { std::slice::from_ref(&name) })
}

/// Ends conflicts by changing settings other than the `fixed` ones: to their default if that
/// helps, and else to another choice.
fn settle(given: Given, fixed: &[&str]) -> Result<Given, Conflict> {
    let Err(conflict) = resolve::within_limits(&given) else { return Ok(given) };
    let mut obstacle = conflict;
    for name in conflict.could_give_way().into_iter().filter(|name| !fixed.contains(name)) {
        let choices = table::find(name).map(|setting| setting.choices()).unwrap_or_default();
        for choice in [None].into_iter().chain(choices.into_iter().map(Some)) {
            let mut other = given.clone();
            match choice {
                Some(choice) => other.set(name, Value::Name(choice)),
                None => other.remove(name),
            }
            if resolve::within_limits(&other).err() == Some(conflict) {
                continue;
            }
            match settle(other, &[fixed, &[name]].concat()) {
                Ok(settled) => return Ok(settled),
                Err(deeper) if deeper.could_give_way().is_empty() => obstacle = deeper,
                Err(_) => {}
            }
        }
    }
    Err(obstacle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::entries;

    #[test]
    fn other_settings_give_way_but_the_puzzle_never_does() {
        for (before, change, after) in [
            ("n=8", "start=random", "n=8 start=random move=shift"),
            ("n=8 move=shift start=random", "move=swap", "n=8 move=swap"),
            (
                "n=4 algorithm=min-conflicts start=1,1,2,3",
                "algorithm=tabu",
                "n=4 algorithm=tabu start=1,1,2,3 move=shift",
            ),
            (
                "n=4 algorithm=tabu move=shift start=1,1,2,3",
                "algorithm=genetic",
                "n=4 algorithm=genetic",
            ),
            (
                "formulation=textbook",
                "algorithm=beam",
                "formulation=textbook algorithm=beam move=shift",
            ),
            (
                "algorithm=genetic",
                "formulation=textbook",
                "algorithm=genetic formulation=textbook breeding=textbook",
            ),
            (
                "algorithm=beam formulation=textbook move=shift",
                "formulation=2n",
                "algorithm=beam formulation=2n",
            ),
            (
                "algorithm=beam formulation=textbook",
                "width=2",
                "algorithm=beam formulation=textbook width=2",
            ),
            ("n=8 white=search cooling=0.5", "algorithm=formula", "n=8 algorithm=formula"),
            ("n=8 white=symmetry", "blocked=2:2,1:1", "n=8 blocked=1:1,2:2"),
            ("n=4 start=2,4,1,3 blocked=1:1 white=none", "n=5", "n=5 white=none"),
            ("n=6 white=search pick=attacked", "until=steps", "n=6 until=steps"),
            ("n=6 until=steps", "white=search", "n=6 white=search"),
            ("n=4 blocked=1:1", "n=4", "n=4 blocked=1:1"),
            ("n=4 blocked=1:1", "board=0", "n=1 blocked=1:1"),
            ("n=4 blocked=1:1", "algorithm=formula", "error.no-blocks"),
            ("n=4 blocked=1:1", "white=symmetry", "error.blocked-symmetry"),
            ("n=4", "start=1,1,2,3", "error.start-repeats"),
            ("n=999 algorithm=hill-climbing", "start=random", "error.too-large"),
        ] {
            let (name, text) = change.split_once('=').unwrap();
            match amend(&entries(before), name, Some(text)) {
                Ok(amended) => assert_eq!(amended, entries(after), "{before} {change}"),
                Err(error) => assert_eq!(error.key, after, "{before} {change}"),
            }
        }
    }

    #[test]
    fn the_defaults_leave_the_puzzle_as_it_is() {
        let before =
            entries("n=6 algorithm=tabu seed=1 tenure=3 blocked=1:1 white=none max-steps=9");
        let after = entries("n=6 algorithm=tabu seed=1 blocked=1:1 white=none");
        assert_eq!(with_defaults(&before).unwrap(), after);
    }
}
