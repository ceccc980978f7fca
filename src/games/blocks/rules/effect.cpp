#include "games/blocks/rules/effect.hpp"

#include <algorithm>

namespace quintet::blocks {
namespace {

DropEffect effect_of_drop(const Rules& rules, Command drop, const Objective& objective) {
  Imagination imagination;
  const Rules after = imagination.after(rules, drop);
  const Cell landing = imagination.events().front().cell;
  DropEffect effect{.piece = rules.position().current,
                    .landing = landing,
                    .beneath = rules.position().board.at({landing.column, landing.row - 1}),
                    .wins = !objective.goals.empty() && standing_of(after, objective).won()};
  for (const Event& event : imagination.events()) {
    if (event.kind != Event::Kind::Pushed) {
      effect.chain = std::max(effect.chain, event.chain);
      effect.made = std::max(effect.made, event.merge.result);
      effect.after = event.after;
    }
  }
  return effect;
}

}  // namespace

Effect effect_of(const Rules& ready, std::span<const Command> commands,
                 std::optional<Command> sequel, const Objective& objective) {
  const Rules moved = Imagination().after(ready, commands.back());
  const Position& position = moved.position();
  const bool is_last = is_at_limit(objective, moved.moves());
  // A retirement may deal the next block again, and then nothing is known of it.
  const bool knows_next = !is_last && ready.position().next >= position.lowest;
  Effect effect{.powerups_spent = static_cast<int>(commands.size()) - 1,
                .drop = effect_of_drop(ready, commands.back(), objective),
                .crushed = position.crushed(),
                .stuck = knows_next && position.stuck()};
  effect.lost = effect.crushed || (effect.stuck && moved.over());
  if (sequel && knows_next) {
    effect.sequel = effect_of_drop(moved, *sequel, objective);
    effect.next_can_merge = std::ranges::any_of(choices(moved), [&](Command drop) {
      return effect_of_drop(moved, drop, objective).chain > 0;
    });
  }
  return effect;
}

}  // namespace quintet::blocks
