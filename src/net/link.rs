//! The link to a room, such as `http://192.168.1.20:7477/KQ7MZD`.

use std::{
    fmt, io,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use axum::http::Uri;

use crate::room::RoomCode;

/// The first letters of the names of interfaces that lead to containers, virtual machines or a VPN.
const VIRTUAL_INTERFACES: [&str; 10] =
    ["docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "tun", "utun", "wg", "tailscale"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The host's name or address, with its port if the link has one.
    authority: String,
    code: RoomCode,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("a link looks like http://192.168.1.20:7477/KQ7MZD")]
    Syntax,
    #[error("only links that begin with http:// can be joined")]
    Scheme,
    #[error("{0}")]
    Code(String),
}

impl Link {
    /// Returns the links to a server that listens on `address`. There is at least one, and the likeliest to work from
    /// another machine comes first.
    pub fn all(address: SocketAddr, code: RoomCode) -> io::Result<Vec<Self>> {
        let link = |ip: IpAddr| Self { authority: SocketAddr::new(ip, address.port()).to_string(), code };
        if !address.ip().is_unspecified() {
            return Ok(vec![link(address.ip())]);
        }
        let mut interfaces = if_addrs::get_if_addrs()?;
        interfaces.retain(|interface| interface.ip().is_ipv4() == address.is_ipv4());
        interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip()));
        let links: Vec<Self> = interfaces.iter().map(|interface| link(interface.ip())).collect();
        if links.is_empty() { Err(io::Error::other("this machine has no such address")) } else { Ok(links) }
    }

    pub(super) fn socket_url(&self) -> String {
        format!("ws://{}/{}", self.authority, self.code)
    }
}

/// Ranks an address: first one on a private network, then any other, then one of a virtual interface, then loopback.
fn unlikeliness(interface: &str, ip: IpAddr) -> u8 {
    if ip.is_loopback() {
        3
    } else if VIRTUAL_INTERFACES.iter().any(|prefix| interface.starts_with(prefix)) {
        2
    } else {
        u8::from(!matches!(ip, IpAddr::V4(ip) if ip.is_private()))
    }
}

/// Accepts a link without `http://` too.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let whole = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
        let uri: Uri = whole.parse().map_err(|_| LinkError::Syntax)?;
        if uri.scheme_str() != Some("http") {
            return Err(LinkError::Scheme);
        }
        let authority = uri.authority().ok_or(LinkError::Syntax)?;
        let has_valid_port = authority.port().is_some() || authority.as_str() == authority.host();
        let path = uri.path().trim_matches('/');
        if path.is_empty() || authority.host().is_empty() || !has_valid_port {
            return Err(LinkError::Syntax);
        }
        let code = path.parse::<RoomCode>().map_err(|cause| LinkError::Code(cause.to_string()))?;
        Ok(Self { authority: authority.to_string(), code })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}/{}", self.authority, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_a_person_would_type_it() {
        let read = |text: &str| text.parse::<Link>().map(|link| link.to_string());
        assert_eq!(read(" 127.0.0.1:7477/kq7mzd/ ").unwrap(), "http://127.0.0.1:7477/KQ7MZD");
        assert_eq!(read("http://[::1]:80/KQ7MZD").unwrap(), "http://[::1]:80/KQ7MZD");
        assert_eq!(read("localhost/KQ7MZD").unwrap(), "http://localhost/KQ7MZD");
        for text in ["", "KQ7MZD", "127.0.0.1:7477", "127.0.0.1:99999/KQ7MZD", "a b/KQ7MZD"] {
            assert_eq!(read(text), Err(LinkError::Syntax), "{text}");
        }
        assert_eq!(read("https://localhost/KQ7MZD"), Err(LinkError::Scheme));
        assert!(matches!(read("localhost/KQ0MZD"), Err(LinkError::Code(_))));
    }

    #[test]
    fn the_address_on_the_local_network_comes_first() {
        let mut interfaces =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "203.0.113.5"), ("wlan0", "192.168.1.20")];
        interfaces.sort_by_key(|(name, ip)| unlikeliness(name, ip.parse().unwrap()));
        assert_eq!(interfaces.map(|(name, _)| name), ["wlan0", "eth1", "docker0", "lo"]);
    }
}
