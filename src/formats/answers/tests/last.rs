//! `answers=last`, after any number of steps.

use super::verdicts;

const BLACK: &str = "[1, 5, 8, 6, 3, 7, 2, 4]";
const WHITE: &str = "[8, 4, 1, 3, 6, 2, 7, 5]";
const STEP: &str = "[2, 1, 3, 4, 5, 6, 8, 7]";

fn steps(label: &str, count: usize) -> String {
    (0..count).map(|step| format!("{label}step {step}: {STEP}\n")).collect()
}

#[test]
fn the_steps_before_an_answer_never_change_its_verdict() {
    for count in [1, 2, 3, 4, 2500] {
        let [plain, black, white] = ["", "Black ", "White "].map(|label| steps(label, count));
        let bare = format!("7,1.500,\"{STEP}\"\n").repeat(count);
        for (text, options) in [
            (format!("{plain}Black: {BLACK}\nWhite: {WHITE}"), ""),
            (format!("{bare}Black: {BLACK}\nWhite: {WHITE}"), ""),
            (format!("{plain}{BLACK}\n{WHITE}"), ""),
            (format!("{}Black: {BLACK}\n{}White: {WHITE}", black, steps("White ", count % 7)), ""),
            (format!("{white}White: {WHITE}\nBlack: {BLACK}"), ""),
            (format!("{black}{white}Final black: {BLACK}\nFinal white: {WHITE}"), ""),
            (format!("{white}Final black: {BLACK}\nFinal white: {WHITE}"), ""),
            (format!("{plain}step 9: {BLACK}"), "white=none"),
            (format!("{plain}Solution: {BLACK}"), "white=none"),
            (format!("step 0: [1, 2, 3, 4, 5, 6, 7, 8]\n{plain}step 9: {BLACK}"), "white=none"),
        ] {
            let options = format!("answers=last {options}");
            assert_eq!(verdicts(&text, &options), "8 lines 1 0", "{count}: {text:.300}");
            let wrong = verdicts(&text.replace(BLACK, STEP), &options);
            assert!(wrong.starts_with("8 lines 1 ") && !wrong.ends_with(" 0"), "{wrong}");
        }
    }
}

#[test]
fn steps_that_do_not_show_their_colours_get_no_verdict() {
    for count in 1..5 {
        let plain = steps("", count);
        for text in [
            format!("{plain}step 9: {BLACK}\n{plain}step 9: {WHITE}"),
            format!("Black:\n{plain}step 9: {BLACK}\nWhite:\n{plain}step 9: {WHITE}"),
            format!("{}{BLACK}\n{WHITE}", format!("{STEP}\n").repeat(count)),
            format!("{plain}Solution: {BLACK}\n{plain}Solution: {WHITE}"),
            format!("Black: {BLACK}\nWhite: {WHITE}\n{plain}Black: {STEP}"),
        ] {
            assert_eq!(verdicts(&text, "answers=last"), "error.last-colours", "{text}");
        }
    }
}

#[test]
fn a_shape_that_is_read_only_up_to_the_limit_is_refused_past_it() {
    let text = "21345687\n".repeat(2500) + "15863724";
    assert_eq!(verdicts(&text, "answers=last white=none form=lines"), "error.too-many-answers");
}
