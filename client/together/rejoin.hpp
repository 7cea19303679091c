#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "client/screens/context.hpp"
#include "leyline/v1/whereabouts.pb.h"
#include "shared/platform/files.hpp"

namespace leyline::client {

// Keeps a note of where the player is, and offers the way back if the last run of the game left one behind.
// A note that cannot be read or written costs only the offer.
class Rejoin {
public:
    Rejoin(Context& context, const std::filesystem::path& data_folder);

    // Call it every frame.
    void update();

    // For a quit that the player chose: removes the note, and frees their seat in a lobby.
    void say_goodbye();

private:
    void write_note(const std::string& note);

    Context* context_;
    std::filesystem::path file_;
    std::optional<platform::FileLock> lock_;  // the note of a game that is still running tells of no crash
    std::optional<v1::Whereabouts> to_offer_;
    std::string note_;  // as on disk
};

[[nodiscard]] std::unique_ptr<Screen> make_rejoin_screen(Context& context, v1::Whereabouts place);

}  // namespace leyline::client
