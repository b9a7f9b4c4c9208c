#pragma once

#include <doctest/doctest.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "storage/folders.hpp"
#include "support/stub_tutor.hpp"

namespace slidestop::test {

/// A home folder that lasts for one test.
struct Sandbox {
  std::filesystem::path home;
  storage::Folders folders;

  Sandbox() {
    std::string pattern = std::filesystem::temp_directory_path() / "slide-stop-XXXXXX";
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    home = pattern;
    folders = {home / ".config/slide-stop", home / ".local/state/slide-stop",
               home / ".cache/slide-stop", home};
  }
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() { remove_all(home); }
};

inline std::string contents(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

inline std::filesystem::path put_file(const std::filesystem::path& file, std::string_view text) {
  create_directories(file.parent_path());
  std::ofstream(file) << text;
  return file;
}

inline std::string sample(const std::string& name) {
  return contents(TESTS_FOLDER "/samples/" + name);
}

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// With the first `from` changed; it must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(has(text, from));
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace slidestop::test

// Evaluates `text` once, before the check. It may come from a run with checks of its own, and
// doctest deadlocks if a check fails while it is building a message.
#define CHECK_HAS(text, part)                                            \
  [&](const std::string& whole_text) {                                   \
    CHECK_MESSAGE(::slidestop::test::has(whole_text, part), whole_text); \
  }(std::string(text))
