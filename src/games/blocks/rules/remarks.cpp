#include "games/blocks/rules/remarks.hpp"

#include <algorithm>
#include <array>

#include "games/blocks/rules/goals.hpp"

namespace quintet::blocks {
namespace {

/// A column of this many glows amber.
constexpr int kTallColumn = 5;

bool wants_stones(const Objective& objective) {
  return objective.has_goal(kStonesTally) || objective.has_goal(kStonesLeftTally);
}

bool counts_points(Aim aim) {
  return aim == Aim::Points || aim == Aim::Combo;
}

bool wins_next(const Effect& effect) {
  return effect.sequel && effect.sequel->wins;
}

bool buries(const DropEffect& drop) {
  return drop.chain == 0 && is_plain(drop.piece) && is_plain(drop.beneath) &&
         drop.beneath < drop.piece;
}

/// Each kind of fault is a sentence, or nothing if it does not tell these two moves apart.
struct Comparison {
  const Position& before;
  const Effect& played;
  const Effect& better;
  const Objective& objective;

  Aim aim() const { return aim_of(before, objective); }

  /// A merge that the next block makes up for was only put off.
  int extra_blocks() const {
    return count_blocks(played.last().board) - count_blocks(better.last().board);
  }

  Text ending() const {
    if (better.drop.wins) {
      return "blocks.fault-win";
    }
    if (played.crushed && !better.crushed) {
      return {"blocks.fault-crushed", played.drop.after.board.tallest() + 1};
    }
    if (played.lost && !better.lost) {
      return "blocks.fault-lost";
    }
    if (played.stuck && !better.stuck) {
      return "blocks.fault-stuck";
    }
    return wins_next(better) && !wins_next(played) ? Text("blocks.fault-win-next") : Text();
  }

  Text powerup() const {
    return played.powerups_spent > better.powerups_spent ? Text("blocks.fault-powerup") : Text();
  }

  Text goal() const {
    const ComboState& done = played.last().combo;
    const ComboState& open = better.last().combo;
    if (wants_stones(objective) && open.stones > done.stones) {
      return better.drop.after.combo.stones > played.drop.after.combo.stones
                 ? "blocks.fault-stone"
                 : "blocks.fault-stone-next";
    }
    if (objective.has_goal(kIceLeftTally) && open.ice > done.ice) {
      return better.drop.after.combo.ice > played.drop.after.combo.ice ? "blocks.fault-ice"
                                                                       : "blocks.fault-ice-next";
    }
    return {};
  }

  Text streak() const {
    const bool ends_it = played.drop.after.combo.streak.steps == 0;
    return ends_it && before.multiplier() > 1 && better.drop.after.combo.streak.steps > 0
               ? Text("blocks.fault-streak", before.multiplier())
               : Text();
  }

  Text full_column() const {
    const int column = played.drop.landing.column;
    return played.drop.after.board.full(column) && !before.board.full(column) &&
                   !better.drop.after.board.full(better.drop.after.board.tallest())
               ? Text("blocks.fault-full", column + 1)
               : Text();
  }

  Text points() const {
    const std::int64_t scored = played.drop.after.score - before.score;
    const std::int64_t open = better.drop.after.score - before.score;
    const bool is_made_up = played.last().score >= better.last().score;
    return counts_points(aim()) && scored > 0 && open / 2 >= scored && !is_made_up
               ? Text("blocks.fault-points", scored, open)
               : Text();
  }

  Text merge() const {
    const bool is_put_off =
        aim() != Aim::Combo && extra_blocks() <= 0 && played.last().score >= better.last().score;
    if (better.drop.made <= played.drop.made || is_put_off) {
      return {};
    }
    if (better.drop.chain > std::max(played.drop.chain, 1)) {
      return {"blocks.fault-chain", better.drop.chain, text_of(better.drop.made)};
    }
    return {"blocks.fault-merge", text_of(better.drop.made)};
  }

  Text burial() const {
    const auto depth = [](const DropEffect& drop) {
      return buries(drop) ? drop.piece - drop.beneath : 0;
    };
    return depth(played.drop) > depth(better.drop)
               ? Text("blocks.fault-buried", text_of(played.drop.beneath),
                      text_of(played.drop.piece))
               : Text();
  }

  Text next_block() const {
    if (!played.sequel || !better.sequel || better.sequel->chain == 0) {
      return {};
    }
    if (!played.next_can_merge && is_plain(played.sequel->piece)) {
      return {"blocks.fault-next", text_of(played.sequel->piece)};
    }
    const bool gains = extra_blocks() > 0 || better.last().score > played.last().score;
    return gains && better.sequel->made > played.sequel->made &&
                   better.sequel->made > played.drop.made
               ? Text("blocks.fault-set-up", text_of(better.sequel->made))
               : Text();
  }

