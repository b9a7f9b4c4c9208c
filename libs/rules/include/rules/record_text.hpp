#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/document.hpp"
#include "rules/record.hpp"

// A record as text. assets/docs/files.md describes the format.

namespace slidestop {

inline constexpr Format record_format{.kind = "record", .version = 3, .needs_heading = false};

/// A date or an order above this is absurd, and is not allowed to use up the numbers.
inline constexpr std::int64_t max_order = std::int64_t{1} << 53;

/// What a record's file holds besides the game: mostly a person's comments, which saving keeps.
struct Annotations {
  std::vector<std::string> before_heading{};
  std::vector<std::string> in_setup{};  ///< Comment lines, and keys that we do not know.

  /// Trailing comments of the set-up lines, by key. The second player's key is "player 2".
  std::map<std::string, std::string> beside{};

  struct ActionComment {
    int actions = 0;  ///< The number of actions before the comment.
    std::string text{};
    bool own_line = false;
  };
  std::vector<ActionComment> among_actions{};
  std::vector<std::string> after_end{};

  /// Rises with every save in a folder, whatever the clock says. 0 if the file has none.
  std::int64_t order = 0;
};

std::string record_text(const Record& record, const Annotations& annotations = {});

/// Reads a record, with or without its heading, or the notation: a position, actions, or both.
/// Fails if the set-up is unreadable or is for another game. If the actions under a heading are cut
/// off or one is invalid, the record holds those before that point; with no heading that fails too.
/// `file_name` is only for error messages.
Result<Loaded<Record>> parse_record(Game game, std::string_view text, std::string_view file_name,
                                    Annotations* annotations = nullptr);

/// `parse_record` for text that was typed or pasted. `players` is for text that does not say.
Result<Loaded<Record>> parse_game_text(Game game, std::string_view text, int players = 2);

/// Whole sentences on what could not be read. Empty if all could.
Phrase describe_problems(const Loaded<Record>& loaded);

/// Continues the game with a list of actions.
Result<Loaded<Record>> with_actions(Record record, std::string_view text);

/// What a text begins with. It need not be valid.
enum class TextKind : std::uint8_t {
  blank,    ///< Nothing but white space and comments.
  heading,  ///< A record's heading, perhaps under a title.
  key,      ///< A key of a record, or `actions:`.
  position,
  actions,
  other,
};

TextKind kind_of_text(Game game, std::string_view text);

/// Whether the line has the word `end`, which closes a record.
bool ends_record(std::string_view line);

}  // namespace slidestop
