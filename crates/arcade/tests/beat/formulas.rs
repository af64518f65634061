//! What formulas mean, and how they are refused.

use proptest::prelude::*;
use teratrias_arcade::beat::{Formula, FormulaFault, Scope, Variable};
use teratrias_puzzle::arbitrary::config;

/// With `t` at 3 and all else at 0.
fn value(text: &str) -> Result<f32, (usize, FormulaFault)> {
    let mut scope = Scope::default();
    scope[Variable::Time] = 3.0;
    let formula =
        Formula::parse(text, &Variable::ALL).map_err(|error| (error.column, error.fault))?;
    Ok(formula.value(&scope))
}

#[test]
fn operators_bind_as_in_arithmetic() {
    let cases = [
        ("1 + 2 * t", 7.0),
        ("(1 + 2) * T", 9.0),
        ("10 - t - 2", 5.0),
        ("12 / t / 2", 2.0),
        ("-t^2", -9.0),
        ("2^t^2", 512.0),
        ("2^-1 * +t", 1.5),
        ("-1 % t", 2.0),
        ("t + 1 > 3.5", 1.0),
        ("if(t < 2, 5, max(t, .5))", 3.0),
        (
            "lerp(10, 20, clamp(t, 0, 0.5)) − abs(-1) × floor(2.9)",
            13.0,
        ),
        (
            "sqrt(t * t) + min(exp(0), cos(0)) + sin(0) + atan2(1, 0) / pi",
            4.5,
        ),
    ];
    for (text, wanted) in cases {
        assert_eq!(value(text), Ok(wanted), "{text}");
    }
    assert!(value("rand(t)") == value("rand(3)") && value("rand(3)") != value("rand(4)"));
}

#[test]
fn what_has_no_finite_value_in_play_is_zero_and_a_huge_one_is_capped() {
    for text in [
        "1 / x",
        "t % x",
        "sqrt(-t)",
        "exp(t * 99)",
        "x / x",
        "(-t)^0.5",
    ] {
        assert_eq!(value(&format!("5 + {text}")), Ok(5.0), "{text}");
    }
    assert_eq!(value("-t^40"), Ok(-1e6));
}

#[test]
fn each_fault_has_its_column() {
    use FormulaFault::*;
    let cases = [
        ("", 1, NoValue),
        ("t + ", 5, NoValue),
        ("1.2.3", 1, NoValue),
        ("2 t", 3, NoOperator),
        ("1,5", 2, NoOperator),
        ("(t + 1", 7, Unclosed),
        ("t + 속도", 5, UnknownName("속도".into())),
        ("1 + min(t)", 5, Arguments(2)),
        ("sin t", 1, Arguments(1)),
        ("t / 0", 3, DivisionByZero),
        ("t % (2 - 2)", 3, DivisionByZero),
        (&"(".repeat(200), 18, TooDeep),
        (&"-".repeat(200), 18, TooDeep),
        (&"2^".repeat(100), 35, TooDeep),
        (&"(".repeat(1_000_000), 301, TooLong),
    ];
    for (text, column, fault) in cases {
        assert_eq!(value(text), Err((column, fault)), "{text:.40}");
    }
    assert_eq!(value(&format!("{}t", "t+".repeat(149))), Ok(450.0));
}

/// A formula in full brackets, and its value.
fn sum() -> impl Strategy<Value = (String, f32)> {
    let leaf = prop_oneof![
        Just(("t".to_owned(), 3.0)),
        (0..9_u8).prop_map(|digit| (digit.to_string(), digit.into()))
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), 0..3_usize, inner).prop_map(
            |((left, a), sign, (right, b)): ((String, f32), _, (String, f32))| {
                (
                    format!("({left} {} {right})", ["+", "-", "*"][sign]),
                    [a + b, a - b, a * b][sign],
                )
            },
        )
    })
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_sum_has_its_value((text, wanted) in sum()) {
        prop_assert_eq!(value(&text), Ok(wanted.clamp(-1e6, 1e6)));
    }

    #[test]
    fn any_text_is_a_finite_number_or_a_fault_within_it(text in "([-+*/%^<(),. ]|t|x|[0-9]|99999999999|sin\\(|if\\(|\\PC){0,12}") {
        match value(&text) {
            Ok(number) => prop_assert!(number.abs() <= 1e6),
            Err((column, _)) => prop_assert!((1..=text.chars().count() + 1).contains(&column)),
        }
    }
}
