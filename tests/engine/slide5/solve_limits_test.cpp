#include <doctest/doctest.h>

#include <atomic>
#include <new>

#include "engine/slide5/table.hpp"
#include "os/files.hpp"
#include "os/parallel.hpp"
#include "slide5/table/format.hpp"
#include "slide5/table/memory_limit.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

/// Stands in for the root of a Linux system.
struct FakeSystem {
  TempFolder root;

  void put(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((root.path() / name).parent_path());
    put_bytes(root.path() / name, text);
  }
  std::uint64_t limit() const { return memory_limit(root.path()); }
};

TEST_CASE_FIXTURE(FakeSystem,
                  "the memory limit is the least of the machine's and the container's") {
  const std::uint64_t machine = limit();
  REQUIRE(machine > 50'000'000);

  SUBCASE("control groups, version 2") {
    put("proc/self/cgroup", "0::/outer/inner\n");
    put("sys/fs/cgroup/outer/inner/memory.max", "max\n");
    CHECK(limit() == machine);
    put("sys/fs/cgroup/outer/memory.max", "30000000\n");
    CHECK(limit() == 30'000'000);
    put("sys/fs/cgroup/memory.max", "20000000\n");
    CHECK(limit() == 20'000'000);
  }
  SUBCASE("control groups, version 1") {
    put("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/box\n");
    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    put("sys/fs/cgroup/memory/box/memory.limit_in_bytes", "40000000\n");
    CHECK(limit() == 40'000'000);
  }
  SUBCASE("memory that other programs are using") {
    put("proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable:    9000 kB\nSwapFree: 1000 kB\n");
    CHECK(limit() == 10'240'000);
  }
}

TEST_CASE("a build makes its folders for their owner alone") {
  const TempFolder home;
  const std::filesystem::path cache = home.path() / "cache" / "games";
  std::stop_source source;
  source.request_stop();
  CHECK_FALSE(build_table(cache, {}, source.get_token()));
  for (const std::filesystem::path& folder : {cache.parent_path(), cache, table_location(cache)}) {
    CHECK(std::filesystem::status(folder).permissions() == std::filesystem::perms::owner_all);
  }
}

TEST_CASE("work is shared out once each, and a worker that runs out of memory does not abort") {
  std::atomic<std::size_t> sum = 0;
  os::parallel_for(100, {}, [&] { return [&](std::size_t number) { sum += number; }; });
  CHECK(sum == 4950);
  const auto failing = [] { return [](std::size_t) { throw std::bad_alloc(); }; };
  CHECK_THROWS_AS(os::parallel_for(100, {}, failing), std::bad_alloc);
}

}  // namespace
}  // namespace slidestop::slide5
