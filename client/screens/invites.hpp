#pragma once

#include <string>

#include "client/screens/context.hpp"

// Invites on their way through the clipboard.
namespace leyline::client {

// To the party that the player is in, or else to the server.
[[nodiscard]] wire::Invite present_invite(const Context& context);

// Says so, and for whom it will work.
void copy_invite(Context& context);

// Follows the invite that is in the clipboard, or says what is wrong with it. Returns false, and says nothing, if the
// clipboard holds something else.
[[nodiscard]] bool paste_invite(Context& context);

[[nodiscard]] std::string words_for(const ui::Dictionary& words, const wire::BadInvite& error);

// Who can reach the party, in a short sentence.
[[nodiscard]] std::string describe_reach(const Context& context);

}  // namespace leyline::client
