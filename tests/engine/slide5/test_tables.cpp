#include "test_tables.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "slide5/table/format.hpp"
#include "slide5/table/layer_writer.hpp"
#include "support/cases.hpp"

namespace slidestop::slide5 {

TempFolder::TempFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "slide5-test-XXXXXX";
  REQUIRE(mkdtemp(pattern.data()) != nullptr);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

const std::filesystem::path& full_board_table() {
  static const TempFolder folder;
  const std::filesystem::path location = table_location(folder.path());
  if (!std::filesystem::create_directory(location)) return folder.path();
  const Geometry geometry;
  for (int chips = cell_count; chips >= 0; --chips) {
    const std::array shapes{cell_bit(chips) - 1};
    PlanePool memory;
    Layer layer(shapes, memory);
    if (chips < cell_count) std::ranges::fill(layer.allocate_wins(0), Block{});
    const SlowWins slow =
        chips == cell_count ? LayerSolver{geometry}.solve(layer, {}) : SlowWins(1);
    REQUIRE(write_layer(location, geometry, layer, slow, {}));
  }
  return folder.path();
}

const std::vector<SolvedCase>& solved_cases() {
  static const std::vector<SolvedCase> cases = [] {
    std::vector<SolvedCase> all;
    for (const test::Case& line : test::read_cases("slide5-solved.tsv")) {
      all.emplace_back(line.input, line.answer);
    }
    REQUIRE(all.size() == 1000);
    return all;
  }();
  return cases;
}

std::string bytes_of(const std::filesystem::path& file) {
  std::string bytes(std::filesystem::file_size(file), '\0');
  std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

void put_bytes(const std::filesystem::path& file, std::string_view bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

}  // namespace slidestop::slide5
