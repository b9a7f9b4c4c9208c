#include <doctest/doctest.h>

#include "base/random.hpp"
#include "slide5/table/bit_stream.hpp"
#include "slide5/table/builder.hpp"
#include "slide5/table/table_reader.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

namespace fs = std::filesystem;
using Stage = TableStatus::Stage;

/// A 4x4 table: small, but with long and short pages, slow wins and penalties.
struct SmallTable {
  Geometry geometry{4, 9};
  TempFolder folder;

  Result<> build(Simd simd = best_simd(), const std::stop_token& stop = {}) const {
    return build_layers(folder.path(), geometry, simd, {}, stop);
  }
  Stage stage() const { return status_of_layers(folder.path(), geometry).stage; }
  fs::path layer(unsigned chips) const { return layer_path(folder.path(), chips); }

  static const SmallTable& original() {
    static const SmallTable table;
    if (table.stage() == Stage::absent) REQUIRE(table.build());
    return table;
  }
  void copy_original() const { fs::copy(original().folder.path(), folder.path()); }

  bool equals_original() const {
    for (unsigned chips = 0; chips <= geometry.cells(); ++chips) {
      if (bytes_of(layer(chips)) != bytes_of(original().layer(chips))) return false;
    }
    return stage() == Stage::complete;
  }
};

TEST_CASE_FIXTURE(SmallTable, "every choice of vector code writes the same bytes") {
  REQUIRE(build(Simd::baseline));
  CHECK(equals_original());
}

TEST_CASE_FIXTURE(SmallTable, "a layer of format version 1 is still written, byte for byte") {
  CHECK(bytes_of(original().layer(16)) == bytes_of(TESTS_FOLDER "/engine/slide5/table-v1-4x4.bin"));
}

TEST_CASE_FIXTURE(SmallTable, "a build that was killed goes on from its last whole layer") {
  copy_original();
  for (unsigned chips = 0; chips < 14; ++chips) fs::remove(layer(chips));
  put_bytes(unfinished_path(folder.path()), "half a layer");
  CHECK(stage() == Stage::partial);
  CHECK_FALSE(TableReader(folder.path(), geometry).ready());

  fs::create_hard_link(layer(14), folder.path() / "witness");
  REQUIRE(build());
  CHECK(equals_original());
  CHECK(fs::equivalent(layer(14), folder.path() / "witness"));
  CHECK_FALSE(fs::exists(unfinished_path(folder.path())));
}

TEST_CASE_FIXTURE(SmallTable, "a build stops when asked, and reports its way to the end") {
  std::stop_source source;
  const auto stop_at_once = [&](SolveProgress) { source.request_stop(); };
  const Result<> stopped =
      build_layers(folder.path(), geometry, best_simd(), stop_at_once, source.get_token());
  CHECK(stopped.error().kind == ErrorKind::cancelled);
  CHECK(stage() == Stage::absent);

  std::vector<double> shares;
  const auto note = [&](SolveProgress progress) { shares.push_back(progress.done); };
  REQUIRE(build_layers(folder.path(), geometry, best_simd(), note, {}));
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.front() < 1);
  CHECK(shares.back() == 1);
}

TEST_CASE_FIXTURE(SmallTable, "a file that is cut off, swapped or missing is seen at once") {
  copy_original();
  SUBCASE("cut off") { fs::resize_file(layer(12), fs::file_size(layer(12)) - 1); }
  SUBCASE("empty") { put_bytes(layer(16), ""); }
  SUBCASE("swapped") { put_bytes(layer(3), bytes_of(layer(4))); }
  SUBCASE("missing") { fs::remove(layer(15)); }
  CHECK(stage() == Stage::damaged);
  CHECK_FALSE(TableReader(folder.path(), geometry).ready());
  REQUIRE(build());
  CHECK(equals_original());
}

