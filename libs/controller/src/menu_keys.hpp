#pragma once

#include "controller/controller.hpp"

// Key bindings for menus and pages.

namespace slidestop::controller {

Bindings menu_bindings(app::App& app, app::MenuLayer& layer);
void pick_row(app::App& app, app::MenuLayer& layer, const Input& pick);

/// Null unless the layer is the results screen.
const app::Results* results_in(const app::Layer& layer);

/// The row under the cursor if typing on it opens a text field, or else null.
const app::Row* row_that_takes_text(app::Layer& layer);

Bindings page_bindings(app::App& app, app::PageLayer& page, const Controller::MeasurePage& measure);

}  // namespace slidestop::controller
