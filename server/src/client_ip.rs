//! The address that limits are counted by.

use axum::http::HeaderMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

/// Never stored: it stays in memory only while a limit needs it.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClientIp(IpAddr);

impl ClientIp {
    pub fn of(peer: SocketAddr, headers: &HeaderMap, behind_proxy: bool) -> Self {
        // Only the last entry comes from our proxy. A client can forge the others.
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let address: IpAddr = behind_proxy.then(forwarded).flatten().unwrap_or(peer.ip());
        Self(match address.to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}
