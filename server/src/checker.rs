//! Runs replays apart from each other and from the requests.
//!
//! Each has a thread of its own, at a low priority. So the system shares the processor among them,
//! a short one never waits for a long one, and reading a board comes before any.

use crate::limits::{self, Client};
use crate::refusal::Refusal;
use shared::online::Reason;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use tokio::sync::oneshot;

/// Whose replays are in hand.
#[derive(Clone, Default)]
pub struct Checker(Arc<Mutex<Vec<Client>>>);

/// Room for one replay, until it is dropped.
pub struct Place(Checker, Client);

impl Checker {
    pub fn reserve(&self, client: Client) -> Result<Place, Refusal> {
        let mut taken = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let own = taken.iter().filter(|&&other| other == client).count();
        if taken.len() >= limits::CHECKS || own >= limits::CHECKS_PER_CLIENT {
            return Err(Refusal::too_many("replays waiting to be checked", 2));
        }
        taken.push(client);
        Ok(Place(self.clone(), client))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = taken.iter().position(|&other| other == self.1) {
            taken.swap_remove(index);
        }
    }
}

impl Place {
    /// Does the work, which is given a way to ask whether its result is still wanted.
    pub async fn run<T: Send + 'static>(
        self,
        patience: Duration,
        work: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, result) = oneshot::channel();
        let thread = std::thread::Builder::new().name("check".into());
        let started = thread.spawn(move || {
            // Elsewhere a priority is the whole process's.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(19);
            let result = work(&|| !sender.is_closed());
            drop(self);
            let _ = sender.send(result);
        });
        started.map_err(|_| Refusal::too_many("replays being checked", 2))?;
        match tokio::time::timeout(patience, result).await {
            Ok(Ok(result)) => result,
            Ok(Err(_panicked)) => Err(Refusal::new(
                Reason::Forged,
                "the replay crashed the game's rules",
            )),
            Err(_) => Err(Refusal::too_slow()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    const LONG: Duration = Duration::from_secs(600);

    fn client(number: u8) -> Client {
        Client::of(([10, 0, 0, number], 1).into(), &Default::default(), false)
    }

    #[tokio::test]
    async fn a_stuck_check_and_a_panic_hold_up_no_other() {
        let checker = Checker::default();
        let place = || checker.reserve(client(1)).unwrap();
        let (release, released) = mpsc::channel();
        let stuck = place().run(LONG, move |_| Ok(released.recv().unwrap()));
        let others = async {
            let crash = place().run::<()>(LONG, |_| panic!("a rule's own fault"));
            assert!(crash.await.unwrap_err().cause.contains("crashed"));
            release.send(place().run(LONG, |_| Ok(7)).await.unwrap())
        };
        assert_eq!(tokio::join!(stuck, others).0.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_check_that_takes_too_long_is_refused_and_stopped() {
        let (stopped, has_stopped) = mpsc::channel();
        let place = Checker::default().reserve(client(1)).unwrap();
        let endless = place.run(Duration::from_millis(1), move |is_wanted| {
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
