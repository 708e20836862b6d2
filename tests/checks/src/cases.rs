//! What tables, pictures and flights all do with their cases.

use crate::finding::{Finding, is_wanted_as_data};
use crate::panics::catch;
use crate::snapshot::assert_cases;

/// The cases of one rule. The first that fails is kept until the shown ones have all run, so that
/// insta's diff has every wrong row.
pub(crate) struct Cases {
    pub(crate) rule: String,
    count: usize,
    first_failure: Option<Finding>,
    finished: bool,
}

impl Cases {
    pub(crate) fn new(rule: &str) -> Cases {
        Cases {
            rule: rule.to_string(),
            count: 0,
            first_failure: None,
            finished: false,
        }
    }

    pub(crate) fn have_failed(&self) -> bool {
        self.first_failure.is_some()
    }

    /// Runs the learner's code for one case. A panic fails the case, and gives a snapshot's words for it.
    #[track_caller]
    pub(crate) fn run<T>(
        &mut self,
        input: &dyn Fn() -> String,
        yours: impl FnOnce() -> T,
    ) -> Result<T, String> {
        self.count += 1;
        catch(yours).map_err(|panicked| {
            let text = "panicked: ".to_string() + &panicked.message.replace('\n', " ");
            let finding = panicked.finding(&self.rule, &input());
            self.fail(&|_| finding.clone());
            text
        })
    }

    /// Fails a case. `finding` gets the rule, and is called only for the first failure.
    #[track_caller]
    pub(crate) fn fail(&mut self, finding: &dyn Fn(&str) -> Finding) {
        if self.have_failed() {
            return;
        }
        let finding = finding(&self.rule);
        if is_wanted_as_data() {
            finding.raise();
        }
        self.first_failure = Some(finding);
    }

    /// Asserts that `shown`, unless it is empty, is the snapshot, and that no case failed.
    #[track_caller]
    pub(crate) fn finish(mut self, shown: &str) {
        self.finished = true;
        assert!(self.count > 0, "this check has no cases");
        match self.first_failure.take() {
            Some(finding) if shown.is_empty() => finding.raise(),
            None if shown.is_empty() => {}
            failure => assert_cases(&self.rule, shown, failure),
        }
    }
}

impl Drop for Cases {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert!(self.finished, "this check never calls `finish`");
        } else if let Some(finding) = &self.first_failure {
            eprintln!("Before that, a case had failed.\n{finding}");
        }
    }
}
