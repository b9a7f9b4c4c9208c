#include "features.hpp"

namespace slidestop::cantstop {
namespace {

void add_row(Features::Rows& rows, std::size_t row) {
  rows.push_back(static_cast<std::uint16_t>(row));
}

}  // namespace

void Features::add_track(const Situation& situation, std::size_t seat, std::size_t track,
                         std::size_t square, Rows& rows) const {
  if (situation.closed[track] || square == track_length(track)) {
    add_row(rows, closed(track));
    return;
  }
  if (square > 0) add_row(rows, marker(0, track, square));
  if (seats_ == 1) return;
  int highest = 0;
  for (std::size_t rank = 1, other = seat; rank < seats_; ++rank) {
    if (++other == seats_) other = 0;
    const std::uint8_t theirs = situation.markers[other][track];
    if (theirs > 0) add_row(rows, marker(rank, track, theirs));
    highest = std::max<int>(highest, theirs);
  }
  const int ahead = static_cast<int>(square) - highest;
  if (ahead != 0) add_row(rows, lead(track, ahead));
}

Features::Rows Features::of(const Situation& situation, std::size_t seat) const {
  Rows rows;
  add_row(rows, turns_to_wait((seat + seats_ - situation.mover) % seats_));
  for (std::size_t rank = 0; rank < seats_; ++rank) {
    add_row(rows, columns_needed(rank, situation.needed[situation.seat_after(seat, rank)]));
  }
  for (std::size_t track = 0; track < track_count; ++track) {
    add_track(situation, seat, track, situation.markers[seat][track], rows);
  }
  return rows;
}

}  // namespace slidestop::cantstop
