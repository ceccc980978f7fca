#pragma once

#include <string>
#include <string_view>

#include "core/short_text.hpp"
#include "games/blocks/rules/rules.hpp"

// What the game says about a table. Players count columns from 1.
namespace quintet::blocks {

std::string_view name_of(Powerup powerup);

/// "Make 256 to earn a Hammer".
ShortText next_goal(const Table& table);

/// "Column 3 is nearly full", or nothing.
ShortText crowding(const Table& table);

/// Why a stuck table is stuck.
ShortText why_stuck(const Table& table);

/// "Hint: drop in column 3", for a move that the table allows.
ShortText hint_for(Command move, const Table& table);

/// The queue and the top of each column, for a screen reader.
ShortText describe(const Table& table);

}  // namespace quintet::blocks
