#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "arcade/arcade.hpp"

namespace quintet {

/// An arcade in a 390×844 tab, driven as the page would drive it.
class Tab {
 public:
  Tab(Games games, Host& host, std::uint64_t seed = 1);

  void request(const Json& request);
  void send(std::string_view type) { request(Json::object({{"type", type}})); }
  void open(std::string_view game);
  void resize(int width, int height);
  void choose(std::string_view row, int value = 0);
  void press(int button);
  void key(std::string_view code, bool down);
  void tap_key(std::string_view code);
  void pointer(Pointer::Action action, glm::vec2 pixel, int id = 1);

  /// A random key, finger or HUD button: whatever a player could do short of pausing.
  void fumble(Random& random);

  /// Returns whether the last frame wanted another.
  bool run_frames(int count, double frames_per_second = 60);
  void settle();

  /// The latest message of a type.
  Field latest(const std::string& type) const { return Field(latest_.at(type)); }
  std::string screen() const { return std::string(latest("screen")["name"].text()); }
  std::vector<std::string> row_labels() const;
  std::int64_t score() const { return latest("hud")["score"].integer64(); }

  /// How many messages of a type have come.
  int count(const std::string& type) { return counts_[type]; }

  Arcade arcade;
  std::vector<std::string> notices;

 private:
  void collect();

  std::map<std::string, Json> latest_;
  std::map<std::string, int> counts_;
};

}  // namespace quintet
