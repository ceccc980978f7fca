#include "play/aims.hpp"

#include <algorithm>

namespace quintet {

std::optional<Slot> Aim::slot() const {
  const std::span<const ModeInfo> modes = game->info.modes;
  const auto mode = std::ranges::find(modes, feat->mode, &ModeInfo::id);
  return mode == modes.end()
             ? std::nullopt
             : std::optional(Slot::of_mode(*game, static_cast<int>(mode - modes.begin())));
}

bool Aim::is_in(const Awards& awards) const {
  return day ? awards.has_mission(game->info.id, *day) : awards.has_badge(game->info.id, feat->id);
}

void Aim::add_to(Awards& awards) const {
  day ? awards.add_mission(game->info.id, *day) : awards.add_badge(game->info.id, feat->id);
}

bool Aim::is_open_to(const Run& run) const {
  return game == &run.slot().game() && (day || !run.assisted) &&
         (feat->mode.empty() || feat->mode == game->info.modes[run.terms().mode].id);
}

std::int64_t Aim::progress_in(const Run& run) const {
  return std::clamp<std::int64_t>(run.game->standing().tally(feat->tally).value_or(0), 0,
                                  feat->amount);
}

std::vector<Aim> missions_on(Games games, int day) {
  constexpr int kMissionsADay = 3;
  std::vector<Aim> offering;
  for (const GameEntry* game : games) {
    if (!game->info.missions.empty()) {
      offering.push_back({.game = game, .day = day});
    }
  }
  const auto count = static_cast<int>(offering.size());
  std::vector<Aim> missions;
  for (int place = 0; place < std::min(count, kMissionsADay); ++place) {
    const int turn = kMissionsADay * day + place;
    Aim& mission = missions.emplace_back(offering[turn % count]);
    const std::span<const Feat> feats = mission.game->info.missions;
    mission.feat = &feats[turn / count % feats.size()];
  }
  return missions;
}

std::vector<Aim> badges_of(const GameEntry& game) {
  std::vector<Aim> badges;
  for (const Feat& feat : game.info.badges) {
    badges.push_back({.game = &game, .feat = &feat});
  }
  return badges;
}

}  // namespace quintet
