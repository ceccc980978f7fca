#pragma once

#include <optional>
#include <string>
#include <vector>

#include "screens/context.hpp"

namespace quintet {

/// The messages that wait for the host. It remembers what the host was last told, so that the host
/// hears only of changes.
class Outbox {
 public:
  /// The game, the scenery, the preferences and the screen. It reads storage, so it is not for
  /// every frame. Returns whether the scenery has changed.
  bool add_screen(Context& context);

  /// The HUD, questions for the bot, errands and feedback. It allocates only if there is news.
  void add_news(Context& context);

  /// Asks the host to paint those that are new.
  void add_phrases(Phrases& phrases);

  /// All of them, as a JSON array; or nothing, without allocating, if there are none.
  std::optional<std::string> take();

 private:
  bool add_if_changed(std::string& last, Json message);
  void add_activity(Activity& activity, Context& context);
  void add_feedback(Context& context);

  std::vector<Json> waiting_;
  std::string game_;
  std::string scenery_;
  std::string preferences_;
  std::string screen_;
  std::optional<Hud> hud_;
};

}  // namespace quintet
