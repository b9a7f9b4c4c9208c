#include "slide5/module.hpp"

#include "parts.hpp"

namespace slidestop::slide5 {

app::GameModule game_module() {
  return {ui::tutor(),   ui::narrator(), &ui::menus(), ui::controls(),
          ui::painter(), ui::prompts(),  ui::tools()};
}

}  // namespace slidestop::slide5
