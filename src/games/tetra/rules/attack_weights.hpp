#pragma once

namespace quintet::tetra {

/// What each feature costs a bot that plays for attack; a gain is a cost below 0. They come from
/// `./run tune train tetra-versus`. docs/bots.md credits the ideas.
struct AttackWeights {
  /// For each empty cell under a filled one: if it can be reached from the side, and if not. Then
  /// for each run of them, and for each of up to six cells over a column's highest.
  int overhang = 21;
  int cavity = 169;
  int roof = 118;
  int cover = 25;

  /// For each row of the step between two neighbouring columns, and for its square. The chute,
  /// which is the lowest column, is left out.
  int step = 14;
  int step_squared = 8;

  /// For each row of the stack's height, and for the square of the rows by which it passes half.
  int height = 17;
  int danger = 28;

  /// For each of up to four rows that are full but for the chute, and each of up to four more.
  int ready_row = -38;
  int spare_ready_row = -25;

  /// For a chute at a wall, and for one a column away. Neither leaves much room for a T-spin.
  int chute_at_wall = 26;
  int chute_near_wall = 32;

  /// For a slot in which a T-spin would clear so many lines.
  int slot_for_none = -130;
  int slot_for_one = -511;
  int slot_for_two = -489;
  int slot_for_three = -451;

  /// For being back to back, and for a T or an I that is still to be placed.
  int back_to_back = -156;
  int spare_t = -73;
  int spare_i = -64;

  /// For each row of attack, however it is made.
  int attack = -98;

  /// For a clear of one to three lines with no spin, and for each of those lines.
  int burn = 174;
  int burnt_line = 61;

  /// These are beside what the attack is worth.
  int four_lines = -17;
  int spin_single = 64;
  int spin_double = -98;
  int spin_triple = -68;
  int mini_spin = 67;

  /// For a T that clears nothing with a spin.
  int wasted_t = 161;

  /// The rest are not trained, and give a rival its style. With a width, the chute is that many
  /// columns at the right wall, and `choke` is for each cell in it.
  int chute_width = 0;
  int choke = 0;

  /// For each clear in a row before this one; and, when there is none, for each row that the stack
  /// lacks of half the well.
  int combo = 0;
  int haste = 0;

  /// For each row of garbage that a clear takes away.
  int dug_row = 0;
};

}  // namespace quintet::tetra
