// The page's module. web/bridge/engine.ts is its other side.

#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/arcade.hpp"
#include "app/messages.hpp"
#include "core/bad_input.hpp"
#include "games/registry.hpp"
#include "record/files.hpp"
#include "wasm/boundary.hpp"

extern "C" {

/// Returns whether there is such a record. If so, the host has put its text in the inbox.
IMPORT(read) bool host_read(const char* key);

/// Null text removes the record. Returns whether it worked.
IMPORT(write) bool host_write(const char* key, const char* text);

/// Puts every record's key in the inbox, as a JSON array.
IMPORT(keys) void host_keys();

IMPORT(now) double host_now();
IMPORT(zone) int host_zone();
}

namespace {

using namespace quintet;

class RealBrowser final : public Browser {
 public:
  std::optional<std::string> read(std::string_view key) override {
    return host_read(std::string(key).c_str()) ? std::optional(inbox()) : std::nullopt;
  }

  bool write(std::string_view key, std::optional<std::string_view> text) override {
    return host_write(std::string(key).c_str(), text ? std::string(*text).c_str() : nullptr);
  }

  std::vector<std::string> keys() override {
    host_keys();
    const Json list = Json::parse(inbox(), kMostFileBytes);
    std::vector<std::string> all;
    for (const Field& key : Field(list).items(0, std::numeric_limits<int>::max())) {
      all.emplace_back(key.text());
    }
    return all;
  }

  std::int64_t now_milliseconds() override { return static_cast<std::int64_t>(host_now()); }
  int zone_minutes() override { return host_zone(); }
};

RealBrowser browser;
std::unique_ptr<Arcade> arcade;

}  // namespace

extern "C" {

EXPORT(catalogue) const char* quintet_catalogue() {
  return hand_over(catalogue(registered_for_page()).dump());
}

EXPORT(start) void quintet_start(std::uint64_t seed) {
  arcade = std::make_unique<Arcade>(registered_for_page(), browser, seed);
}

/// Obeys the request in the inbox. Returns null, or what was wrong with it.
EXPORT(request) const char* quintet_request() {
  try {
    arcade->request(std::string(inbox()));
    return nullptr;
  } catch (const BadInput& error) {
    return hand_over(error.what());
  }
}

/// The inbox holds a file's bytes.
EXPORT(openFile) void quintet_open_file() {
  arcade->open_file(std::exchange(inbox(), {}));
}

EXPORT(pointer)
void quintet_pointer(int action, int id, bool touch, float x, float y, double milliseconds) {
  arcade->pointer({.action = static_cast<Pointer::Action>(action),
                   .id = id,
                   .touch = touch,
                   .pixel = {x, y},
                   .seconds = milliseconds / 1000});
}

/// Takes the timestamps of the last frame and of this one. The first is NaN after a rest, in which
/// no time has passed on screen.
EXPORT(advance) bool quintet_advance(double last_milliseconds, double milliseconds) {
  constexpr double kWakingSeconds = 1.0 / 60;
  return arcade->advance(std::isnan(last_milliseconds) ? kWakingSeconds
                                                       : (milliseconds - last_milliseconds) / 1000);
}

EXPORT(frameHeader) const Frame::Header* quintet_frame_header() {
  return &arcade->frame().header();
}

EXPORT(frameInstances) const Instance* quintet_frame_instances() {
  return arcade->frame().instances();
}

/// A JSON array, or null when there is nothing to say.
EXPORT(messages) const char* quintet_messages() {
  std::optional<std::string> messages = arcade->take_messages();
  return messages ? hand_over(*std::move(messages)) : nullptr;
}
}
