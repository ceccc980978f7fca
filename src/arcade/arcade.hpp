#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "arcade/flow/lobby.hpp"
#include "arcade/messages/teller.hpp"

namespace quintet {

/// The whole app behind the page: requests and pointer events go in, frames and messages come out.
/// web/bridge/messages.ts lists the requests and the messages.
class Arcade {
 public:
  Arcade(Games games, Host& host, std::uint64_t seed) : lobby_(games, host, seed) {}

  /// Obeys a JSON request from the host. Throws BadInput if it is malformed.
  void request(std::string_view text);
  void pointer(const Pointer& pointer);

  /// A file that the player has chosen, as it is on the disk.
  void open_file(std::string_view bytes);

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
  };

  bool obey_in_play(std::string_view type, const Field& request);
  void obey(std::string_view type, const Field& request);
  void resize(const Field& request);
  void measure_font(const Field& advances);
  void choose(const Field& request);
  void work_transport(const Field& request);
  void hear(std::string_view text);
  void open_sheet(Sheet sheet);
  void refresh();

  void fit_stage();
  void publish_screen();

  Lobby lobby_;
  Navigation& navigation_ = lobby_.navigation;
  Teller teller_;

  Viewport viewport_;
  Stage stage_;
  Frame frame_;
};

}  // namespace quintet