TEST_CASE_FIXTURE(SmallTable, "a changed bit anywhere in a file is caught before it is believed") {
  copy_original();
  const std::string whole = bytes_of(layer(16));
  const auto notices = [&](std::size_t place) {
    std::string bytes = whole;
    bytes[place] = static_cast<char>(bytes[place] ^ 1 << place % 8);
    put_bytes(layer(16), bytes);
    const auto reader = LayerReader::open(folder.path(), geometry, 16);
    return !reader || !reader->read_all(nullptr, {});
  };
  for (std::size_t place = 0; place < sizeof(LayerHeader); ++place) CHECK(notices(place));
  for (std::size_t place = 0; place < 48; ++place) CHECK(notices(LayerHeader::shapes_at + place));
  for (std::size_t place = whole.size() - 1; place > 400; place -= 397) CHECK(notices(place));
}

TEST_CASE_FIXTURE(SmallTable, "a reader that meets damage marks the table until it is mended") {
  copy_original();
  std::string bytes = bytes_of(layer(16));
  bytes.back() = static_cast<char>(~bytes.back());
  put_bytes(layer(16), bytes);
  TableReader reader(folder.path(), geometry);
  REQUIRE(reader.ready());
  reader.wins(0xffff, 0);
  CHECK_FALSE(reader.intact());
  CHECK(stage() == Stage::damaged);
  CHECK_FALSE(reader.ready());

  REQUIRE(build());
  CHECK(equals_original());
  CHECK(reader.ready());
}

TEST_CASE_FIXTURE(SmallTable, "verifying finds damage that the headers do not show") {
  copy_original();
  CHECK(verify_layers(folder.path(), geometry, {}).stage == Stage::complete);
  std::string bytes = bytes_of(layer(9));
  bytes.back() = static_cast<char>(~bytes.back());
  put_bytes(layer(9), bytes);
  REQUIRE(stage() == Stage::complete);
  CHECK(verify_layers(folder.path(), geometry, {}).stage == Stage::damaged);
  CHECK(stage() == Stage::damaged);
}

TEST_CASE_FIXTURE(SmallTable, "a layer that cannot be written is an error that names the cause") {
  fs::create_directory(unfinished_path(folder.path()));
  CHECK(build().error().message == "cannot write the table: Is a directory");
}

TEST_CASE("a page of noise, the worst case for the code, comes back as it was") {
  Random random(1);
  std::array<Block, page_blocks> page{};
  for (Block& block : page)
    block.words = {random.next(), random.next(), random.next(), random.next()};
  std::vector<SlowWin> slow;
  for (std::uint32_t colouring = 0; colouring < 1U << page_bits; ++colouring) {
    slow.push_back({colouring, quick_rounds + 1 + colouring % 200});
  }
  const Ranking ranking = learn_ranking({});
  std::vector<std::uint8_t> bytes;
  PageEncoder(ranking).encode(page, slow, bytes);
  bytes.resize(bytes.size() + stream_slack);

  std::array<Block, page_blocks> decoded{};
  CHECK(decode_page(ranking, bytes, decoded) == slow);
  CHECK(std::ranges::equal(std::as_bytes(std::span(page)), std::as_bytes(std::span(decoded))));
}

TEST_CASE("the table can be found and removed, but not while it is being built") {
  const TempFolder cache;
  CHECK(table_status(cache.path()).stage == Stage::absent);
  CHECK(remove_table(cache.path()));
  fs::copy(full_board_table(), cache.path(), fs::copy_options::recursive);
  const TableStatus status = table_status(cache.path());
  CHECK(status.stage == Stage::complete);
  CHECK(status.bytes > 1'000'000);
  {
    const os::Descriptor other_build = os::open_to_write(lock_path(status.location));
    REQUIRE(os::try_lock(other_build) == 0);
    const std::string busy = "another program is building the table now";
    CHECK(build_table(cache.path(), {}, {}).error().message == busy);
    CHECK(remove_table(cache.path()).error().message == busy);
  }
  CHECK(remove_table(cache.path()));
  CHECK(fs::is_empty(cache.path()));
}

TEST_CASE("with no folder to build in, the error says so") {
  const TempFolder cache;
  put_bytes(cache.path() / "file", "");
  CHECK(build_table(cache.path() / "file", {}, {}).error().message.ends_with("not a directory"));
  CHECK(build_table({}, {}, {}).error().kind == ErrorKind::unavailable);
}

}  // namespace
}  // namespace slidestop::slide5
