#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/arcade.hpp"
#include "coach/thinker.hpp"
#include "support/english.hpp"

namespace quintet {

/// An arcade in a 390×844 tab, driven as the page would drive it.
class Tab {
 public:
  Tab(Games games, Browser& browser, std::uint64_t seed = 1);

  void request(const Json& request);
  void send(std::string_view type) { request(Json::object({{"type", type}})); }
  void open(std::string_view game, std::string_view link = "");
  void open_file(std::string_view bytes);
  void resize(int width, int height);
  void press(int button);
  void key(std::string_view code, bool down);
  void tap_key(std::string_view code);
  void pointer(Pointer::Action action, glm::vec2 pixel, int id = 1);

  /// These two throw where a player could not do it, and the arcade would do nothing.
  void choose(std::string_view id, int value = 0);
  void transport(std::string_view action, std::int64_t move = 0);

  /// As a click does that may come after its screen has gone.
  void choose_blindly(std::string_view id, int value = 0);

  /// Does the worker's job for the latest question, if it has not been answered.
  bool answer();

  /// A random key, finger or HUD button: whatever a player could do short of pausing.
  void fumble(Random& random);

  /// Returns whether the last frame wanted another.
  bool run_frames(int count, double frames_per_second = 60);
  void settle();

  /// The latest message of a type.
  Field latest(const std::string& type) const { return Field(latest_.at(type)); }
  std::string screen() const { return std::string(latest("screen")["name"].text()); }
  std::vector<std::string> row_labels() const;
  Field row(std::string_view id) const;
  std::string menu_text() const;
  std::string downloaded() const { return std::string(latest("download")["text"].text()); }
  std::int64_t score() const { return latest("hud")["score"].integer64(); }

  /// How many messages of a type have come.
  int count(const std::string& type) { return counts_[type]; }

  Arcade arcade;
  std::vector<std::string> notices;

  /// The notices that are praise.
  std::vector<std::string> cheers;
  /// What the page has been asked to paint for the board.
  std::vector<std::string> phrases;

 private:
  void collect();

  Thinker thinker_;
  int answered_ = 0;
  std::map<std::string, Json> latest_;
  std::map<std::string, int> counts_;
};

}  // namespace quintet
