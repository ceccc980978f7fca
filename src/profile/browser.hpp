#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quintet {

/// What the arcade must be able to ask of the browser in mid-step. Storage is synchronous and never
/// cached: a write is sure to finish as the page hides, and a read sees what other tabs have done.
class Browser {
 public:
  Browser() = default;
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  virtual ~Browser() = default;

  virtual std::optional<std::string> read(std::string_view key) = 0;

  /// With no text, removes the key. Returns false where storage is denied or full.
  virtual bool write(std::string_view key, std::optional<std::string_view> text) = 0;

  virtual std::vector<std::string> keys() = 0;

  /// Since 1970, in UTC.
  virtual std::int64_t now_milliseconds() = 0;
  /// How far the player's clock is ahead of UTC just now.
  virtual int zone_minutes() = 0;
};

}  // namespace quintet
