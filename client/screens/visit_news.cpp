#include "client/screens/visit_news.hpp"

#include "client/screens/current_server.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {

void tell_visit_news(Context& context) {
    Visit* visit = context.server.visiting();
    if (visit == nullptr) return;
    if (visit->take_trimmed()) context.toasts.warn(context.words("visit.trimmed"));
    if (const Verdict trouble = visit->take_trouble())
        context.toasts.warn(context.words("visit.waiting", {{"detail", printable(trouble->detail(), 120)}}));
}

}  // namespace leyline::client
