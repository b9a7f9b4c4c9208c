#pragma once

#include "app.hpp"

namespace slidestop::controller {

void handle_key(App& app, Key key);
void handle_pick(App& app, Pick pick);

}  // namespace slidestop::controller
