#pragma once

#include "storage/folders.hpp"

namespace slidestop::runtime {

/// The confines of someone who has come by ssh: a folder that goes with their key, no job control
/// and no core dumps. A guest with no key has a folder for as long as this lives.
class SshGuest {
 public:
  SshGuest();
  SshGuest(const SshGuest&) = delete;
  SshGuest& operator=(const SshGuest&) = delete;
  ~SshGuest();

  /// There is no home folder and no cache among them.
  storage::Folders folders() const { return {.config = folder_, .state = folder_}; }

 private:
  std::filesystem::path folder_;
  bool is_temporary_ = false;
};

}  // namespace slidestop::runtime
