//! Keeps step with a window manager.

use std::error::Error;
use x11rb::COPY_DEPTH_FROM_PARENT;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;

/// Returns once the manager has handled every event so far, by asking it a question.
///
/// It freezes the pointer until it has seen a press. X reports all that happens meanwhile at the
/// pointer's last position, so a release would land on whatever is pointed at next.
pub fn catch_up(display: &str) -> Result<(), Box<dyn Error>> {
    let (x11, screen) = x11rb::connect(Some(display))?;
    let root = x11.setup().roots[screen].root;
    let asker = x11.generate_id()?;
    let listening = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    let class = WindowClass::INPUT_OUTPUT;
    let depth = COPY_DEPTH_FROM_PARENT;
    x11.create_window(depth, asker, root, 0, 0, 1, 1, 0, class, 0, &listening)?;

    let question = x11.intern_atom(false, b"_NET_REQUEST_FRAME_EXTENTS")?;
    let message = ClientMessageEvent::new(32, asker, question.reply()?.atom, [0; 5]);
    x11.send_event(false, root, EventMask::SUBSTRUCTURE_REDIRECT, message)?
        .check()?;
    crate::eventually("the window manager's answer", || {
        matches!(x11.poll_for_event(), Ok(Some(Event::PropertyNotify(_))))
    });
    Ok(())
}
