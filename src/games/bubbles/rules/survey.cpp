#include "games/bubbles/rules/survey.hpp"

#include <algorithm>

namespace quintet::bubbles {

Survey survey_of(const Board& board, bool counts_falls) {
  const Cells exposed = board.berths().neighbours();
  const Cells holds = board.holds();
  Survey survey;
  for (const Hue hue : kHues) {
    const Cells unfrozen = board.of(hue) - board.ice();
    Cells grouped = unfrozen & unfrozen.neighbours();
    const Cells loners = unfrozen - grouped;
    survey.hues += board.has(hue) ? 1 : 0;
    survey.loners += loners.count();
    survey.holds += (loners & kTopRow).count();
    while (!grouped.empty()) {
      const Cells group = grouped.joined_to(Cells(*grouped.begin()));
      grouped -= group;
      ++survey.groups;
      survey.holds += (group & kTopRow).empty() ? 0 : 1;
      if ((group & exposed).empty()) {
        ++survey.buried_groups;
      } else if (counts_falls) {
        const Cells left = board.filled() - group;
        survey.ripest_fall = std::max(survey.ripest_fall, (left - left.joined_to(holds)).count());
      }
    }
  }
  return survey;
}

}  // namespace quintet::bubbles
