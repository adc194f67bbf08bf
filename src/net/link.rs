//! The address of a server, and the link to one of its rooms, such as `http://192.168.1.20:7477/KQ7MZD`.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use http::Uri;

use super::NEW_ROOM;
use crate::room::RoomCode;

/// The port on which a server listens unless it is told otherwise.
pub const USUAL_PORT: u16 = 7477;
/// The first letters of the names of interfaces that lead to containers, virtual machines or a VPN.
const VIRTUAL_INTERFACES: [&str; 10] =
    ["docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "tun", "utun", "wg", "tailscale"];

/// Where a server is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Whether the server is behind TLS.
    is_secure: bool,
    /// The host's name or address, with its port if it has one, and then any path under which a proxy serves it.
    location: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: Address,
    pub code: RoomCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("a link looks like http://192.168.1.20:7477/KQ7MZD")]
    Syntax,
    #[error("only links that begin with http:// or https:// can be joined")]
    Scheme,
    #[error("a room's code has six letters and digits, such as KQ7MZD, and never 0, O, 1, I or L")]
    Code,
}

impl Address {
    /// Whether only this machine can reach the address.
    pub fn is_loopback(&self) -> bool {
        self.location.parse::<SocketAddr>().is_ok_and(|socket| socket.ip().is_loopback())
    }

    /// Returns the shortest text that a person can type for this address.
    pub fn as_typed(&self) -> String {
        if self.location.parse().as_ref() == Ok(self) { self.location.clone() } else { self.to_string() }
    }

    /// Returns the URL of the WebSocket of the room with `code`. Without a code, that socket opens a new room.
    pub(super) fn socket_url(&self, code: Option<RoomCode>) -> String {
        let room = code.map_or(NEW_ROOM.into(), String::from);
        format!("{}://{}/{room}", if self.is_secure { "wss" } else { "ws" }, self.location)
    }
}

/// Ranks an address: first one on a private network, then any other, then one of a virtual interface, then loopback.
pub(super) fn unlikeliness(interface: &str, ip: IpAddr) -> u8 {
    if ip.is_loopback() {
        3
    } else if VIRTUAL_INTERFACES.iter().any(|prefix| interface.starts_with(prefix)) {
        2
    } else {
        u8::from(!matches!(ip, IpAddr::V4(ip) if ip.is_private()))
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { is_secure: false, location: socket.to_string() }
    }
}

/// An address that names neither a scheme nor a port gets [`USUAL_PORT`].
impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let has_a_scheme = text.contains("://");
        let whole = if has_a_scheme { text.to_owned() } else { format!("http://{text}") };
        let uri: Uri = whole.parse().map_err(|_| LinkError::Syntax)?;
        let is_secure = match uri.scheme_str() {
            Some("http") => false,
            Some("https") => true,
            _ => return Err(LinkError::Scheme),
        };
        let authority = uri.authority().ok_or(LinkError::Syntax)?;
        let is_only_a_host = authority.as_str() == authority.host();
        if authority.host().is_empty() || authority.port().is_none() && !is_only_a_host {
            return Err(LinkError::Syntax);
        }
        let port = if is_only_a_host && !has_a_scheme { format!(":{USUAL_PORT}") } else { String::new() };
        Ok(Self { is_secure, location: format!("{authority}{port}{}", uri.path().trim_end_matches('/')) })
    }
}

/// The code may follow a space instead of a slash, and may have a space in it, as it does on the host's screen.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first_word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        if let (Ok(address), Ok(code)) = (first_word.parse(), rest.parse()) {
            return Ok(Self { address, code });
        }
        let (address, code) = text.trim().trim_end_matches('/').rsplit_once('/').ok_or(LinkError::Syntax)?;
        if address.ends_with(":/") {
            return Err(LinkError::Syntax);
        }
        Ok(Self { address: address.parse()?, code: code.parse().map_err(|_| LinkError::Code)? })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.location)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.address, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_a_person_would_type_it() {
        let read = |text: &str| text.parse::<Link>().map(|link| link.to_string());
        for text in [" 127.0.0.1:7477/kq7mzd/ ", "127.0.0.1/KQ7 MZD", "127.0.0.1:7477 kq7 mzd"] {
            assert_eq!(read(text).unwrap(), "http://127.0.0.1:7477/KQ7MZD");
        }
        for text in ["http://[::1]:80/KQ7MZD", "http://localhost/KQ7MZD", "https://localhost/maze/KQ7MZD"] {
            assert_eq!(read(text).unwrap(), text);
        }
        for text in ["", "KQ7MZD", "127.0.0.1:7477", "http://KQ7MZD", "127.0.0.1:99999/KQ7MZD", "a b/KQ7MZD"] {
            assert_eq!(read(text), Err(LinkError::Syntax), "{text}");
        }
        assert_eq!(read("ftp://localhost/KQ7MZD"), Err(LinkError::Scheme));
        assert_eq!(read("localhost/KQ0MZD"), Err(LinkError::Code));
    }

    #[test]
    fn an_address_is_shown_as_it_must_be_typed_and_keeps_its_encryption() {
        for text in ["127.0.0.1:7477", "http://localhost", "https://localhost:8443/maze"] {
            assert_eq!(text.parse::<Address>().unwrap().as_typed(), text);
        }
        let secure: Address = "https://localhost/maze/".parse().unwrap();
        assert_eq!(secure.socket_url(None), "wss://localhost/maze/new");
    }

    #[test]
    fn the_address_on_the_local_network_comes_first() {
        let mut interfaces =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "203.0.113.5"), ("wlan0", "192.168.1.20")];
        interfaces.sort_by_key(|(name, ip)| unlikeliness(name, ip.parse().unwrap()));
        assert_eq!(interfaces.map(|(name, _)| name), ["wlan0", "eth1", "docker0", "lo"]);
    }
}
