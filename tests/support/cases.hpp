#pragma once

#include <fstream>
#include <string>
#include <vector>

namespace slidestop::test {

struct Case {
  std::string input;
  std::string answer;
};

/// The lines of a file in tests/cases/: an input, a tab, and its answer.
inline std::vector<Case> read_cases(const std::string& name) {
  std::ifstream file(TESTS_FOLDER "/cases/" + name);
  std::vector<Case> cases;
  Case next;
  while (std::getline(file, next.input, '\t') && std::getline(file, next.answer)) {
    cases.push_back(next);
  }
  return cases;
}

}  // namespace slidestop::test
