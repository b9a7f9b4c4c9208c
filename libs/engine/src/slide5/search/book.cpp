#include "slide5/search/book.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "slide5/solver/geometry.hpp"

namespace slidestop::assets {
std::string_view slide5_book();
}

namespace slidestop::slide5 {
namespace {

struct BookHeader {
  std::array<char, 28> signature{"Slide-5 book, version 1\n"};
  std::uint32_t shape_count = 0;
};

struct BookEntry {
  Cells shape;
  std::uint32_t first_bit;
};

/// The index of a colouring within its shape: the mover's chips, with the empty cells squeezed out.
std::uint32_t colouring_number(Board board) {
  std::uint32_t number = 0;
  int bit = 0;
  for (Cells left = board.mine | board.theirs; left != 0; left &= left - 1) {
    number |= (board.mine >> std::countr_zero(left) & 1) << bit++;
  }
  return number;
}

bool book_says_wins(Board board) {
  const char* const bytes = assets::slide5_book().data();
  const auto& header = *reinterpret_cast<const BookHeader*>(bytes);
  const std::span entries(reinterpret_cast<const BookEntry*>(bytes + sizeof header),
                          header.shape_count);
  const Cells shape = std::min(board.mine | board.theirs, mirrored(board.mine | board.theirs));
  if (shape != (board.mine | board.theirs)) board = mirrored(board);
  const std::uint32_t bit =
      std::ranges::lower_bound(entries, shape, {}, &BookEntry::shape)->first_bit +
      colouring_number(board);
  return (bytes[sizeof header + entries.size_bytes() + bit / 8] >> bit % 8 & 1) != 0;
}

bool book_says_loses(Board board) {
  const Successors next(board);
  return next.winning() == 0 &&
         !any_lane(next.continuing(), [&](int lane) { return !book_says_wins(next[lane]); });
}

}  // namespace

LaneSet BookVerdict::narrow(LaneSet lanes) const {
  if ((lanes & winning) != 0) return lanes & winning;
  return (lanes & ~losing) != 0 ? lanes & ~losing : lanes;
}

BookVerdict consult_book(Board board) {
  if (board.chips() >= book_chips) return {};
  const Successors next(board);
  const auto wins = [&](int lane) { return book_knows_all(board) && book_says_loses(next[lane]); };
  const auto loses = [&](int lane) { return book_says_wins(next[lane]); };
  return {.winning = next.winning() | lanes_where(next.continuing(), wins),
          .losing = next.losing() | lanes_where(next.continuing(), loses)};
}

std::string make_book(const std::function<bool(Board)>& mover_wins) {
  std::vector<BookEntry> entries;
  std::string bits;
  std::uint32_t bit = 0;
  const auto shapes = Geometry().shapes();
  for (int chips = 0; chips <= book_chips; ++chips) {
    for (const Cells shape : shapes[chips]) {
      entries.push_back({shape, bit});
      // Steps through the subsets of the shape in the order of their colouring numbers.
      Cells mine = 0;
      do {
        bits.resize(bit / 8 + 1);
        if (mover_wins({mine, shape ^ mine}))
          bits.back() = static_cast<char>(bits.back() | 1 << bit % 8);
        ++bit;
        mine = (mine - shape) & shape;
      } while (mine != 0);
    }
  }
  std::ranges::sort(entries, {}, &BookEntry::shape);
  const BookHeader header{.shape_count = static_cast<std::uint32_t>(entries.size())};
  return std::string(reinterpret_cast<const char*>(&header), sizeof header)
      .append(reinterpret_cast<const char*>(entries.data()), std::span(entries).size_bytes())
      .append(bits);
}

}  // namespace slidestop::slide5
