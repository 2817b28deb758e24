//! Answers the cities of the contest problem.

use std::io::Write;

use anyhow::{Context, Result};
use police_stations::{Answer, City, Distance, Panel, draw, parse, solve};

use super::arguments::Arguments;
use super::console::WRITING;
use super::input;

/// Returns the picture, if one is wanted.
pub(crate) fn answer(arguments: &Arguments, out: &mut impl Write) -> Result<Option<String>> {
    let name = || format!("{:#}", arguments.file);
    let text = input::read(&arguments.file).with_context(name)?;
    let mut drawn = Vec::new();
    let mut total = 0;
    for city in parse(&text) {
        let city = city.with_context(name)?;
        let answer = solve(&city);
        let gap = if arguments.explain && total > 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}", report(arguments, &city, answer)).context(WRITING)?;
        total += 1;
        if arguments.svg.is_some() && total <= Panel::MOST {
            drawn.push(Panel { city, answer });
        }
    }
    Ok(arguments.svg.is_some().then(|| draw(&drawn, total)))
}

fn report(arguments: &Arguments, city: &City, answer: Answer) -> String {
    if arguments.json {
        answer.to_json()
    } else if arguments.explain {
        explanation(city, answer, arguments.decimals)
    } else {
        digits(answer.distance(), arguments.decimals)
    }
}

pub(crate) fn explanation(city: &City, answer: Answer, decimals: Option<u32>) -> String {
    let distance = answer.distance();
    format!(
        "{}Answer: √{} → {}",
        answer.explain(city),
        distance.squared(),
        digits(distance, decimals)
    )
}

pub(crate) fn digits(distance: Distance, decimals: Option<u32>) -> String {
    decimals.map_or_else(|| distance.to_string(), |decimals| distance.rounded(decimals))
}
