use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

const MAX_ADDRESS_BYTES: usize = 1024;

/// Where a relay may be reached without TLS.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlainHttp {
    /// Only on this device.
    Localhost,
    /// On this device and the network that it is on.
    LocalNetwork,
}

/// Why some text is not the address of a relay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum AddressError {
    /// There is nothing but spaces.
    #[error("the address is empty")]
    Empty,
    /// It is not a host name or IP address, with an optional scheme and port.
    #[error("the address should look like https://relay.example")]
    Malformed,
    /// It goes on after the host, but a relay lives at the root of its host.
    #[error("the address must end after the host name or port")]
    HasPath,
    /// It asks for plain HTTP where that is not allowed.
    #[error("the address must start with https://")]
    NotSecure,
}

/// The origin of a relay. It is shown and stored as `https://relay.example`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RelayAddress {
    secure: bool,
    authority: String,
}

impl RelayAddress {
    /// Reads an address as people type or paste it. Without a scheme it uses TLS, except where
    /// `plain` lets it do without. A room's link gives the address of its relay.
    pub fn parse(text: &str, plain: PlainHttp) -> Result<Self, AddressError> {
        if text.len() > MAX_ADDRESS_BYTES {
            return Err(AddressError::Malformed);
        }
        let text = super::link::normalized(text);
        let text = text.trim_matches(|it: char| it.is_whitespace() || "\"'<>,.".contains(it));
        if text.is_empty() {
            return Err(AddressError::Empty);
        }
        let (secure, rest) = match text.split_once("://") {
            Some(("https" | "wss", rest)) => (Some(true), rest),
            Some(("http" | "ws", rest)) => (Some(false), rest),
            Some(_) => return Err(AddressError::Malformed),
            None => (None, text),
        };
        let rest = rest.split(['?', '#']).next().unwrap_or_default();
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let address = Self::new(secure, authority, plain)?;
        let is_ours = matches!(path, "" | "ws" | "index.html") || path.starts_with("r/");
        if is_ours { Ok(address) } else { Err(AddressError::HasPath) }
    }

    /// `authority` is in lowercase.
    pub(super) fn new(
        secure: Option<bool>,
        authority: &str,
        plain: PlainHttp,
    ) -> Result<Self, AddressError> {
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !authority.ends_with(']') => {
                let port = port.parse::<u16>().ok().filter(|&port| port != 0);
                (host, Some(port.ok_or(AddressError::Malformed)?))
            }
            _ => (authority, None),
        };
        let may_be_plain = match reach(host).ok_or(AddressError::Malformed)? {
            Reach::Device => true,
            Reach::LocalNetwork => plain == PlainHttp::LocalNetwork,
            Reach::Internet => false,
        };
        let secure = secure.unwrap_or(!may_be_plain);
        if !secure && !may_be_plain {
            return Err(AddressError::NotSecure);
        }
        let authority = match port.filter(|&port| port != if secure { 443 } else { 80 }) {
            Some(port) => format!("{host}:{port}"),
            None => host.to_owned(),
        };
        Ok(Self { secure, authority })
    }

    /// Whether it is reached through TLS.
    pub fn is_secure(&self) -> bool {
        self.secure
    }

    /// Its host, and its port unless that is the usual one.
    pub fn authority(&self) -> &str {
        &self.authority
    }

    /// The URL of its WebSocket.
    pub fn socket_url(&self) -> String {
        format!("{}://{}/ws", if self.secure { "wss" } else { "ws" }, self.authority)
    }
}

enum Reach {
    Device,
    LocalNetwork,
    Internet,
}

/// How far away `host` is, or `None` if it is no host.
fn reach(host: &str) -> Option<Reach> {
    let (on_device, nearby) = if let Some(inner) = host.strip_prefix('[') {
        let ip: Ipv6Addr = inner.strip_suffix(']')?.parse().ok()?;
        (ip.is_loopback(), ip.is_unique_local() || ip.is_unicast_link_local())
    } else if host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        let ip: Ipv4Addr = host.parse().ok()?;
        (ip.is_loopback(), ip.is_private() || ip.is_link_local())
    } else if host.len() <= 253 && host.split('.').all(is_label) {
        let nearby = [".local", ".lan", ".home.arpa"].iter().any(|end| host.ends_with(end));
        (host == "localhost", nearby)
    } else {
        return None;
    };
    Some(match (on_device, nearby) {
        (true, _) => Reach::Device,
        (_, true) => Reach::LocalNetwork,
        _ => Reach::Internet,
    })
}

fn is_label(label: &str) -> bool {
    (1..=63).contains(&label.len())
        && label.trim_matches('-') == label
        && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.authority)
    }
}

impl TryFrom<String> for RelayAddress {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        Self::parse(&text, PlainHttp::LocalNetwork)
    }
}

impl From<RelayAddress> for String {
    fn from(address: RelayAddress) -> String {
        address.to_string()
    }
}
