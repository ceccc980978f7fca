#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "play/log_driver.hpp"
#include "play/seat.hpp"
#include "play/theatre.hpp"
#include "profile/profile.hpp"
#include "record/replay.hpp"

namespace quintet {

/// Shows a replay or a bot's game.
class RunTheatre final : public Theatre {
 public:
  RunTheatre(const Replay& replay, Profile& profile, Feedback& feedback);

  /// Lets the bot play a new game.
  RunTheatre(Slot slot, std::uint64_t seed, Profile& profile, Feedback& feedback);

  /// Null for a bot's game.
  const Replay* replay() const override { return replay_ ? &*replay_ : nullptr; }

  /// To the moment when this many of the recording's moves have been made.
  void seek(std::int64_t move) override;

  void configure(const Stage& stage) override;
  void advance(double seconds) override;
  void draw(Frame& frame) override { seat_.draw(frame); }
  bool at_rest() const override;
  std::optional<Hud> hud() const override;
  std::optional<Question> take_question() override { return driver_->take_question(seat_); }
  void hear(const Answer& answer) override { driver_->hear(seat_, answer); }

  /// What is missing from the replay, or wrong with it.
  std::optional<Notice> take_notice() override;

 private:
  RunTheatre(Slot slot, std::unique_ptr<LogDriver> driver, Profile& profile, Feedback& feedback);

  bool has_ended() const override { return driver_->is_idle(seat_) && !driver_->has_more(); }
  std::int64_t place_shown() const override {
    return driver_->since_beginning(seat_.run().game->moves());
  }
  std::int64_t moves() const;

  Profile& profile_;
  std::optional<Replay> replay_;
  std::unique_ptr<LogDriver> driver_;
  Seat seat_;

  bool introduced_ = false;
  bool judged_ = false;

  /// A seek that waits for the scout.
  std::optional<std::int64_t> wanted_move_;
};

}  // namespace quintet
