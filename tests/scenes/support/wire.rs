//! A direct channel in memory. It opens once each end has heard the other's signal, and delivers at once.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use goraku::net::DirectChannel;

const SIGNAL: &[u8] = b"my address";

#[derive(Default)]
struct Side {
    has_heard: bool,
    is_deaf: bool,
    inbox: VecDeque<Vec<u8>>,
}

#[derive(Clone, Default)]
pub struct Wire(Rc<RefCell<[Side; 2]>>);

struct End {
    wire: Wire,
    side: usize,
}

impl Wire {
    pub fn end(&self, is_caller: bool) -> Box<dyn DirectChannel> {
        Box::new(End { wire: self.clone(), side: is_caller.into() })
    }

    /// Loses whatever is sent to either end, or to both, without telling anybody.
    pub fn cut(&self, ends: [bool; 2]) {
        self.0.borrow_mut().iter_mut().zip(ends).for_each(|(side, is_deaf)| side.is_deaf = is_deaf);
    }

    pub fn is_open(&self) -> bool {
        self.0.borrow().iter().all(|side| side.has_heard)
    }
}

impl DirectChannel for End {
    fn take_signal(&mut self) -> Option<Vec<u8>> {
        (!self.wire.is_open()).then(|| SIGNAL.to_vec())
    }

    fn hear_signal(&mut self, signal: &[u8]) {
        assert_eq!(signal, SIGNAL);
        self.wire.0.borrow_mut()[self.side].has_heard = true;
    }

    fn send(&mut self, bytes: &[u8]) {
        let is_open = self.wire.is_open();
        let other = &mut self.wire.0.borrow_mut()[1 - self.side];
        other.inbox.extend((is_open && !other.is_deaf).then(|| bytes.to_vec()));
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.wire.0.borrow_mut()[self.side].inbox.pop_front()
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.wire.0.borrow_mut()[self.side] = Side::default();
    }
}
