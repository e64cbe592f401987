//! A server's address.

/// The server that a build is given, through the environment.
pub const BUILT_IN: &str = match option_env!("ARCADE_SERVER") {
    Some(address) => address,
    None => "",
};

const _: () = assert!(
    BUILT_IN.is_empty() || is_address(BUILT_IN),
    "ARCADE_SERVER needs an address such as https://example.org"
);

/// The same with no slash at its end, if it is one.
pub fn address(text: &str) -> Option<String> {
    is_address(text).then(|| text.trim_end_matches('/').into())
}

/// A scheme and a host, and perhaps a port and a path.
const fn is_address(text: &str) -> bool {
    let mut rest = match text.as_bytes() {
        [b'h', b't', b't', b'p', b's', b':', b'/', b'/', rest @ ..]
        | [b'h', b't', b't', b'p', b':', b'/', b'/', rest @ ..] => rest,
        _ => return false,
    };
    if matches!(rest, [] | [b'/' | b':', ..]) {
        return false;
    }
    while let [first, tail @ ..] = rest {
        if !first.is_ascii_graphic() || matches!(first, b'?' | b'#' | b'@' | b'\\') {
            return false;
        }
        rest = tail;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::address;

    #[test]
    fn an_address_has_a_scheme_and_a_host_and_nothing_that_hides_either() {
        let read = address("https://example.org:8/arcade/");
        assert_eq!(read.as_deref(), Some("https://example.org:8/arcade"));
        assert!(address("http://[::1]:8877").is_some());
        for bad in
            "example.org ftp://a https:// http:///a http://a@b http://a?b http://a\nb".split(' ')
        {
            assert_eq!(address(bad), None, "{bad}");
        }
    }
}
