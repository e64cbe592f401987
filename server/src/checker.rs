//! Checks replays in the background, a limited number at a time.
//!
//! Each check has its own low-priority thread, so a short one never waits for a long one, and
//! requests go before any of them.

use crate::api_error::ApiError;
use crate::client_ip::ClientIp;
use crate::limits;
use shared::protocol::Reason;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use tokio::sync::oneshot;

/// The client of each replay that is being uploaded or checked.
#[derive(Clone, Default)]
pub struct Checker(Arc<Mutex<Vec<ClientIp>>>);

/// Permission to check one replay. Dropping it frees the slot.
pub struct Permit {
    checker: Checker,
    client: ClientIp,
}

impl Checker {
    pub fn reserve(&self, client: ClientIp) -> Result<Permit, ApiError> {
        let mut holders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let own = holders.iter().filter(|&&other| other == client).count();
        if holders.len() >= limits::MAX_CHECKS || own >= limits::MAX_CHECKS_PER_CLIENT {
            return Err(ApiError::too_many("replays waiting to be checked", 2));
        }
        holders.push(client);
        Ok(Permit {
            checker: self.clone(),
            client,
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut holders = self
            .checker
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = holders.iter().position(|&other| other == self.client) {
            holders.swap_remove(index);
        }
    }
}

impl Permit {
    /// Runs `work` on a new thread. Its argument returns false once nobody waits for the result.
    pub async fn run<T: Send + 'static>(
        self,
        timeout: Duration,
        work: impl FnOnce(&dyn Fn() -> bool) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (sender, result) = oneshot::channel();
        let thread = std::thread::Builder::new().name("check".into());
        let started = thread.spawn(move || {
            // On other systems, `nice` would slow the whole process.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(19);
            let result = work(&|| !sender.is_closed());
            drop(self);
            let _ = sender.send(result);
        });
        started.map_err(|_| ApiError::too_many("replays being checked", 2))?;
        match tokio::time::timeout(timeout, result).await {
            Ok(Ok(result)) => result,
            Ok(Err(_panicked)) => Err(ApiError::new(
                Reason::Forged,
                "the replay crashed the game's rules",
            )),
            Err(_) => Err(ApiError::too_slow()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    const LONG: Duration = Duration::from_secs(600);

    fn client(number: u8) -> ClientIp {
        ClientIp::of(([10, 0, 0, number], 1).into(), &Default::default(), false)
    }

    #[tokio::test]
    async fn a_stuck_check_and_a_panic_hold_up_no_other() {
        let checker = Checker::default();
        let permit = || checker.reserve(client(1)).unwrap();
        let (release, released) = mpsc::channel();
        let stuck = permit().run(LONG, move |_| Ok(released.recv().unwrap()));
        let others = async {
            let crash = permit().run::<()>(LONG, |_| panic!("a rule's own fault"));
            assert!(crash.await.unwrap_err().cause.contains("crashed"));
            release.send(permit().run(LONG, |_| Ok(7)).await.unwrap())
        };
        assert_eq!(tokio::join!(stuck, others).0.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_check_that_takes_too_long_is_refused_and_stopped() {
        let (stopped, has_stopped) = mpsc::channel();
        let permit = Checker::default().reserve(client(1)).unwrap();
        let endless = permit.run(Duration::from_millis(1), move |is_wanted| {
            while is_wanted() {}
            stopped.send(()).unwrap();
            Ok(())
        });
        assert_eq!(endless.await.unwrap_err().status, 408);
        has_stopped.recv().unwrap();
    }

    #[test]
    fn one_address_cannot_fill_the_queue_and_the_queue_is_bounded() {
        let checker = Checker::default();
        let take_all = |number| {
            let checker = checker.clone();
            std::iter::from_fn(move || checker.reserve(client(number)).ok())
        };
        let first: Vec<_> = take_all(1).collect();
        let rest: Vec<_> = (2..10).flat_map(take_all).collect();
        assert_eq!((first.len(), rest.len()), (32, 96));
        drop(first);
        assert!(checker.reserve(client(20)).is_ok());
    }
}
