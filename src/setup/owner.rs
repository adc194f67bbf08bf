//! Whose records a seat's results go to.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProfileId {
    /// The profile that has all that was stored before there were profiles. It cannot be deleted.
    First,
    /// A later profile, by the time at which it was made, in milliseconds.
    Further(u64),
}

/// The profile that sits in a seat of a party. A lobby and a suspended match are stored with the profile in use, so
/// they need no id for that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatOwner {
    ProfileInUse,
    OtherProfile(ProfileId),
}
