//! The file manager's side of a drag and drop, by the XDND protocol.

use std::error::Error;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, CURRENT_TIME};

/// Offers `contents` as the one type `kind`, at a point of the screen.
pub fn drop_on(
    display: &str,
    target: Window,
    at: (i64, i64),
    kind: &str,
    contents: &str,
) -> Result<(), Box<dyn Error>> {
    let (x11, screen) = x11rb::connect(Some(display))?;
    let atom = |name: &str| {
        x11.intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    };
    let source = x11.generate_id()?;
    let root = x11.setup().roots[screen].root;
    let plain = CreateWindowAux::new();
    x11.create_window(
        COPY_DEPTH_FROM_PARENT,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &plain,
    )?;
    x11.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME)?;
    let tell = |name, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, atom(name), data);
        x11.send_event(false, target, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
    };
    let version = 5 << 24;
    let point = (at.0 << 16 | at.1) as u32;
    tell("XdndEnter", [source, version, atom(kind), 0, 0])?;
    tell(
        "XdndPosition",
        [source, 0, point, CURRENT_TIME, atom("XdndActionCopy")],
    )?;

    crate::eventually("the drop to finish", || {
        match x11.poll_for_event().unwrap() {
            Some(Event::ClientMessage(status)) if status.type_ == atom("XdndStatus") => {
                assert_eq!(
                    status.data.as_data32()[1] & 1,
                    1,
                    "the window refuses {kind}"
                );
                tell("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]).unwrap();
                false
            }
            Some(Event::SelectionRequest(asked)) => {
                let SelectionRequestEvent {
                    time,
                    requestor,
                    selection,
                    target,
                    property,
                    ..
                } = asked;
                x11.change_property8(
                    PropMode::REPLACE,
                    requestor,
                    property,
                    target,
                    contents.as_bytes(),
                )
                .unwrap();
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time,
                    requestor,
                    selection,
                    target,
                    property,
                };
                x11.send_event(false, requestor, EventMask::NO_EVENT, answer)
                    .unwrap();
                x11.flush().unwrap();
                false
            }
            Some(Event::ClientMessage(message)) => message.type_ == atom("XdndFinished"),
            _ => false,
        }
    });
    Ok(())
}
