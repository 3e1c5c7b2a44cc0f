//! The worker's side of the protocol: it routes requests to services, and schedules their slices.

use super::{
    Registered, ServiceId, WarmUp,
    registry::{EncodedService, create_service},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Identifies one instance of a service, and the messages exchanged with it.
pub type ChannelId = u32;

/// The header of each message to the worker.
#[derive(Serialize, Deserialize)]
pub enum Envelope {
    /// Creates a service on a new channel.
    Open(ChannelId, ServiceId),
    /// The encoded request follows the header.
    Request(ChannelId),
    /// Drops the service and its unfinished work.
    Close(ChannelId),
}

/// The open channels. Those that have work get one slice each, in round-robin order.
#[derive(Default)]
pub struct Host {
    services: BTreeMap<ChannelId, Box<dyn EncodedService>>,
    /// The front channel runs next.
    run_queue: VecDeque<ChannelId>,
    /// Nobody waits for this channel, so it gets a slice only when no other has work.
    warm_up_channel: Option<ChannelId>,
}

impl Host {
    /// Handles a message from the page. `reply` receives each encoded response with its channel.
    pub fn receive(&mut self, message: &[u8], reply: &mut dyn FnMut(ChannelId, Vec<u8>)) {
        let (envelope, request) =
            postcard::take_from_bytes(message).expect("the page and the worker are of the same release");
        match envelope {
            Envelope::Open(channel, service) => {
                if service == WarmUp::ID {
                    self.warm_up_channel = Some(channel);
                }
                self.services.insert(channel, create_service(service));
            }
            Envelope::Request(channel) => {
                let Some(service) = self.services.get_mut(&channel) else { return };
                service.receive(request, &mut |response| reply(channel, response));
                // The newest request is the one that the user is waiting for.
                self.run_queue.retain(|&queued| queued != channel);
                self.run_queue.push_front(channel);
            }
            Envelope::Close(channel) => {
                self.services.remove(&channel);
            }
        }
    }

    /// Gives one slice to the next channel. Returns whether any channel has work left.
    pub fn work(&mut self, reply: &mut dyn FnMut(ChannelId, Vec<u8>)) -> bool {
        let index = self.run_queue.iter().position(|&channel| Some(channel) != self.warm_up_channel);
        if let Some(channel) = self.run_queue.remove(index.unwrap_or(0))
            && let Some(service) = self.services.get_mut(&channel)
            && service.work(&mut |response| reply(channel, response))
        {
            self.run_queue.push_back(channel);
        }
        !self.run_queue.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worker::{encode, lights::MapNullities};

    #[test]
    fn the_warm_up_waits_for_other_jobs() {
        let mut host = Host::default();
        let jobs = [(1, MapNullities::ID, encode(&MapNullities)), (2, WarmUp::ID, encode(&WarmUp))];
        for (channel, service, request) in jobs {
            host.receive(&encode(&Envelope::Open(channel, service)), &mut |_, _| {});
            host.receive(&[encode(&Envelope::Request(channel)), request].concat(), &mut |_, _| {});
        }
        let mut channels = Vec::new();
        while host.work(&mut |channel, _| channels.push(channel)) {}
        channels.dedup();
        assert_eq!(channels, [1, 2]);
    }
}
