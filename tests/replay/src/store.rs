use std::collections::VecDeque;

use four_core::api::{Boot, Effect, Event, Session, ThinkJob, Thinker};

use crate::{Device, Step};

/// The plainest store there can be, which the shells' stores are compared with.
#[derive(Default)]
pub struct Store {
    session: Option<Session>,
    thinker: Option<Thinker>,
    job: Option<ThinkJob>,
    wake_at: Option<i64>,
    now_ms: i64,
}

impl Store {
    pub fn perform(&mut self, step: Step, device: &mut Device) {
        match step {
            Step::Launch { boot } => {
                self.session = Some(Session::new(Boot { saved: device.disk.read(), ..boot }));
                (self.job, self.wake_at) = (None, None);
            }
            Step::Send { event } => self.send(event, device),
            Step::Advance { now_ms } => {
                self.now_ms = now_ms;
                if self.wake_at.take_if(|at_ms| *at_ms <= now_ms).is_some() {
                    self.send(Event::Wake, device);
                }
            }
            Step::Think => self.think(device),
        }
    }

    fn think(&mut self, device: &mut Device) {
        let mut thinker = self.thinker.take().unwrap_or_default();
        while let Some(job) = self.job.clone() {
            thinker.start(job.clone());
            while self.job.as_ref() == Some(&job) {
                let step = thinker.step();
                if step.done {
                    self.job = None;
                }
                if let Some(answer) = step.answer {
                    self.send(Event::Answered { answer }, device);
                }
            }
        }
        self.thinker = Some(thinker);
    }

    fn send(&mut self, event: Event, device: &mut Device) {
        let mut events = VecDeque::from([event]);
        while let (Some(event), Some(session)) = (events.pop_front(), &mut self.session) {
            let update = session.dispatch(event, self.now_ms);
            for effect in update.effects.iter().cloned() {
                let disk = &mut device.disk;
                let mut stored = |ticket, ok| events.push_back(Event::Stored { ticket, ok });
                match effect {
                    Effect::Save { ticket, name, text } => stored(ticket, disk.write(name, text)),
                    Effect::SetAside { ticket, name } => stored(ticket, disk.set_aside(&name)),
                    Effect::Erase { ticket } => stored(ticket, disk.erase()),
                    Effect::WakeAt { at_ms } => self.wake_at = Some(at_ms),
                    Effect::CancelWake => self.wake_at = None,
                    Effect::Think { job } => self.job = Some(job),
                    Effect::StopThinking => self.job = None,
                    _ => {}
                }
            }
            device.observe(update);
        }
    }
}
