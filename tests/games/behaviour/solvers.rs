//! The two solvers, against exact arithmetic.

use crate::{converse, open};
use fastrand::Rng;
use num_rational::BigRational as Exact;
use num_traits::{Signed, ToPrimitive, Zero};
use std::collections::BTreeMap;

const CASES: usize = 1500;
const RUN_OUT: &str = "THE PRECISION HAS RUN OUT";

fn whole(number: i64) -> Exact {
    Exact::from_integer(number.into())
}

fn exact(typed: &str) -> Exact {
    if let Some((above, below)) = typed.split_once('/') {
        return exact(above) / exact(below);
    }
    let (digits, exponent) = typed.split_once('E').unwrap_or((typed, "0"));
    let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
    let exponent = exponent.parse::<i32>().unwrap() - places as i32;
    whole(digits.replace('.', "").parse().unwrap()) * whole(10).pow(exponent)
}

fn float(number: &Exact) -> f64 {
    number.to_f64().unwrap()
}

/// Whether the programs say that they take it.
fn is_allowed(typed: &str) -> bool {
    let size = float(&exact(typed)).abs();
    let digits = typed.chars().filter(char::is_ascii_digit).count();
    typed.len() <= 10 && digits <= 9 && (size == 0.0 || (1e-18..=1e18).contains(&size))
}

/// A whole number of up to so many digits, and not 0.
fn some(rng: &mut Rng, digits: u32) -> i64 {
    let digits = rng.u32(1..=digits);
    rng.i64(1..10_i64.pow(digits)) * if rng.bool() { 1 } else { -1 }
}

/// A number in any of the forms that may be typed.
fn any(rng: &mut Rng) -> String {
    match rng.u8(..12) {
        0 => "0".into(),
        1..=3 => some(rng, 9).to_string(),
        4..=5 => format!("{}.{:03}", some(rng, 5), rng.u32(..1000)),
        6..=7 => format!("{}/{}", some(rng, 4), some(rng, 4)),
        8 => format!("{}.5E{}/{}", some(rng, 1), rng.i32(-9..9), some(rng, 2)),
        _ => format!("{}E{}", some(rng, 3), rng.i32(-18..=18)),
    }
}

/// Whole coefficients, all divided by one number or given a power of ten, which keeps the answer.
fn scaled(rng: &mut Rng, numbers: [i64; 3]) -> [String; 3] {
    let scale = match rng.u8(..4) {
        0 => format!("/{}", rng.u32(2..999)),
        1 => format!("E{}", rng.i32(-18..18)),
        _ => String::new(),
    };
    numbers.map(|number| match number % 10 {
        0 if scale.is_empty() => format!("{}E1", number / 10),
        _ => format!("{number}{scale}"),
    })
}

/// The numbers that follow `label` at the start of a row.
fn printed(rows: &[String], label: &str) -> Vec<f64> {
    let rests = rows[17..21]
        .iter()
        .filter_map(|row| row.strip_prefix(label));
    let numbers = rests.map(|rest| rest.split_whitespace().next().unwrap().parse().unwrap());
    numbers.collect()
}

/// Each is within one unit of its eighth digit, which is the last that a ZX81 prints.
fn are_right(mut printed: Vec<f64>, mut right: Vec<f64>) -> bool {
    printed.sort_by(f64::total_cmp);
    right.sort_by(f64::total_cmp);
    let is_near = |(printed, right): (&f64, &f64)| {
        (printed - right).abs() <= 10_f64.powf(right.abs().log10().floor() - 7.0)
    };
    printed.len() == right.len() && printed.iter().zip(&right).all(is_near)
}

/// Whether a number is at or past the ends of a ZX81's range.
fn is_extreme(number: &Exact) -> bool {
    !number.is_zero() && !(1e-36..1e36).contains(&float(number).abs())
}

/// Checks the screens of seeded cases, and counts each verdict that `judge` expects.
fn tally(
    name: &str,
    make: fn(&mut Rng) -> Option<Vec<String>>,
    judge: fn(&[Exact], &[String]) -> (&'static str, bool),
) -> BTreeMap<&'static str, usize> {
    let (game, mut rng, mut tally) = (open(name), Rng::with_seed(81), BTreeMap::new());
    let cases = std::iter::repeat_with(|| make(&mut rng)).flatten();
    for case in cases
        .filter(|case| case.iter().all(|typed| is_allowed(typed)))
        .take(CASES)
    {
        let rows = converse(&game, &Vec::from_iter(case.iter().map(String::as_str)));
        let numbers = Vec::from_iter(case.iter().map(|typed| exact(typed)));
        let ((verdict, is_right), screen) = (judge(&numbers, &rows), rows.join("\n"));
        assert!(
            is_right && screen.contains(verdict),
            "{case:?}: {verdict}\n{screen}"
        );
        *tally.entry(verdict).or_default() += 1;
    }
    tally
}

fn quadratic(rng: &mut Rng) -> Option<Vec<String>> {
    let case = match rng.bool() {
        true => [any(rng), any(rng), any(rng)],
        // A perfect square, or one that is just off.
        false => {
            let (p, q) = (some(rng, 3), some(rng, 5));
            let [b, c] = [(); 2].map(|()| rng.i64(-1..=1) * i64::from(rng.bool()));
            scaled(rng, [p * p, 2 * p * q + b, q * q + b * q + c])
        }
    };
    (!exact(&case[0]).is_zero()).then(|| case.into())
}

