#pragma once

#include <span>

#include "core/text.hpp"
#include "games/blocks/rules/rules.hpp"

// What the game says about a position. Players count columns from 1.
namespace quintet::blocks {

TextId name_of(Powerup powerup);

/// "Make 256 to earn a Hammer".
Text next_goal(const Position& position);

/// "Column 3 is nearly full", or nothing.
Text crowding(const Position& position);

/// Combo's line: a full column that must come down before the row, or else how near a bomb is.
Text combo_status(const Position& position);

/// The line that explains each kind of special piece on the board or in the queue.
void list_specials(const Position& position, std::span<TextId> lines);

/// Why a position is stuck, or crushed.
Text why_stuck(const Position& position);

/// The same in fewer words, to leave a phone's status line room for what a power-up can do about
/// it. It is empty unless the player is stuck or crushed.
Text predicament(const Rules& rules);

/// "Hint: drop in column 3", for a move that the position allows.
Text hint_for(Command move, const Position& position);

/// The queue and the top of each column, for a screen reader.
Text describe(const Position& position);

}  // namespace quintet::blocks
