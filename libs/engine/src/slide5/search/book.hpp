#pragma once

#include <functional>
#include <string>

#include "slide5/board.hpp"

// The opening book. Early results lie thirty moves deep and more, where search is weakest, but
// early positions are few; so the book has the table's bit, "the mover wins", for all of them:
//
//     signature | number of shapes | each shape, and where its bits start | bits

namespace slidestop::slide5 {

inline constexpr int book_chips = 9;

/// The moves that the book knows to win and to lose. With up to `book_chips - 2` chips on the
/// board the rest draw; with one more it knows only the losing ones; after that, none.
struct BookVerdict {
  LaneSet winning = 0;
  LaneSet losing = 0;

  /// Those of the lanes that the book has nothing better than.
  LaneSet narrow(LaneSet lanes) const;
};

BookVerdict consult_book(Board board);

inline bool book_knows_all(Board board) { return board.chips() + 1 < book_chips; }

/// The bytes of a book, given the truth.
std::string make_book(const std::function<bool(Board)>& mover_wins);

}  // namespace slidestop::slide5
