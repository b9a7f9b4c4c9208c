#include "storage/tables.hpp"

#include <chrono>

#include "sandbox.hpp"

namespace slidestop::storage {

TEST_CASE_FIXTURE(test::Sandbox, "the sample of a ticket opens, and a saved one comes back whole") {
  Ticket ticket{std::string(32, 'b'), {"Ben"}, "192.168.1.5:7355", "BCDFGHJK", 4242424243};
  test::put_file(folder_of(folders, ticket) / "seat.txt", test::sample("seat-1.txt"));
  CHECK(load_tickets(folders, 1'931'260'000) == std::vector{ticket});

  ticket.names = {"Ben #1", "Zoë: = 2"};
  ticket.is_inactive = true;
  REQUIRE(save_ticket(folders, ticket));
  CHECK(load_tickets(folders, 1'931'260'000) == std::vector{ticket});
  remove_ticket(folders, ticket);
  CHECK_FALSE(exists(folder_of(folders, ticket)));
}

TEST_CASE_FIXTURE(test::Sandbox, "a ticket expires by the date in it, and a membership never") {
  constexpr std::int64_t used = 1'931'260'000;
  constexpr std::int64_t day = 86'400;
  const Path file = folder_of(folders, {std::string(32, 'b')}) / "seat.txt";
  test::put_file(file, test::sample("seat-2.txt"));
  last_write_time(file, last_write_time(file) - std::chrono::hours(24 * 1000));
  const Ticket membership{.token = std::string(32, 'c'), .used = 1, .member = ProfileId::nameless};
  REQUIRE(save_ticket(folders, membership));
  CHECK(load_tickets(folders, used + 365 * day).at(0).colors == 2);
  CHECK(load_tickets(folders, used + 367 * day) == std::vector{membership});
  CHECK_FALSE(exists(file));
}

TEST_CASE_FIXTURE(test::Sandbox, "a folder of tables is one server's, and for the user alone") {
  const Path path = server_folder(folders, 7355);
  const auto folder = TableFolder::open(path);
  REQUIRE(folder);
  CHECK_FALSE(TableFolder::open(path));
  REQUIRE(folder->store(3, "one\n"));
  REQUIRE(folder->append(3, "two\n"));
  CHECK(*folder->read_all().at(3) == "one\ntwo\n");
  using std::filesystem::perms;
  CHECK(status(path / "table-3.txt").permissions() == (perms::owner_read | perms::owner_write));
  folder->discard(3);
  CHECK_FALSE(folder->append(3, "three\n"));
  CHECK(folder->read_all().empty());
}

}  // namespace slidestop::storage
