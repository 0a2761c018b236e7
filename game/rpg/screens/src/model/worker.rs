//! Questions are asked on a thread, so that no front end blocks on a server.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use super::{Client, Failure, Question};

/// Dropping it gives up on the answer. Its thread ends by the timeout at the latest.
pub struct Asked(Receiver<(Client, Result<String, Failure>)>);

impl Client {
    pub fn ask_in_background(&self, question: Question) -> Asked {
        let (mut client, (sender, receiver)) = (self.clone(), mpsc::channel());
        // If there is no thread to be had, the sender is dropped, which `answer` reports.
        let _ = thread::Builder::new().spawn(move || {
            let answer = client.ask(&question);
            let _ = sender.send((client, answer));
        });
        Asked(receiver)
    }

    /// `None` until it has come.
    pub fn answer(&mut self, asked: &Asked) -> Option<Result<String, Failure>> {
        match asked.0.try_recv() {
            Ok((client, answer)) => {
                // It has learnt which parts of a request the server refuses.
                *self = client;
                Some(answer)
            }
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Failure::Unreachable)),
        }
    }
}
