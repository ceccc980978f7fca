#include "screens/context.hpp"

namespace quintet {

void EndingScreen::obey(Context& context, Shortcut shortcut) {
  Visit& visit = context.visit();
  // A new game must not leave this one's score under the last player's initials.
  if (shortcut == Shortcut::Retry && !ResultsScreen::asks_for_initials(visit)) {
    visit.restart();
  } else if (shortcut == Shortcut::Retry || shortcut == Shortcut::Back) {
    visit.show_results();
  }
}

}  // namespace quintet
