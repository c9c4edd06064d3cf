//! Whose connection it is, when a proxy stands in between.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;

/// An address, or a block of them such as `10.0.0.0/8`.
#[derive(Debug, Clone, Copy)]
pub struct Network {
    first: u128,
    mask: u128,
}

impl Network {
    pub fn contains(self, address: IpAddr) -> bool {
        as_bits(address) & self.mask == self.first
    }
}

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WRONG: &str = "expected an IP address, or a block such as 10.0.0.0/8";
        let text = text.trim();
        let (address, bits) = text.split_once('/').map_or((text, None), |(a, b)| (a, Some(b)));
        let address: IpAddr = address.parse().map_err(|_| WRONG)?;
        let width: u32 = if address.is_ipv4() { 32 } else { 128 };
        let bits = bits.map_or(Ok(width), str::parse).map_err(|_| WRONG)?;
        let mask = u128::MAX.checked_shl(width.checked_sub(bits).ok_or(WRONG)?).unwrap_or(0);
        Ok(Self { first: as_bits(address) & mask, mask })
    }
}

fn as_bits(address: IpAddr) -> u128 {
    match address {
        IpAddr::V4(address) => address.to_ipv6_mapped().to_bits(),
        IpAddr::V6(address) => address.to_bits(),
    }
}

pub fn is_trusted(proxies: &[Network], address: IpAddr) -> bool {
    proxies.iter().any(|network| network.contains(address))
}

/// The nearest hop that is not a trusted proxy. Anything further back is the client's own word.
pub fn client_address(proxies: &[Network], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(',')).rev();
    let mut address = peer;
    while is_trusted(proxies, address) {
        let hop = hops.next().unwrap_or_default().trim();
        match hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())) {
            Ok(earlier) => address = earlier,
            Err(_) => break,
        }
    }
    address
}

/// What limits count as one address: a household has a whole /64 of IPv6.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen_as(proxies: &str, peer: &str, forwarded: &str) -> String {
        let proxies: Vec<Network> = proxies.split(',').map(|it| it.parse().unwrap()).collect();
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        household(client_address(&proxies, peer.parse().unwrap(), &headers)).to_string()
    }

    #[test]
    fn only_a_trusted_proxy_can_speak_for_a_client() {
        assert_eq!(seen_as("10.0.0.0/8", "192.0.2.1", "198.51.100.7"), "192.0.2.1");
        assert_eq!(seen_as("10.0.0.0/8", "10.1.2.3", "192.0.2.9, 198.51.100.7"), "198.51.100.7");
        assert_eq!(seen_as("10.0.0.0/8,::1", "::1", "192.0.2.9:4711, 10.0.0.2"), "192.0.2.9");
        assert_eq!(seen_as("10.0.0.1", "::ffff:10.0.0.1", "unknown"), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_household_is_one_address() {
        assert_eq!(seen_as("::1", "2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::");
    }

    #[test]
    fn a_block_cannot_be_wider_than_its_address() {
        assert!("10.0.0.0/33".parse::<Network>().is_err());
        assert!("proxy".parse::<Network>().is_err());
    }
}
