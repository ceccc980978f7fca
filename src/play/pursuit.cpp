#include "play/pursuit.hpp"

#include <utility>

namespace quintet {

void Pursuit::take_up(const Run& run) {
  if (std::exchange(run_id_, run.id) != run.id) {
    won_.clear();
  }
  moves_at_first_ = run.game->moves();
  left_ = missions_on(games_, profile_.today().day);
  for (const Aim& badge : badges_of(run.slot().game())) {
    left_.push_back(badge);
  }
  const Wallet wallet = profile_.wallet();
  std::erase_if(left_, [&](const Aim& aim) { return aim.is_in(wallet.awards()); });
}

std::span<const Aim> Pursuit::reward(const Run& run) {
  if (run.game->moves() == moves_at_first_ && !run.game->over()) {
    return {};
  }
  const std::size_t known = won_.size();
  std::erase_if(left_, [&](const Aim& aim) {
    if (!aim.is_open_to(run) || aim.progress_in(run) < aim.feat->amount) {
      return false;
    }
    // Another tab may have won it meanwhile.
    if (Wallet wallet = profile_.wallet(); !aim.is_in(wallet.awards())) {
      aim.add_to(wallet.awards());
      profile_.save_wallet(wallet);
      won_.push_back(aim);
    }
    return true;
  });
  return won().subspan(known);
}

std::optional<Aim> Pursuit::nearest(const Run& run) const {
  std::optional<Aim> found;
  double furthest = -2;
  for (const Aim& aim : left_) {
    const double share = aim.is_open_to(run) ? static_cast<double>(aim.progress_in(run)) /
                                                   static_cast<double>(aim.feat->amount)
                                             : -1;
    if (share > furthest) {
      found = aim;
      furthest = share;
    }
  }
  return found;
}

}  // namespace quintet
