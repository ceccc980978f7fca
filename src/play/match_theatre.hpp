#pragma once

#include "play/arena.hpp"
#include "play/theatre.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// Shows both boards of a match, round after round.
class MatchTheatre final : public Theatre {
 public:
  MatchTheatre(Match match, Profile& profile, Feedback& feedback);

  void seek(std::int64_t place) override;

  void configure(const Stage& stage) override;
  void advance(double seconds) override;
  void draw(Frame& frame) override { arena_.draw(frame); }
  bool at_rest() const override { return !playing() && arena_.at_rest(); }
  std::optional<Hud> hud() const override;
  std::optional<Question> take_question() override { return std::nullopt; }
  std::optional<Notice> take_notice() override { return std::nullopt; }
  void hear(const Answer& /*answer*/) override {}

 private:
  bool has_ended() const override { return place_shown() >= start_of(rounds()); }
  std::int64_t place_shown() const override;

  int rounds() const { return static_cast<int>(match_.rounds.size()); }

  /// In whole seconds, with a rest after each round.
  int start_of(int round) const;

  Match match_;
  Profile& profile_;
  Arena arena_;
  TickClock clock_;
  int round_ = 0;
  int tick_ = 0;
  BothSides<Log::Place> places_;
};

}  // namespace quintet
