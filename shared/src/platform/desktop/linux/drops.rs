//! Receives the files that are dragged onto the window, by the XDND protocol.

use super::x11::GameWindow;
use percent_encoding::percent_decode;
use std::ffi::{OsString, c_ulong};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use x11_dl::xlib::{Atom, Window, XClientMessageEvent, XSelectionEvent};

pub struct Drops {
    window: GameWindow,
    /// The window that is dragging, and the form in which its file will be asked for.
    source: Window,
    form: Option<Atom>,
    pub dropped: Vec<PathBuf>,
}

impl Drops {
    /// miniquad has marked the window as one that takes drops.
    pub fn new(window: GameWindow) -> Self {
        Self {
            window,
            source: 0,
            form: None,
            dropped: Vec::new(),
        }
    }

    pub fn answer(&mut self, message: &XClientMessageEvent) {
        let GameWindow { x11, id } = self.window;
        let data: [c_ulong; 5] =
            std::array::from_fn(|index| message.data.get_long(index) as c_ulong);
        let is = |name| message.message_type == x11.atom(name);
        if is(c"XdndEnter") {
            self.source = data[0];
            let has_a_list = data[1] & 1 != 0;
            let offered = if has_a_list {
                x11.atoms_of(self.source, x11.atom(c"XdndTypeList"))
            } else {
                data[2..].to_vec()
            };
            let known =
                [c"text/uri-list", c"UTF8_STRING", c"text/plain"].map(|name| x11.atom(name));
            self.form = known.into_iter().find(|form| offered.contains(form));
        } else if is(c"XdndPosition") {
            let status = [id, self.form.is_some().into(), 0, 0, self.action()];
            x11.tell(self.source, x11.atom(c"XdndStatus"), status);
        } else if is(c"XdndDrop") {
            let Some(form) = self.form else {
                return self.finish();
            };
            let selection = x11.atom(c"XdndSelection");
            let time = data[2];
            // SAFETY: the connection is open.
            unsafe {
                (x11.xlib.XConvertSelection)(x11.display, selection, form, selection, id, time)
            };
        }
    }

    pub fn receive(&mut self, answer: &XSelectionEvent) {
        let GameWindow { x11, id } = self.window;
        if answer.selection == x11.atom(c"XdndSelection") {
            self.dropped = paths(&x11.bytes_of(id, answer.property));
            self.finish();
        }
    }

    /// Always a copy, so that the source never deletes its file.
    fn action(&self) -> Atom {
        self.form
            .map_or(0, |_| self.window.x11.atom(c"XdndActionCopy"))
    }

    /// A file manager waits for this.
    fn finish(&self) {
        let GameWindow { x11, id } = self.window;
        let outcome = [id, self.form.is_some().into(), self.action(), 0, 0];
        x11.tell(self.source, x11.atom(c"XdndFinished"), outcome);
    }
}

/// From lines of addresses or of plain paths.
fn paths(list: &[u8]) -> Vec<PathBuf> {
    list.split(|byte| b"\r\n\0".contains(byte))
        .filter(|line| !line.is_empty() && !line.starts_with(b"#"))
        .filter_map(path)
        .collect()
}

fn path(line: &[u8]) -> Option<PathBuf> {
    let Some(address) = line.strip_prefix(b"file:") else {
        return Some(OsString::from_vec(line.into()).into());
    };
    // After two slashes comes the name of this machine, or nothing.
    let path = match address.strip_prefix(b"//") {
        Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(OsString::from_vec(percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_found_in_each_form_that_file_managers_send() {
        for list in [
            "file:///my%20maps/%E5%9B%BE%25.tmj\r\n",
            "# a comment\r\nfile://laptop/my%20maps/%e5%9b%be%25.tmj",
            "file:/my%20maps/图%25.tmj\0",
            "/my maps/图%.tmj\n",
        ] {
            let path = PathBuf::from("/my maps/图%.tmj");
            assert_eq!(paths(list.as_bytes()), [path], "{list}");
        }
        for list in ["", "\r\n", "file://"] {
            assert!(paths(list.as_bytes()).is_empty());
        }
        let both = ["/a", "/b"].map(PathBuf::from);
        assert_eq!(paths(b"file:///a\r\nfile:///b\r\n"), both);
    }
}
