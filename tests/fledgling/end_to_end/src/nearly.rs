//! Compares traces from two systems. Each has its own `sin` and `cos`, whose last digits differ.

use serde_json::Value;

/// Whether two lines of a trace are the same, to a thousandth in each number.
pub fn nearly_same(a: &str, b: &str) -> bool {
    let parse = |line| serde_json::from_str(line).expect("a line of JSON");
    is_near(&parse(a), &parse(b))
}

fn is_near(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_near(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| is_near(a, b))
        }
        _ => match a.as_f64().zip(b.as_f64()) {
            Some((a, b)) => (a - b).abs() < 0.001,
            None => a == b,
        },
    }
}

#[test]
fn only_a_last_digit_may_differ() {
    let line = r#"{"rect":[58.96074,16],"events":["scored"]}"#;
    assert!(nearly_same(line, &line.replace("074", "0743")));
    for (old, new) in [("074", "274"), (",16", ""), ("rect", "r"), ("scored", "s")] {
        assert!(!nearly_same(line, &line.replace(old, new)), "{old}");
    }
}
