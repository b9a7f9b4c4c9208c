#pragma once

#include "controller/controller.hpp"

// The keys of menus and pages.

namespace slidestop::controller {

Bindings menu_bindings(menus::App& app, menus::MenuLayer& layer);
void pick_row(menus::App& app, menus::MenuLayer& layer, const Input& pick);

/// The row under the cursor if typing on it begins a name, or else null.
const menus::Row* row_that_takes_text(menus::Layer& layer);

Bindings page_bindings(menus::App& app, menus::Page& page, const Controller::MeasurePage& measure);

}  // namespace slidestop::controller
