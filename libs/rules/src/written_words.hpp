#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// The words of the notation as people write them. All text here has been through `case_folded`.

namespace slidestop {

struct WrittenWord {
  enum class Role : std::uint8_t {
    action,
    status,  ///< All that `state` prints after its `;`.
    end,
    move_number,
    skipping_number,  ///< A move number, but not the next one.
    unclear,          ///< It could be an action or a move number.
  };

  std::string text{};  ///< Without its mark.
  int line = 0;
  Role role = Role::action;
  char mark = 0;              ///< The `.` or `)` after it, if there is one.
  bool touches_next = false;  ///< No space follows the mark.
};

/// Splits a line of actions. "6 + 9" and "roll: 1536" are one word each, and `then` is left out.
std::vector<WrittenWord> written_words(std::string_view text, int line);

/// The size of the position at the start of the text: up to `;` or `then`.
std::size_t position_size(std::string_view text);

/// These look only at how the text begins, so it need not be valid.
bool begins_with_position(Game game, std::string_view text);
bool begins_with_action(Game game, std::string_view text);

/// Whether the word is an action, a way to end a game, or a number with a mark.
bool may_be_among_actions(Game game, const WrittenWord& word);

/// Gives each number with a mark its role, from the pattern of the whole list.
void find_move_numbers(Game game, std::vector<WrittenWord>& words);

}  // namespace slidestop
