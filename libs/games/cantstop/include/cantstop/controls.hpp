#pragma once

#include "controller/controls.hpp"

namespace slidestop::cantstop::ui {

/// Its cursor and its picks are indices of `offers_of`.
const controller::Controls& controls();

}  // namespace slidestop::cantstop::ui
