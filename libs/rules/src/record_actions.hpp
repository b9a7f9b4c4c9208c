#pragma once

#include <span>

#include "rules/record_text.hpp"

namespace slidestop {

struct ActionOptions {
  bool needs_end = false;  ///< Without the word `end`, the text has been cut off.
  bool has_seed = false;   ///< A bare `roll` stands for the seed's next dice.
  bool is_before_version_3 = false;
};

/// Applies the actions in `lines`, which run to the end of the document. Stops at the first action
/// that is cut off, unclear or illegal.
void read_actions(const Document& document, const std::vector<DocumentLine>& lines,
                  const ActionOptions& options, Loaded<Record>& loaded, Annotations& annotations);

}  // namespace slidestop
