#pragma once

#include <array>

#include "core/exchange.hpp"
#include "games/bubbles/rules/shots.hpp"

// How each rival plays. docs/games/bubbles.md has what comes of it.
namespace quintet::bubbles {

/// What a rival gains or loses by each thing, where a bubble of attack is usually worth 100.
struct Taste {
  /// For a shot that pops: once, for each bubble of attack, for each that falls, and for a bounce.
  int match = 0;
  int attack = 100;
  int fallen = 0;
  int bank = 0;

  /// For each bubble that is left, each that touches none of its colour, and each group.
  int bubble = -10;
  int loner = -60;
  int group = -30;

  /// Times the square of the rows by which the board hangs lower than is comfortable.
  int danger = -15;

  /// These count for less as room runs out: for a pop that sends next to nothing, and for each
  /// bubble of the largest pop, and of the largest fall, that one shot could bring.
  int small_pop = 0;
  int ripe_pop = 0;
  int ripe_fall = 0;
};

struct Style {
  int ticks_per_shot = 0;
  Eye eye;

  /// How far its aim may stray.
  Angle widest_slip = 0;
  Taste taste;

  /// How many of its best first shots it thinks a second shot beyond.
  int shots_followed = 0;
};

/// By rank.
inline constexpr std::array<Style, kRivals> kStyles{{
    // The sloth takes any match that it notices, large or small.
    {.ticks_per_shot = 270,
     .eye = {.sees_straight = 50, .sees_bank = 0, .thinks_of_swap = 0, .narrowest_gap = 25},
     .widest_slip = 35,
     .taste = {.match = 100, .attack = 0, .bubble = 0, .loner = -10, .group = 0, .danger = -2}},
    // The bunny shoots before it has aimed.
    {.ticks_per_shot = 160,
     .eye = {.sees_straight = 65, .sees_bank = 30, .thinks_of_swap = 35, .narrowest_gap = 15},
     .widest_slip = 60,
     .taste = {.match = 100, .danger = -5}},
    // The turtle looks at everything straight ahead, and cares most for room.
    {.ticks_per_shot = 190,
     .eye = {.sees_straight = 90, .sees_bank = 10, .thinks_of_swap = 80, .narrowest_gap = 25},
     .widest_slip = 15,
     .taste = {.attack = 30, .bubble = -60, .danger = -40}},
    // The crab goes by the wall whenever it can.
    {.ticks_per_shot = 160,
     .eye = {.sees_straight = 70, .sees_bank = 95, .thinks_of_swap = 75, .narrowest_gap = 15},
     .widest_slip = 15,
     .taste = {.bank = 200}},
    // The squirrel passes up small pops, and lets a group grow.
    {.ticks_per_shot = 98,
     .eye = {.sees_straight = 95, .sees_bank = 75, .thinks_of_swap = 90, .narrowest_gap = 15},
     .widest_slip = 9,
     .taste = {.small_pop = -125, .ripe_pop = 30}},
    // The hummingbird pops whatever is there, at once.
    {.ticks_per_shot = 70,
     .eye = {.sees_straight = 85, .sees_bank = 35, .thinks_of_swap = 70, .narrowest_gap = 20},
     .widest_slip = 18,
     .taste = {.match = 250, .attack = 0}},
    // The fox loads a cluster, and cuts it loose.
    {.ticks_per_shot = 75,
     .eye = {.sees_straight = 95, .sees_bank = 80, .thinks_of_swap = 95, .narrowest_gap = 10},
     .widest_slip = 9,
     .taste = {.fallen = 40, .ripe_fall = 70},
     .shots_followed = 3},
    // The whale overlooks nothing.
    {.ticks_per_shot = 54,
     .eye = {.sees_straight = 100, .sees_bank = 100, .thinks_of_swap = 100, .narrowest_gap = 5},
     .widest_slip = 4,
     .taste = {.ripe_fall = 50},
     .shots_followed = 8},
}};

}  // namespace quintet::bubbles
