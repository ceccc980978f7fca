#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "play/activity.hpp"
#include "play/log_driver.hpp"
#include "play/seat.hpp"
#include "profile/profile.hpp"
#include "record/replay.hpp"

namespace quintet {

/// Shows a replay or a bot's game, with the controls of a video. It stores nothing.
class Theatre final : public Activity {
 public:
  Theatre(const Replay& replay, Profile& profile, Feedback& feedback);

  /// Lets the bot play a new game.
  Theatre(Slot slot, std::uint64_t seed, Profile& profile, Feedback& feedback);

  /// Null for a bot's game.
  const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }

  void play_or_pause();
  void change_speed();

  /// To the moment when this many of the recording's moves have been made.
  void seek(std::int64_t move);
  void step(int moves);

  void configure(const Stage& stage) override;
  void advance(double seconds) override;
  void draw(Frame& frame) override { seat_.draw(frame); }
  bool at_rest() const override;
  void pause() override { playing_ = false; }
  std::optional<Hud> hud() const override;
  std::optional<Question> take_question() override { return driver_->take_question(seat_); }
  void hear(const Answer& answer) override { driver_->hear(seat_, answer); }

  /// What is missing from the replay, or wrong with it.
  std::optional<Notice> take_notice() override;

 private:
  Theatre(Slot slot, std::unique_ptr<LogDriver> driver, Profile& profile, Feedback& feedback);

  bool has_ended() const { return driver_->is_idle(seat_) && !driver_->has_more(); }
  std::int64_t move_shown() const { return driver_->since_beginning(seat_.run().game->moves()); }
  std::int64_t moves() const;

  Profile& profile_;
  std::optional<Replay> replay_;
  std::unique_ptr<LogDriver> driver_;
  Seat seat_;

  bool playing_ = true;
  int speed_ = 0;
  bool introduced_ = false;
  bool judged_ = false;

  /// A seek that waits for the scout.
  std::optional<std::int64_t> wanted_move_;
};

}  // namespace quintet
