#pragma once

#include "controller/controls.hpp"

namespace slidestop::slide5::ui {

const controller::Controls& controls();

}  // namespace slidestop::slide5::ui
