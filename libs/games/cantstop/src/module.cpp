#include "cantstop/module.hpp"

#include "parts.hpp"

namespace slidestop::cantstop {

app::GameModule game_module() {
  return {ui::tutor(),   ui::narrator(), nullptr,    ui::controls(),
          ui::painter(), ui::prompts(),  ui::tools()};
}

}  // namespace slidestop::cantstop
