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
  int lowest_row = effect.piece == kBomb ? 0 : landing.row;
  for (const Event& event : imagination.events()) {
    for (const Cell cell : std::span(event.merge.absorbed).first(event.merge.count)) {
      lowest_row = std::min({lowest_row, cell.row, event.merge.cell.row});
    }
    if (event.kind != Event::Kind::Pushed) {
      effect.chain = std::max(effect.chain, event.chain);
      effect.made = std::max(effect.made, event.merge.result);
      effect.after = event.after;
    }
  }
  effect.is_clear_of_floor = lowest_row > 1;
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
    const bool row_rose = position.combo.rows > ready.position().combo.rows;
    const auto is_certain = [&](const DropEffect& next) {
      return !row_rose || next.is_clear_of_floor;
    };
    if (const DropEffect next = effect_of_drop(moved, *sequel, objective); is_certain(next)) {
      effect.sequel = next;
    }
    effect.next_can_merge = std::ranges::any_of(choices(moved), [&](Command drop) {
      const DropEffect next = effect_of_drop(moved, drop, objective);
      return next.chain > 0 || !is_certain(next);
    });
  }
  return effect;
}

}  // namespace quintet::blocks
