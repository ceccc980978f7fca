#include "games/blocks/view/controls.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "games/blocks/rules/rescue.hpp"
#include "games/blocks/view/layout.hpp"

namespace quintet::blocks {
namespace {

using Response = Controls::Response;
using Phase = Gesture::Phase;

/// A press further than this from the middle, in cells, is not meant for the board.
constexpr float kReach = kTrayHalfWidth + 0.8F;

/// A drag may end this far under the floor, or this far from the middle, in cells, and still drop.
constexpr float kOvershoot = 0.3F;
constexpr float kDragHalfWidth = kTrayHalfWidth + 0.24F;
constexpr Rect kDragArea{.low = {-kDragHalfWidth, -kOvershoot},
                         .high = {kDragHalfWidth, kBounds.high.y}};
constexpr float kDragSlack = 0.8F;

int nearest_column(glm::vec2 point) {
  return std::clamp(cell_at(point).column, 0, kColumns - 1);
}

/// Where the keyboard starts to aim a tool: the top of the tallest column.
Cell summit(const Board& board) {
  Cell highest;
  board.each_block([&](Cell cell, Exponent /*exponent*/) {
    if (cell.row > highest.row || board.at(highest) == kEmpty) {
      highest = cell;
    }
  });
  return highest;
}

}  // namespace

Response Controls::gesture(const Gesture& gesture, Commands& commands) {
  about_to_give_up_ = about_to_give_up_ && gesture.phase != Phase::Press;
  return tool_ ? aim_tool(gesture, commands) : aim_drop(gesture, commands);
}

Response Controls::aim_drop(const Gesture& gesture, Commands& commands) {
  const bool within_reach = std::abs(gesture.point.x) <= kReach;
  if (gesture.phase == Phase::Press && within_reach) {
    column_before_drag_ = column_;
    drag_.emplace(kDragArea, gesture.point, kDragSlack);
  }
  if (!drag_) {
    const bool previews = gesture.phase == Phase::Hover && within_reach;
    return previews ? aim_at(nearest_column(gesture.point)) : Response::Ignored;
  }
  drag_->move_to(gesture.point);
  const bool called_off = gesture.phase == Phase::Cancel || drag_->withdrawn();
  if (gesture.phase == Phase::Release || gesture.phase == Phase::Cancel) {
    drag_.reset();
  }
  if (called_off) {
    column_ = column_before_drag_;
    return Response::Taken;
  }
  const Response aimed = aim_at(nearest_column(gesture.point));
  return gesture.phase == Phase::Release ? confirm(commands) : aimed;
}

Response Controls::aim_tool(const Gesture& gesture, Commands& commands) {
  const Cell cell = cell_at(gesture.point);
  const bool gone = gesture.phase == Phase::Cancel || gesture.phase == Phase::Leave;
  const bool on_block = !gone && rules_.position().board.at(cell) != kEmpty;
  const std::optional<Cell> before =
      std::exchange(target_, on_block ? std::optional(cell) : std::nullopt);
  if (gesture.phase != Phase::Release) {
    return on_block && target_ != before ? Response::Aimed : Response::Taken;
  }
  if (on_block) {
    return confirm(commands);
  }
  let_go();
  return Response::Taken;
}

Response Controls::key(const Key& key, Commands& commands) {
  if (!key.down) {
    return Response::Ignored;
  }
  if (const std::optional<int> column = key.numbered(kColumns)) {
    if (tool_) {
      target_ = Cell{*column, std::max(rules_.position().board.height(*column) - 1, 0)};
      return Response::Aimed;
    }
    column_ = *column;
    return confirm(commands);
  }
  if (key.code == "ArrowLeft" || key.code == "ArrowRight") {
    return step(key.code == "ArrowLeft" ? -1 : 1, 0);
  }
  if (tool_ && (key.code == "ArrowDown" || key.code == "ArrowUp")) {
    return step(0, key.code == "ArrowDown" ? -1 : 1);
  }
  if (key.confirms() || key.code == "ArrowDown") {
    return confirm(commands);
  }
  if ((tool_ || about_to_give_up_) && key.code == "Escape") {
    let_go();
    return Response::Taken;
  }
  return shortcut(key.letter(), commands);
}

Response Controls::shortcut(char letter, Commands& commands) {
  // The initials of the buttons, in their order.
  constexpr std::string_view kInitials = "hsug";
  if (!kInitials.contains(letter) || rules_.position().is_combo()) {
    return Response::Ignored;
  }
  const Response response = press(static_cast<int>(kInitials.find(letter)), commands);
  if (response == Response::PickedUp) {
    target_ = summit(rules_.position().board);
  }
  return response;
}

Response Controls::press(int button, Commands& commands) {
  const std::optional<Powerup> in_hand = tool_;
  const bool asked_before = about_to_give_up_;
  let_go();
  if (button == kGiveUpButton) {
    return give_up(asked_before, commands);
  }
  const Position& position = rules_.position();
  const Powerup powerup = kPowerups[button];
  if (powerup == in_hand) {
    return Response::Taken;
  }
  if (position.held(powerup) == 0) {
    return Response::Refused;
  }
  if (powerup == Powerup::Swap) {
    return swap_is_useless(position) ? Response::NoUseToSwap : send(command(Verb::Swap), commands);
  }
  if (position.board.highest() == kEmpty) {
    return Response::Refused;
  }
  tool_ = powerup;
  return Response::PickedUp;
}

Response Controls::give_up(bool confirmed, Commands& commands) {
  if (confirmed || !rules_.allows(command(Verb::GiveUp))) {
    return send(command(Verb::GiveUp), commands);
  }
  about_to_give_up_ = true;
  return Response::Asked;
}

void Controls::offer_aim(Command move) {
  const auto verb = static_cast<Verb>(move.verb);
  if (verb == Verb::Drop && !drag_) {
    column_ = cell_of(move).column;
  } else if (tool_ && verb == verb_of(*tool_)) {
    target_ = cell_of(move);
  }
}

void Controls::let_go() {
  drag_.reset();
  tool_.reset();
  target_.reset();
  about_to_give_up_ = false;
}

Response Controls::step(int columns, int rows) {
  if (!tool_) {
    return aim_at(std::clamp(column_ + columns, 0, kColumns - 1));
  }
  const Board& board = rules_.position().board;
  if (!target_) {
    target_ = summit(board);
    return Response::Aimed;
  }
  const int column = std::clamp(target_->column + columns, 0, kColumns - 1);
  target_ = Cell{column, std::clamp(target_->row + rows, 0, std::max(board.height(column) - 1, 0))};
  return Response::Aimed;
}

Response Controls::confirm(Commands& commands) {
  if (!tool_) {
    return send(command(Verb::Drop, {.column = column_}), commands);
  }
  if (!target_) {
    return step(0, 0);
  }
  const Response response = send(command(verb_of(*tool_), *target_), commands);
  if (response == Response::Taken) {
    let_go();
  }
  return response;
}

Response Controls::aim_at(int column) {
  return std::exchange(column_, column) == column ? Response::Taken : Response::Aimed;
}

Response Controls::send(Command command, Commands& commands) const {
  if (!rules_.allows(command)) {
    return Response::Refused;
  }
  commands.push_back(command);
  return Response::Taken;
}

}  // namespace quintet::blocks
