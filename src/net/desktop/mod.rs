//! The desktop's sockets, which run on tokio.

pub mod client_socket;
mod discovery;
mod door;
mod http;
mod room_task;
mod server;
mod socket;

pub use discovery::Search;
pub use server::Server;

/// Returns a runtime for one thread.
fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
