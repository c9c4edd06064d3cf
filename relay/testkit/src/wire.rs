//! One WebSocket, which can be made to misbehave the way a phone's does.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use four_core::online::{ConnectionId, Input};
use four_engine::Rng;
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// How many faults of each kind there have been.
#[derive(Debug, Default)]
pub struct FaultCounts {
    /// The connection closed, and a frame was lost with it.
    pub drops: AtomicU64,
    /// The connection went silent for good, with no close frame.
    pub silences: AtomicU64,
    /// A frame, and all behind it, came up to a second late.
    pub stalls: AtomicU64,
    /// A frame came twice, at once or after later ones.
    pub repeats: AtomicU64,
}

/// A seeded source of bad luck, for frames in both directions.
#[derive(Debug, Clone)]
pub struct Faults {
    /// Decides what befalls each frame.
    pub rng: Rng,
    /// Where to count it.
    pub counts: Arc<FaultCounts>,
}

impl Faults {
    /// What arrives in place of `frame`, or `None` if the connection drops.
    async fn befall(&mut self, frame: String, earlier: &mut Vec<String>) -> Option<Vec<String>> {
        let count = |counter: &AtomicU64| _ = counter.fetch_add(1, Ordering::Relaxed);
        let mut arriving = vec![frame.clone()];
        earlier.push(frame);
        match self.rng.below(1000) {
            0..20 => {
                count(&self.counts.drops);
                return None;
            }
            20..23 => {
                count(&self.counts.silences);
                pending::<()>().await;
            }
            23..53 => {
                count(&self.counts.stalls);
                sleep(Duration::from_millis(self.rng.below(1000).into())).await;
            }
            53..153 => {
                count(&self.counts.repeats);
                arriving.push(earlier[self.rng.below(earlier.len() as u32) as usize].clone());
            }
            _ => {}
        }
        Some(arriving)
    }
}

/// Carries frames until either end closes, and then reports the close.
pub async fn carry(
    id: ConnectionId,
    url: String,
    mut outgoing: UnboundedReceiver<String>,
    inputs: UnboundedSender<Input>,
    mut faults: Option<Faults>,
) {
    let carrying = async {
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
        let (mut socket, _) = Box::pin(connecting).await.ok()?;
        inputs.send(Input::Opened(id)).ok()?;
        let mut history = [Vec::new(), Vec::new()];
        loop {
            let (frame, is_outgoing) = tokio::select! {
                frame = outgoing.recv() => (frame?, true),
                message = socket.next() => match message?.ok()? {
                    Message::Text(text) => (text.to_string(), false),
                    _ => continue,
                },
            };
            let frames = match &mut faults {
                Some(faults) => {
                    faults.befall(frame, &mut history[usize::from(is_outgoing)]).await?
                }
                None => vec![frame],
            };
            for frame in frames {
                if is_outgoing {
                    socket.send(Message::text(frame)).await.ok()?;
                } else {
                    inputs.send(Input::Frame(id, frame)).ok()?;
                }
            }
        }
    };
    let _: Option<()> = tokio::select! {
        ended = carrying => ended,
        () = inputs.closed() => None,
    };
    _ = inputs.send(Input::Closed(id));
}
