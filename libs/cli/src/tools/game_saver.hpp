#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "os/files.hpp"
#include "tools/entrants.hpp"

namespace slidestop::cli {

/// The folder of --save: a record of each game, and a log of each bot's standard error. No file
/// that is already there is touched. Once it is open, any thread may use it.
class GameSaver {
 public:
  GameSaver(os::Path folder, const std::vector<Competitor>& competitors, int games);

  /// Makes the folder and the logs.
  Result<> open();

  Result<> save(const PlayedGame& game) const;
  void log(int competitor, std::string_view line);

  /// Returns any error from writing the logs. Call it after the games.
  Result<> check_logs() const;

 private:
  struct NewFile {
    os::Path path{};
    os::Descriptor file = os::Descriptor();
    std::size_t bytes = 0;  ///< Counted only for a log.
  };

  /// Creates `stem` + `extension`, with a number between them if that name is taken.
  Result<NewFile> create(const std::string& stem, std::string_view extension) const;

  os::Path folder_;
  const std::vector<Competitor>& competitors_;
  std::size_t number_width_;
  std::mutex log_mutex_;
  std::vector<NewFile> logs_;
  std::optional<Error> log_problem_;
};

}  // namespace slidestop::cli
