use crate::online::Ticket;
use crate::protocol::Link;
use crate::save::{Document, Part};

const MAX_TICKETS: usize = 10;

/// The way back to the last few online rooms, oldest first.
#[derive(Default)]
pub struct Rooms {
    tickets: Vec<Ticket>,
    /// The room that is on screen, and so comes back at the next launch.
    pub open: Option<Link>,
}

impl Rooms {
    pub fn tickets(&self) -> &[Ticket] {
        &self.tickets
    }

    pub fn ticket(&self, link: &Link) -> Option<&Ticket> {
        self.tickets.iter().find(|ticket| ticket.link() == link)
    }

    pub fn keep(&mut self, ticket: Ticket) {
        self.forget(ticket.link());
        if self.tickets.len() >= MAX_TICKETS {
            let only_watched = self.tickets.iter().position(|ticket| ticket.seat().is_none());
            self.tickets.remove(only_watched.unwrap_or(0));
        }
        self.tickets.push(ticket);
    }

    pub fn forget(&mut self, link: &Link) {
        self.tickets.retain(|ticket| ticket.link() != link);
    }
}

impl Document for Rooms {
    const NAME: &'static str = "rooms";

    fn parts(&self) -> Vec<Part> {
        let tickets = self.tickets.iter().map(|ticket| Part::new("ticket", ticket));
        tickets.chain([Part::new("open", &self.open)]).collect()
    }

    fn absorb(&mut self, part: &Part) -> Option<()> {
        match part.name() {
            "ticket" => self.keep(part.value()?),
            "open" => self.open = part.value()?,
            _ => return None,
        }
        Some(())
    }
}
