#pragma once

#include <limits>
#include <map>
#include <string>
#include <vector>

#include "profile/browser.hpp"

namespace quintet {

/// A browser's storage and clock. Two arcades that share one are two tabs.
struct MemoryBrowser final : Browser {
  std::map<std::string, std::string> stored;
  /// It takes no write at all, or none that would bring it past `quota` letters.
  bool full = false;
  std::size_t quota = std::numeric_limits<std::size_t>::max();
  int writes = 0;
  std::int64_t now = 1'800'000'000'000;
  int zone = 0;

  std::optional<std::string> read(std::string_view key) override {
    const auto found = stored.find(std::string(key));
    return found == stored.end() ? std::nullopt : std::optional(found->second);
  }

  bool write(std::string_view key, std::optional<std::string_view> text) override {
    ++writes;
    if (!text) {
      stored.erase(std::string(key));
      return true;
    }
    const std::optional<std::string> old = read(key);
    const bool fits =
        !full &&
        letters() + text->size() + (old ? 0 : key.size()) - old.value_or("").size() <= quota;
    if (fits) {
      stored[std::string(key)] = *text;
    }
    return fits;
  }

  std::vector<std::string> keys() override {
    std::vector<std::string> all;
    all.reserve(stored.size());
    for (const auto& [key, text] : stored) {
      all.push_back(key);
    }
    return all;
  }

  /// Everything that is stored, keys and all.
  std::size_t letters() const {
    std::size_t total = 0;
    for (const auto& [key, text] : stored) {
      total += key.size() + text.size();
    }
    return total;
  }

  std::int64_t now_milliseconds() override { return now; }
  int zone_minutes() override { return zone; }
};

}  // namespace quintet
