#pragma once

#include "app.hpp"

namespace slidestop::controller {

void open_replay(App& app, Record record);
void open_review(App& app, Record record);
void receive_review(App& app, const Review& review);
void go_to(Replay& replay, int index);
Bindings layer_bindings(const Model& model, const Replay& replay);

}  // namespace slidestop::controller