  Text next_chain() const {
    const bool is_longer =
        played.sequel && better.sequel &&
        better.sequel->chain > std::max({played.sequel->chain, played.drop.chain, 1});
    return is_longer ? Text("blocks.fault-next-chain", better.sequel->chain) : Text();
  }

  /// A merge may leave its block on a smaller one, as a drop may.
  Text burial_by_merge() const {
    const int column = played.drop.landing.column;
    const Board& board = played.drop.after.board;
    const Cell top{column, board.height(column) - 1};
    const Piece beneath = board.at({column, top.row - 1});
    const bool is_buried =
        is_plain(beneath) && board.at(top) == played.drop.made && beneath < played.drop.made;
    return is_buried && count_buried(played.last().board) > count_buried(better.last().board)
               ? Text("blocks.fault-buried", text_of(beneath), text_of(played.drop.made))
               : Text();
  }

  Text later_chain() const {
    if (better.last().combo.rows > before.combo.rows) {
      return {};  // The chain might run through a row that was only imagined.
    }
    const auto ripest = [](const Effect& effect) {
      return ripest_chain(Rules(Rules::State{.position = effect.last()}));
    };
    const int steps = ripest(better);
    return steps > std::max({ripest(played), played.drop.chain, 1})
               ? Text("blocks.fault-later-chain", steps)
               : Text();
  }

  Text cover() const {
    const DropEffect& drop = played.drop;
    const int values = static_cast<int>(before.deal_weights().size());
    const bool may_be_dealt = is_plain(drop.beneath) && drop.beneath < before.lowest + values;
    const Board& other = better.drop.after.board;
    const bool stays_open =
        other.at({drop.landing.column, other.height(drop.landing.column) - 1}) == drop.beneath;
    return drop.chain == 0 && is_plain(drop.piece) && may_be_dealt && stays_open
               ? Text("blocks.fault-covered", text_of(drop.beneath))
               : Text();
  }

  Text clutter() const {
    const int extra = count_blocks(played.drop.after.board) - count_blocks(better.drop.after.board);
    return extra > 0 && extra_blocks() > 0 ? Text("blocks.fault-clutter", extra) : Text();
  }

  Text height() const {
    const int column = played.drop.landing.column;
    const int blocks = played.drop.after.board.height(column);
    return blocks >= kTallColumn && blocks > before.board.height(column) &&
                   blocks > better.drop.after.board.height(better.drop.landing.column)
               ? Text("blocks.fault-tall", column + 1, blocks)
               : Text();
  }
};

/// The weightiest first.
constexpr std::array kFaults{
    &Comparison::ending,     &Comparison::powerup,     &Comparison::goal,
    &Comparison::streak,     &Comparison::full_column, &Comparison::points,
    &Comparison::merge,      &Comparison::burial,      &Comparison::next_block,
    &Comparison::next_chain, &Comparison::clutter,     &Comparison::burial_by_merge,
    &Comparison::height,     &Comparison::later_chain, &Comparison::cover,
};

}  // namespace

Text fault_of(const Rules& before, const Effect& played, const Effect& better,
              const Objective& objective) {
  const Comparison comparison{before.position(), played, better, objective};
  for (const auto kind : kFaults) {
    if (const Text fault = (comparison.*kind)(); !fault.empty()) {
      return fault;
    }
  }
  return "blocks.fault-other";
}

Text merit_of(const Rules& before, const Effect& played, const Objective& objective) {
  const DropEffect& drop = played.drop;
  const ComboState& combo = before.position().combo;
  if (drop.wins) {
    return "blocks.merit-win";
  }
  if (wants_stones(objective) && drop.after.combo.stones > combo.stones) {
    return {"blocks.merit-stones", drop.after.combo.stones - combo.stones};
  }
  if (objective.has_goal(kIceLeftTally) && drop.after.combo.ice > combo.ice) {
    return {"blocks.merit-ice", drop.after.combo.ice - combo.ice};
  }
  if (wins_next(played)) {
    return "blocks.merit-win-next";
  }
  if (drop.piece == kBomb && drop.chain > 0) {
    return {"blocks.merit-bomb",
            count_blocks(before.position().board) - count_blocks(drop.after.board)};
  }
  if (drop.chain > 1) {
    return {"blocks.merit-chain", drop.chain, text_of(drop.made)};
  }
  if (played.sequel && played.sequel->made > drop.made) {
    return {"blocks.merit-set-up", text_of(played.sequel->made)};
  }
  if (drop.made != kEmpty) {
    return {"blocks.merit-merge", text_of(drop.made)};
  }
  return is_plain(drop.piece) && is_plain(drop.beneath) && drop.beneath > drop.piece
             ? Text("blocks.merit-order", text_of(drop.piece), text_of(drop.beneath))
             : Text("blocks.merit-other", drop.landing.column + 1);
}

}  // namespace quintet::blocks
