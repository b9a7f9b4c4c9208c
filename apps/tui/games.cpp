#include "games.hpp"

#include "app/core/game_module.hpp"
#include "cantstop/controls.hpp"
#include "cantstop/narrator.hpp"
#include "cantstop/painter.hpp"
#include "cantstop/prompts.hpp"
#include "cantstop/tutor.hpp"
#include "slide5/controls.hpp"
#include "slide5/extras.hpp"
#include "slide5/narrator.hpp"
#include "slide5/painter.hpp"
#include "slide5/prompts.hpp"
#include "slide5/tutor.hpp"

namespace slidestop {

const runtime::Games& installed_games() {
  static const std::vector<menus::Kit> kits{
      {slide5::ui::tutor(), slide5::ui::narrator(), &slide5::ui::extras()},
      {cantstop::ui::tutor(), cantstop::ui::narrator()}};
  static const runtime::Games games{
      .kits = kits,
      .controls = {&slide5::ui::controls(), &cantstop::ui::controls()},
      .painters = {&slide5::ui::painter(), &cantstop::ui::painter()},
      .prompts = {&slide5::ui::prompts(), &cantstop::ui::prompts()}};
  return games;
}

}  // namespace slidestop
