#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arcade/navigation.hpp"
#include "arcade/profile.hpp"

namespace quintet {

/// The whole app behind the page: requests and pointer events go in, frames and messages come out.
/// docs/architecture.md lists the requests and the messages.
class Arcade {
 public:
  Arcade(Games games, Host& host, std::uint64_t seed);

  /// Obeys a JSON request from the host. Throws BadInput if it is malformed.
  void request(std::string_view text);
  void pointer(const Pointer& pointer);

  /// Lets time pass and draws the frame. Returns whether another is wanted.
  bool advance(double seconds);
  const Frame& frame() const { return frame_; }

  /// The messages since the last call, as a JSON array; or nothing, without allocating, if there
  /// are none.
  std::optional<std::string> take_messages();

 private:
  /// Where the page has left room for the scene, in CSS pixels.
  struct Viewport {
    glm::vec2 size{0};
    Rect board;
    Rect preview;

    bool operator==(const Viewport&) const = default;
  };

  void open(std::string_view game_id);
  void resize(const Field& request);
  void measure_font(const Field& advances);
  void key(const Field& request);
  void steer(std::string_view action);
  void choose(const Field& request);
  void open_sheet(Sheet sheet);
  void refresh();

  void fit_stage();
  void publish_screen();
  void publish_play();
  bool send_if_changed(std::string& last, const Json& message);
  const GameInfo* game() const { return navigation_.game(); }

  Games games_;
  Profile profile_;
  Random seeds_;
  Feedback feedback_;
  Navigation navigation_;

  Viewport viewport_;
  Stage stage_;
  Frame frame_;

  /// What the host was last told, so that it hears only of changes.
  struct Told {
    std::string game;
    std::string scenery;
    std::string preferences;
    std::string screen;
    std::string_view base_id;
    std::optional<Hud> hud;
  };

  Told told_;
  std::vector<Json> outbox_;
};

}  // namespace quintet
