//! Runs one room: gives it its connections' messages and the time, and queues its answers.

use std::{collections::HashMap, sync::mpsc::Sender, time::Duration};

use axum::extract::ws::Utf8Bytes;
use tokio::{
    sync::{mpsc, watch},
    time::{self, Instant, MissedTickBehavior},
};

use crate::{
    net::encode,
    room::{Output, Peer, Refusal, Room, RoomEvent, ToClient, ToServer},
};

/// Intents are relayed in batches, at this interval. Most of a busy server's time goes to the system call that sends
/// each batch to each member, so the interval is nearly as long as an intent may wait.
const STEP: Duration = Duration::from_millis(15);
/// A room that a client has opened closes once it has had no connection for this long.
const LONGEST_EMPTY: Duration = Duration::from_secs(60);
const INBOX_LENGTH: usize = 256;

pub(super) type Inbox = mpsc::Sender<Arrival>;
/// The queue of a connection's outgoing messages. Dropping it ends the connection once they have been sent.
pub(super) type Outbox = mpsc::Sender<Utf8Bytes>;

/// What a connection tells its room.
pub(super) enum Arrival {
    Opened(Peer, Outbox),
    Message(Peer, ToServer),
    Closed(Peer),
}

pub(super) fn inbox() -> (Inbox, mpsc::Receiver<Arrival>) {
    mpsc::channel(INBOX_LENGTH)
}

pub(super) struct RoomTask {
    room: Room,
    arrivals: mpsc::Receiver<Arrival>,
    outboxes: HashMap<Peer, Outbox>,
    events: Option<Sender<RoomEvent>>,
    closes_when_empty: bool,
}

impl RoomTask {
    pub fn new(room: Room, arrivals: mpsc::Receiver<Arrival>, events: Option<Sender<RoomEvent>>) -> Self {
        Self { room, arrivals, outboxes: HashMap::new(), events, closes_when_empty: false }
    }

    pub fn closing_when_empty(self) -> Self {
        Self { closes_when_empty: true, ..self }
    }

    /// Runs the room until it closes, or `stop` changes. Its steps come at multiples of [`STEP`] after `first_step`.
    pub async fn run(mut self, first_step: Instant, mut stop: watch::Receiver<bool>) {
        let opened = Instant::now();
        let mut last_occupied = opened;
        let mut steps = time::interval_at(first_step, STEP);
        steps.set_missed_tick_behavior(MissedTickBehavior::Skip);
        while !self.room.is_closed() {
            tokio::select! {
                Some(arrival) = self.arrivals.recv() => self.handle(arrival, opened.elapsed()),
                _ = steps.tick() => self.room.advance(opened.elapsed()),
                _ = stop.wait_for(|&is_stopping| is_stopping) => self.room.close(),
            }
            if !self.outboxes.is_empty() {
                last_occupied = Instant::now();
            } else if self.closes_when_empty && last_occupied.elapsed() >= LONGEST_EMPTY {
                self.room.close();
            }
            for output in self.room.take_outputs() {
                self.carry_out(output);
            }
        }
    }

    fn handle(&mut self, arrival: Arrival, now: Duration) {
        match arrival {
            Arrival::Opened(peer, outbox) => _ = self.outboxes.insert(peer, outbox),
            Arrival::Message(peer, message) if self.outboxes.contains_key(&peer) => {
                self.room.receive(peer, message, now);
            }
            // The connection has been refused, and had sent this before it was told.
            Arrival::Message(..) => {}
            Arrival::Closed(peer) => self.drop_peer(peer),
        }
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Send { to, message } => {
                let text = Utf8Bytes::from(encode(&message));
                to.into_iter().for_each(|peer| self.queue(peer, text.clone()));
            }
            Output::Refuse(peer, cause) => self.refuse(peer, cause),
            Output::Event(event) => _ = self.events.as_ref().map(|events| events.send(event)),
        }
    }

    /// Queues a message. A client whose queue is full has stopped reading, and loses its connection.
    fn queue(&mut self, peer: Peer, text: Utf8Bytes) {
        if self.outboxes.get(&peer).is_some_and(|outbox| outbox.try_send(text).is_err()) {
            self.drop_peer(peer);
        }
    }

    fn refuse(&mut self, peer: Peer, cause: Refusal) {
        self.queue(peer, encode(&ToClient::Refused { cause }).into());
        self.drop_peer(peer);
    }

    fn drop_peer(&mut self, peer: Peer) {
        self.outboxes.remove(&peer);
        self.room.disconnect(peer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::{Hello, Name, Reaction, Role, RoomCode, RoomContest, RoomSettings};

    #[test]
    fn a_client_that_stops_reading_is_dropped_once_its_queue_is_full_and_holds_up_nobody() {
        let settings =
            RoomSettings { options: Default::default(), contest: RoomContest::Cup, rounds: 1, start_at: None };
        let mut task = RoomTask::new(Room::new(RoomCode::random(), settings), inbox().1, None);
        let mut tell = |arrival, seconds| {
            task.handle(arrival, Duration::from_secs(seconds));
            task.room.take_outputs().into_iter().for_each(|output| task.carry_out(output));
        };
        let [mut reader, stalled] = [Peer(1), Peer(2)].map(|peer| {
            let (outbox, queue) = mpsc::channel(8);
            tell(Arrival::Opened(peer, outbox), 0);
            tell(Arrival::Message(peer, ToServer::Hello(Hello::new(Name::default(), Role::Watcher))), 0);
            queue
        });
        let mut read = 0;
        for count in 1..=100 {
            tell(Arrival::Message(Peer(1), ToServer::React { reaction: Reaction::Wow }), 10 * count);
            read += std::iter::from_fn(|| reader.try_recv().ok()).count();
        }
        assert_eq!((read, reader.is_closed()), (102, false));
        assert_eq!((stalled.len(), stalled.is_closed()), (8, true));
    }
}
