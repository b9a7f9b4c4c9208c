#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "session/game_session.hpp"
#include "support/stub_tutor.hpp"

namespace slidestop::session {

using Verb = Command::Verb;
using Wait = Session::Wait;

/// Sends a session commands and engine replies, and keeps the events and requests from the last
/// one.
struct Driver {
  explicit Driver(Session& driven) : session(driven) {
    session.begin();
    collect();
  }

  Session& session;
  std::vector<Event> events;
  std::vector<Request> requests;
  int request_id = 0;

  void collect() {
    events = session.take_events();
    requests = session.take_requests();
    for (const Request& request : requests) request_id = std::max(request_id, request.id);
  }
  void send(const Command& command) {
    session.handle(command);
    collect();
  }
  void send(Verb verb) { send(Command{verb}); }
  Action action(std::string_view text) const { return *parse_action(session.tutor().game(), text); }
  void choose(std::string_view text, int seat = any_local_seat) {
    send({Verb::choose, action(text), seat});
  }
  void reply(const EngineReply& given) {
    session.receive(request_id, given);
    collect();
  }
  void judge(std::string_view played, Grade grade) {
    reply({.judgement = {.played = action(played), .best = action(played), .grade = grade}});
  }

  template <typename Kind>
  const Kind* emitted() const {
    const auto found = std::ranges::find_if(events, is_any_of<Kind>);
    return found == events.end() ? nullptr : &std::get<Kind>(*found);
  }
  bool emitted(Ignored reason) const {
    return emitted<Ignored>() != nullptr && *emitted<Ignored>() == reason;
  }
  bool requested(Request::Kind kind) const {
    return std::ranges::count(requests, kind, &Request::kind) > 0;
  }
  bool has_prompt(Prompt::Kind kind) const {
    return session.prompt() && session.prompt()->kind == kind;
  }
  std::string actions() const {
    std::string text;
    for (const Action& each : session.record().history.actions()) text += to_string(each) + ' ';
    return text.substr(0, text.size() - 1);
  }
};

struct GameSessionHolder {
  GameSession game_session;
};

struct GameSessionDriver : GameSessionHolder, Driver {
  explicit GameSessionDriver(const Record& record, Role role = Role::local, bool allows_help = true)
      : GameSessionHolder{{test::stub_tutor(record.history.game()), record, role, allows_help}},
        Driver(game_session) {}
  GameSessionDriver(Game game, std::string_view history, std::string_view seats = "Ada,Bob")
      : GameSessionDriver(test::record_of(game, history, seats)) {}
};

}  // namespace slidestop::session
