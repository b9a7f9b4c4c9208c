// What an engine does if it offers no more than version 1.0 asked for.

#include "engine/engine.hpp"

namespace slidestop {

Result<Action> Engine::choose_as(const History& history, const Seat& seat, std::uint64_t seed,
                                 const std::stop_token& stop) {
  return choose(history, seat.computer.value_or(Level::master), seed, stop);
}

Result<Review> Engine::review_each(const History& history, Names names,
                                   const std::function<void(const Judgement&)>& on_decision,
                                   const Progress& progress, const std::stop_token& stop) {
  auto whole = review(history, names, progress, stop);
  if (whole && on_decision) {
    for (const Judgement& decision : whole->decisions) on_decision(decision);
  }
  return whole;
}

Result<Study> Engine::study(const Position& position, const std::stop_token& stop) {
  auto choices = analyse(position, stop);
  if (!choices) return choices.error();
  return Study{*std::move(choices)};
}

Result<Reasons> Engine::hint(const Position&, const std::stop_token&) { return Reasons{}; }

}  // namespace slidestop
