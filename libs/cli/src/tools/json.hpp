#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace slidestop::cli {

using Json = nlohmann::ordered_json;

/// JSON null for nullopt.
template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// No estimate is good to more than six places.
inline void round_fractions(Json& json) {
  // Adding zero turns a rounded -0.0 into 0.0.
  if (json.is_number_float()) json = std::round(json.get<double>() * 1e6) / 1e6 + 0.0;
  if (!json.is_structured()) return;
  for (Json& item : json) round_fractions(item);
}

/// What --json prints, without the newline.
inline std::string json_line(Json json) {
  round_fractions(json);
  // A path or a command need not be UTF-8, but JSON must be.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace slidestop::cli
