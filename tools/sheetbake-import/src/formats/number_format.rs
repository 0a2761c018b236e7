//! What a number format makes of a number: itself, a date, a duration or something else.

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) enum NumberFormat {
    #[default]
    General,
    Date,
    Duration,
    /// Any other format. The code is empty if the file leaves it to the computer's region.
    Code(String),
}

impl NumberFormat {
    pub fn built_in(number: u32) -> Self {
        match number {
            14..=22 | 27..=36 | 45 | 47 | 50..=58 => Self::Date,
            46 => Self::Duration,
            5..=8 | 41..=44 | 59..=81 => Self::Code(String::new()),
            _ => ssfmt::format_code_from_id(number).map_or(Self::General, Self::of),
        }
    }

    pub fn of(code: &str) -> Self {
        let region = code.strip_prefix("[$-").and_then(|rest| rest.split_once(']'));
        let bare = region.map_or(code, |(_, rest)| rest);
        // East Asian Excel and WPS call the General format `G/通用格式`, `G/標準` or `G/표준`.
        let local = bare.strip_prefix("G/").is_some_and(|it| it.bytes().all(|b| !b.is_ascii()));
        if local || matches!(bare, "" | "@") || bare.eq_ignore_ascii_case("general") {
            return Self::General;
        }
        time_in(&code.to_lowercase()).unwrap_or_else(|| Self::Code(code.to_owned()))
    }
}

/// Looks for a part of a date or time in the first section, outside its literal text.
fn time_in(mut code: &str) -> Option<NumberFormat> {
    loop {
        let mut characters = code.chars();
        let (first, rest) = (characters.next()?, characters.as_str());
        code = match first {
            ';' => return None,
            '"' => rest.split_once('"')?.1,
            '\\' | '_' | '*' => characters.next().map(|_| characters.as_str())?,
            '[' => {
                let (inside, rest) = rest.split_once(']')?;
                if !inside.is_empty() && inside.chars().all(|it| matches!(it, 'h' | 'm' | 's')) {
                    return Some(NumberFormat::Duration);
                }
                rest
            }
            'g' if let Some(rest) = rest.strip_prefix("eneral").or(rest.strip_prefix('/')) => rest,
            'e' if rest.starts_with(['+', '-']) => rest,
            'a' if rest.starts_with("aa") || rest.starts_with("/p") => {
                return Some(NumberFormat::Date);
            }
            // `b`, `e` and `g` are the years and names of eras.
            'y' | 'm' | 'd' | 'h' | 's' | 'b' | 'e' | 'g' => return Some(NumberFormat::Date),
            _ => rest,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letters_outside_literal_text_make_a_date() {
        for code in ["yyyy/m/d", "m月d日", "[$-404]e/m/d", "[$-804]aaaa;@", "上午/下午h\"時\""]
        {
            assert_eq!(NumberFormat::of(code), NumberFormat::Date, "{code}");
        }
        assert_eq!(NumberFormat::of("[HH]:MM"), NumberFormat::Duration);
        for code in
            ["0\" days\"", "0\\s", "[Red]0_m", "0.0E+00", "General\"s\"", "G/通用格式\"級\""]
        {
            assert_eq!(NumberFormat::of(code), NumberFormat::Code(code.into()));
        }
        for code in ["GENERAL", "G/標準", "@", "[$-409]General"] {
            assert_eq!(NumberFormat::of(code), NumberFormat::General, "{code}");
        }
    }
}
