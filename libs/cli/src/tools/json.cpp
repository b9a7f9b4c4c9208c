#include "tools/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace slidestop::commands {

struct Json::Value {
  nlohmann::ordered_json json;
};

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : Json() { value_->json = value; }
Json::Json(int value) : Json() { value_->json = value; }
Json::Json(std::uint64_t value) : Json() { value_->json = value; }
Json::Json(std::string_view text) : Json() { value_->json = text; }

// No estimate is good to more than six places. Adding zero turns a rounded -0.0 into 0.0.
Json::Json(double value) : Json() { value_->json = std::round(value * 1e6) / 1e6 + 0.0; }

Json::Json(Json&&) noexcept = default;
Json::~Json() = default;

Json Json::object(std::initializer_list<Member> members) {
  Json object;
  object.value_->json = nlohmann::ordered_json::object();
  for (const Member& member : members) object.set(member.key, member.value);
  return object;
}

Json Json::array() {
  Json array;
  array.value_->json = nlohmann::ordered_json::array();
  return array;
}

void Json::set(std::string_view key, const Json& value) {
  value_->json[std::string(key)] = value.value_->json;
}

void Json::add(const Json& item) { value_->json.push_back(item.value_->json); }

std::string Json::text() const {
  // A path or a command need not be UTF-8, but JSON must be.
  return value_->json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace slidestop::commands
