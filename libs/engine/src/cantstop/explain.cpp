#include "engine/cantstop/claim.hpp"

namespace slidestop::cantstop {

Phrase explain(const Claim&, const Cast&) {
  return phrase("The coach has no simple reason for it.");
}

bool names_best(const Claim& claim) { return claim.kind != Claim::Kind::unexplained; }

}  // namespace slidestop::cantstop
