#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/record.hpp"
#include "storage/document.hpp"
#include "storage/folders.hpp"

// A record as text. assets/docs/files.md describes the format.

namespace slidestop::storage {

inline constexpr Format record_format{"record", 2};

/// What a person has written in a record's file besides the game. It goes back in when we save.
struct Annotations {
  std::vector<std::string> before_heading{};
  std::vector<std::string> in_setup{};  ///< Comment lines, and keys that we do not know.

  /// Comments that end a line of the set-up, by its key. The second player's is "player 2".
  std::map<std::string, std::string> beside{};

  struct ActionComment {
    int actions = 0;  ///< How many come before it.
    std::string text{};
    bool own_line = false;
  };
  std::vector<ActionComment> among_actions{};
  std::vector<std::string> after_end{};
};

std::string record_text(const Record& record, const Annotations& annotations = {});

/// An error if the set-up cannot be read or is another game's. If the actions are cut off or one
/// is wrong, the record holds those before it. Messages call the text by that file name.
Result<Loaded<Record>> parse_record(Game game, std::string_view text, std::string_view file_name,
                                    Annotations* annotations = nullptr);

/// With whatever its journal adds.
Result<Loaded<Record>> read_record(Game game, const Path& file, Annotations* annotations = nullptr);

/// Saves a copy where a player asked, and returns its full path. `~` is the home folder, and in a
/// folder the copy gets a name of its own. A file that is already there is an error.
Result<Path> save_copy(const Folders& folders, const Record& record, std::string_view destination);

}  // namespace slidestop::storage
