//! What can happen in a level.

/// What has hurt the chick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It trod on thorns.
    Thorns,
    /// A beetle got it.
    Beetle,
    /// It fell out of the map.
    Pit,
}

/// Something that happened on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The chick jumped.
    Jumped,
    /// It came down on a floor.
    Landed,
    /// It ate a berry.
    Berry,
    /// A beetle saw it.
    Noticed,
    /// It came down on a beetle.
    Stomped,
    /// It lost a life.
    Died(Cause),
    /// It is back at the start.
    Revived,
    /// It has arrived.
    ReachedGoal,
}

impl Event {
    /// Its name in a report. The platform takes `died:` for the end of a run,
    /// and the chick always comes back, so a death is called `hurt:`.
    pub fn name(self) -> &'static str {
        match self {
            Event::Jumped => "jumped",
            Event::Landed => "landed",
            Event::Berry => "berry",
            Event::Noticed => "noticed",
            Event::Stomped => "stomped",
            Event::Died(Cause::Thorns) => "hurt:thorns",
            Event::Died(Cause::Beetle) => "hurt:beetle",
            Event::Died(Cause::Pit) => "hurt:pit",
            Event::Revived => "revived",
            Event::ReachedGoal => "goal",
        }
    }
}
