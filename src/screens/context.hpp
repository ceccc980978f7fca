#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "profile/profile.hpp"
#include "screens/navigation.hpp"

namespace quintet {

/// What only the page can do.
namespace errand {

struct SaveFile {
  std::string name;
  std::string text;
};

struct ChooseFile {};

/// Of the results that are showing.
struct SharePicture {};

}  // namespace errand

using Errand = std::variant<Notice, errand::SaveFile, errand::ChooseFile, errand::SharePicture>;

/// What the page has found out about the device, as far as it changes a menu.
struct Hardware {
  bool vibrates = true;
  /// An iPhone's mutes all that we play.
  bool has_silent_switch = false;
};

/// Everything that a screen may show or act on.
struct Context {
  Context(Games all_games, Browser& browser, std::uint64_t seed)
      : games(all_games), profile(browser), seeds(seed), navigation(*this) {}

  /// There is none on the home page.
  Visit& visit() const { return *navigation.visit(); }

  /// There is one from the ladder on.
  Versus& versus() const { return *navigation.versus(); }

  Games games;
  Profile profile;
  Random seeds;
  Feedback feedback;
  Hardware hardware;
  Navigation navigation;
  std::vector<Errand> errands;
};

}  // namespace quintet
