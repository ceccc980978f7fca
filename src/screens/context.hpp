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

struct ShowNotice {
  std::string text;
};

struct SaveFile {
  std::string name;
  std::string text;
};

struct ChooseFile {};

/// The address bar leads, so that the browser's Back works: we ask the page to go home, and it
/// tells us when it has.
struct GoHome {};

}  // namespace errand

using Errand =
    std::variant<errand::ShowNotice, errand::SaveFile, errand::ChooseFile, errand::GoHome>;

/// Everything that a screen may show or act on.
struct Context {
  Context(Games all_games, Browser& browser, std::uint64_t seed)
      : games(all_games), profile(browser), seeds(seed), navigation(*this) {}

  /// There is none on the home page.
  Visit& visit() const { return *navigation.visit(); }

  Games games;
  Profile profile;
  Random seeds;
  Feedback feedback;
  Navigation navigation;
  std::vector<Errand> errands;
};

}  // namespace quintet
