#include "results.hpp"

#include "dialogue.hpp"

namespace slidestop::plain {

void say_results(Output& output, const app::Results& results) {
  for (const app::Results::Player& player : results.players) {
    if (!results.prizes.empty() || player.feat.empty()) continue;
    output.say(phrase("Place {place}: {name} ({feat}).",
                      {{"place", player.place}, {"name", player.name}, {"feat", player.feat}}));
  }
  for (const app::Results::Prize& prize : results.prizes) {
    if (prize.state != app::Results::Prize::State::won_now) continue;
    output.say(prize.medal ? phrase("Earned: {prize}.", {{"prize", prize.label}})
                           : phrase("New star: {prize}.", {{"prize", prize.label}}));
  }
  output.say(results.note);
  for (const app::Results::Reward& reward : results.rewards) {
    output.say(phrase("{row}: {cells}.", {{"row", reward.heading}, {"cells", reward.name}}) +
               reward.detail);
  }
  if (!results.table.empty()) say_blocks(output, {app::table(results.table)});
}

}  // namespace slidestop::plain
