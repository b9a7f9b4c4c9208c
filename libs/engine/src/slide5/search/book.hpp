#pragma once

#include <functional>
#include <string>

#include "slide5/board.hpp"

// The opening book. Early results are thirty plies deep or more, where search is weakest, but early
// positions are few. So the book stores the table's bit, "the mover wins", for all of them:
//
//     signature | number of shapes | each shape, and where its bits start | bits

namespace slidestop::slide5 {

inline constexpr int book_chips = 9;

/// The moves that the book knows to win and to lose. With up to `book_chips - 2` chips on the
/// board, the other moves draw. With one more chip only the losing moves are known, and with more,
/// nothing.
struct BookVerdict {
  LaneSet winning = 0;
  LaneSet losing = 0;

  /// The subset of `lanes` with the best result that the book knows.
  LaneSet narrow(LaneSet lanes) const;
};

BookVerdict consult_book(Board board);

inline bool book_knows_all(Board board) { return board.chips() + 1 < book_chips; }

/// Serialises a book, given the solved result of each board.
std::string make_book(const std::function<bool(Board)>& mover_wins);

}  // namespace slidestop::slide5
