//! Announces a server on the local network, and finds those that are announced, by multicast DNS. An announcement has
//! the server's address and a name, and never a room's code.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{
    net::{NearbyRoom, link},
    room::Name,
};

const SERVICE_TYPE: &str = "_maze-race._tcp.local.";
/// The most servers that are listed, and the most addresses of each.
const MOST_ROOMS: usize = 12;
const MOST_ADDRESSES: usize = 3;
/// A server that has vanished without a word leaves the lists after this many seconds.
const ANNOUNCEMENT_LASTS: u32 = 20;
/// The longest wait for the daemon to say goodbye.
const LONGEST_FAREWELL: Duration = Duration::from_millis(500);

/// A server is announced until this is dropped.
pub(super) struct Announcement(ServiceDaemon);

/// A search for servers, which runs until it is dropped.
pub struct Search {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    /// The servers that have been found, by the names of their announcements.
    found: BTreeMap<String, Vec<NearbyRoom>>,
}

impl Announcement {
    pub fn start(socket: SocketAddr, name: &Name, opens_further_rooms: bool) -> mdns_sd::Result<Self> {
        let announcement = Self(ServiceDaemon::new()?);
        let id = format!("room-{:08x}", rand::random::<u32>());
        let properties = [("name", name.as_str()), ("new", if opens_further_rooms { "yes" } else { "no" })];
        let mut service =
            ServiceInfo::new(SERVICE_TYPE, &id, &format!("{id}.local."), (), socket.port(), &properties[..])?;
        service.set_host_ttl(ANNOUNCEMENT_LASTS)?;
        service.set_other_ttl(ANNOUNCEMENT_LASTS)?;
        service.set_interfaces(vec![match socket.ip() {
            ip if !ip.is_unspecified() => IfKind::Addr(ip),
            IpAddr::V4(_) => IfKind::IPv4,
            IpAddr::V6(_) => IfKind::All,
        }]);
        announcement.0.register(service.enable_addr_auto())?;
        Ok(announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // If the goodbye is not sent, the announcement expires instead.
        let _ = self.0.shutdown().map(|done| done.recv_timeout(LONGEST_FAREWELL));
    }
}

impl Search {
    /// Returns `None` if the system does not allow a search.
    pub fn start() -> Option<Self> {
        let daemon = ServiceDaemon::new().ok()?;
        let events = daemon.browse(SERVICE_TYPE).ok()?;
        Some(Self { daemon, events, found: BTreeMap::new() })
    }

    /// Returns the servers that are known now. One with several addresses is listed with each, the likeliest first.
    pub fn rooms(&mut self) -> Vec<NearbyRoom> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service)
                    if self.found.len() < MOST_ROOMS || self.found.contains_key(&service.fullname) =>
                {
                    self.found.insert(service.fullname.clone(), addresses_of(&service));
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().flatten().cloned().collect()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        // A daemon that cannot be told has stopped already.
        let _ = self.daemon.shutdown();
    }
}

fn addresses_of(service: &ResolvedService) -> Vec<NearbyRoom> {
    let name = Name::new(service.get_property_val_str("name").unwrap_or_default());
    let mut ips: Vec<IpAddr> = service.get_addresses_v4().into_iter().map(IpAddr::V4).collect();
    ips.sort_by_key(|&ip| (link::unlikeliness("", ip), ip));
    // A server on this machine is found at its loopback address too, which adds nothing to its others.
    if ips.first().is_some_and(|ip| !ip.is_loopback()) {
        ips.retain(|ip| !ip.is_loopback());
    }
    let opens_further_rooms = service.get_property_val_str("new") == Some("yes");
    let at =
        |ip| NearbyRoom { name: name.clone(), address: SocketAddr::new(ip, service.port).into(), opens_further_rooms };
    ips.into_iter().take(MOST_ADDRESSES).map(at).collect()
}
