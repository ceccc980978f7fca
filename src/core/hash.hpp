#pragma once

#include <cstdint>
#include <string_view>

namespace quintet {

/// 64-bit FNV-1a. Pass an earlier result as `hash` to go on from it. It detects change; it does not
/// resist forgery.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325U) {
  for (const char letter : text) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
  }
  return hash;
}

}  // namespace quintet
