#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "play/seat.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// Knows when a run is due to be saved, and whether another tab has saved it since this one did.
class Autosave {
 public:
  explicit Autosave(Profile& profile) : profile_(profile) {}

  /// Call it once the slot's stored run, or the lack of one, has been read or written.
  void mark_stored(Slot slot, const Run& run) {
    stamp_ = profile_.run_stamp(slot);
    moves_saved_ = run.game ? run.game->moves() : 0;
    ticks_unsaved_ = 0;
  }

  bool changed_elsewhere(Slot slot) const { return stamp_ != profile_.run_stamp(slot); }

  void note(Seat::Changes changes) {
    ticks_unsaved_ = std::max(ticks_unsaved_ + changes.ticks, changes.commands ? 1 : 0);
  }

  bool is_behind() const { return ticks_unsaved_ > 0; }

  /// After every move, and in a real-time game also every so often.
  bool is_due(const Game& game) const {
    constexpr int kTicksBetweenSaves = 50;
    return is_behind() && (!game.ticking() || game.moves() != moves_saved_ ||
                           ticks_unsaved_ >= kTicksBetweenSaves);
  }

 private:
  Profile& profile_;
  std::optional<std::string> stamp_;
  std::int64_t moves_saved_ = 0;
  int ticks_unsaved_ = 0;
};

}  // namespace quintet
