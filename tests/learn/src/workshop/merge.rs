//! Bringing the checkout's changes into a file that the learner has edited.

use crate::source;

/// Makes the changes from `base` to `new` in `yours`, or gives `None` if they clash.
///
/// The body of a function in `steps` is never mixed line by line. If the learner
/// has changed it, theirs is kept whole.
pub(super) fn merge(base: &str, yours: &str, new: &str, steps: &[&str]) -> Option<String> {
    let mut versions = [base, yours, new].map(String::from);
    for name in steps {
        let [Some(old), Some(edited), Some(newer)] =
            [base, yours, new].map(|text| source::body(text, name))
        else {
            continue;
        };
        let chosen = if edited == old { newer } else { edited };
        for version in &mut versions {
            let body = source::locate(version, name).ok()?.body;
            version.replace_range(body, chosen);
        }
    }
    let [base, yours, new] = versions;
    diffy::merge(&base, &yours, &new).ok()
}

#[cfg(test)]
mod tests {
    use super::merge;

    fn file(doc: &str, a: &str, b: &str) -> String {
        format!("/// {doc}\nfn a() {{\n    {a}\n}}\nfn b() {{\n    {b}\n}}\n")
    }

    #[test]
    fn an_edited_step_is_kept_and_the_rest_is_updated() {
        let base = file("Old.", "// task", "// task");
        let yours = file("Old.", "mine();", "// task");
        let new = file("New.", "// clearer task", "// clearer task");
        let merged = merge(&base, &yours, &new, &["a", "b"]);
        assert_eq!(merged, Some(file("New.", "mine();", "// clearer task")));
    }

    #[test]
    fn two_changes_to_one_line_clash() {
        let [base, yours, new] = ["Old.", "Mine.", "New."].map(|doc| file(doc, "", ""));
        assert_eq!(merge(&base, &yours, &new, &["a", "b"]), None);
    }
}
