#pragma once

#include <cstdint>

#include "games/blocks/rules/judgement.hpp"

namespace quintet::blocks {

/// What a run is played for. The first daily is Classic for points, since it ends too soon to lose.
enum class Aim : std::uint8_t { Survival, Points, Combo, Goals };

Aim aim_of(const Position& position, const Objective& objective);

/// The rules' standing, held to the objective.
Standing standing_of(const Rules& rules, const Objective& objective);

int count_blocks(const Board& board);
int count_powerups(const Position& position);

/// Blocks with a bigger one somewhere over them.
int count_buried(const Board& board);

/// The stones, blocks in ice, doublings and steps of a chain that a level still asks for.
int steps_from_goals(const Rules& rules, const Objective& objective);

/// What the analyst thinks of a position where play goes on: the bots' cost, and what the aim adds.
int cost_for_aim(const Position& from, const Rules& to, const Objective& objective);

/// The same where a daily has run out of moves, so that only its points count.
int cost_at_limit(const Position& from, const Position& to);

}  // namespace quintet::blocks
