#pragma once

#include "view/painter.hpp"

namespace slidestop::slide5::ui {

const view::Painter& painter();

}  // namespace slidestop::slide5::ui
