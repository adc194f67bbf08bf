//! Carries out what a room's members ask for, including the commands of the member who is its host.

use std::time::Duration;

use super::{Output, Room, Stage};
use crate::room::{Handicap, HostCommand, Reaction, Refusal, Role, RoomEvent, RoomOptions, RoomSeat, ToClient};

/// A member's reactions are dropped if they come sooner than this after the last one.
const LEAST_TIME_BETWEEN_REACTIONS: Duration = Duration::from_secs(2);

impl Room {
    pub(super) fn set_ready(&mut self, seat: RoomSeat, is_ready: bool) {
        self.roster.entries.entry(seat).and_modify(|entry| entry.is_ready = is_ready);
    }

    pub(super) fn pass_on(&mut self, seat: RoomSeat, reaction: Reaction, now: Duration) {
        let Some(entry) = self.roster.entries.get_mut(&seat) else { return };
        if entry.reacted_at.is_none_or(|at| now - at >= LEAST_TIME_BETWEEN_REACTIONS) {
            entry.reacted_at = Some(now);
            self.send_to_all(ToClient::Reaction { seat, reaction });
        }
    }

    pub(super) fn change_role(&mut self, seat: RoomSeat, role: Role) {
        if role.is_valid() && !self.is_in_a_match() && self.roster.has_space_for(role) {
            self.roster.entries.entry(seat).and_modify(|entry| entry.role = role);
        }
    }

    /// Carries out a command of the host's. One that does not fit the stage of the match is ignored.
    pub(super) fn obey(&mut self, command: HostCommand, now: Duration) {
        match command {
            HostCommand::Start => self.start_round(now),
            HostCommand::EndRound => self.cut_round_short(now),
            HostCommand::EndMatch => self.abandon_match(),
            HostCommand::Choose { options } => self.choose(options),
            HostCommand::Handicap { seat, handicap } => self.set_handicap(seat, handicap),
            HostCommand::Lock { locked } => self.roster.is_locked = locked,
            HostCommand::GenerateNames { generated } => self.roster.has_generated_names = generated,
            HostCommand::Remove { seat } => self.remove(seat),
        }
    }

    fn abandon_match(&mut self) {
        if matches!(self.stage, Stage::Standings { .. }) {
            self.stage = Stage::Lobby;
            self.results.clear();
            self.reset_standings();
        }
    }

    fn choose(&mut self, options: RoomOptions) {
        let Some(settings) = self.settings.with(options).filter(|_| !self.is_in_a_match()) else { return };
        self.settings = settings;
        let robot = Role::Robot { kind: options.robot, speed: options.robot_speed };
        self.roster.entries.entry(RoomSeat::ROBOT).and_modify(|entry| entry.role = robot);
    }

    fn set_handicap(&mut self, seat: RoomSeat, handicap: Handicap) {
        if handicap.is_valid() {
            self.roster.entries.entry(seat).and_modify(|entry| entry.handicap = handicap);
        }
    }

    fn remove(&mut self, seat: RoomSeat) {
        if seat == RoomSeat::ROBOT || [self.roster.host(), self.roster.founder()].contains(&Some(seat)) {
            return;
        }
        if self.is_in_a_match() && self.roster.entries.contains_key(&seat) {
            self.roster.retired_seats.insert(seat);
        }
        if let Some(peer) = self.roster.entries.get(&seat).and_then(|entry| entry.peer) {
            self.outputs.push(Output::Refuse(peer, Refusal::Removed));
            self.outputs.extend(self.roster.member(seat).map(|member| Output::Event(RoomEvent::left(&member))));
        }
        self.roster.ban(seat);
        if let Stage::Racing { heat, .. } = &mut self.stage {
            heat.remove(seat);
        }
    }
}
