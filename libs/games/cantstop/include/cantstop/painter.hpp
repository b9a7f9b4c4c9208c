#pragma once

#include "view/painter.hpp"

namespace slidestop::cantstop::ui {

const view::Painter& painter();

}  // namespace slidestop::cantstop::ui
