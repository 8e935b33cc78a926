//! Numbers as people type them: `1,000`, `1 000`, `1e6`, `１２`.
//!
//! Whole numbers never pass through floating point, so a 64-bit seed is not rounded.

/// Full-width letters, digits and marks as their ASCII forms.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '、' => ',',
        '−' => '-',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    }
}

/// Narrow, lower-case and trimmed.
pub fn tidy(text: &str) -> String {
    text.trim().chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}

/// The number `digits` × 10^`exponent`.
struct Decimal {
    digits: u128,
    exponent: i32,
}

fn decimal(text: &str) -> Option<Decimal> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let (number, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = [&ungroup(whole)?, fraction].concat();
    if digits.is_empty() {
        return None;
    }
    let digits = digits.chars().try_fold(0u128, |value, digit| {
        value.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())
    })?;
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(fraction.len() as i32)?;
    Some(Decimal { digits, exponent })
}

/// Drops separators, if they stand between groups of three digits.
fn ungroup(text: &str) -> Option<String> {
    let mut groups = text.split([',', ' ', '_', '\'']);
    let first = groups.next()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    groups.try_fold(first.to_owned(), |all, group| (leads && group.len() == 3).then(|| all + group))
}

pub fn whole(text: &str) -> Option<u64> {
    let text = tidy(text);
    // "1.000" is one to some readers, and a thousand to others.
    if text.ends_with(".000") {
        return None;
    }
    let Decimal { digits, exponent } = decimal(&text)?;
    let scale = 10u128.checked_pow(exponent.unsigned_abs())?;
    let value = match exponent {
        0.. => digits.checked_mul(scale)?,
        _ => digits.is_multiple_of(scale).then(|| digits / scale)?,
    };
    value.try_into().ok()
}

/// A number of zero or more. A comma that does not group thousands is a decimal comma.
pub fn real(text: &str) -> Option<f64> {
    let text = tidy(text);
    let with_point =
        || text.chars().map(|mark| if mark == ',' { '.' } else { mark }).collect::<String>();
    let Decimal { digits, exponent } = decimal(&text).or_else(|| decimal(&with_point()))?;
    let scale = (0..exponent.unsigned_abs().min(400)).fold(1.0, |scale, _| scale * 10.0);
    let value = if exponent < 0 { digits as f64 / scale } else { digits as f64 * scale };
    value.is_finite().then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_as_meant() {
        for text in
            ["1,000", "1 000", "1e3", "１０００", " 1000 ", "1\u{202f}000", "1.0E3", "+1_000"]
        {
            assert_eq!(whole(text), Some(1000), "{text}");
        }
        assert_eq!(whole("9007199254740993"), Some(9_007_199_254_740_993));
        assert_eq!(whole("18446744073709551615"), Some(u64::MAX));
    }

    #[test]
    fn anything_else_is_no_whole_number() {
        let texts =
            ["", "-1", "4.5", "abc", "1e99", "1,5", "8 8", "1.000", "NaN", "e", ".", "0x10"];
        for text in texts.into_iter().chain(["18446744073709551616", "1e-2147483648"]) {
            assert_eq!(whole(text), None, "{text}");
        }
    }

    #[test]
    fn reals_take_a_point_or_a_comma() {
        for (text, value) in
            [("0.95", 0.95), ("0,999", 0.999), (".5", 0.5), ("1e-7", 1e-7), ("1,000", 1e3)]
        {
            assert_eq!(real(text), Some(value), "{text}");
        }
        assert_eq!(real("1e999"), None);
    }
}
