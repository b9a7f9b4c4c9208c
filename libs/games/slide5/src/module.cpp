#include "slide5/module.hpp"

#include "parts.hpp"

namespace slidestop::slide5 {

app::Kit game_module() {
  return {ui::tutor(),   ui::narrator(), &ui::extras(), ui::controls(),
          ui::painter(), ui::prompts(),  ui::tools()};
}

}  // namespace slidestop::slide5