fn judge_roots(numbers: &[Exact], rows: &[String]) -> (&'static str, bool) {
    let [a, b, c] = numbers else { unreachable!() };
    let d = b * b - whole(4) * a * c;
    let (root, middle) = (float(&d).abs().sqrt(), float(&(-b / a)) / 2.0);
    let xs = printed(rows, "X = ");
    if rows[17].contains(RUN_OUT) {
        (RUN_OUT, is_extreme(&d) && xs.is_empty())
    } else if d.is_zero() {
        ("ONE REAL ROOT", are_right(xs, vec![middle]))
    } else if d.is_negative() {
        let imaginary = are_right(printed(rows, "+/- "), vec![root / float(a).abs() / 2.0]);
        ("ARE COMPLEX", imaginary && are_right(xs, vec![middle]))
    } else {
        let q = -(float(b) + root.copysign(float(b))) / 2.0;
        ("ARE REAL", are_right(xs, vec![q / float(a), float(c) / q]))
    }
}

#[test]
fn roots_are_right_to_eight_digits() {
    let tally = tally("quadratic-equations", quadratic, judge_roots);
    for verdict in ["ONE REAL ROOT", "ARE COMPLEX", "ARE REAL"] {
        assert!(tally[verdict] > 100, "{tally:?}");
    }
}

fn pair(rng: &mut Rng) -> Option<Vec<String>> {
    let case = match rng.bool() {
        true => Vec::from_iter((0..6).map(|_| any(rng))),
        // A line and a multiple of it, or one that is just off.
        false => {
            let (line, times) = ([(); 3].map(|()| some(rng, 8)), some(rng, 2));
            let other = line.map(|each| each * times + rng.i64(-1..=1) * i64::from(rng.bool()));
            [scaled(rng, line), scaled(rng, other)].concat()
        }
    };
    let is_a_line = |line: &[String]| line[..2].iter().any(|typed| !exact(typed).is_zero());
    case.chunks(3).all(is_a_line).then_some(case)
}

fn judge_crossing(numbers: &[Exact], rows: &[String]) -> (&'static str, bool) {
    let minor = |i: usize, j: usize| &numbers[i] * &numbers[j + 3] - &numbers[j] * &numbers[i + 3];
    let (d, x, y) = (minor(0, 1), minor(1, 2), minor(2, 0));
    let (xs, ys) = (printed(rows, "X = "), printed(rows, "Y = "));
    if rows[17].contains(RUN_OUT) {
        let is_too_far = !d.is_zero() && (is_extreme(&(&x / &d)) || is_extreme(&(&y / &d)));
        let has_cause = is_too_far || [d, x, y].iter().any(is_extreme);
        (RUN_OUT, has_cause && xs.is_empty())
    } else if !d.is_zero() {
        let [x, y] = [x, y].map(|above| vec![float(&(above / &d))]);
        ("CROSS AT", are_right(xs, x) && are_right(ys, y))
    } else if x.is_zero() && y.is_zero() {
        ("SAME LINE", xs.is_empty())
    } else {
        ("PARALLEL", xs.is_empty())
    }
}

#[test]
fn crossings_are_right_to_eight_digits() {
    let tally = tally("simultaneous-equations", pair, judge_crossing);
    for verdict in ["CROSS AT", "SAME LINE", "PARALLEL"] {
        assert!(tally[verdict] > 50, "{tally:?}");
    }
}

#[test]
fn a_difference_too_small_to_hold_is_not_taken_for_zero() {
    for (name, case) in [
        ("quadratic-equations", "1E-18 2.0001E-18 1E-18"),
        ("simultaneous-equations", "1E-18 1E-18 1 1E-18 1.0001E-18 1"),
    ] {
        let rows = converse(&open(name), &Vec::from_iter(case.split(' ')));
        assert!(rows[17].contains(RUN_OUT), "{rows:#?}");
    }
}

#[test]
fn bad_input_is_told_what_is_wanted() {
    let junk = [
        "", " ", "X", "-", ".", "E", "E3", "1E", "1E-", "1E1.5", "1E1E1", "/", "1/", "/2", "1/0",
        "0/0", "1/2/3", "1 1/2", "1 ", "--1", "1.2.3", "1+1", "PI", "1,000", "%1",
    ];
    let long = ["1234567890", "0.123456789", "1/3333333333333"];
    let extreme = ["1E19", "1E-19", "1E38", "1E99999999", "1E9/1E-10", "9E18"];
    for name in ["quadratic-equations", "simultaneous-equations"] {
        let game = open(name);
        for (entries, advice) in [
            (&junk[..], "TRY 3, -0.25, 1/2 OR 1E3."),
            (&long, "AT MOST 9 DIGITS"),
            (&extreme, "FROM 1E-18 TO 1E18"),
        ] {
            for entry in entries {
                let rows = converse(&game, &[entry]);
                assert!(rows[20].contains(advice), "{entry:?}: {rows:#?}");
                assert!(rows[21].contains("THE NUMBER A"), "{entry:?}: {rows:#?}");
            }
        }
    }
}

#[test]
fn junk_never_brings_a_report() {
    let (game, mut rng) = (open("quadratic-equations"), Rng::with_seed(81));
    for _ in 0..CASES {
        let length = rng.usize(..12);
        let junk = String::from_iter(
            (0..length).filter_map(|_| rng.choice(b"01999.E-+/").map(|&key| char::from(key))),
        );
        let rows = converse(&game, &["1", "1", &junk]);
        let is_answered = rows[21].contains("ANOTHER EQUATION?");
        assert!(is_answered || !rows[20].trim().is_empty(), "{junk}");
    }
}
