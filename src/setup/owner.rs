//! Identifies the profile whose records get a seat's results.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProfileId {
    /// The first profile, which holds everything that was stored before there were profiles. It cannot be deleted.
    First,
    /// A later profile, identified by the time of its creation in milliseconds.
    Further(u64),
}

/// The profile that sits in a seat of a party. A lobby and a suspended match are stored with the profile in use, so
/// they need no id for that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatOwner {
    ProfileInUse,
    OtherProfile(ProfileId),
}
