#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/command.hpp"
#include "core/field.hpp"
#include "core/json.hpp"

namespace quintet {

/// The commands and ticks of a run, in order. It is kept as the text that saves, files and links
/// hold, so saving a long run costs one copy. docs/stored-data.md describes the letters.
class Log {
 public:
  /// Two hours of a running clock.
  static constexpr int kMostTicks = 2 * 60 * 60 * 60;
  static constexpr std::size_t kMostLetters = 900'000;

  /// A point between two steps. A step is a command or a tick.
  struct Place {
    std::size_t letters = 0;
    int commands = 0;
    int ticks = 0;
    int ticks_since_command = 0;

    int steps() const { return commands + ticks; }
  };

  /// Throws BadInput. `ticks` is the length of the whole, since time may pass after the last
  /// command.
  static Log read(std::string_view letters, int ticks);

  /// The same, as an object with `commands` and `ticks`.
  static Log read(const Field& field) {
    return read(field["commands"].text(), field["ticks"].integer(0, kMostTicks));
  }
  Json write() const { return Json::object({{"commands", letters_}, {"ticks", end_.ticks}}); }

  const std::string& letters() const { return letters_; }
  Place end() const { return end_; }
  bool ends_at(Place place) const { return place.steps() >= end_.steps(); }

  /// Moves `place`, which must not be the end, over one step: a command, or nothing for a tick.
  std::optional<Command> next(Place& place) const;

  Place place_after(int steps) const;
  /// Whether it begins as `earlier` ends, for at least that many letters.
  bool overlaps_end_of(const Log& earlier, std::int64_t letters) const;

  void add(const std::optional<Command>& step);
  void add(const Log& other, Place from);

  /// Forgets everything after `place`.
  void cut(Place place);

  void reserve(std::size_t letters) { letters_.reserve(letters); }

 private:
  std::string letters_;
  Place end_;
};

}  // namespace quintet
