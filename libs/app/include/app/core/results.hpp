#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/events.hpp"
#include "base/phrase.hpp"
#include "rules/seat.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {

/// How a finished game went, and what it has earned.
struct Results {
  struct Player {
    Phrase name;
    std::string portrait;
    SeatColor color = SeatColor::red;
    int place = 1;  ///< Players who did equally well share a place.
    Phrase feat{};  ///< Something that they did in this game: "9 steps in one turn".
    std::optional<int> wins = std::nullopt;  ///< At this table, once there has been a rematch.
    Face face = Face::calm;
  };

  /// One of a rival's three stars, or of the daily game's three medals.
  struct Prize {
    enum class State : std::uint8_t { missed, won_before, won_now };

    Phrase label;
    State state = State::missed;
    std::optional<session::Medal> medal = std::nullopt;  ///< Empty for a star.
  };

  /// A new badge, which has a `badge` picture, or a new rival, who has a `portrait`.
  struct Reward {
    Phrase heading;
    Phrase name;
    Phrase detail;
    std::string_view badge{};
    std::string_view portrait{};
  };

  /// With prizes, the person comes first. Without, the players are in the order of their places.
  std::vector<Player> players{};
  std::vector<Prize> prizes{};
  std::vector<Reward> rewards{};
  Phrase note{};    ///< Why a prize was missed, or what else was earned.
  Phrase speech{};  ///< The rival's last word.

  /// The household's scores in the daily game. The first row holds the headings.
  std::vector<std::vector<Phrase>> table{};

  int new_prize_count() const {
    return static_cast<int>(std::ranges::count(prizes, Prize::State::won_now, &Prize::state));
  }
};

}  // namespace slidestop::app
