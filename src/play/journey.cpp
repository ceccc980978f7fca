#include "play/journey.hpp"

namespace quintet {

int stars_earned(const Run& run) {
  return std::min(stars_won(run.terms(), *run.game),
                  run.assisted ? kMostAssistedStars : kMostStars);
}

Journey::Journey(const GameEntry& game, Profile& profile)
    : Contest(Slot::of_journey(game)), profile_(profile) {}

bool Journey::choose(int level) {
  const bool open = stars().is_open(level);
  level_ = open ? level : level_;
  return open;
}

void Journey::skip() {
  if (LevelStars so_far = stars(); so_far.is_stuck_at(level_)) {
    so_far.pass(level_, 0);
    profile_.save_level_stars(slot().info(), so_far);
  }
}

Run Journey::begin(Random& seeds) const {
  if (!levels_) {
    throw BadInput("the levels have not come");
  }
  Run run(slot(), levels_->proof(level_).terms);
  run.id = seeds.next();
  return run;
}

int Journey::settle(const Run& run) {
  const GameInfo& game = slot().info();
  const int level = run.terms().level;
  LevelStars so_far = stars();
  const int won = stars_earned(run);
  won > 0 ? so_far.pass(level, won) : so_far.lose(level);
  profile_.save_level_stars(game, so_far);

  const Wallet before = profile_.wallet();
  Wallet after = before;
  after.reward(game, so_far);
  if (after.write() != before.write()) {
    profile_.save_wallet(after);
  }
  const auto is_new = [&](const Theme& theme) {
    return after.owns(game, theme) && !before.owns(game, theme);
  };
  const auto theme = std::ranges::find_if(game.themes, is_new);
  prize_ = theme == game.themes.end() ? nullptr : &*theme;
  return static_cast<int>(after.coins() - before.coins());
}

}  // namespace quintet
