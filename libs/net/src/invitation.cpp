#include "net/invitation.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace slidestop::net {
namespace {

/// With no vowels, no code spells a word.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::string_view token_digits = "0123456789abcdef";

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string encode_bits(std::uint64_t bits, std::string_view letters, int count) {
  std::string text;
  for (; count > 0; --count, bits /= letters.size())
    text += letters[static_cast<std::size_t>(bits % letters.size())];
  return text;
}

/// People read a code out in groups, and type it in either case.
std::string normalised_code(std::string_view text) {
  std::string code;
  for (const char letter : text) {
    if (letter != ' ' && letter != '-') code += capitalised({&letter, 1});
  }
  return code;
}

}  // namespace

Result<Address> parse_address(std::string_view text) {
  const std::string lowered = lower_case(trim(text));
  std::string_view host = lowered;
  std::optional<int> port = default_port;
  if (const auto colon = host.rfind(':'); colon != std::string_view::npos && host.back() != ']') {
    port = parse_number(host.substr(colon + 1));
    host = host.substr(0, colon);
  }
  const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
  if (is_bracketed) host = host.substr(1, host.size() - 2);
  const bool is_host = !host.empty() &&
                       (is_bracketed || host.find(':') == std::string_view::npos) &&
                       has_only(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_:%");
  if (is_host && port && *port >= 0 && *port <= UINT16_MAX)
    return Address{std::string(host), *port};
  return failure(ErrorKind::bad_text, phrase("{text} is not an address such as 192.168.1.5:7355",
                                             {{"text", quote(text)}}));
}

std::string to_string(const Address& address) {
  const bool needs_brackets = address.host.find(':') != std::string::npos;
  return fmt::format("{}:{}", needs_brackets ? fmt::format("[{}]", address.host) : address.host,
                     address.port);
}

Result<Invitation> parse_invitation(std::string_view text) {
  text = trim(text);
  if (text.starts_with("--join")) text = trim(text.substr(std::string_view("--join").size()));
  const auto slash = text.find('/');
  const bool has_slash = slash != std::string_view::npos;
  Invitation invitation;
  if (has_slash || text.find_first_of(".:") != std::string_view::npos) {
    const auto address = parse_address(text.substr(0, slash));
    if (!address) return address.error();
    invitation.address = *address;
    if (!has_slash) return invitation;
    text.remove_prefix(slash + 1);
  }
  const auto code = parse_code(text);
  if (!code) return code.error();
  invitation.code = *code;
  return invitation;
}

Result<std::string> parse_code(std::string_view text) {
  if (std::string code = normalised_code(text); is_code(code)) return code;
  return failure(ErrorKind::bad_text,
                 phrase("{text} is a wrong code: a code has 6 or 8 letters, and no vowels",
                        {{"text", quote(text)}}));
}

std::string to_string(const Invitation& invitation) {
  if (!invitation.address) return invitation.code;
  return to_string(*invitation.address) + (invitation.code.empty() ? "" : "/") + invitation.code;
}

std::string make_code(std::uint64_t random_bits, int letters) {
  return encode_bits(random_bits, code_letters, letters);
}

bool is_code(std::string_view text) {
  return (text.size() == short_code_length || text.size() == long_code_length) &&
         has_only(text, code_letters);
}

std::string make_token(std::uint64_t random_bits, std::uint64_t more_bits) {
  return encode_bits(random_bits, token_digits, 16) + encode_bits(more_bits, token_digits, 16);
}

bool is_token(std::string_view text) { return text.size() == 32 && has_only(text, token_digits); }

std::string_view token_prefix(std::string_view token) { return token.substr(0, 12); }
std::string_view token_proof(std::string_view token) { return token.substr(12, 8); }

}  // namespace slidestop::net
