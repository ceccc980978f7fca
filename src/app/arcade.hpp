#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/outbox.hpp"
#include "screens/context.hpp"

namespace quintet {

/// The whole app behind the page: requests and pointer events go in, frames and messages come out.
/// web/bridge/messages.ts lists the requests and the messages.
class Arcade {
 public:
  Arcade(Games games, Browser& browser, std::uint64_t seed) : context_(games, browser, seed) {}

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
  bool obey_in_play(std::string_view type, const Field& request);
  void obey(std::string_view type, const Field& request);
  void obey_on_journey(std::string_view type, const Field& request);
  void resize(const Field& request);
  void measure_font(const Field& advances);
  void work_transport(const Field& request);
  void hear(std::string_view text);

  /// Brings the screens, the stage and the host up to date with whatever has just happened.
  void catch_up();

  Context context_;
  Navigation& navigation_ = context_.navigation;
  Outbox outbox_;
  Stage stage_;
  Frame frame_;
};

}  // namespace quintet
