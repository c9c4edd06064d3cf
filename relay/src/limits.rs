//! How much one address, and one connection, may ask for.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::config::Limits;
use crate::{lock, proxy};

/// Allows so many events in a period, all at once or spread out.
#[derive(Debug, Clone, Copy)]
pub struct Allowance {
    period: Duration,
    cost: Duration,
    /// When it will be whole again.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(events: u32, period: Duration, now: Instant) -> Self {
        Self { period, cost: period / events, whole_at: now }
    }

    pub fn spend(&mut self, now: Instant) -> bool {
        let whole_at = self.whole_at.max(now) + self.cost;
        let fits = whole_at <= now + self.period;
        if fits {
            self.whole_at = whole_at;
        }
        fits
    }
}

/// What a connection is used for. Each kind is counted apart.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Page,
    Socket,
}

struct Usage {
    open: [u32; 2],
    new_sockets: Allowance,
    new_rooms: Allowance,
}

#[derive(Default)]
struct Counts {
    by_address: HashMap<IpAddr, Usage>,
    open: [u32; 2],
}

/// Counts connections and new rooms by address. Addresses are kept in memory only.
pub struct Gate {
    limits: Limits,
    counts: Mutex<Counts>,
}

/// A connection's place, which is given back when this is dropped.
pub struct Permit {
    gate: Arc<Gate>,
    address: IpAddr,
    kind: Kind,
}

impl Gate {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, counts: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr, kind: Kind) -> Option<Permit> {
        let Limits { max_connections, connections_per_address, rooms_per_hour, .. } = self.limits;
        let (address, now) = (proxy::household(address), Instant::now());
        let Counts { by_address, open } = &mut *lock(&self.counts);
        let usage = by_address.entry(address).or_insert_with(|| {
            let a_minute = connections_per_address.saturating_mul(5);
            Usage {
                open: [0; 2],
                new_sockets: Allowance::new(a_minute, Duration::from_secs(60), now),
                new_rooms: Allowance::new(rooms_per_hour, Duration::from_secs(3600), now),
            }
        });
        let here = usage.open[kind as usize];
        let fits = match kind {
            // A socket begins as a page, and must get far enough to be told why it is refused.
            Kind::Page => here < connections_per_address.max(100),
            Kind::Socket => {
                here < connections_per_address
                    && open[kind as usize] < max_connections
                    && usage.new_sockets.spend(now)
            }
        };
        fits.then(|| {
            usage.open[kind as usize] += 1;
            open[kind as usize] += 1;
            Permit { gate: Arc::clone(self), address, kind }
        })
    }

    pub fn open_sockets(&self) -> u32 {
        lock(&self.counts).open[Kind::Socket as usize]
    }

    /// An allowance of frames for a new connection.
    pub fn frames(&self) -> Allowance {
        let frames = self.limits.frames_per_second.saturating_mul(5);
        Allowance::new(frames, Duration::from_secs(5), Instant::now())
    }

    /// Forgets the addresses about which there is nothing left to remember.
    pub fn tidy(&self) {
        let now = Instant::now();
        lock(&self.counts).by_address.retain(|_, usage| {
            usage.open != [0; 2] || usage.new_sockets.whole_at.max(usage.new_rooms.whole_at) > now
        });
    }
}

impl Permit {
    /// Counts a new room against the connection's address, if it may have one.
    pub fn spend_room(&self) -> bool {
        let mut counts = lock(&self.gate.counts);
        let usage = counts.by_address.get_mut(&self.address);
        usage.is_some_and(|usage| usage.new_rooms.spend(Instant::now()))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.gate.counts);
        counts.open[self.kind as usize] -= 1;
        counts.by_address.entry(self.address).and_modify(|it| it.open[self.kind as usize] -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_can_be_spent_at_once_and_comes_back_evenly() {
        let start = Instant::now();
        let mut allowance = Allowance::new(60, Duration::from_secs(60), start);
        let mut spent_at = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| allowance.spend(now)).count()
        };
        assert_eq!([spent_at(0), spent_at(0), spent_at(10), spent_at(1000)], [60, 0, 10, 60]);
    }
}
