//! The calculator against the results of Sinclair's ROM.

mod shared_cases;

use recomp81_basic::cost::Meter;
use recomp81_basic::number::{Digits, Number, Relation};
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{Binary, Unary};
use recomp81_basic::{notation, syntax};

fn number(hex: &str) -> Number {
    let [.., a, b, c, d, e] = u64::from_str_radix(hex, 16).expect(hex).to_be_bytes();
    Number::from_bytes([a, b, c, d, e])
}

fn hex(number: Number) -> String {
    number.to_bytes().map(|byte| format!("{byte:02x}")).concat()
}

fn binary(name: &str) -> Option<Binary> {
    Some(match name {
        "+" => Binary::Add,
        "-" => Binary::Subtract,
        "*" => Binary::Multiply,
        "/" => Binary::Divide,
        "**" => Binary::Power,
        "=" => Binary::Compare(Relation::Equal),
        "<>" => Binary::Compare(Relation::Unequal),
        "<" => Binary::Compare(Relation::Less),
        ">" => Binary::Compare(Relation::Greater),
        "<=" => Binary::Compare(Relation::AtMost),
        ">=" => Binary::Compare(Relation::AtLeast),
        _ => return None,
    })
}

fn unary(name: &str) -> Unary {
    use Unary::*;
    let is_named = |function: &Unary| format!("{function:?}").eq_ignore_ascii_case(name);
    [Int, Sqr, Ln, Exp, Sin, Cos, Tan, Asn, Acs, Atn]
        .into_iter()
        .find(is_named)
        .expect(name)
}

/// VAL of a number with or without a minus.
fn val(text: &str, meter: &mut Meter) -> Result<Number, Fault> {
    let codes = notation::characters(text.trim_start_matches('-')).expect(text);
    let magnitude = Digits::new(&codes).number(meter)?;
    match syntax::typed_number(&codes).error {
        Some(_) => Err(Fault::Nonsense),
        None if text.starts_with('-') => Ok(magnitude.negated()),
        None => Ok(magnitude),
    }
}

fn outcome(operation: &str, first: &str, second: &str) -> Result<String, Fault> {
    let meter = &mut Meter::default();
    Ok(match operation {
        "WORD" => number(first).to_word()?.to_string(),
        "POKE" => number(first).to_poked_byte()?.to_string(),
        "CHR$" => number(first).to_byte()?.to_string(),
        "STR$" => notation::show(&number(first).printed(meter)?),
        "VAL" => hex(val(first, meter)?),
        "RND" => {
            let (seed, value) = Number::random(first.parse().expect(first));
            assert_eq!(seed.to_string(), second, "the seed after {first}");
            hex(value)
        }
        _ => hex(match binary(operation) {
            Some(operator) => operator.apply(number(first), number(second), meter)?,
            None => unary(operation)
                .apply(number(first), meter)
                .expect(operation)?,
        }),
    })
}

#[test]
fn every_recorded_result_is_matched() {
    let rows = shared_cases::rows("numbers.tsv");
    let difference = |row: &String| {
        let [operation, first, second, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four columns: {row}");
        };
        let report = |fault| format!("report {:X}", fault as u8 + 1);
        let got = outcome(operation, first, second).unwrap_or_else(report);
        (got != expected).then(|| format!("{row}, but got {got}"))
    };
    let differences: Vec<_> = rows.iter().filter_map(difference).collect();
    assert!(
        differences.is_empty(),
        "{} of {} differ:\n{}",
        differences.len(),
        rows.len(),
        differences.join("\n")
    );
}
