use std::panic::{AssertUnwindSafe, catch_unwind};

use four_engine::solver::{Book, Solver};

use super::{Answer, ThinkJob, ThinkStep};
use crate::think::{Progress, Task, Work};

/// Does the searching, a slice at a time. It lives on one worker thread.
pub struct Thinker {
    solver: Solver,
    job: Option<(i32, Work)>,
}

impl Default for Thinker {
    fn default() -> Self {
        Self::new()
    }
}

impl Thinker {
    /// An idle thinker. Its table is allocated only when a job first needs it.
    pub fn new() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let book = Book::built_in();
        #[cfg(target_arch = "wasm32")]
        let book = Book::default();
        let mut solver = Solver::new(Solver::DEFAULT_TABLE_BYTES);
        solver.set_book(book);
        Self { solver, job: None }
    }

    /// Takes the opening book that a browser has fetched, and says whether it is sound.
    pub fn load_book(&mut self, bytes: &[u8]) -> bool {
        Book::from_bytes(bytes).map(|book| self.solver.set_book(book)).is_ok()
    }

    /// Drops the current job, if there is one, and takes up `job`.
    pub fn start(&mut self, job: ThinkJob) {
        let task = serde_json::from_str::<Task>(&job.task).ok();
        let work = catch_unwind(|| task?.begin()).unwrap_or_default();
        self.job = work.map(|work| (job.id, work));
    }

    /// Works for about 10 ms. With no job, it is done at once.
    pub fn step(&mut self) -> ThinkStep {
        let answer = self.job.take().and_then(|(id, mut work)| {
            let progress = catch_unwind(AssertUnwindSafe(|| work(&mut self.solver))).ok()?;
            let (finding, goes_on) = match progress {
                Progress::Working => (None, true),
                Progress::Found(finding) => (Some(finding), true),
                Progress::Finished(finding) => (Some(finding), false),
            };
            self.job = goes_on.then_some((id, work));
            Some(Answer { job: id, finding: serde_json::to_string(&finding?).ok()? })
        });
        ThinkStep { answer, done: self.job.is_none() }
    }
}
