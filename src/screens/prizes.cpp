#include "screens/prizes.hpp"

namespace quintet {
namespace {

Json write_aim(const Aim& aim, bool won) {
  const std::optional<Slot> slot = aim.slot();
  const TextId game = aim.game->info.title;
  return Json::object({{"game", Text(game)},
                       {"mode", Text(slot ? slot->mode_info().name : "")},
                       {"name", Text(aim.feat->name)},
                       {"text", aim.text()},
                       {"amount", aim.feat->amount},
                       {"coins", aim.coins()},
                       {"won", won}});
}

}  // namespace

const Tip* twist_of(const Visit& visit) {
  const std::optional<Deal> deal = visit.deal();
  return deal && deal->terms.twist
             ? &visit.slot().short_game(deal->terms.version).twists[*deal->terms.twist]
             : nullptr;
}

Text explain_twist(const Visit& visit) {
  const Tip* const twist = twist_of(visit);
  return twist != nullptr ? Text("daily.twist", twist->heading, twist->text) : Text();
}

void describe_medals(const Visit& visit, Profile& profile, Json& message) {
  const std::optional<Deal> deal = visit.deal();
  if (!deal || !visit.contest().traits().has_medals) {
    return;
  }
  const std::optional<MedalScores> set = visit.medals();
  Medal reached = profile.wallet().awards().medal(visit.info().id, deal->day);
  if (visit.phase() != Phase::Start) {
    reached = set && !visit.run().assisted ? set->won_by(visit.run().game->score()) : Medal::None;
  }
  message.set("medals", Json::object({{"scores", set ? Json::array(set->scores) : Json()},
                                      {"reached", static_cast<int>(reached)}}));
}

void describe_nearest_aim(const Visit& visit, Json& message) {
  if (const std::optional<Aim> aim = visit.pursuit().nearest(visit.run())) {
    Json written = write_aim(*aim, false);
    if (visit.ranked() && aim->is_open_to(visit.run())) {
      written.set("progress", aim->progress_in(visit.run()));
    }
    message.set("nearest", written);
  }
}

Json write_aims(std::span<const Aim> aims, const Wallet& wallet) {
  return Json::array(aims,
                     [&](const Aim& aim) { return write_aim(aim, aim.is_in(wallet.awards())); });
}

}  // namespace quintet
