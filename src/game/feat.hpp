#pragma once

#include <cstdint>
#include <string_view>

#include "core/text.hpp"

namespace quintet {

/// Something to do in one run, which is read from its tallies: a day's mission, or a badge.
struct Feat {
  /// It is stored, so it is for ever.
  std::string_view id;

  /// A badge's. A mission has none.
  TextId name;
  /// What to do, in a few words and with no full stop. Its one argument is the amount.
  TextId text;

  /// The id of the mode whose rules must be played, or empty for any. A short game counts as its
  /// mode.
  std::string_view mode;

  /// The tally must come to at least the amount.
  std::string_view tally;
  std::int64_t amount = 1;
};

}  // namespace quintet
