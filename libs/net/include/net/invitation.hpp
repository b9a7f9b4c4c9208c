#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/game.hpp"

// Addresses, codes and tokens, as people and files spell them.

namespace slidestop::net {

using slidestop::to_string;

inline constexpr int default_port = 7355;

struct Address {
  std::string host;  ///< A host name or a numeric address, without brackets.
  int port = default_port;
};

/// Where a host listens unless told otherwise: every address, of IPv4 and IPv6.
inline Address any_address() { return {"::"}; }

/// `HOST:PORT`, `HOST`, or `[IPV6]:PORT`.
Result<Address> parse_address(std::string_view text);
std::string to_string(const Address& address);

/// At least one part is set. With no address, the table is on the local network. With no code, the
/// guest picks the table from a list.
struct Invitation {
  std::optional<Address> address = std::nullopt;
  std::string code{};
};

/// A code in either case, perhaps with spaces or dashes in it.
Result<std::string> parse_code(std::string_view text);

/// `HOST:PORT/CODE`, `CODE` or `HOST:PORT`.
Result<Invitation> parse_invitation(std::string_view text);
std::string to_string(const Invitation& invitation);

/// A server's codes are longer than a host's, since a guess there may hit any of many tables.
inline constexpr int short_code_length = 6;
inline constexpr int long_code_length = 8;

std::string make_code(std::uint64_t random_bits, int letters);
bool is_code(std::string_view text);

/// 128 bits as 32 hexadecimal digits.
std::string make_token(std::uint64_t random_bits, std::uint64_t more_bits);
bool is_token(std::string_view text);

/// A guest asks for a token by its prefix, and a host shows that it has the token by answering with
/// the proof. Only then does the guest send all of it, so a stranger's machine never gets a seat.
std::string_view token_prefix(std::string_view token);
std::string_view token_proof(std::string_view token);

}  // namespace slidestop::net
