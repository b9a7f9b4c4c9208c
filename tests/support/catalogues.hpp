#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <string>

namespace slidestop::test {

inline std::string text_of_file(const std::filesystem::path& path) {
  std::ifstream file(path);
  REQUIRE_MESSAGE(file, path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

inline std::string catalogue_template() {
  return text_of_file(TESTS_FOLDER "/../assets/languages/slide-stop.pot");
}

/// The text of each `.po` file by language code, or only of the file that CATALOGUE names. They are
/// read at run time, so a translator need not rebuild after each change.
inline std::map<std::string, std::string> catalogues() {
  if (const char* const only = std::getenv("CATALOGUE")) {
    return {{std::filesystem::path(only).stem().string(), text_of_file(only)}};
  }
  std::map<std::string, std::string> texts;
  for (const auto& file :
       std::filesystem::directory_iterator(TESTS_FOLDER "/../assets/languages")) {
    if (file.path().extension() == ".po") texts[file.path().stem().string()] = text_of_file(file);
  }
  return texts;
}

}  // namespace slidestop::test
