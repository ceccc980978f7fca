#pragma once

#include <optional>
#include <utility>

#include "coach/questions.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// A short game that others are dealt too, and the day whose it is, if it is a day's.
struct Deal {
  Terms terms;
  int day = 0;

  bool operator==(const Deal&) const = default;
};

/// The medals of one day's deal. The worker sets them, and may take longer than the player does.
class Podium {
 public:
  Podium(const GameEntry& game, Profile& profile)
      : daily_(Slot::of_daily(game)), profile_(profile) {}

  /// Asks for them, unless it is the deal that was last asked about.
  void set_for(const Deal& deal);
  std::optional<Question> take_question() { return std::exchange(question_, std::nullopt); }
  void hear(const Answer& answer);

  /// Nothing until the answer has come.
  const std::optional<MedalScores>& medals() const { return medals_; }

  /// Gives the day's ranked try its medal, once both are known, and returns the coins that this has
  /// added. It may be called at any time, and as often.
  int settle();

 private:
  Slot daily_;
  Profile& profile_;
  std::optional<Deal> deal_;
  std::optional<Question> question_;
  int ticket_ = 0;
  std::optional<MedalScores> medals_;
};

}  // namespace quintet
