#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace quintet {

class Field;
class Json;
class Run;

/// The runs that have been exported in mid-game, and so may have a copy on another device. It
/// remembers what each has paid and how far it had come when it closed, so that no copy is paid
/// again and no old file brings it back.
class CarriedRuns {
 public:
  /// The run is leaving in an export, or arriving in one.
  void add(const Run& run);
  /// Returns how many of those coins no copy has been paid yet, or nothing if it was never carried.
  std::optional<int> close(const Run& run, int coins);
  /// Whether it has come no further than the copies that have closed; nothing if none is known to.
  std::optional<bool> has_been_passed(const Run& run) const;
  /// No move has been made in it here since it last left or arrived.
  bool is_as_it_travelled(const Run& run) const;

  /// What they have paid, all together.
  std::int64_t coins() const;

  /// A second merge changes nothing.
  void merge(const CarriedRuns& other);

  Json write() const;
  static CarriedRuns read(const Field& record);

 private:
  struct Entry {
    bool closed = false;
    int coins = 0;
    /// The furthest that it has come: in the copies that have closed, or until then on this device.
    std::int64_t moves = 0;
    std::int64_t score = 0;

    void reach(std::int64_t more_moves, std::int64_t more_score);
  };

  /// By a hash of the run's slot and id.
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace quintet
