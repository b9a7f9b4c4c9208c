// Tells move numbers from moves: `1. 7 4 2. 1 1` has both, and `3.4.5` has only moves.

#include <algorithm>

#include "base/text.hpp"
#include "written_words.hpp"

namespace slidestop {
namespace {

class MoveNumberFinder {
 public:
  MoveNumberFinder(Game game, std::vector<WrittenWord>& words) : game_(game) {
    for (WrittenWord& word : words) {
      if (word.role == Role::action) words_.push_back(&word);
    }
  }

  void find() {
    if (!is_marked(0)) return read_unnumbered();
    could_be_move(0) && is_marked(1) ? read_dotted_moves() : read_numbered();
  }

 private:
  using Role = WrittenWord::Role;

  int size() const { return static_cast<int>(words_.size()); }
  int number_at(int index) const { return parse_number(words_[index]->text).value_or(-1); }

  /// Whether the word is a number with a mark. Four dice are not a number.
  bool is_marked(int index) const {
    return index < size() && words_[index]->mark != 0 && number_at(index) >= 0 &&
           !(has_dice(game_) && words_[index]->text.size() == 4);
  }

  bool could_be_move(int index) const {
    return words_[index]->mark == '.' && parse_action(game_, words_[index]->text);
  }

  bool begins_line(int index) const {
    return index == 0 || words_[index - 1]->line != words_[index]->line;
  }
  bool ends_line(int index) const { return index + 1 == size() || begins_line(index + 1); }

  /// As in "7 4 1 1."
  bool ends_sentence(int index) const {
    return index + 1 == size() && !begins_line(index) && could_be_move(index);
  }

  void read_unnumbered() {
    for (int index = 0; index < size(); ++index) {
      if (is_marked(index) && !ends_sentence(index)) words_[index]->role = Role::unclear;
    }
  }

  /// Whether the words at that interval count up from 1, as in "1. 7. 2. 4."
  bool counts_up_every(int interval) const {
    for (int index = 0; index < size(); index += interval) {
      if (number_at(index) != index / interval + 1) return false;
    }
    return size() > interval + 1;
  }

  void read_dotted_moves() {
    const bool looks_numbered = words_[1]->touches_next ? !words_[0]->touches_next
                                                        : counts_up_every(2) || counts_up_every(3);
    if (looks_numbered) words_[0]->role = Role::unclear;
    for (int index = 0; index < size(); ++index) {
      if (words_[index]->mark != '.' && (is_marked(index) || !ends_line(index)))
        words_[index]->role = Role::unclear;
    }
  }

  /// The numbers may count rounds, turns or actions, and each player's line may repeat a round's.
  void read_numbered() {
    int last = 0;
    int numbers = 0;
    for (int index = 0; index < size(); ++index) {
      if (!is_marked(index)) continue;
      const int step = number_at(index) - number_at(last);
      const bool is_next =
          index == 0 || step == 1 || step == index - last - 1 || (step == 0 && begins_line(index));
      const bool stands_as_number =
          (index + 1 < size() && !is_marked(index + 1)) || (begins_line(index) && ends_line(index));
      if (stands_as_number && (is_next || !could_be_move(index))) {
        words_[index]->role = is_next ? Role::move_number : Role::skipping_number;
        last = index;
        ++numbers;
      } else if (is_next || !ends_sentence(index)) {
        words_[index]->role = Role::unclear;
      }
    }
    // One number is no pattern, unless it is a 1 with a game after it.
    const bool is_plainly_first = number_at(0) == 1 && size() > (words_[0]->touches_next ? 2 : 1);
    if (numbers < 2 && could_be_move(0) && !is_plainly_first) words_[0]->role = Role::unclear;
  }

  Game game_;
  std::vector<WrittenWord*> words_;
};

}  // namespace

void find_move_numbers(Game game, std::vector<WrittenWord>& words) {
  MoveNumberFinder(game, words).find();
}

}  // namespace slidestop
